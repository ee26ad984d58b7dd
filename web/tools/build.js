// Writes a release and prints its sizes: node build.js MODULES DIST [--quick]

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

import { makeRelease } from "./release.js";
import { readFolder } from "./server.js";
import { measure } from "./sizes.js";

const [modules, dist, quick] = process.argv.slice(2);
const files = makeRelease(modules);

// The large files get a compressed copy, for hosts that can send one. It is slow to make.
const previous = existsSync(dist) ? [...readFolder(dist)] : [];
const large = [...files].filter(([path]) => /\.(wasm|ftl|ttf)$/.test(path));
for (const [path, bytes] of quick ? [] : large) {
  const same = previous.find(([, old]) => old.equals(bytes));
  const copy = same && join(dist, `${same[0]}.br`);
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  const isMade = copy && existsSync(copy);
  files.set(`${path}.br`, isMade ? readFileSync(copy) : brotliCompressSync(bytes, { params }));
}

rmSync(dist, { recursive: true, force: true });
for (const [path, bytes] of files) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), bytes);
}

console.log(`Built ${dist}.${quick ? "" : " Bytes after brotli:"}`);
if (!quick) console.table(measure(files));
