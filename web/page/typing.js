// A canvas takes no text from an input method or a phone's keyboard. While words are being typed, a
// text box does that for it. The box hands on whatever is finished, and so is mostly empty.

import { canvas, element } from "./elements.js";
import { wake } from "./wake.js";

export const box = element("typing", HTMLInputElement);
/** @type {[kind: "composing" | "finished", text: string][]} */
const typed = [];
/** @type {(() => void)[]} */
const waiting = [];
let isComposing = false;

export function acceptTyping() {
  box.addEventListener("compositionstart", () => (isComposing = true));
  box.addEventListener("compositionend", () => {
    isComposing = false;
    handOn();
  });
  box.addEventListener("input", handOn);
  canvas.addEventListener("focus", focusUnseenBox);
  // What is half typed counts, before the press that may close the screen.
  canvas.addEventListener("pointerdown", () => isComposing && box.blur(), { capture: true });
}

function handOn() {
  typed.push(["composing", isComposing ? box.value : ""]);
  if (!isComposing && box.value) {
    typed.push(["finished", box.value]);
    box.value = "";
  }
  wake();
}

export function takeTyped() {
  if (typed.length === 0) waiting.splice(0).forEach((action) => setTimeout(action));
  return typed.shift();
}

/**
 * A phone ends a word and sends Enter at once, and the word must reach the game first.
 * @param {() => void} action
 */
export function afterTyped(action) {
  if (typed.length > 0) waiting.push(action);
  else action();
}

/**
 * @param {string} label
 * @param {string} [invitation] Shown in the box on a touch screen. Otherwise the box is not seen.
 */
export function startTyping(label, invitation) {
  box.setAttribute("aria-label", label);
  box.placeholder = invitation ?? "";
  box.classList.toggle("shown", Boolean(invitation));
  box.tabIndex = invitation ? 0 : -1;
  box.hidden = false;
  if (document.hasFocus()) focusUnseenBox();
  wake();
}

export function stopTyping() {
  const hadFocus = document.activeElement === box;
  box.hidden = true;
  if (hadFocus) canvas.focus();
  box.value = "";
  isComposing = false;
  typed.length = 0;
  wake();
}

function focusUnseenBox() {
  if (!box.hidden && !box.placeholder) box.focus();
}
