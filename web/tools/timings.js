// Times the first frame, and the worker against the desktop's engine. `scripts/web timings` runs it.

import { spawnSync } from "node:child_process";
import { once } from "node:events";

import { chromium } from "@playwright/test";

import { askWorker } from "./ask-worker.js";
import { readFolder, staticServer } from "./server.js";

const FLIP = "e6f4c3e7f7c6d7d3e3f6c5g8c7b2d6f3c2d8b3d2g7h8f5a4h7b4f2c8b8g6h5b7b6g5d1a6a5e2b1g4b5g1";
const ISOLATE = "c1xa3 c6xe2 c2xg4 d7xa2 d2xg7 e6xf3 c3xc1 e7xg6 b2xc2 e6xb1 c3xc5 d5xc7 d2xd4";
const GAMES = {
  flip: prefixes(FLIP.match(/../g) ?? [], "", 12),
  four: prefixes([..."54437124637773325"], "", 9),
  isolate: prefixes(ISOLATE.split(" "), " ", 1),
};

/**
 * Every second position of a game.
 * @param {string[]} moves
 * @param {string} gap
 * @param {number} from
 */
function prefixes(moves, gap, from) {
  const lengths = [...moves.keys()].filter((length) => length >= from && (length - from) % 2 === 0);
  return lengths.map((length) => moves.slice(0, length).join(gap));
}

/**
 * @param {string} game
 * @param {string[]} positions
 */
function nativeSeconds(game, positions) {
  const command = `TIMEFORMAT='%U %S'; time "$PARLOUR_ENGINE" ${game} hint`;
  const { stderr } = spawnSync("bash", ["-c", command], { input: positions.join("\n") });
  return String(stderr)
    .split(" ")
    .reduce((sum, seconds) => sum + Number(seconds), 0);
}

const files = readFolder(process.argv[2]);
const server = staticServer((path) => files.get(path.slice(1)));
await once(server.listen(0, "127.0.0.1"), "listening");
const home = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--enable-unsafe-swiftshader"],
});
const devtools = await browser.newBrowserCDPSession();

/** The processor time that pages and their workers have used. */
async function pageSeconds() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const pages = processInfo.filter(({ type }) => type === "renderer");
  return pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

const page = await browser.newPage({
  viewport: { width: 360, height: 640 },
  serviceWorkers: "block",
});
// The browser's own start is not the game's.
await page.screenshot();
const atStart = await pageSeconds();
await page.goto(home);
await page.locator("#cover").waitFor({ state: "hidden", timeout: 0 });
const processorSeconds = +((await pageSeconds()) - atStart).toFixed(2);
const marks = await page.evaluate(() =>
  ["first-contentful-paint", "first-frame"].map(
    (name) => performance.getEntriesByName(name)[0].startTime,
  ),
);
const [owlSeconds, firstFrameSeconds] = marks.map(
  (milliseconds) => Math.round(milliseconds) / 1000,
);
console.table({ owlSeconds, firstFrameSeconds, processorSeconds });

await page.goto(`${home}icons/icon.svg`);
const script = home + [...files.keys()].find((path) => path.endsWith("/search.js"));
const rows = [];
for (const [game, positions] of Object.entries(GAMES)) {
  const requests = positions.map((moves) => JSON.stringify({ game, moves, task: "Hint" }));
  const before = await pageSeconds();
  await page.evaluate(askWorker, { script, requests });
  const [worker, native] = [(await pageSeconds()) - before, nativeSeconds(game, positions)];
  const [workerSeconds, nativeTime, ratio] = [worker, native, worker / native].map(
    (n) => +n.toFixed(2),
  );
  rows.push({ game, hints: positions.length, workerSeconds, nativeSeconds: nativeTime, ratio });
}
console.table(rows);

await browser.close();
server.close();
