// Reads the project's own files.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} path */
export function read(path) {
  return readFileSync(join(PROJECT, path));
}

/**
 * The files in a folder, by `prefix` and their name.
 * @param {string} path
 * @param {string} ending
 */
export function folder(path, ending, prefix = "") {
  const names = readdirSync(join(PROJECT, path)).filter((name) => name.endsWith(ending));
  return new Map(names.sort().map((name) => [prefix + name, read(join(path, name))]));
}

/** @param {string} path */
export function subfolders(path) {
  const entries = readdirSync(join(PROJECT, path), { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return names.sort();
}
