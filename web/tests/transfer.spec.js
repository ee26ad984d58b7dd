// Links, saves, the clipboard and dropped files.

import { readFileSync } from "node:fs";

import { expect, test } from "./fixtures.js";
import { Game } from "./game.js";

test("a link opens its game, and a reload continues it", async ({ page, site, game }) => {
  await game.open("?game=flip&level=easy&moves=f5d6");
  await expect(page).toHaveURL(`${site.url}?game=flip&level=easy&side=first`);
  await expect(game.button("d6, Light")).toBeAttached();
  await game.press("c3");
  await game.says("Light plays");
  await page.reload();
  await game.started();
  await expect(game.button("c3")).not.toHaveText(/empty/);
  await game.press("Undo");
  await expect(game.button("c3, empty, can be played")).toBeAttached();
});

test("a bad link gets a message in plain text, and the menu", async ({ page, game }) => {
  await game.open(`?game=${encodeURIComponent("<img src=x>")}`);
  await game.says('no game called "<img src=x>"');
  await expect(game.button(/^Flip Discs\./)).toBeEnabled();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("two tabs keep each other's games", async ({ context, site, game }) => {
  await game.open("?game=four&level=easy");
  const other = new Game(await context.newPage(), site.url);
  await other.open("?game=flip&level=easy");
  await other.act("f5");
  await other.page.close();
  await game.act("4");
  await game.page.keyboard.press("Escape");
  await expect(game.button("Continue Flip Discs")).toBeEnabled();
  await expect(game.button("Continue Connect Four")).toBeEnabled();
});

test("a game is copied as a link, and pasted by button or by key", async ({
  context,
  page,
  site,
  game,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?game=four&level=easy&moves=4453");
  await game.press("Menu");
  await game.press("Copy as link");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`${site.url}?game=four&level=easy&side=first&moves=4453`);
  await game.press("Paste a game");
  await game.says("Step through the game");

  await page.evaluate(() => navigator.clipboard.writeText("1. F5 D6 2. C3"));
  await page.keyboard.press("Control+v");
  await expect(game.button("d4")).toBeAttached();
});

test("a dropped file is read in its own encoding, unless it is too large", async ({
  page,
  game,
}) => {
  const drop = (bytes) =>
    game.canvas.evaluate((canvas, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.txt"));
      canvas.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, bytes);
  await game.open();
  await drop(64 * 2 ** 20 + 1);
  await game.says("too large");
  await drop([...Buffer.from("\ufefff5d6c3\r\n", "utf16le")]);
  await game.says("Step through the game");
  await expect(page).toHaveURL(game.url);
});

test("with storage full the game says so and plays on", async ({ page, game }) => {
  await page.addInitScript(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`other page ${size}`, "x".repeat(size));
      } catch {
        // The next, smaller piece may still fit.
      }
    }
  });
  await game.open("?game=four&level=easy");
  await game.press("4");
  await game.says("no room left");
  await game.says("Yellow plays");
});

test("a reload opens what is on the board, and not the first link", async ({ page, game }) => {
  await game.open("?game=four&level=easy&moves=1212121");
  await page.reload();
  await game.started();
  await game.shows(/^You win/);

  await page.keyboard.press("Escape");
  await game.press(/^Flip Discs\./);
  await game.press("Play");
  await game.shows(/^Your turn/);
  await page.keyboard.type("f5\n");
  await game.says("Dark plays f5");
  await page.reload();
  await game.started();
  await expect(game.button("f5")).not.toHaveText(/empty/);
});

test("the browser's Back goes back one step at a time", async ({ page, site, game }) => {
  await page.goto("about:blank");
  await game.open("?game=four&level=easy&moves=44");
  await game.press("Menu");
  await game.press("Help");
  await game.shows("About Connect Four");
  for (const seen of ["Copy as link", "Undo", /^Flip Discs\./]) {
    await page.goBack();
    await expect(game.button(seen)).toBeAttached();
  }
  const height = () => page.evaluate(() => history.state.height);
  await expect.poll(height).toBe(0);
  await expect(page).toHaveURL(site.url);

  // The game's own way back leaves no entry behind.
  await game.press("Settings");
  await expect.poll(height).toBeGreaterThan(0);
  await game.press("Close");
  await expect.poll(height).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a move is sent through the share sheet, and opens for the friend", async ({ page, game }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.sent = url)));
  await game.open("?game=four&level=two-players");
  await game.act("4");
  await game.press("Send my move");
  await page.goto(await (await page.waitForFunction(() => window.sent)).jsonValue());
  await game.started();
  await game.shows("Yellow: drop a disc");
});

test("a copy that the browser refuses is not confirmed", async ({ page, game }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await game.open("?game=four&level=easy&moves=44");
  await game.press("Menu");
  await game.press("Copy as link");
  await game.says("did not let me copy");
  await expect(game.announcements).not.toContainText("I copied");
});

test("an archive is opened with its names, searched, and saved as PGN", async ({ page, game }) => {
  const count = 130_000;
  const header = (games) => {
    const bytes = Buffer.alloc(16);
    bytes.set([20, 24, 1, 1]);
    bytes.writeUInt32LE(games, 4);
    bytes.writeUInt16LE(2024, 10);
    return bytes;
  };
  const archive = Buffer.concat([header(count), Buffer.alloc(68 * count)]);
  for (let index = 0; index < count; index++) {
    archive.set([0, 0, index === 7 ? 2 : 0, 0, 1, 0, 32, 32, 56, 64, 33], 16 + 68 * index);
  }
  const names = ["Fox", "Hare", "Stoat"].map((name) => Buffer.from(name.padEnd(20, "\0")));
  const players = Buffer.concat([header(0), ...names]);
  players.writeUInt16LE(names.length, 8);

  await game.open();
  await game.press("History");
  const chooser = page.waitForEvent("filechooser");
  await game.press("Open a file");
  const file = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });
  await (await chooser).setFiles([file("WTHOR.JOU", players), file("WTH_2024.wtb", archive)]);
  await game.shows("130000 games");
  await game.press("Search");
  await game.shows(/^Find:/);
  await page.keyboard.type("stoat\n");
  await game.shows("Stoat: 1 found");
  await game.press(/^Stoat against Hare/);
  await game.press("Menu");
  const download = page.waitForEvent("download");
  await game.press("Save as PGN");
  expect(readFileSync(await (await download).path(), "utf8")).toContain('[Black "Stoat"]');
});

test.describe("with the system's preferences set", () => {
  test.use({ contextOptions: { reducedMotion: "reduce", contrast: "more" } });

  test("a first visit follows them", async ({ game }) => {
    await game.open();
    await game.press("Settings");
    for (const name of ["Reduced motion", "High contrast"]) {
      await expect(game.button(name)).toHaveAttribute("aria-pressed", "true");
    }
  });
});
