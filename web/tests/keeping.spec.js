// Progress is safe: between tabs, and by installing.

import { expect, test } from "./fixtures.js";
import { Game } from "./game.js";

const NEARLY_WON = "?game=four&level=easy&moves=121212";

test("two tabs that save at the same moments lose nothing", async ({ context, site, game }) => {
  const other = new Game(await context.newPage(), site.url);
  await game.open("?game=four&level=two-players");
  await other.open("?game=flip&level=two-players");
  for (const [index, square] of ["f5", "d6", "c3", "d3", "c4", "f4"].entries()) {
    const column = String(index + 1);
    await Promise.all([game.press(column), other.press(square)]);
    await expect(game.button(column)).not.toHaveText(/empty/);
    await expect(other.button(square)).not.toHaveText(/empty/);
  }
  const saved = () => game.page.evaluate(() => localStorage.getItem("owls-parlour/save.ron"));
  await expect.poll(saved).toMatch(/^(?=[^]*"123456")(?=[^]*"f5d6c3d3c4f4")/);
  await expect(game.announcements).not.toContainText("cannot save");
});

test("a tab does not write in another's turn, and then takes it from a frozen one", async ({
  page,
  game,
}) => {
  await game.open("?game=four&level=two-players");
  await page.evaluate(
    () =>
      new Promise((taken) => {
        const freeze = () => new Promise(taken);
        const saved = () => localStorage.getItem("owls-parlour/save.ron");
        const request = navigator.locks.request("owls-parlour-saves", { steal: true }, freeze);
        const before = saved();
        request.catch(() => (window.wasUntouched = saved() === before));
      }),
  );
  await game.act("5");
  await page.waitForFunction(() => localStorage.getItem("owls-parlour/save.ron").includes('"5"'));
  expect(await page.evaluate(() => window.wasUntouched)).toBe(true);
});

async function winAndGoHome(game) {
  await game.act("1");
  await game.shows(/^You win/);
  await game.goHome();
}

function offerToInstall() {
  const prompt = async () => (window.wasPrompted = true);
  dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
}

test("installing is suggested once, after a first game", async ({ page, game }) => {
  const card = page.locator("#install");
  await game.open("?game=four&level=easy");
  await page.evaluate(offerToInstall);
  await game.goHome();
  await expect(card).toBeHidden();

  await game.open(NEARLY_WON);
  await page.evaluate(offerToInstall);
  await winAndGoHome(game);
  await card.getByRole("button", { name: "Install" }).click();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  await expect(game.canvas).toBeFocused();

  await game.open(NEARLY_WON);
  await page.evaluate(offerToInstall);
  await winAndGoHome(game);
  await expect(card).toBeHidden();
});

test.describe("on an iPhone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the suggestion says where to tap", async ({ page, game }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await game.open(NEARLY_WON);
    await winAndGoHome(game);
    await expect(page.locator("#install")).toContainText("Add to Home Screen");
    await game.photograph("suggestion");
    await page.getByRole("button", { name: "Got it" }).tap();
    await expect(page.locator("#install")).toBeHidden();
  });
});
