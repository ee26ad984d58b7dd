// Gives each test a host of its own and a game, and fails it on any error or outside request.

import { test as base, expect } from "@playwright/test";

import { Game } from "./game.js";
import { Site } from "./site.js";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },

  /** A test that breaks something on purpose pushes a pattern for the browser's complaint. */
  expectedErrors: [
    async ({ context, site }, use) => {
      const [expected, errors] = [[], []];
      context.on("weberror", (event) => errors.push(String(event.error())));
      context.on("console", (message) => {
        const isAboutSound = message.text().includes("AudioContext");
        if (message.type() === "error" || isAboutSound) errors.push(message.text());
      });
      context.on("request", (request) => {
        if (!request.url().startsWith(site.url)) errors.push(`requested ${request.url()}`);
      });
      await use(expected);
      expect(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))).toEqual(
        [],
      );
    },
    { auto: true },
  ],

  game: ({ page, site, hasTouch }, use) => use(new Game(page, site.url, hasTouch)),
});
