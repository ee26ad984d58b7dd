// Shares the keyboard between the game and the browser.

import { canvas, element } from "./elements.js";
import { afterTyped, box } from "./typing.js";

/** The game's keys that would also scroll, go back, open help or start a search of the page. */
const PLAIN_KEYS = new Set([
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"],
  ...[" ", "Tab", "Backspace", "F1", "/", "'"],
]);
const SHORTCUTS = new Set(["z", "y", "c"]);
const MODIFIERS = new Set(["Control", "Meta", "Alt", "Shift"]);

/** What an input method or a phone's keyboard gives for a key that it keeps. */
const KEPT_KEYS = new Set(["Dead", "Process", "Unidentified"]);
const KEPT_KEY_CODE = 229;

const controls = element("controls", HTMLElement);
let tabEdges = { first: true, last: true };

/**
 * @param {boolean} first Whether Shift+Tab should now leave the canvas.
 * @param {boolean} last Whether Tab should.
 */
export function setTabEdges(first, last) {
  tabEdges = { first, last };
}

export function shareKeys() {
  const first = { capture: true };
  addEventListener("keydown", shareKey, first);
  addEventListener("keydown", forwardKey, first);
  addEventListener("keyup", forwardKey, first);
  addEventListener("focus", forwardFocus, first);
  addEventListener("blur", forwardFocus, first);
}

/**
 * Whether this holds the focus on the canvas's behalf. The game hears only the canvas.
 * @param {EventTarget | null} target
 */
function standsIn(target) {
  return target === box || (target instanceof Node && controls.contains(target));
}

/** @param {KeyboardEvent} event */
function forwardKey(event) {
  const { target, type, key, ctrlKey, metaKey } = event;
  if (!standsIn(target) && target !== document.body) return;
  if (event.isComposing || event.keyCode === KEPT_KEY_CODE || KEPT_KEYS.has(key)) return;
  const copy = new KeyboardEvent(type, event);
  if (target === box) {
    afterTyped(() => canvas.dispatchEvent(copy));
    if (!ctrlKey && !metaKey && !/^F\d/.test(key)) event.preventDefault();
    return;
  }
  if (type === "keydown" && !MODIFIERS.has(key)) canvas.focus();
  // A button would take Enter as a click too.
  if (!canvas.dispatchEvent(copy) || key === "Enter") event.preventDefault();
}

/** @param {FocusEvent} event */
function forwardFocus(event) {
  const { target, relatedTarget: other, type } = event;
  if (target === canvas && type === "blur" && standsIn(other)) {
    event.stopPropagation();
  } else if (standsIn(target) && other !== canvas && !standsIn(other)) {
    canvas.dispatchEvent(new FocusEvent(type));
  }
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
