// Games in and out: the clipboard and dropped files.

import { wake } from "./wake.js";

/** @type {Uint8Array[]} */
const texts = [];
/** @type {string[]} */
const troubles = [];
let mostBytes = Infinity;

export function takeText() {
  return texts.shift();
}

export function takeTrouble() {
  return troubles.shift();
}

/** @param {string} key The key of a message for the player. */
export function tell(key) {
  troubles.push(key);
  wake();
}

/** @param {number} bytes Anything longer is refused unread. */
export function limitText(bytes) {
  mostBytes = bytes;
}

export function acceptText() {
  addEventListener("paste", (event) => receiveTransfer(event, event.clipboardData));
  addEventListener("drop", (event) => receiveTransfer(event, event.dataTransfer));
  // Otherwise the browser would leave the game to show a dropped file.
  addEventListener("dragover", (event) => event.preventDefault());
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyWithoutPermission(text)) tell("web.cannot-copy");
  }
}

export async function paste() {
  try {
    await receive(new Blob([await navigator.clipboard.readText()]));
  } catch {
    tell("web.cannot-paste");
  }
}

/**
 * The older way, which also works over plain HTTP and in a frame.
 * @param {string} text
 */
function copyWithoutPermission(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  removeEventListener("copy", fill);
  return copied;
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function receiveTransfer(event, transfer) {
  if (!transfer) return;
  event.preventDefault();
  receive(transfer.files[0] ?? new Blob([transfer.getData("text/plain")]));
}

/** @param {Blob} blob Its bytes go to the game as they are, and the game works out their encoding. */
async function receive(blob) {
  if (blob.size === 0 || blob.size > mostBytes) {
    tell(blob.size === 0 ? "share.nothing" : "import.too-big");
    return;
  }
  try {
    texts.push(new Uint8Array(await blob.arrayBuffer()));
    wake();
  } catch {
    tell("web.cannot-read-file");
  }
}
