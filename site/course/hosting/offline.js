// Has the front door and this page's language stored for use with no network.

addEventListener("load", async () => {
  if (!location.protocol.startsWith("http")) return;
  const { root } = document.querySelector("[data-root]").dataset;
  /** @param {string} folder */
  const install = async (folder) =>
    (await navigator.serviceWorker.register(`${root}${folder}sw.js`)).update();
  // Failure means no update this time, as when offline, or no worker, as in a sandboxed frame.
  await Promise.allSettled([
    install(`${document.documentElement.lang}/`),
    install(""),
    // Safari may spare persistent storage its seven-day limit. Firefox would ask the visitor.
    navigator.vendor && navigator.storage?.persist?.(),
  ]);
});
