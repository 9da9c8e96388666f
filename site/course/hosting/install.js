// Offers the game for installing once a worker can supply the manifest, which some hosts refuse.

try {
  const workers = navigator.serviceWorker;
  const link = document.createElement("link");
  link.rel = "manifest";
  link.href = "manifest.webmanifest";
  workers.oncontrollerchange = async () => {
    if (workers.controller && (await caches.match(link.href))) document.head.append(link);
  };
  workers.oncontrollerchange().catch(() => {});
} catch {
  // There are no workers on plain HTTP or in a sandboxed frame, and so no installing.
}
