// Links, saves, the clipboard and dropped files.

import { expect, test } from "./fixtures.js";
import { Game } from "./game.js";

test("a link opens its game, and a reload continues it", async ({ page, site, game }) => {
  await game.open("?game=flip&level=easy&moves=f5d6");
  await expect(page).toHaveURL(`${site.url}?game=flip&level=easy`);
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
  await expect(page.locator("img:not(#owl)")).toHaveCount(0);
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
