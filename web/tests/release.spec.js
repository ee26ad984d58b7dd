// Loading, installing, playing offline and updating.

import { makeRelease } from "../tools/release.js";
import { measure } from "../tools/sizes.js";
import { DIST, expect, test } from "./fixtures.js";
import { Game } from "./game.js";

const NEW_TITLE = "The next release";

const storedReleases = (page) => page.evaluate(async () => (await caches.keys()).length);
const isStored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

function nextRelease() {
  return makeRelease(process.env.PARLOUR_MODULES, { "app.title": NEW_TITLE });
}

/** Looks for a new release, and gives the state that its service worker ends in. */
async function update() {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (!["activated", "redundant"].includes(installing.state)) {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  }
  return installing.state;
}

test("the download is within its limits", () => {
  const { firstMove, worker } = measure(DIST);
  expect(firstMove).toBeLessThanOrEqual(4_000_000);
  expect(worker).toBeLessThanOrEqual(1_000_000);
});

test("the owl and a progress bar show while the game loads", async ({ page, site, game }) => {
  let letThrough;
  const allowed = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/parlour.wasm", (route) => allowed.then(() => route.continue()));
  await page.goto(site.url);
  await expect(page.locator("#owl")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.photograph("loading");
  letThrough();
  await game.started();
  expect(await page.locator("progress").evaluate((bar) => bar.position)).toBe(1);
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the game can be installed, and plays offline", async ({ context, page, site, game }) => {
    await game.open();
    await isStored(page);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // Playwright's tabs are private ones, which never install anything.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    site.stop();
    await devtools.send("Network.clearBrowserCache");
    await game.open("?game=isolate&level=normal&side=second");
    await game.says("Blue Hat plays");
  });

  test("a new release replaces the old one whole", async ({ context, page, site, game }) => {
    await game.open("?game=four&level=easy&moves=44");
    await isStored(page);
    const oldFolder = site.pathOf("main.js").split("/")[0];

    site.files = nextRelease();
    const finishUpload = site.replace("parlour-worker.wasm", "cut short");
    expect(await page.evaluate(update)).toBe("redundant");
    finishUpload();
    expect(await page.evaluate(update)).toBe("activated");

    site.stop();
    const next = new Game(await context.newPage(), site.url);
    const asked = [];
    next.page.on("request", (request) => asked.push(request.url()));
    await next.open("?game=flip&level=easy&side=second");
    await expect(next.page).toHaveTitle(NEW_TITLE);
    await next.says("Dark plays");
    expect(asked.filter((url) => url.includes(oldFolder))).toEqual([]);
    await next.page.close();

    // The first tab only now starts its worker, from the files of its own release.
    await game.press("4");
    await game.says("Yellow plays");
    expect(await storedReleases(page)).toBe(2);
    await page.reload();
    await expect(page).toHaveTitle(NEW_TITLE);
    await expect.poll(() => storedReleases(page)).toBe(1);
  });

  test("a visit that nobody has touched moves to a new release", async ({ page, site, game }) => {
    await page.goto(site.url);
    await isStored(page);
    site.files = nextRelease();
    await page.reload();
    await expect(page).toHaveTitle(NEW_TITLE);
    await game.started();
  });
});
