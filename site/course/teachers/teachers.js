// Fits the downloads and the snippet to embed to where the site is.

if (location.protocol === "file:") {
  document.getElementById("downloads").dataset.local = "";
} else {
  document.getElementById("address").textContent = new URL("../..", location).href;
  document.getElementById("game-file").onclick = function (event) {
    // A sandboxed frame has no worker, and throws when asked for one.
    if (self.origin === "null" || !navigator.serviceWorker?.controller) return;
    event.preventDefault();
    location.href = `${this.href}?download`;
  };
}
