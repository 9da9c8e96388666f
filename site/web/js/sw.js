// Serves one whole build from the cache. A newer one is fetched whole beside it, and takes over
// from the next load: a page that is already running is never disturbed.
// The build writes VERSION and ASSETS, the hashed files, above this.

// Copies of the game under other paths share the origin's caches.
const family = `tic-tac-toe ${registration.scope} `;
const cacheName = family + VERSION;

const install = async () => {
  const reply = await fetch("index.html", { cache: "no-cache" });
  const page = await reply.text();
  // A host halfway through an upload may still send the old page. The browser will try again.
  if (!ASSETS.every((name) => page.includes(name))) throw Error("stale page");
  const cache = await caches.open(cacheName);
  await cache.addAll([...ASSETS, "manifest.webmanifest"]);
  // A copy, because a navigation refuses a response that was redirected.
  await cache.put("./", new Response(page, { headers: reply.headers }));
  await skipWaiting();
};

const dropOlderBuilds = async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
};

const answer = async (request) => {
  const url = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(url, { cacheName })) ?? fetch(request);
};

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
