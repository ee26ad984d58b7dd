// The canvas: its size and its sharpness.

import { canvas } from "./elements.js";
import { preparePaint } from "./paint.js";
import { tell } from "./transfer.js";
import { wake } from "./wake.js";

let longestSide = 0;

/** Returns whether the browser can draw the game. */
export function prepareCanvas() {
  longestSide = preparePaint() ?? 0;
  if (longestSide === 0) return false;
  limitPixelRatio();
  addEventListener("resize", wake);
  return true;
}

// A tall, sharp screen can have more pixels than a texture may. The game then draws at a lower
// ratio, and winit, which scales every pointer by `devicePixelRatio`, must see the same one.
function limitPixelRatio() {
  // Without this, winit measures the canvas by the ratio too, as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const own = Object.getOwnPropertyDescriptor(window, "devicePixelRatio");
  Object.defineProperty(window, "devicePixelRatio", {
    configurable: true,
    get() {
      const { width, height } = canvas.getBoundingClientRect();
      return Math.min(own?.get?.call(window) ?? own?.value, longestSide / Math.max(width, height));
    },
  });
}

/** The canvas's width and height in CSS pixels, and the pixels to draw for each. */
export function canvasSize() {
  const { width, height } = canvas.getBoundingClientRect();
  return Float32Array.of(width, height, devicePixelRatio);
}

export function largestPicture() {
  return longestSide;
}

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

export async function toggleFullScreen() {
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await document.documentElement.requestFullscreen();
  } catch {
    tell("web.no-full-screen");
  }
}
