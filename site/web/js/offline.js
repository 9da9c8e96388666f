// Hosted builds only: offers installation and offline play. From disk, both would log errors.
if (location.protocol.startsWith("http")) {
  loaded.then(() => {
    const link = document.createElement("link");
    link.rel = "manifest";
    link.href = "manifest.webmanifest";
    document.head.append(link);
    // Failure only means no update this time, as when offline.
    navigator.serviceWorker
      ?.register("sw.js")
      .then((registration) => registration.update())
      .catch(() => {});
  });
}
