// Puts together the files of one release, from the page's sources and the wasm modules.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { folder, read } from "./project.js";
import { readLanguages } from "./words.js";

/** @typedef {Map<string, Buffer>} Files Contents by path. */
/** @typedef {import("./words.js").Language} Language */

const MODULE_FILES = ["parlour", "parlour-worker", "parlour-library"].flatMap((name) => [
  `${name}.js`,
  `${name}.wasm`,
]);
const WORKERS = ["search-worker.js", "library-worker.js"];

/**
 * @param {string} modules The folder with the output of wasm-bindgen and wasm-opt.
 * @param {Language[]} [languages] English first.
 * @returns {Files}
 */
export function makeRelease(modules, languages = readLanguages()) {
  const code = new Map([...codeFiles(modules), ...extras(languages)]);
  const outer = new Map([
    ...folder("web/icons", ".png", "icons/"),
    ["icons/icon.svg", read("assets/art/icon.svg")],
    ...languages.map(manifest),
  ]);
  const serviceWorker = read("web/workers/service-worker.js");
  const contents = [page("", code, languages), serviceWorker, ...outer.values(), ...code.values()];
  const release = `release-${sha256(Buffer.concat(contents), "hex").slice(0, 12)}`;

  const files = new Map(outer);
  code.forEach((bytes, path) => files.set(`${release}/${path}`, bytes));
  const hashes = [...files].map(([path, bytes]) => [path, `sha256-${sha256(bytes, "base64")}`]);
  const list = JSON.stringify(Object.fromEntries(hashes), null, 2);
  files.set("service-worker.js", fill(serviceWorker, { release, files: list }));
  return files.set("index.html", page(release, code, languages));
}

/**
 * What every player gets in the release's own folder.
 * @param {string} modules
 * @returns {Files}
 */
function codeFiles(modules) {
  const sounds = folder("assets/sounds", ".wav", "sounds/");
  const files = new Map([...folder("web/page", ".js"), ...sounds]);
  const names = [...sounds.keys()].map((path) => path.slice("sounds/".length, -".wav".length));
  files.set("sound.js", fill(read("web/page/sound.js"), { sounds: names.join(" ") }));
  for (const name of WORKERS) files.set(name, read(`web/workers/${name}`));
  for (const name of MODULE_FILES) files.set(name, readFileSync(join(modules, name)));
  folder("assets/fonts", ".txt", "font-licences/").forEach((bytes, path) => files.set(path, bytes));
  return files;
}

/**
 * What is fetched only by those who want it. English is in the game itself.
 * @param {Language[]} languages
 * @returns {Files}
 */
function extras(languages) {
  /** @type {Files} */
  const files = folder("assets/music", ".flac", "extras/");
  for (const { tag, text, font } of languages.slice(1)) {
    files.set(`extras/${tag}.ftl`, text);
    if (!font) continue;
    files.set(`extras/${tag}.ttf`, font);
    folder(`assets/text/${tag}`, ".txt", `extras/${tag}-`).forEach((it, path) =>
      files.set(path, it),
    );
  }
  return files;
}

/**
 * @param {Language} language
 * @returns {[string, Buffer]}
 */
function manifest({ tag, words: { title, description } }) {
  const shared = JSON.parse(read("web/manifest.json").toString());
  const own = { name: title, short_name: title, description, lang: tag };
  const path = tag === "en" ? "manifest.json" : `manifest-${tag}.json`;
  return [path, Buffer.from(JSON.stringify({ ...own, ...shared }))];
}

/**
 * @param {string} release
 * @param {Files} code
 * @param {Language[]} languages
 */
function page(release, code, languages) {
  const scripts = [...folder("web/page", ".js").keys(), "parlour.js"];
  const preloads = scripts.map((name) => `<link rel="modulepreload" href="${release}/${name}">`);
  const english = Object.entries(languages[0].words).map(([name, it]) => [name, escape(it)]);
  const noScript = languages.map(
    ({ tag, words }) => `<p lang="${tag}">${escape(words["no-script"])}</p>`,
  );
  const known = languages.map((it) => [
    it.tag,
    { words: it.words, manifest: manifest(it)[0], hasFont: Boolean(it.font) },
  ]);
  return fill(read("web/index.html"), {
    ...Object.fromEntries(english),
    release,
    preloads: preloads.join("\n    "),
    style: read("web/style.css").toString(),
    owl: encodeURIComponent(read("assets/art/owl/whole.svg").toString()),
    bytes: String(code.get("parlour.wasm")?.length),
    noScript: noScript.join(""),
    languages: JSON.stringify(Object.fromEntries(known)).replaceAll("<", "\\u003c"),
    greeting: read("web/greeting.js").toString(),
  });
}

/**
 * Replaces each `{{name}}`.
 * @param {Buffer} template
 * @param {Record<string, string>} values
 */
function fill(template, values) {
  const filled = template.toString().replace(/\{\{([\w-]+)\}\}/g, (_, name) => {
    if (name in values) return values[name];
    throw new Error(`There is no value for {{${name}}}.`);
  });
  return Buffer.from(filled);
}

/** @param {string} text */
function escape(text) {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * @param {Buffer} bytes
 * @param {"hex" | "base64"} encoding
 */
function sha256(bytes, encoding) {
  return createHash("sha256").update(bytes).digest(encoding);
}
