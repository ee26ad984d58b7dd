// A gamepad sends no events, so the page polls for the sleeping game. The game reads the pads itself.

import { allowSound } from "./sound.js";
import { wake } from "./wake.js";

const MILLISECONDS_BETWEEN_LOOKS_FOR_A_PAD = 500;
/** A stick at rest trembles by less than this. */
const STICK_STEP = 0.1;

let previous = "";

export function watchGamepads() {
  const pads = connectedPads();
  const state = pads.map(describe).join();
  if (state !== previous) {
    previous = state;
    allowSound();
    wake();
  }
  if (pads.length > 0) requestAnimationFrame(watchGamepads);
  else setTimeout(watchGamepads, MILLISECONDS_BETWEEN_LOOKS_FOR_A_PAD);
}

function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // An embedding page may forbid gamepads.
    return [];
  }
}

/** @param {Gamepad} pad */
function describe({ index, buttons, axes }) {
  const sticks = axes.map((axis) => Math.round(axis / STICK_STEP));
  return [index, ...buttons.map((button) => button.pressed), ...sticks].join();
}
