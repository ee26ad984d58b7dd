// Plays as a person would. It finds things through the copy that is kept for screen readers, and
// then clicks or taps the canvas there.

import { inflateSync } from "node:zlib";

import { expect, test } from "@playwright/test";

const RESULT = /^(You win|\D+ wins|It is a draw)(, \d+–\d+)?( \(.*\))?$/;

export class Game {
  constructor(page, url, hasTouch = false) {
    Object.assign(this, { page, url, hasTouch });
    this.cover = page.locator("#cover");
    this.canvas = page.locator("canvas");
    this.screen = page.locator("#controls");
    this.announcements = page.getByRole("log");
  }

  async open(query = "") {
    await this.page.goto(this.url + query);
    await this.started();
  }

  /** Waits until the service worker has the whole release. */
  stored() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  async started() {
    await expect(this.cover).toBeHidden();
    await expect(this.screen.getByRole("button").first()).toBeVisible();
  }

  /** A square by its name, a column by its number, or any button by its whole name. */
  button(name) {
    if (/^[a-h]\d$/.test(name)) return this.button(new RegExp(`^${name},`));
    if (/^\d$/.test(name)) return this.button(new RegExp(`^Column ${name},`));
    return this.screen.getByRole("button", { name, exact: true });
  }

  async centreOf(name) {
    await expect(this.button(name).first()).toBeEnabled();
    const { x, y, width, height } = await this.button(name).first().boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async press(name) {
    const point = await this.centreOf(name);
    await (this.hasTouch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  /** Presses as a screen reader does, which needs no scrolling. */
  reach(name) {
    return this.button(name).first().dispatchEvent("click");
  }

  shows(text) {
    return expect(this.screen.getByText(text).first()).toBeAttached();
  }

  says(text) {
    return expect(this.announcements).toContainText(text);
  }

  /** Presses, and waits for the game to answer. */
  async act(name) {
    const lastLine = () =>
      this.announcements.evaluate((log) => log.lastChild?.outerHTML + log.textContent);
    const before = await lastLine();
    await this.press(name);
    await expect.poll(lastLine, { intervals: [100] }).not.toBe(before);
  }

  /** Goes back until the menu shows. */
  async goHome() {
    await expect(async () => {
      await this.page.keyboard.press("Escape");
      await expect(this.button(/^Flip Discs\./)).toBeAttached({ timeout: 3000 });
    }).toPass();
  }

  /** Calls `takeTurn` whenever it is the player's turn, until there is a result. */
  async playOut(takeTurn) {
    const [turn, result] = [this.screen.getByText(/^Your turn/), this.screen.getByText(RESULT)];
    for (;;) {
      await expect(turn.or(result).first()).toBeAttached();
      if (await result.count()) break;
      await takeTurn();
    }
    await this.says(await result.first().textContent());
    await expect(this.button(/^(Play again|Next: .+)$/)).toBeEnabled();
  }

  /** Red, green and blue, as they are drawn in the middle of a control. */
  async colourOf(name) {
    const [x, y] = await this.centreOf(name);
    const png = await this.page.screenshot({ clip: { x, y, width: 1, height: 1 }, scale: "css" });
    return firstPixel(png);
  }

  /** Checks that a Flip Discs square is drawn with this disc. */
  async draws(square, disc) {
    const seen = async () => {
      const colour = await this.colourOf(square);
      if (Math.max(...colour) < 100) return "dark";
      return Math.min(...colour) > 180 ? "light" : `rgb(${colour})`;
    };
    await expect.poll(seen).toBe(disc);
  }

  async photograph(name) {
    await this.page.screenshot({ path: test.info().outputPath(`${name}.png`), scale: "css" });
  }
}

/** Red, green and blue. No row filter changes the first pixel of a PNG. */
export function firstPixel(png) {
  const chunks = [];
  for (let at = png.indexOf("IDAT"); at >= 0; at = png.indexOf("IDAT", at + 4)) {
    chunks.push(png.subarray(at + 4, at + 4 + png.readUInt32BE(at - 4)));
  }
  return [...inflateSync(Buffer.concat(chunks)).subarray(1, 4)];
}
