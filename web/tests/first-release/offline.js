// The page's side of `workers/service-worker.js`.

const RELEASE_FOLDER = new URL(".", import.meta.url);

/** While any page holds this lock, the service worker keeps its release's files. */
export function holdRelease() {
  const untilClosed = () => new Promise(() => {});
  navigator.locks?.request(RELEASE_FOLDER.href, { mode: "shared" }, untilClosed).catch(() => {});
}

export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    if (workers.controller) reloadIntoNewRelease(workers);
    workers.controller?.postMessage("drop unused releases");
    await workers.register(new URL("../service-worker.js", RELEASE_FOLDER));
  } catch {
    // Over plain HTTP, or with storage denied, the game still plays online.
  }
}

/**
 * A new release takes over at once if nothing would be lost, and otherwise on the next visit.
 * @param {ServiceWorkerContainer} workers
 */
function reloadIntoNewRelease(workers) {
  if (new URLSearchParams(location.search).has("moves")) return;
  const reload = () => location.reload();
  workers.addEventListener("controllerchange", reload);
  for (const type of ["pointerdown", "keydown", "click", "drop", "gamepadconnected"]) {
    const stay = () => workers.removeEventListener("controllerchange", reload);
    addEventListener(type, stay, { capture: true, once: true });
  }
}
