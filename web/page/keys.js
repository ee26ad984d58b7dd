// Shares the keyboard between the game and the browser.

import { canvas } from "./elements.js";

/** The game's keys that would also scroll, go back, open help or start a search of the page. */
const PLAIN_KEYS = new Set([
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"],
  ...[" ", "Tab", "Backspace", "F1", "/", "'"],
]);
const SHORTCUTS = new Set(["z", "y", "c"]);
const MODIFIERS = new Set(["Control", "Meta", "Alt", "Shift"]);

let tabEdges = { first: true, last: true };

/**
 * @param {boolean} first Whether Shift+Tab should now leave the canvas.
 * @param {boolean} last Whether Tab should.
 */
export function setTabEdges(first, last) {
  tabEdges = { first, last };
}

export function shareKeys() {
  addEventListener("keydown", shareKey, { capture: true });
}

/** @param {KeyboardEvent} event */
function shareKey(event) {
  if (event.target !== canvas || MODIFIERS.has(event.key)) return;
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isShortcut && !event.getModifierState("AltGraph")) {
    // Ctrl+4 picks a tab, and must not also drop a disc in column 4.
    if (!event.altKey && SHORTCUTS.has(event.key.toLowerCase())) event.preventDefault();
    else event.stopPropagation();
  } else if (PLAIN_KEYS.has(event.key) && !leavesCanvas(event)) {
    event.preventDefault();
  }
}

/**
 * The game sees such a Tab too and wraps round, so that the next visit starts from the other end.
 * @param {KeyboardEvent} event
 */
function leavesCanvas(event) {
  return event.key === "Tab" && (event.shiftKey ? tabEdges.first : tabEdges.last);
}
