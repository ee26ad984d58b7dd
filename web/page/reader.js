// For screen readers: a live region, and an invisible copy of the game's buttons and text, each
// lying over the place where it is drawn.

import { canvas, element } from "./elements.js";
import { box } from "./typing.js";
import { wake } from "./wake.js";

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {string} name
 * @property {boolean} button
 * @property {boolean} disabled
 * @property {boolean | null} pressed
 * @property {boolean} focused
 * @property {number[]} place Left, top, width and height.
 */

const LINES_KEPT = 40;

const announcements = element("announcements", HTMLElement);
const controls = element("controls", HTMLElement);
/** @type {bigint[]} */
const focused = [];
/** @type {bigint[]} */
const clicked = [];

/** @param {string} line */
export function announce(line) {
  announcements.appendChild(document.createElement("p")).textContent = line;
  if (announcements.childElementCount > LINES_KEPT) announcements.firstElementChild?.remove();
}

export function takeFocused() {
  return focused.shift();
}

export function takeClicked() {
  return clicked.shift();
}

/**
 * Elements are kept where they can be, so that a screen reader does not lose its place.
 * @param {string} json The parts, in reading order.
 */
export function showParts(json) {
  /** @type {Part[]} */
  const parts = JSON.parse(json);
  const wanted = new Set(parts.map(idOf));
  for (const old of [...controls.children]) {
    if (wanted.has(old.id)) continue;
    if (old === document.activeElement) canvas.focus();
    old.remove();
  }
  parts.forEach((part, index) => {
    const copy = document.getElementById(idOf(part)) ?? create(part);
    if (controls.children[index] !== copy) controls.insertBefore(copy, controls.children[index]);
    update(copy, part);
  });
  const active = parts.find((part) => part.focused);
  for (const holder of [canvas, box]) {
    setAttribute(holder, "aria-activedescendant", active ? idOf(active) : null);
  }
}

/** @param {Part} part */
function idOf({ button, id }) {
  return `${button ? "button" : "text"}-${id}`;
}

/** @param {Part} part */
function create(part) {
  const copy = document.createElement(part.button ? "button" : "p");
  copy.id = idOf(part);
  if (part.button) {
    // The canvas is the one stop for Tab, and the game moves its own focus.
    copy.tabIndex = -1;
    /** @param {bigint[]} queue */
    const reportTo = (queue) => () => {
      queue.push(BigInt(part.id));
      wake();
    };
    copy.addEventListener("focus", reportTo(focused));
    copy.addEventListener("click", reportTo(clicked));
  }
  return copy;
}

/**
 * @param {HTMLElement} copy
 * @param {Part} part
 */
function update(copy, { name, disabled, pressed, place }) {
  if (copy.textContent !== name) copy.textContent = name;
  setAttribute(copy, "aria-disabled", disabled ? "true" : null);
  setAttribute(copy, "aria-pressed", pressed === null ? null : String(pressed));
  const [left, top, width, height] = place.map((length) => `${length}px`);
  Object.assign(copy.style, { left, top, width, height });
}

/**
 * @param {HTMLElement} target
 * @param {string} name
 * @param {string | null} value
 */
function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}
