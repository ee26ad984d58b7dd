// Loading, installing, playing offline and updating.

import { fileURLToPath } from "node:url";

import { makeRelease } from "../tools/release.js";
import { readFolder } from "../tools/server.js";
import { measure } from "../tools/sizes.js";
import { readLanguages } from "../tools/words.js";
import { expect, test } from "./fixtures.js";
import { Game } from "./game.js";
import { DIST } from "./site.js";

const NEW_TITLE = "The next release";

const storedReleases = (page) => page.evaluate(async () => (await caches.keys()).length);
const folder = (path) => readFolder(fileURLToPath(new URL(path, import.meta.url)));

/** The first release's own service worker and its page's side, round a page with no game in it. */
function firstRelease() {
  const [kept, release] = [folder("first-release"), "release-000000000000"];
  const script = `${release}/offline.js`;
  const worker = String(kept.get("service-worker.js"))
    .replace("{{release}}", release)
    .replace("{{files}}", JSON.stringify({ [script]: "" }));
  const page = `<link rel="icon" href="data:,"><script type="module">
    import { holdRelease, keepOffline } from "./${script}"; holdRelease(); keepOffline();</script>`;
  const files = {
    "index.html": page,
    "service-worker.js": worker,
    [script]: kept.get("offline.js"),
  };
  return new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
}

function nextRelease() {
  const languages = readLanguages();
  languages[0].words.title = NEW_TITLE;
  return makeRelease(process.env.PARLOUR_MODULES, languages);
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
  test.skip(Boolean(process.env.PARLOUR_QUICK), "A quick build is not made small.");
  const { firstMove, worker } = measure(DIST);
  expect(firstMove).toBeLessThanOrEqual(3_400_000);
  expect(worker).toBeLessThanOrEqual(1_000_000);
  // The workers answer with keys, and the game alone has the words.
  const withText = [...DIST].filter(
    ([path, it]) => path.endsWith(".wasm") && it.includes("language_name ="),
  );
  expect(withText.map(([path]) => path.split("/").at(-1))).toEqual(["parlour.wasm"]);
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
    await game.stored();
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
    await game.stored();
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
    await game.stored();
    site.files = nextRelease();
    await page.reload();
    await expect(page).toHaveTitle(NEW_TITLE);
    await game.started();
  });

  test("the first release updates to this one, with its saves", async ({ page, site, game }) => {
    site.files = firstRelease();
    await page.goto(site.url);
    await game.stored();
    const saves = [...folder("../../tests/store/version-1")].map(([key, text]) => [key, `${text}`]);
    await page.evaluate((saves) => {
      for (const [key, text] of saves) localStorage.setItem(`owls-parlour/${key}`, text);
    }, saves);

    site.files = new Map(DIST);
    await page.reload();
    await expect(page.locator("#owl")).toBeAttached();
    await game.started();
    await expect.poll(() => storedReleases(page)).toBe(1);
    site.stop();
    await game.open();
    await game.press("Continue Connect Four");
    await expect(game.button("Column 4, Yellow, Red, Red, Red, Yellow, Red")).toBeAttached();
    await game.act("1");
    const save = await page.evaluate(() => localStorage.getItem("owls-parlour/save.ron"));
    expect(save).toMatch(/version: 2[^]*Zoë/);
    await expect(game.announcements).not.toContainText(/damaged|cannot save/);
  });
});
