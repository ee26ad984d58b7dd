// Times the first frame, and the worker against the desktop's engine. `scripts/web timings` runs it.
// Its arguments are pairs of a built folder and an engine. The builds take turns, so that a change in
// the machine's load falls on all alike.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "@playwright/test";

import { askWorker } from "./ask-worker.js";
import { readFolder, staticServer } from "./server.js";

const ROUNDS = 3;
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
 * @param {string} engine
 * @param {string} game
 * @param {string[]} positions
 */
function nativeSeconds(engine, game, positions) {
  const command = `TIMEFORMAT='%U %S'; time "$0" ${game} hint`;
  const input = positions.join("\n");
  const { stderr, status } = spawnSync("bash", ["-c", command, engine], { input });
  if (status !== 0) throw new Error(`${engine} failed: ${stderr}`);
  return String(stderr)
    .split(" ")
    .reduce((sum, seconds) => sum + Number(seconds), 0);
}

/**
 * @param {string} folder
 * @param {string} engine
 */
async function serve(folder, engine) {
  const files = readFolder(folder);
  const server = staticServer((path) => files.get(path.slice(1)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const home = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
  const script = home + [...files.keys()].find((path) => path.endsWith("/search.js"));
  return { folder, engine, server, home, script };
}

/** @typedef {Awaited<ReturnType<typeof serve>>} Build */

const pairs = process.argv.slice(2);
if (pairs.length === 0 || pairs.length % 2 === 1) {
  console.error("Give each built folder with its engine: FOLDER ENGINE [FOLDER ENGINE]…");
  process.exit(2);
}
const builds = [];
for (let at = 0; at < pairs.length; at += 2) builds.push(await serve(pairs[at], pairs[at + 1]));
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

/** The same, once it has stopped growing. A new window's own toolbars keep a renderer busy at first. */
async function secondsAtRest() {
  for (let before = await pageSeconds(); ;) {
    await sleep(500);
    const now = await pageSeconds();
    if (Math.abs(now - before) < 0.015) return now;
    before = now;
  }
}

/** Notes the longest task. */
function watchTasks() {
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      performance.measure("task", { start: 0, duration });
  }).observe({ type: "longtask" });
}

/**
 * @param {Build} build
 * @param {string} query
 * @param {boolean} isPhone A cheap one: sharp and slow.
 */
async function timeOpening({ folder, home }, query, isPhone) {
  const page = await browser.newPage({
    viewport: isPhone ? { width: 390, height: 844 } : { width: 360, height: 640 },
    deviceScaleFactor: isPhone ? 3 : 1,
    serviceWorkers: "block",
  });
  await page.addInitScript(watchTasks);
  // The browser's own start is not the game's.
  await page.screenshot();
  const session = await page.context().newCDPSession(page);
  const atStart = await secondsAtRest();
  if (isPhone) await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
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
    folder,
    opening: `${query || "the menu"}${isPhone ? " on a cheap phone" : ""}`,
    firstFrameSeconds: Math.round(frame / 10) / 100,
    longestTaskSeconds: Math.round(Math.max(0, ...tasks) / 10) / 100,
    // Slowing the processor keeps it busy.
    ...(!isPhone && { processorSeconds: +processor.toFixed(2) }),
  };
}

/**
 * From a cold start, so the first game's time has that of compiling the worker in it.
 * @param {Build} build
 */
async function timeHints({ folder, engine, home, script }) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${home}icons/icon.svg`);
  const rows = [];
  for (const [game, positions] of Object.entries(GAMES)) {
    const requests = positions.map((moves) => JSON.stringify({ game, moves, task: "Hint" }));
    const before = await secondsAtRest();
    await page.evaluate(askWorker, { script, requests });
    const worker = (await pageSeconds()) - before;
    const native = nativeSeconds(engine, game, positions);
    const [workerSeconds, nativeTime, ratio] = [worker, native, worker / native].map(
      (n) => +n.toFixed(2),
    );
    const hints = positions.length;
    rows.push({ folder, game, hints, workerSeconds, nativeSeconds: nativeTime, ratio });
  }
  await page.close();
  return rows;
}

const [openings, hints] = /** @type {object[][]} */ ([[], []]);
for (let round = 0; round < ROUNDS; round += 1) {
  for (const build of builds) {
    openings.push(
      await timeOpening(build, "", false),
      await timeOpening(build, "?game=flip", true),
    );
    hints.push(...(await timeHints(build)));
  }
}
console.table(openings);
console.table(hints);

await browser.close();
for (const { server } of builds) server.close();
