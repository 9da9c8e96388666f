// Hosted builds only: offers installation and offline play. From disk or in a sandboxed frame,
// which has no origin, both would log errors.
if (location.protocol.startsWith("http") && origin !== "null") {
  loaded.then(() => {
    const link = document.createElement("link");
    link.rel = "manifest";
    link.href = "manifest.webmanifest";
    document.head.append(link);
    // Safari may spare persistent storage its seven-day limit. Firefox would ask the player.
    if (navigator.vendor) navigator.storage?.persist?.();
    // Failure only means no update this time, as when offline.
    navigator.serviceWorker
      ?.register("sw.js")
      .then((registration) => registration.update())
      .catch(() => {});
  });
}
