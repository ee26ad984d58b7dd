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

/** Notes the longest task. */
function watchTasks() {
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      performance.measure("task", { start: 0, duration });
  }).observe({ type: "longtask" });
}

/**
 * @param {string} query
 * @param {boolean} isPhone A cheap one: sharp and slow.
 */
async function timeOpening(query, isPhone) {
  const page = await browser.newPage({
    viewport: isPhone ? { width: 390, height: 844 } : { width: 360, height: 640 },
    deviceScaleFactor: isPhone ? 3 : 1,
    serviceWorkers: "block",
  });
  await page.addInitScript(watchTasks);
  // The browser's own start is not the game's.
  await page.screenshot();
  const session = await page.context().newCDPSession(page);
  if (isPhone) await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const atStart = await pageSeconds();
  await page.goto(home + query);
  await page.waitForFunction('document.getElementById("cover").hidden', null, {
    timeout: 0,
    polling: 50,
  });
  const processor = (await pageSeconds()) - atStart;
  // Pictures go on being drawn after the first frame.
  await page.waitForTimeout(isPhone ? 5000 : 0);
  const [[frame], tasks] = await page.evaluate(() =>
    ["first-frame", "task"].map((name) =>
      performance.getEntriesByName(name).map((it) => it.startTime + it.duration),
    ),
  );
  await page.close();
  return {
    opening: `${query || "the menu"}${isPhone ? " on a cheap phone" : ""}`,
    firstFrameSeconds: Math.round(frame / 10) / 100,
    longestTaskSeconds: Math.round(Math.max(0, ...tasks) / 10) / 100,
    // Slowing the processor keeps it busy.
    ...(!isPhone && { processorSeconds: +processor.toFixed(2) }),
  };
}

console.table([await timeOpening("", false), await timeOpening("?game=flip", true)]);

const page = await browser.newPage({ serviceWorkers: "block" });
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
