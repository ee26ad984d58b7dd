// What breaks games in browsers.

import { expect, test } from "./fixtures.js";

/** Counts audio contexts, and notes when each sound starts. */
function listen() {
  window.heard = { contexts: 0, sounds: [] };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.heard.contexts += 1;
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.heard.sounds.push(performance.now());
    start.call(this);
  };
}

const soundsHeard = (page) => page.evaluate(() => window.heard.sounds.length);

test("there is no sound, and no error, before the first gesture", async ({ page, site, game }) => {
  await page.addInitScript(listen);
  await game.open("?game=flip&level=easy&side=second");
  await game.says("Dark plays");
  await game.shows(/^Your turn/);
  expect(await page.evaluate(() => window.heard)).toEqual({ contexts: 0, sounds: [] });
  expect(site.requests.filter((path) => path.endsWith(".wav"))).toEqual([]);
  await game.press(/can be played/);
  await expect.poll(() => soundsHeard(page)).toBeGreaterThan(0);
});

test("a tab hidden in mid-move comes back with no burst of sounds", async ({ page, game }) => {
  await page.addInitScript(listen);
  // A headless tab is never hidden, so this does what a browser would: it holds back every frame.
  await page.addInitScript(() => {
    const { requestAnimationFrame, cancelAnimationFrame } = window;
    const now = performance.now.bind(performance);
    const held = new Map();
    let [hidden, skipped] = [false, 0];
    Object.defineProperty(document, "hidden", { get: () => hidden });
    Object.defineProperty(document, "visibilityState", {
      get: () => (hidden ? "hidden" : "visible"),
    });
    performance.now = () => now() + skipped;
    window.requestAnimationFrame = (callback) => {
      const id = requestAnimationFrame((time) =>
        hidden ? held.set(id, callback) : callback(time),
      );
      return id;
    };
    window.cancelAnimationFrame = (id) => held.delete(id) || cancelAnimationFrame(id);
    window.setHidden = (value, milliseconds) => {
      [hidden, skipped] = [value, skipped + milliseconds];
      document.dispatchEvent(new Event("visibilitychange"));
      if (!hidden) [...held.values()].forEach((callback) => requestAnimationFrame(callback));
      if (!hidden) held.clear();
    };
    new MutationObserver((_, observer) => {
      if (!document.getElementById("announcements")?.textContent.includes("Dark plays")) return;
      observer.disconnect();
      window.setHidden(true, 0);
    }).observe(document, { childList: true, subtree: true });
  });
  await game.open("?game=flip&level=easy&seed=1");
  await game.act("f5");
  await page.waitForTimeout(3000);
  expect(await soundsHeard(page)).toBeLessThanOrEqual(1);
  await expect(game.announcements).not.toContainText("Light plays");

  await page.evaluate(() => window.setHidden(false, 60_000));
  await game.says("Light plays");
  await game.shows(/^Your turn/);
  await game.draws("f5", "dark");
  const { sounds } = await page.evaluate(() => window.heard);
  const together = sounds.map((start) => sounds.filter((other) => Math.abs(other - start) < 10));
  expect(sounds.length).toBeGreaterThan(0);
  expect(Math.max(...together.map((group) => group.length))).toBeLessThanOrEqual(2);
});

test.describe("at pixel ratio 3.5 on a tall screen", () => {
  const viewport = { width: 360, height: 900 };
  test.use({ viewport, deviceScaleFactor: 3.5, hasTouch: true, isMobile: true });

  test("the game draws within the smallest texture limit, and taps land", async ({
    page,
    game,
  }) => {
    await page.addInitScript(() => {
      const { getParameter } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
      };
    });
    await game.open("?game=flip&level=easy");
    expect(await game.canvas.evaluate((it) => [it.width, it.height])).toEqual([819, 2048]);
    await game.draws("d4", "light");
    await game.draws("e4", "dark");
    await game.photograph("board");
    await game.press("h8");
    await game.says("h8 would flip nothing");
    await game.press("e6");
    await game.says("Dark plays e6");
  });
});

test("with storage denied the game says so and plays on", async ({ page, game }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await game.open("?game=four&level=easy");
  await game.says("I cannot save here");
  await game.press("4");
  await game.says("Yellow plays");
});

test("with no WebGL2 there is a message, and nothing is downloaded", async ({ page, site }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.url);
  await expect(page.getByText("they need WebGL2")).toBeVisible();
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  expect(site.requests.filter((path) => path.includes(".wasm"))).toEqual([]);
});

for (const name of ["parlour-worker.wasm", "search-worker.js"]) {
  test(`without ${name} the owl says so and tries again`, async ({
    site,
    game,
    expectedErrors,
  }) => {
    expectedErrors.push(/404/);
    const restore = site.replace(name, undefined);
    await game.open("?game=four&level=easy&moves=4");
    await game.says("could not load");
    await game.photograph("message");
    restore();
    await game.press("Try again");
    await game.says("Yellow plays");
  });
}

for (const name of ["parlour.wasm", "main.js"]) {
  test(`without ${name} the page says so`, async ({ page, site, expectedErrors }) => {
    expectedErrors.push(/404|Failed to fetch/);
    site.replace(name, undefined);
    await page.goto(site.url);
    await expect(page.getByText("could not load the games")).toBeVisible();
    await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  });
}

test("after a lost context there is a message, and the game goes on", async ({ page, game }) => {
  await game.open("?game=four&level=easy&moves=44");
  await game.canvas.evaluate((it) =>
    it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await expect(page.getByText("took the picture away")).toBeVisible();
  await game.photograph("message");
  await page.getByRole("button", { name: "Try again" }).click();
  await game.started();
  await expect(game.button("Column 4, Red, Yellow")).toBeEnabled();
});
