// Serves one whole build from the cache. A newer one is fetched whole beside it, and takes over
// from the next load: a page that is already running is never disturbed.
// The build writes FILES above this: each file's name and integrity hash, with the page last.

const scope = registration.scope;
// Copies of the game under other paths share the origin's caches.
const family = `tic-tac-toe ${scope} `;
// The page names the other files by their contents, so its hash stands for the build.
const cacheName = family + FILES["index.html"];

const cacheKey = (url) => url.replace(/(index\.html)?([?#].*)?$/, "");

/** Keeps the build, or fails and keeps nothing if any file is not as it was built. */
const fillCache = async () => {
  const replies = {};
  for (const name in FILES) {
    // Past the HTTP cache, which may hold a file from the middle of an upload.
    replies[name] = await fetch(name, { cache: "reload", integrity: FILES[name] });
  }
  const cache = await caches.open(cacheName);
  for (const name in FILES) {
    // A copy, because a navigation refuses a response that was redirected.
    await cache.put(cacheKey(scope + name), new Response(replies[name].body, replies[name]));
  }
};

// After a failure the browser tries again on the next visit.
self.oninstall = (event) => event.waitUntil(fillCache().then(() => skipWaiting()));

const dropOlderBuilds = async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
};

self.onactivate = (event) => event.waitUntil(dropOlderBuilds());

const answer = async (event) => {
  const key = cacheKey(event.request.url);
  const kept = await caches.match(key, { cacheName });
  // The page is stored last, so it is missing from a cache that was lost or left half filled.
  if (!kept && key === scope) event.waitUntil(fillCache());
  return kept ?? fetch(event.request);
};

self.onfetch = (event) => event.respondWith(answer(event));
