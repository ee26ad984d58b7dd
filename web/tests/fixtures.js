// Gives each test a host of its own and a game, and fails it on any error or outside request.

import { once } from "node:events";
import { fileURLToPath } from "node:url";

import { test as base, expect } from "@playwright/test";

import { readFolder, staticServer } from "../tools/server.js";
import { Game } from "./game.js";

export { expect };

export const DIST = readFolder(fileURLToPath(new URL("../../dist", import.meta.url)));
const FOLDER = "/some/sub-folder/";

class Site {
  files = new Map(DIST);
  requests = [];
  server = staticServer((path) => {
    this.requests.push(path);
    return path.startsWith(FOLDER) ? this.files.get(path.slice(FOLDER.length)) : undefined;
  });

  get url() {
    return `${this.origin}${FOLDER}`;
  }

  pathOf(name) {
    return [...this.files.keys()].find((path) => path.endsWith(`/${name}`));
  }

  /** Serves `contents` for a file of the release, or nothing, until the result is called. */
  replace(name, contents) {
    const path = this.pathOf(name);
    const original = this.files.get(path);
    this.files.set(path, contents && Buffer.from(contents));
    return () => this.files.set(path, original);
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${this.server.address().port}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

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
