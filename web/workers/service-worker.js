// Keeps one whole release for offline play.
//
// A release's code sits in a folder named after its contents, so a page can only ever ask for the
// files that belong with it. A new release takes over once every one of its files is stored.
// Its extras, which are languages and music, are stored only for a player who has used them.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "{{release}}";
/** @type {Record<string, string>} Every file but the page, with its hash. */
const FILES = JSON.parse(`{{files}}`);

const EXTRAS = `${RELEASE}/extras/`;

const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
/** A cache is named by the address of its release's folder, as is the lock in `page/offline.js`. */
const CACHE = `${HOME}${RELEASE}/`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  const extra = event.data?.extra;
  event.waitUntil(extra ? keepExtra(EXTRAS + extra) : dropUnusedReleases());
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(HOME)) event.respondWith(serve(request));
});

/** Fails, and leaves the old release in place, while the host has only part of the new one. */
async function install() {
  // The page has no hash to match, because some hosts add to it.
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE)) throw new Error(`The host's page is not that of ${RELEASE}.`);
  const cache = await caches.open(CACHE);
  const used = await usedExtras();
  const wanted = Object.keys(FILES).filter((path) => !path.startsWith(EXTRAS) || used.has(path));
  await cache.addAll(wanted.map(checkedRequest));
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

/** @param {string} path */
function checkedRequest(path) {
  return new Request(path, { integrity: FILES[path], cache: "no-cache" });
}

/** This release's paths for the extras that earlier ones have stored. */
async function usedExtras() {
  const used = new Set();
  for (const name of await releases()) {
    const folder = `${name}extras/`;
    for (const { url } of await (await caches.open(name)).keys()) {
      if (url.startsWith(folder)) used.add(EXTRAS + url.slice(folder.length));
    }
  }
  return used;
}

/** @param {string} path */
async function keepExtra(path) {
  const cache = await caches.open(CACHE);
  if (path in FILES && !(await cache.match(path, { ignoreVary: true }))) {
    await cache.add(checkedRequest(path));
  }
}

async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(`${HOME}release-`));
}

/** @param {Request} request */
async function serve(request) {
  const [address] = request.url.split(/[?#]/);
  const key = address === HOME ? PAGE : address;
  const own = await caches.match(key, { cacheName: CACHE, ignoreVary: true });
  // A tab that is still open on an older release finds its files in that release's cache.
  return own ?? (await caches.match(key, { ignoreVary: true })) ?? fetch(request);
}

async function dropUnusedReleases() {
  const names = await releases();
  const { held = [] } = await navigator.locks.query();
  // A newer release may be filling its cache.
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = new Set([CACHE, ...held.map((lock) => lock.name)]);
  const unused = names.filter((name) => !inUse.has(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
