// Tabs take turns to write the saves, by a Web Lock. The game saves in mid-frame and cannot wait, so
// a tab keeps its turn until another asks for it. A tab without the turn holds its changes in
// memory for the moment that asking takes.

import { wake } from "./wake.js";

const LOCK = "owls-parlour-saves";
/** A count of the turns in which something was written. */
const COUNT = "owls-parlour-turns";
/** A tab that takes longer to give up its turn is frozen. */
const MILLISECONDS_TO_ANSWER = 3000;
const MILLISECONDS_TO_CATCH_UP = 500;

/** @type {"none" | "asked" | "new" | "held" | "lockless"} A new turn is one the game has not seen. */
let turn = "none";
let giveUp = () => {};
let isWanted = false;
let hasWritten = false;
let count = 0;
let withdrawCount = () => {};
/** @type {BroadcastChannel | undefined} */
let others;

/** Resolves once this tab has had its first turn. */
export async function joinTurns() {
  try {
    others = new BroadcastChannel(LOCK);
    others.onmessage = () => {
      isWanted = true;
      passTurn();
    };
    addEventListener("focus", askForTurn);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? passTurn() : askForTurn(),
    );
  } catch {
    turn = "lockless";
  }
  await askForTurn();
}

/** Whether the game may write now. If not, it is woken when it may. */
export function hasTurn() {
  askForTurn();
  return turn !== "asked";
}

/** Whether a turn has just begun, in which the game should read the saves and write what it holds. */
export function takeNewTurn() {
  if (turn !== "new") return false;
  turn = "held";
  setTimeout(passTurn);
  return true;
}

export function noteWrite() {
  hasWritten = true;
}

async function askForTurn() {
  if (turn !== "none") return;
  turn = "asked";
  try {
    const signal = AbortSignal.timeout(MILLISECONDS_TO_ANSWER);
    await takeLock({ signal }).catch(() => takeLock({ steal: true }));
    await catchUp();
    if (turn === "asked") turn = "new";
    passTurn();
  } catch {
    // Plain HTTP has no locks, and neither has a page whose storage is denied.
    turn = "lockless";
  }
  wake();
}

/** @param {LockOptions} options */
function takeLock(options) {
  return new Promise((taken, refused) => {
    let isHeld = false;
    const hold = () => {
      [isHeld, isWanted] = [true, false];
      taken(undefined);
      return new Promise((release) => (giveUp = () => release(undefined)));
    };
    navigator.locks.request(LOCK, options, hold).catch((error) => {
      if (isHeld) turn = "none";
      else refused(error);
    });
    others?.postMessage("wanted");
  });
}

/**
 * Each tab has its own copy of `localStorage`, which can be behind when the lock arrives. So a tab
 * that has written puts a higher count there, and in the name of a lock, which is never behind.
 */
async function catchUp() {
  const { held = [], pending = [] } = await navigator.locks.query();
  isWanted ||= pending.some(({ name }) => name === LOCK);
  const names = held.map(({ name = "" }) => name).filter((name) => name.startsWith(`${COUNT} `));
  const latest = Math.max(0, ...names.map((name) => Number(name.slice(COUNT.length))));
  const stored = () => Number(localStorage.getItem(COUNT)) || 0;
  const deadline = performance.now() + MILLISECONDS_TO_CATCH_UP;
  while (stored() < latest && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  count = Math.max(stored(), latest);
}

function passTurn() {
  const isDone = document.hidden ? turn === "held" || turn === "new" : turn === "held" && isWanted;
  if (!isDone) return;
  turn = "none";
  publishCount().then(giveUp, giveUp);
}

async function publishCount() {
  if (!hasWritten) return;
  hasWritten = false;
  localStorage.setItem(COUNT, String(++count));
  withdrawCount();
  await new Promise((published, failed) => {
    const hold = () => {
      published(undefined);
      return new Promise((release) => (withdrawCount = () => release(undefined)));
    };
    navigator.locks.request(`${COUNT} ${count}`, { mode: "shared" }, hold).catch(failed);
  });
}
