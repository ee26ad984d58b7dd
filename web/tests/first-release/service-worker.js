// Keeps one whole release for offline play.
//
// A release's code sits in a folder named after its contents, so a page can only ever ask for the
// files that belong with it. A new release takes over once every one of its files is stored.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "{{release}}";
/** @type {Record<string, string>} Every file but the page, with its hash. */
const FILES = JSON.parse(`{{files}}`);

const HOME = worker.registration.scope;
const PAGE = `${HOME}index.html`;
/** A cache is named by the address of its release's folder, as is the lock in `page/offline.js`. */
const CACHE = `${HOME}${RELEASE}/`;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(dropUnusedReleases()));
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
  const files = Object.entries(FILES);
  await cache.addAll(
    files.map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })),
  );
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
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
  const names = await caches.keys();
  const { held = [] } = await navigator.locks.query();
  // A newer release may be filling its cache.
  if (worker.registration.installing || worker.registration.waiting) return;
  const inUse = new Set([CACHE, ...held.map((lock) => lock.name)]);
  const unused = names.filter((name) => name.startsWith(`${HOME}release-`) && !inUse.has(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
