// What must run outside the core: the theme before the first paint, loading, and reporting failure.

{
  let theme;
  try {
    theme = localStorage.getItem("tic-tac-toe:theme");
  } catch {
    // Storage is refused. The core will say so.
  }
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = theme || (dark ? "slate" : "classic");
}

/** Resolves once the game has started, or has said why it cannot. */
const loaded = (async () => {
  /** @param {"noWasm" | "noCore" | "crash"} reason Names one of the notice's own sentences. */
  const fail = (reason) => {
    const notice = document.getElementById("notice");
    notice.setAttribute("role", "alert");
    notice.textContent = notice.dataset[reason];
    document.body.dataset.failed = "";
    document.getElementById("app").removeAttribute("data-ready");
  };

  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  // Until version 97, which also brought `findLast`, Chrome ran no wasm under the page's policy.
  if (!(self.WebAssembly && self.DecompressionStream && [].findLast)) return fail("noWasm");
  try {
    const text = atob(packedCore);
    const deflated = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const inflated = new Response(deflated).body.pipeThrough(new DecompressionStream("deflate"));
    const { start, handle } = await wasm_bindgen(await new Response(inflated).arrayBuffer());

    // Every event and timeout enters the core here, so no crash goes unreported.
    start(window, (event) => {
      try {
        handle(event);
      } catch (error) {
        fail("crash");
        throw error;
      }
    });
  } catch (error) {
    fail("noCore");
    console.error(error);
  }
})();

// Chromium starts its audio process on demand, and would hold up the first move while it did.
// Asking for the default speaker starts it in the background.
loaded.then(() => new Audio().setSinkId?.("")).catch(() => {});
