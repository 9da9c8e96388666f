// What both of the site's workers know: how a language's pack is stored, and its files found again.
// A pack is one file that holds all the others. So no host can change a page on its way, or refuse
// a kind of file, and no unfinished upload can mix two builds.
// biome-ignore-all lint/correctness/noUnusedVariables: the workers that follow this use them

/**
 * @typedef {object} Pack
 * @property {string} folder Its language's folder, from this worker's own.
 * @property {string} path From that folder.
 * @property {string} integrity
 */

const MEDIA_TYPES = {
  css: "text/css",
  html: "text/html",
  js: "text/javascript",
  svg: "image/svg+xml",
  webmanifest: "application/manifest+json",
};

/** What a host forbids, such as framing, stays forbidden in the stored pages. */
const HOSTS_RULES = ["content-security-policy", "x-frame-options"];

/**
 * The same for every way that a host may spell a page's address.
 * @param {string} url
 */
const cacheKey = (url) => url.replace(/(\/index)?(\.html)?\/?([?#].*)?$/, "");

/** @param {Pack} pack */
const folderOf = (pack) => new URL(pack.folder, location).href;

/**
 * How the names of a folder's caches start. Copies of the site elsewhere share the origin's caches.
 * @param {string} folder
 */
const family = (folder) => `tic-tac-toe ${folder} `;

/** @param {Pack} pack */
const cacheNameOf = (pack) => family(folderOf(pack)) + pack.integrity;

/**
 * Keeps all of a pack's files, or fails and keeps none.
 * @param {Pack} pack
 */
const store = async (pack) => {
  const [folder, cacheName] = [folderOf(pack), cacheNameOf(pack)];
  // The game's page is stored last, so it is missing from a cache that was left half filled.
  if (await caches.match(cacheKey(folder), { cacheName })) return;

  // Past the HTTP cache, which may hold a file from the middle of an upload.
  const reply = await fetch(folder + pack.path, { cache: "reload", integrity: pack.integrity });
  const deflated = Uint8Array.from(atob(await reply.json()), (byte) => byte.charCodeAt(0));
  const inflated = new Response(deflated).body.pipeThrough(new DecompressionStream("deflate"));
  const files = await new Response(inflated).json();
  const rules = [...reply.headers].filter(([name]) => HOSTS_RULES.includes(name));

  const cache = await caches.open(cacheName);
  try {
    for (const [path, text] of files) {
      const type = `${MEDIA_TYPES[path.split(".").pop()]}; charset=utf-8`;
      const headers = [["content-type", type], ...rules];
      await cache.put(cacheKey(new URL(path, folder).href), new Response(text, { headers }));
    }
  } catch (error) {
    await caches.delete(cacheName);
    throw error;
  }
};

/**
 * @param {string} folder
 * @returns {Promise<string[]>} The oldest first.
 */
const cachesOf = async (folder) =>
  (await caches.keys()).filter((name) => name.startsWith(family(folder)));

/**
 * Deletes the caches of this worker's folder.
 * @param {string} [spared]
 */
const dropCaches = async (spared) => {
  for (const name of await cachesOf(registration.scope)) {
    if (name !== spared) await caches.delete(name);
  }
};
