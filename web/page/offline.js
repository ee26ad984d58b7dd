// The page's side of `workers/service-worker.js`.

const RELEASE_FOLDER = new URL(".", import.meta.url);

/** While any page holds this lock, the service worker keeps its release's files. */
export function holdRelease() {
  const untilClosed = () => new Promise(() => {});
  navigator.locks?.request(RELEASE_FOLDER.href, { mode: "shared" }, untilClosed).catch(() => {});
}

/** Call it before the player can touch anything. */
export function expectNewRelease() {
  try {
    if (navigator.serviceWorker.controller) reloadIntoNewRelease(navigator.serviceWorker);
  } catch {
    // Over plain HTTP, or with storage denied, the game still plays online.
  }
}

export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    workers.controller?.postMessage("drop unused releases");
    await workers.register(new URL("../service-worker.js", RELEASE_FOLDER));
  } catch {
    // As above.
  }
}

/**
 * Fetches a file that not every player wants, and has it kept for offline play from now on.
 * @param {string} name
 */
export async function fetchExtra(name) {
  const response = await fetch(new URL(`extras/${name}`, RELEASE_FOLDER));
  if (!response.ok) throw new Error(`${name}: HTTP status ${response.status}`);
  const bytes = await response.arrayBuffer();
  keepExtra(name).catch(() => {});
  return bytes;
}

/**
 * On a first visit the file comes before the service worker does, so that has to be told.
 * @param {string} extra
 */
async function keepExtra(extra) {
  (await navigator.serviceWorker.ready).active?.postMessage({ extra });
}

/**
 * A new release takes over at once if nothing would be lost, and otherwise on the next visit.
 * @param {ServiceWorkerContainer} workers
 */
function reloadIntoNewRelease(workers) {
  const reload = () => location.reload();
  workers.addEventListener("controllerchange", reload);
  for (const type of ["pointerdown", "keydown", "click", "drop", "gamepadconnected"]) {
    const stay = () => workers.removeEventListener("controllerchange", reload);
    addEventListener(type, stay, { capture: true, once: true });
  }
}
