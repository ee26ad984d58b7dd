// The saves, in `localStorage`. Each function throws when storage is denied.

import { noteWrite } from "./turns.js";

/** Other pages on the same host share the storage. */
const PREFIX = "owls-parlour/";

let hasAsked = false;

/** Safari deletes a site's storage after seven days without a visit, unless it is asked not to. */
function askToKeep() {
  if (hasAsked || !navigator.userActivation?.hasBeenActive) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {string} key */
export function read(key) {
  return localStorage.getItem(PREFIX + key);
}

/**
 * Returns whether there was room.
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    noteWrite();
    askToKeep();
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") return false;
    throw error;
  }
}

/** @param {string} key */
export function remove(key) {
  localStorage.removeItem(PREFIX + key);
  noteWrite();
}

/** @param {string} folder */
export function keys(folder) {
  const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + folder));
  return own.map((key) => key.slice(PREFIX.length));
}
