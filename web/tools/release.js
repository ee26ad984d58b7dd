// Puts together the files of one release, from the page's sources and the wasm modules.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** @typedef {Map<string, Buffer>} Files Contents by path. */

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
const MODULE_FILES = ["parlour", "parlour-worker", "parlour-library"].flatMap((name) => [
  `${name}.js`,
  `${name}.wasm`,
]);
const WORKERS = ["search-worker.js", "library-worker.js"];

/**
 * @param {string} modules The folder with the output of wasm-bindgen and wasm-opt.
 * @param {Record<string, string>} [rewording] Text to use in place of that in `assets/text`.
 * @returns {Files}
 */
export function makeRelease(modules, rewording = {}) {
  const text = { ...pageText(), ...rewording };
  const code = codeFiles(modules);
  const outer = new Map([
    ...folder("web/icons", ".png", "icons/"),
    ["icons/icon.svg", read("assets/art/icon.svg")],
    ["manifest.json", fill(read("web/manifest.json"), text)],
  ]);
  const serviceWorker = read("web/workers/service-worker.js");

  /** @param {string} release */
  const page = (release) => {
    const scripts = [...folder("web/page", ".js").keys(), "parlour.js"];
    const preloads = scripts.map((name) => `<link rel="modulepreload" href="${release}/${name}">`);
    return fill(read("web/index.html"), {
      ...text,
      release,
      preloads: preloads.join("\n    "),
      style: read("web/style.css").toString(),
      owl: encodeURIComponent(read("assets/art/owl/whole.svg").toString()),
      bytes: String(code.get("parlour.wasm")?.length),
    });
  };
  const contents = [page(""), serviceWorker, ...outer.values(), ...code.values()];
  const release = `release-${sha256(Buffer.concat(contents), "hex").slice(0, 12)}`;

  const files = new Map(outer);
  code.forEach((bytes, path) => files.set(`${release}/${path}`, bytes));
  const hashes = [...files].map(([path, bytes]) => [path, `sha256-${sha256(bytes, "base64")}`]);
  const list = JSON.stringify(Object.fromEntries(hashes), null, 2);
  files.set("service-worker.js", fill(serviceWorker, { release, files: list }));
  return files.set("index.html", page(release));
}

/**
 * What goes into the release's own folder.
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

function pageText() {
  const ron = ["app", "web"].map((name) => read(`assets/text/en/${name}.ron`)).join("\n");
  const entries = [...ron.matchAll(/"([\w.-]+)": \["(.*)"\]/g)];
  return Object.fromEntries(entries.map(([, key, wording]) => [key, wording]));
}

/**
 * Replaces each `{{name}}`.
 * @param {Buffer} template
 * @param {Record<string, string>} values
 */
function fill(template, values) {
  const filled = template.toString().replace(/\{\{([\w.-]+)\}\}/g, (_, name) => {
    if (name in values) return values[name];
    throw new Error(`There is no value for {{${name}}}.`);
  });
  return Buffer.from(filled);
}

/**
 * @param {string} path
 * @param {string} ending
 * @returns {Files}
 */
function folder(path, ending, prefix = "") {
  const names = readdirSync(join(PROJECT, path)).filter((name) => name.endsWith(ending));
  return new Map(names.sort().map((name) => [prefix + name, read(join(path, name))]));
}

/** @param {string} path */
function read(path) {
  return readFileSync(join(PROJECT, path));
}

/**
 * @param {Buffer} bytes
 * @param {"hex" | "base64"} encoding
 */
function sha256(bytes, encoding) {
  return createHash("sha256").update(bytes).digest(encoding);
}
