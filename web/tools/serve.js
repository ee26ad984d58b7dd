// Serves a folder to this machine alone: node serve.js DIST PORT

import { readFolder, staticServer } from "./server.js";

const [dist, port] = process.argv.slice(2);
const files = readFolder(dist);

staticServer((path) => files.get(path.slice(1)))
  .on("error", (error) => {
    console.error(`Cannot serve on port ${port} (${error.message}). Set PORT to choose another.`);
    process.exitCode = 1;
  })
  .listen(Number(port), "127.0.0.1", () => console.log(`Play at http://localhost:${port}/`));
