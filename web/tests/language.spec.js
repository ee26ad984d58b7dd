// Languages and music, which are fetched only when wanted, and typing with an input method.

import { FluentBundle, FluentResource } from "@fluent/bundle";

import { makeRelease } from "../tools/release.js";
import { readLanguages } from "../tools/words.js";
import { expect, test } from "./fixtures.js";

const LANGUAGES = readLanguages();

function say(tag, id) {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(String(LANGUAGES.find((it) => it.tag === tag).text)));
  return bundle.formatPattern(bundle.getMessage(id).value);
}

const extrasAskedOf = (site) => {
  const names = site.requests.filter((path) => /\/extras\/.*(?<!\.br)$/.test(path));
  return [...new Set(names.map((path) => path.split("/").at(-1)))].sort();
};

const isKept = (page, url) =>
  expect.poll(() => page.evaluate((url) => caches.match(url).then(Boolean), url)).toBe(true);

async function expectLanguage(game, tag) {
  const { page } = game;
  await expect(game.button(say(tag, "page_settings"))).toBeAttached();
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(page).toHaveTitle(say(tag, "app_title"));
  await expect(game.canvas).toHaveAttribute("aria-label", say(tag, "web_canvas"));
  const manifest = () =>
    fetch(document.querySelector("link[rel=manifest]").href).then((it) => it.json());
  expect(await page.evaluate(manifest)).toMatchObject({
    lang: tag,
    description: say(tag, "web_description"),
  });
}

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page's errors are German, even with no script of the game's", async ({
    page,
    site,
    expectedErrors,
  }) => {
    expectedErrors.push(/404|Failed to fetch/);
    site.replace("main.js", undefined);
    await page.goto(site.url);
    await expect(page.getByText(say("de", "web_no-load"))).toBeVisible();
  });

  test("a link comes before the system, and the player's choice before both", async ({
    page,
    site,
    game,
  }) => {
    await game.open();
    await expectLanguage(game, "de");
    expect(extrasAskedOf(site)).toEqual(["de.ftl"]);
    await game.open("?lang=fr");
    await page.reload();
    await expectLanguage(game, "fr");

    await game.press(say("fr", "page_settings"));
    await game.reach(say("fr", "language_title"));
    await game.reach(say("es", "language_name"));
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    site.requests.length = 0;
    await page.reload();
    await expectLanguage(game, "es");
    expect(extrasAskedOf(site)).toEqual(["es.ftl"]);
  });

  test("the owl reads aloud in a German voice of this device", async ({ page, game }) => {
    await page.addInitScript(() => {
      window.SpeechSynthesisUtterance = class {};
      speechSynthesis.speak = ({ voice, lang }) => (window.spoken = [voice.name, lang]);
      speechSynthesis.getVoices = () => [
        { name: "English", lang: "en-GB", localService: true, default: true },
        { name: "Remote", lang: "de-AT", localService: false },
        { name: "Local", lang: "de_DE", localService: true },
      ];
    });
    await game.open();
    await game.press(say("de", "page_settings"));
    await game.reach(say("de", "settings_read-aloud"));
    await expect.poll(() => page.evaluate(() => window.spoken)).toEqual(["Local", "de-DE"]);
  });

  test("if German does not come the game says so, in English", async ({
    site,
    game,
    expectedErrors,
  }) => {
    expectedErrors.push(/404/);
    site.replace("de.ftl", undefined);
    await game.open();
    await game.says(say("en", "language_no-load"));
    await expectLanguage(game, "en");
  });
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("only a language that was used is kept, and through an update too", async ({
    page,
    site,
    game,
  }) => {
    await game.open();
    await game.stored();
    expect(extrasAskedOf(site)).toEqual([]);
    await game.open("?lang=ja");
    for (const name of ["ja.ftl", "ja.ttf"]) await isKept(page, site.url + site.pathOf(name));

    const next = readLanguages();
    next[0].words.title = "The next release";
    site.files = makeRelease(process.env.PARLOUR_MODULES, next);
    const reloaded = page.waitForRequest(site.url + site.pathOf("main.js"));
    await page.reload();
    await reloaded;
    expect(extrasAskedOf(site)).toEqual(["ja.ftl", "ja.ttf"]);
    site.stop();
    await game.open("?lang=ja");
    await expectLanguage(game, "ja");
    await game.photograph("menu");
  });
});

test("the music is fetched when it is turned on, loops, and stops", async ({
  page,
  site,
  game,
}) => {
  await page.addInitScript(() => {
    window.loops = 0;
    for (const [name, change] of Object.entries({ start: 1, stop: -1 })) {
      const own = AudioBufferSourceNode.prototype[name] ?? AudioScheduledSourceNode.prototype[name];
      AudioBufferSourceNode.prototype[name] = function (...args) {
        if (this.loop && this.buffer.duration > 30) window.loops += change;
        own.apply(this, args);
      };
    }
  });
  const loops = () => page.evaluate(() => window.loops);
  await game.open();
  await game.press("Settings");
  await expect(game.button("Close")).toBeAttached();
  expect(extrasAskedOf(site)).toEqual([]);
  await game.reach(/^Music up/);
  await expect.poll(loops).toBe(1);
  expect(extrasAskedOf(site)).toEqual(["parlour.flac"]);
  await game.reach(/^Music down/);
  await expect.poll(loops).toBe(0);
});

async function startNaming(game) {
  await game.open();
  await game.press(/^Players/);
  await game.press("New player");
}

async function compose(page, draft, text) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", {
    text: draft,
    selectionStart: 0,
    selectionEnd: 0,
  });
  return () => devtools.send("Input.insertText", { text });
}

test("a name is typed with keys and an input method", async ({ page, game }) => {
  await startNaming(game);
  await expect(page.locator("#typing")).toBeFocused();
  await page.keyboard.type("zo");
  const finish = await compose(page, "はな", "花");
  await game.shows(/Zoはな/);
  await finish();
  await game.shows(/Zo花/);
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("ë");
  await game.shows(/Zoë/);
  await page.keyboard.press("Escape");
  await expect(game.canvas).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a box offers the phone's own keyboard", async ({ page, game }) => {
    await startNaming(game);
    await page.getByPlaceholder("your own keyboard").tap();
    await game.photograph("typing");
    await (
      await compose(page, "émil", "émile")
    )();
    await page.keyboard.press("Enter");
    await expect(page.locator("#typing")).toBeHidden();
    await game.shows(/Émile/);
  });
});
