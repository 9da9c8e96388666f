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

  /** @param {"noWasm" | "noCore" | "crash"} reason Names one of the notice's own sentences. */
  const fail = (reason) => {
    const notice = document.getElementById("notice");
    notice.setAttribute("role", "alert");
    notice.textContent = notice.dataset[reason];
    document.body.dataset.failed = "";
    document.getElementById("app").removeAttribute("data-ready");
  };

  const load = async () => {
    const deflated = new Blob([Uint8Array.from(atob(packedCore), (char) => char.charCodeAt())]);
    const wasm = new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate")));
    const { Page } = await wasm_bindgen(await wasm.arrayBuffer());

    // Every event and timeout enters the core here, so no crash goes unreported.
    let page = new Page((event) => {
      try {
        page?.handle(event);
      } catch (error) {
        page = null;
        fail("crash");
        throw error;
      }
    });
  };

  addEventListener("DOMContentLoaded", () => {
    if (!self.WebAssembly || !self.DecompressionStream) return fail("noWasm");
    load().catch((error) => {
      fail("noCore");
      throw error;
    });
  });
}
