// Whole games, and every device.

import { expect, test } from "./fixtures.js";

const LATE_FLIP_GAME =
  "c4c3f5f6f7c5e6f4e3d2g4e7d3g3b5f8e8a5e2h3g6f2f1b4h4d6c1g8c7g5d8g7b6f3a3b7b8c6h2c2h6a4h8c8b3a7d1a8d7e1";

const firstOpenColumn = (game) => () => game.act(/^Column \d, \w+(, \w+){0,4}$/);

test("Flip Discs is finished by clicks", async ({ game }) => {
  await game.open(`?game=flip&level=medium&seed=1&moves=${LATE_FLIP_GAME}`);
  await game.playOut(() => game.act(/can be played/));
});

test(
  "Connect Four is chosen from the menu and finished by clicks",
  { tag: "@ci" },
  async ({ game }) => {
    await game.open();
    await game.photograph("menu");
    await game.press(/^Connect Four\./);
    await game.press("Play");
    await game.playOut(firstOpenColumn(game));
  },
);

test("Isolate is finished by clicks", async ({ game }) => {
  await game.open("?game=isolate&level=normal&seed=1");
  await game.playOut(async () => {
    await game.act(/one step away/);
    await game.act(/^[a-g][12], ice$|^c3, ice$/);
  });
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a game is finished by touch", async ({ game }) => {
    await game.open();
    await game.photograph("menu");
    await game.press(/^Connect Four\./);
    await game.press("Play");
    await game.playOut(firstOpenColumn(game));
  });
});

test("a gamepad wakes the game and makes a move", async ({ page, game }) => {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({
      pressed: false,
      touched: false,
      value: 0,
    }));
    const pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", buttons };
    window.pad = { ...pad, axes: [0.2, 0, 0, 0], timestamp: 0 };
    navigator.getGamepads = () => [window.pad, null];
    const { drawArrays } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawArrays = function (...args) {
      window.lastDrawn = performance.now();
      drawArrays.apply(this, args);
    };
  });
  const hold = (index, pressed) =>
    page.evaluate(
      ([index, pressed]) => Object.assign(window.pad.buttons[index], { pressed, value: +pressed }),
      [index, pressed],
    );
  const [A, RIGHT] = [0, 15];

  await game.open("?game=four&level=easy");
  await page.waitForFunction(() => performance.now() - window.lastDrawn > 2000);
  await hold(RIGHT, true);
  // A held d-pad repeats, and stops at the edge.
  await expect
    .poll(() => game.canvas.getAttribute("aria-activedescendant"))
    .toBe(await game.button("7").getAttribute("id"));
  await hold(RIGHT, false);
  await hold(A, true);
  await game.says("Red plays 7");
  await hold(A, false);
  await game.says("Yellow plays");
});

test("the keyboard plays, and the browser keeps its own keys", async ({ page, game }) => {
  await page.addInitScript(() => {
    window.keys = [];
    addEventListener("keydown", (event) => window.keys.push(event), { capture: true });
  });
  await game.open("?game=four&level=easy");
  const own = ["F5", "F11", "F12", "Control+2", "Control+l", "Control++", "Alt+ArrowRight"];
  for (const key of ["6", ...own, "ArrowLeft", "Space"]) await page.keyboard.press(key);
  await game.says("Red plays 5");
  const taken = () => window.keys.filter((event) => event.defaultPrevented).map(({ key }) => key);
  expect(await page.evaluate(taken)).toEqual(["ArrowLeft", " "]);

  await game.says("Yellow plays");
  await page.keyboard.press("Control+z");
  await game.says("Move taken back");
});

test("Tab goes through the controls and then leaves the canvas", async ({ page, game }) => {
  await game.open();
  await page.evaluate(() => {
    const link = (id) => Object.assign(document.createElement("a"), { id, href: "#", text: id });
    document.body.prepend(link("before"));
    document.body.append(link("after"));
  });
  const focusIsOn = async (button) =>
    expect(game.canvas).toHaveAttribute("aria-activedescendant", await button.getAttribute("id"));
  await page.keyboard.press("Shift+Tab");
  await focusIsOn(game.button("Language"));
  await page.keyboard.press("Shift+Tab");
  await expect(page.locator("#before")).toBeFocused();

  // The game's own focus has wrapped round to its last control.
  await page.keyboard.press("Tab");
  await expect(game.canvas).toBeFocused();
  await focusIsOn(game.button("Settings"));
  await page.keyboard.press("Shift+Tab");
  await focusIsOn(game.button("History"));
  await expect(game.canvas).toBeFocused();
  await page.keyboard.press("Tab");
  await focusIsOn(game.button("Settings"));
  await page.keyboard.press("Tab");
  await expect(page.locator("#after")).toBeFocused();
});

test("a screen reader can press a square, and hears each move and owl line", async ({ game }) => {
  await game.open("?game=flip&level=easy&seed=1");
  await game.button("f5, empty, can be played").dispatchEvent("click");
  await game.says("Dark plays f5");
  await game.says(/Light plays (\w\d).*\1/);
  await game.shows(await game.announcements.getByRole("paragraph").last().textContent());
});

test("the canvas follows resizing, rotation and zoom", async ({ page, game }) => {
  await game.open("?game=flip&level=easy");
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [500, 320, 1],
    [320, 500, 1],
    [320, 400, 1.5],
  ]) {
    const metrics = { width, height, deviceScaleFactor, mobile: false };
    await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    const sizes = () => game.canvas.evaluate((it) => [it.clientWidth, it.width, it.height]);
    await expect
      .poll(sizes)
      .toEqual([width, width * deviceScaleFactor, height * deviceScaleFactor]);
    await expect(game.button("h8")).toBeInViewport({ ratio: 1 });
  }
  await game.press("f5");
  await game.says("Dark plays f5");
});

test("the owl nudges, says why not, and shows it", async ({ game }) => {
  await game.open("?game=four&level=easy&moves=172717");
  await game.act("Hint");
  await expect(game.button("Tell me")).toBeEnabled();
  await game.act("Why not?");
  await game.act("4");
  await game.act("Show me");
  await game.act("Next");
  await expect(game.button("Column 7, Yellow, Yellow, Yellow, Yellow")).toBeAttached();
  await game.photograph("shown");
  await game.act("Put back");
  await expect(game.button("Column 4, empty")).toBeAttached();
});
