// Runs one search at a time in a worker. Requests and replies are JSON text that only Rust reads.

import { downloadModule } from "./download.js";
import { wake } from "./wake.js";

/** @typedef {{ reply?: string, trouble?: string }} Search `trouble` is the key of a message. */

/** @type {Promise<WebAssembly.Module> | undefined} */
let engine;
/** @type {Worker | undefined} */
let worker;
/** @type {Search | undefined} */
let current;

/** Compiled once and handed to each new worker, so that stopping a search costs next to nothing. */
function loadEngine() {
  engine ??= downloadModule("parlour-worker.wasm").catch((error) => {
    engine = undefined;
    throw error;
  });
  return engine;
}

/** A failure is left for the first search, which tries again and tells the player. */
export function preloadEngine() {
  loadEngine().catch(() => {});
}

/** @param {string} request */
export async function startSearch(request) {
  /** @type {Search} */
  const search = {};
  current = search;
  try {
    const module = await loadEngine();
    if (search !== current) return;
    worker ??= new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      search.reply = data;
      wake();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      giveUp(search, event instanceof ErrorEvent ? "web.worker-crashed" : "web.worker-missing");
    };
    worker.postMessage({ module, request });
  } catch {
    giveUp(search, "web.worker-missing");
  }
}

/** A busy worker reads no messages, so the only way to stop it is to end it. */
export function stopSearch() {
  current = undefined;
  endWorker();
}

export function searchReply() {
  return current?.reply;
}

export function searchTrouble() {
  return current?.trouble;
}

/**
 * @param {Search} search
 * @param {string} trouble
 */
function giveUp(search, trouble) {
  if (search !== current) return;
  search.trouble = trouble;
  endWorker();
  wake();
}

function endWorker() {
  worker?.terminate();
  worker = undefined;
}
