// What must run outside a core: loading it, and reporting failure.

/** Resolves once the core has started, or has said why it cannot. */
const loaded = (async () => {
  /** @param {"noWasm" | "noCore" | "crash"} reason Names one of the notice's own sentences. */
  const fail = (reason) => {
    const notice = document.getElementById("notice");
    notice.setAttribute("role", "alert");
    notice.textContent = notice.dataset[reason];
    document.body.dataset.failed = "";
    document.querySelector("[data-ready]")?.removeAttribute("data-ready");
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
