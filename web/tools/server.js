// A static host for trying a release, and for the tests.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/**
 * @param {string} folder
 * @returns {import("./release.js").Files}
 */
export function readFolder(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(
    files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]),
  );
}

/** @param {(path: string) => Buffer | undefined} find The file at a path, which starts with `/`. */
export function staticServer(find) {
  return createServer((request, response) => {
    const path = (request.url ?? "/").split("?")[0].replace(/\/$/, "/index.html");
    const compressed = request.headers["accept-encoding"]?.includes("br") && find(`${path}.br`);
    const body = find(path) && (compressed || find(path));
    if (!body) {
      response.writeHead(404).end("Not found");
      return;
    }
    const tag = `"${createHash("sha1").update(body).digest("hex")}"`;
    response.writeHead(request.headers["if-none-match"] === tag ? 304 : 200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      ETag: tag,
      ...(compressed && { "Content-Encoding": "br" }),
    });
    response.end(body);
  });
}
