// The owl who covers the canvas while the game loads, and again if it cannot go on.

import { canvas, element } from "./elements.js";

const cover = element("cover", HTMLElement);
let failed = false;
let lift = () => {};
/** Resolves when the first frame is drawn. */
export const gameShown = new Promise((resolve) => (lift = () => resolve(undefined)));

/** @param {number} bytes How much of the game has come. */
export function showProgress(bytes) {
  element("progress", HTMLProgressElement).value = bytes;
}

export function showGame() {
  if (failed || cover.hidden) return;
  cover.hidden = true;
  canvas.focus();
  performance.mark("first-frame");
  lift();
}

/**
 * Only the first failure is shown, because the rest follow from it.
 * @param {"no-webgl" | "no-load" | "no-picture" | "crashed"} reason
 */
export function fail(reason) {
  if (failed) return;
  failed = true;
  cover.hidden = false;
  canvas.inert = true;
  element("controls", HTMLElement).hidden = true;
  for (const id of ["typing", "install"]) element(id, HTMLElement).hidden = true;
  element(reason, HTMLElement).hidden = false;
  element("reload", HTMLElement).focus();
}

export function hasFailed() {
  return failed;
}

/** @param {string} line */
export function logError(line) {
  console.error(line);
}
