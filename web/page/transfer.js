// Games in and out: the clipboard, the share sheet and files.

import { downloadModule } from "./download.js";
import { isTouchScreen } from "./screen.js";
import { box } from "./typing.js";
import { wake } from "./wake.js";

/** @type {[kind: string, body: string][]} */
const news = [];
let mostBytes = Infinity;
/**
 * It holds the collection that is open, so it is not the worker that searches and is stopped.
 * @type {Worker | undefined}
 */
let librarian;
/** @type {Promise<WebAssembly.Module> | undefined} */
let library;

export function takeNews() {
  return news.shift();
}

/**
 * @param {"reading" | "read" | "unread" | "too-big" | "copied" | "saved" | "trouble"} kind
 * @param {string} [body]
 */
function post(kind, body = "") {
  news.push([kind, body]);
  wake();
}

/** @param {string} key The key of a message for the player. */
export function tell(key) {
  post("trouble", key);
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
    if (!copyWithoutPermission(text)) return tell("web.cannot-copy");
  }
  post("copied");
}

/** @param {string} url */
export async function share(url) {
  try {
    await navigator.share({ url });
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!wasCancelled) await copy(url);
  }
}

export async function paste() {
  try {
    await receive(new Blob([await navigator.clipboard.readText()]));
  } catch {
    tell(isTouchScreen() ? "web.cannot-paste-by-touch" : "web.cannot-paste");
  }
}

export function chooseFile() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => receiveFiles([...(input.files ?? [])]));
  input.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function giveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  post("saved", name);
}

/** @param {string} query */
export function listGames(query) {
  askLibrarian({ query });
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
  if (!transfer || (event.target === box && event.type === "paste")) return;
  event.preventDefault();
  if (transfer.files.length > 0) receiveFiles([...transfer.files]);
  else receive(new Blob([transfer.getData("text/plain")]));
}

/** @param {File[]} files Games, and perhaps WTHOR's lists of their players and tournaments. */
function receiveFiles(files) {
  const [players, events] = [/\.jou$/i, /\.trn$/i].map((ending) =>
    files.find((file) => ending.test(file.name)),
  );
  const games = files.find((file) => file !== players && file !== events) ?? files[0];
  if (games) receive(games, players, events);
}

/**
 * The bytes go to the worker as they are, and it works out their encoding.
 * @param {Blob} games
 * @param {Blob} [players]
 * @param {Blob} [events]
 */
async function receive(games, players, events) {
  if (games.size === 0) return tell("share.nothing");
  if ([games, players, events].some((blob) => blob && blob.size > mostBytes))
    return post("too-big");
  post("reading");
  await askLibrarian({ files: [games, players, events] });
}

/** @param {{ files?: (Blob | undefined)[], query?: string }} question */
async function askLibrarian(question) {
  /** @param {string} key */
  const giveUp = (key) => {
    librarian?.terminate();
    librarian = library = undefined;
    post("unread", key);
  };
  try {
    library ??= downloadModule("parlour-library.wasm");
    const module = await library;
    librarian ??= new Worker(new URL("library-worker.js", import.meta.url), { type: "module" });
    librarian.onmessage = ({ data }) => (data ? post("read", data) : post("unread", "web.no-file"));
    librarian.onerror = (event) => {
      event.preventDefault();
      giveUp(event instanceof ErrorEvent ? "web.worker-crashed" : "web.worker-missing");
    };
    librarian.postMessage({ module, ...question });
  } catch {
    giveUp("web.worker-missing");
  }
}
