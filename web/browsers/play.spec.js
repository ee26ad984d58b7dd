// One visit in the system's own Firefox and WebKit: a hint, a reload, and
// then the rest of the game with no network.

import { writeFileSync } from "node:fs";

import { expect, test } from "@playwright/test";

import { askEngine } from "../tests/engine.js";
import { Site } from "../tests/site.js";
import { BROWSERS, openBrowser } from "./webdriver.js";

const OPENING =
  "c4c3f5f6f7c5e6f4e3d2g4e7d3g3b5f8e8a5e2h3g6f2f1b4h4d6c1g8c7g5d8g7b6f3a3b7b8c6h2c2h6a4h8c8b3a7d1a8d7e1";
const RESULT = /^(You win|It is a draw|[^\d\n]+ wins)(, \d+–\d+)?( \(.*\))?$/m;

const textOf = (id) =>
  [...(document.getElementById(id)?.children ?? [])].map((it) => it.textContent).join("\n");

/** The middle of the first button whose name matches, if it can be pressed. */
function findButton(pattern) {
  const buttons = document.querySelectorAll("#controls button:not([aria-disabled])");
  const box = [...buttons]
    .find((it) => new RegExp(pattern).test(it.textContent))
    ?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : null;
}

/** Red, green and blue at a point of a screenshot. */
async function colourAt([png, x, y]) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const context = document.createElement("canvas").getContext("2d");
  context.drawImage(image, -x, -y, innerWidth, innerHeight);
  return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

async function visit(page, site) {
  const [screen, log] = ["controls", "announcements"].map((id) => () => page.evaluate(textOf, id));
  const centreOf = async (pattern) => {
    await expect.poll(() => page.evaluate(findButton, pattern)).toBeTruthy();
    return page.evaluate(findButton, pattern);
  };
  const act = async (action) => {
    const before = await log();
    await action();
    await expect.poll(log).not.toBe(before);
  };
  const press = async (pattern) => {
    const point = await centreOf(pattern);
    await act(() => page.mouse.click(...point));
  };

  await page.goto(`${site.url}?game=flip&level=medium&seed=1&moves=${OPENING}`);
  const [hint] = askEngine(["flip", "hint"], [OPENING]);
  await press("^Hint$");
  await press("^Tell me$");
  await expect.poll(screen).toContain(hint.text);
  const png = await page.screenshot();
  writeFileSync(test.info().outputPath("hint.png"), png);
  const colourOf = async (disc) =>
    page.evaluate(colourAt, [png.toString("base64"), ...(await centreOf(disc))]);
  expect(Math.max(...(await colourOf("^[d-f][3-6], Dark")))).toBeLessThan(100);
  expect(Math.min(...(await colourOf("^[d-f][3-6], Light")))).toBeGreaterThan(180);

  await press(`^${hint.move},`);
  await expect.poll(log).toContain("Light plays");
  await page.reload();
  await centreOf(`^${hint.move}, (Dark|Light)`);

  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)))
    .toBe(true);
  site.stop();
  await page.reload();
  await centreOf(`^${hint.move}, (Dark|Light)`);
  for (;;) {
    await expect.poll(screen).toMatch(new RegExp(`^Your turn|${RESULT.source}`, "m"));
    if (RESULT.test(await screen())) break;
    await press("can be played");
  }

  await page.goto(`${site.url}?game=four&level=easy`);
  await page.mouse.click(...(await centreOf("^Column 4")));
  await expect.poll(log).toContain("Yellow plays");
  await expect.poll(screen).toContain("Your turn");
  for (const key of "2 ") await page.keyboard.press(key);
  await expect.poll(log).toContain("Red plays 2");
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} gives a hint, reloads, and finishes the game offline`, async () => {
    const { page, close } = await openBrowser(browser);
    const site = new Site();
    try {
      await site.start();
      await visit(page, site);
    } finally {
      site.stop();
      await close();
    }
  });
}
