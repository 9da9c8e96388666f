// Serves one language of the site from one whole build. A newer build is stored beside it, and
// takes over from the next load. The build writes PACK and `pack.js` above this.

const AS_DOWNLOAD = {
  "content-type": "text/html",
  "content-disposition": 'attachment; filename="tic-tac-toe.html"',
};

const cacheName = cacheNameOf(PACK);

// After a failure the browser tries again on the next visit.
self.oninstall = (event) => event.waitUntil(store(PACK).then(() => skipWaiting()));

self.onactivate = (event) => event.waitUntil(dropCaches(cacheName).then(() => clients.claim()));

/** @param {FetchEvent} event */
const answer = async (event) => {
  const kept = await caches.match(cacheKey(event.request.url), { cacheName });
  // The cache may have been lost.
  if (!kept && event.request.mode === "navigate") event.waitUntil(store(PACK));
  // Chromium sends a `download` link past the worker, so the teachers' page asks for it this way.
  if (kept && event.request.url.endsWith("?download")) {
    return new Response(kept.body, { headers: AS_DOWNLOAD });
  }
  return kept ?? fetch(event.request);
};

self.onfetch = (event) => event.respondWith(answer(event));
