// Reads the languages in `assets/text`.

import { FluentBundle, FluentResource } from "@fluent/bundle";

import { folder, subfolders } from "./project.js";

/** What the page says before the game can, by the name that `index.html` has for it. */
const PAGE_WORDS = {
  title: "app_title",
  ...Object.fromEntries(
    ["description", "loading", "canvas", "controls", "reload", "no-script"]
      .concat(["no-webgl", "no-load", "no-picture", "crashed"])
      .map((name) => [name, `web_${name}`]),
  ),
};

/**
 * @typedef {object} Language
 * @property {string} tag
 * @property {Buffer} text All of its messages.
 * @property {Buffer | undefined} font
 * @property {Record<string, string>} words Those of the page.
 */

/** @returns {Language[]} English first. */
export function readLanguages() {
  const english = readLanguage("en");
  const others = subfolders("assets/text").filter((tag) => tag !== "en");
  return [english, ...others.map((tag) => readLanguage(tag, english))];
}

/**
 * @param {string} tag
 * @param {Language} [fallback] For what is not translated yet.
 * @returns {Language}
 */
function readLanguage(tag, fallback) {
  const source = [...folder(`assets/text/${tag}`, ".ftl").values()].join("\n");
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  const words = Object.entries(PAGE_WORDS).map(([name, id]) => {
    const pattern = bundle.getMessage(id)?.value;
    const words = pattern ? bundle.formatPattern(pattern) : fallback?.words[name];
    if (!words) throw new Error(`assets/text/${tag} has no message called ${id}.`);
    return [name, words];
  });
  const font = folder(`assets/text/${tag}`, ".ttf").get("font.ttf");
  return { tag, text: Buffer.from(source), font, words: Object.fromEntries(words) };
}
