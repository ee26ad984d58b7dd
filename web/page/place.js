// The address and the browser's history. The address says what is on the board, so that a reload
// opens that. While the game has a step to go back, spare entries stand above the page's own, and
// each press of the browser's Back uses one to take that step.

import { wake } from "./wake.js";

/** @typedef {{ saved?: string, height?: number }} Entry */

/**
 * Chromium's Back skips a page that adds an entry after a Back and before the next gesture. So
 * there are enough for the longest way back, and they are made up only after a gesture.
 */
const SPARE_ENTRIES = 8;

/** @type {{ query: string, saved?: string, canGoBack: boolean } | undefined} */
let place;
/** How far above the page's own entry the browser was when the game last looked. */
let height = 0;
/** Whether the game itself has asked the browser to go back, and waits for that. */
let isDescending = false;
let mayAdd = true;
let backs = 0;
/** It stays in the address, so that a reload is in the same language. */
let linkedLanguage = parameter("lang");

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
  if (!place) {
    addEventListener("popstate", arrive);
    for (const type of ["pointerup", "keyup"]) addEventListener(type, makeUpEntries);
  }
  place = { query, saved, canGoBack };
  follow();
}

export function forgetLinkedLanguage() {
  linkedLanguage = null;
  follow();
}

/** Whether the player has pressed Back. */
export function takeBack() {
  if (backs === 0) return false;
  backs -= 1;
  return true;
}

function makeUpEntries() {
  if (mayAdd) return;
  mayAdd = true;
  follow();
}

function arrive() {
  if (!isDescending && (entry().height ?? 0) < height) {
    backs += 1;
    mayAdd = false;
    wake();
  }
  isDescending = false;
  follow();
}

function follow() {
  if (!place || isDescending) return;
  const { query, saved, canGoBack } = place;
  const language = linkedLanguage && `lang=${encodeURIComponent(linkedLanguage)}`;
  const whole = [query, language].filter(Boolean).join("&");
  const url = address() + (whole && `?${whole}`);
  height = entry().height ?? 0;
  try {
    history.replaceState({ saved, height }, "", url);
    while (canGoBack && mayAdd && height < SPARE_ENTRIES) {
      history.pushState({ saved, height: ++height }, "", url);
    }
    isDescending = !canGoBack && height > 0;
    if (isDescending) history.go(-height);
  } catch {
    // A sandboxed frame has no history, and Safari limits how often it may change.
  }
}
