// Serves the front door, and any address that no language's worker has, from what those have stored.
// The build writes PACKS, by language, and `pack.js` above this.

const root = registration.scope;

/** A visitor who had the game alone at this address can still play with no network. */
const takeOverFromGame = async () => {
  const [cacheName] = await cachesOf(root);
  if (!cacheName) return;
  const page = await (await caches.match(root, { cacheName }))?.text();
  await store(PACKS[page?.match(/ lang="?([\w-]+)/)?.[1]] ?? PACKS.en);
};

self.oninstall = (event) => event.waitUntil(takeOverFromGame().then(() => skipWaiting()));

self.onactivate = (event) => event.waitUntil(dropCaches());

/**
 * Every pack has the front door, so the newest is asked first.
 * @param {string} url
 */
const find = async (url) => {
  const families = Object.values(PACKS).map((pack) => family(folderOf(pack)));
  for (const cacheName of (await caches.keys()).reverse()) {
    if (!families.some((start) => cacheName.startsWith(start))) continue;
    const kept = await caches.match(cacheKey(url), { cacheName });
    if (kept) return kept;
  }
};

/**
 * Leads from a page that is not stored to the same page in a language that is.
 * @param {string} url
 */
const inAnotherLanguage = async (url) => {
  const [, code, page] = url.slice(root.length).match(/^([^/?#]*)\/?(.*)/);
  for (const pack of code in PACKS ? Object.values(PACKS) : []) {
    if (await find(folderOf(pack) + page)) return Response.redirect(folderOf(pack) + page);
  }
  return Response.error();
};

/** @param {Request} request */
const answer = async (request) =>
  (await find(request.url)) ?? fetch(request).catch(() => inAnotherLanguage(request.url));

self.onfetch = (event) => {
  // The host's other pages may lie under this folder too.
  if (event.request.method === "GET") event.respondWith(answer(event.request));
};
