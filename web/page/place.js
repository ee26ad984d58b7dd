// The address and the browser's history. The address says what is on the board, so that a reload
// opens that. While the game has a step to go back, one more entry stands above the page's own,
// and the browser's Back takes that step.

import { wake } from "./wake.js";

/** @typedef {{ saved?: string, isAbove?: boolean }} Entry */

/** @type {{ query: string, saved?: string, canGoBack: boolean } | undefined} */
let place;
/** Whether the game itself has asked the browser to go back, and waits for that. */
let isDescending = false;
let wentBack = false;

/** @returns {Entry} */
const entry = () => history.state ?? {};

/** @param {string} name */
export function parameter(name) {
  return new URLSearchParams(location.search).get(name);
}

export function address() {
  return location.origin + location.pathname;
}

/** The id of the game that was on the board before a reload. */
export function savedGame() {
  return entry().saved;
}

/**
 * @param {string} query
 * @param {string | undefined} saved
 * @param {boolean} canGoBack
 */
export function showPlace(query, saved, canGoBack) {
  if (!place) addEventListener("popstate", arrive);
  place = { query, saved, canGoBack };
  follow();
}

/** Whether the player pressed Back. Once the game has taken that step, the entry is put back. */
export function takeBack() {
  const pressed = wentBack;
  wentBack = false;
  if (pressed) requestAnimationFrame(() => setTimeout(follow));
  return pressed;
}

function arrive() {
  wentBack = !isDescending && !entry().isAbove;
  isDescending = false;
  if (wentBack) wake();
  else follow();
}

function follow() {
  if (!place || isDescending) return;
  const { query, saved, canGoBack } = place;
  const url = address() + (query && `?${query}`);
  try {
    if (!entry().isAbove) {
      history.replaceState({}, "", address());
      if (canGoBack) history.pushState({ saved, isAbove: true }, "", url);
    } else {
      history.replaceState({ saved, isAbove: true }, "", url);
      isDescending = !canGoBack;
      if (isDescending) history.back();
    }
  } catch {
    // A sandboxed frame has no history, and Safari limits how often it may change.
  }
}
