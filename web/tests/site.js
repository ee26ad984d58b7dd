// A host of the built release, in a sub-folder, whose files a test may change.

import { once } from "node:events";
import { fileURLToPath } from "node:url";

import { readFolder, staticServer } from "../tools/server.js";

export const DIST = readFolder(fileURLToPath(new URL("../../dist", import.meta.url)));
const FOLDER = "/some/sub-folder/";

export class Site {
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
