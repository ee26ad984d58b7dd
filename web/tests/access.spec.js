// Screen readers, and the rules of ARIA.

import axe from "axe-core";

import { expect, test } from "./fixtures.js";

async function expectNoFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

test("axe finds nothing on the menu, in a dialog, in a game or in an error", async ({
  page,
  game,
}) => {
  await game.open();
  await expectNoFaults(page);
  await game.press("Settings");
  await expect(game.button("Close")).toBeAttached();
  await expectNoFaults(page);
  await game.open("?game=flip&level=easy");
  await page.keyboard.press("ArrowLeft");
  await expect(game.canvas).toHaveAttribute("aria-activedescendant");
  await expectNoFaults(page);
  await game.canvas.evaluate((it) =>
    it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await expect(game.cover).toBeVisible();
  await expectNoFaults(page);
});

test("the browser tells a screen reader which square has the focus", async ({ page, game }) => {
  await game.open("?game=four&level=easy");
  await page.keyboard.press("ArrowLeft");
  await expect(game.canvas).toHaveAttribute("aria-activedescendant");
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  const byId = (id) => nodes.find(({ nodeId }) => nodeId === id);
  const application = nodes.find(({ role }) => role?.value === "application");
  const { value } = application.properties.find(({ name }) => name === "activedescendant");
  const active = nodes.find(
    (node) => node.backendDOMNodeId === value.relatedNodes[0].backendDOMNodeId,
  );
  expect(active.name.value).toMatch(/^Column \d/);
  expect(byId(byId(active.parentId).parentId)).toBe(application);
});

test("keys work while a screen reader has put the focus on a copy", async ({ page, game }) => {
  await game.open("?game=four&level=two-players");
  const focusOn = async (name) => {
    await game.button(name).focus();
    const id = await game.button(name).getAttribute("id");
    await expect(game.canvas).toHaveAttribute("aria-activedescendant", id);
  };
  await focusOn("2");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await game.says("Red plays 3");
  await focusOn("6");
  await page.keyboard.press("Enter");
  await game.says("Yellow plays 6");
  await expect(game.button("Column 6, Yellow")).toBeAttached();

  // The copy that has the focus goes away with its screen.
  await focusOn("Menu");
  await game.button("Menu").dispatchEvent("click");
  await expect(game.button("Help")).toBeAttached();
  await page.keyboard.press("Escape");
  await expect(game.button("6")).toBeAttached();
});
