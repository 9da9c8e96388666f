// Keeps `html[data-theme]`, and the colour of the browser's own bar, from before the first paint on.
// The game names the player's choice in `html[data-chosen]`. Without one, the system's is followed.

{
  const { dataset } = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const bar = document.querySelector("[name=theme-color]");
  const apply = () => {
    dataset.theme = dataset.chosen || (dark.matches ? "slate" : "classic");
    bar?.setAttribute("content", bar.dataset[dataset.theme]);
  };
  try {
    dataset.chosen = localStorage.getItem("tic-tac-toe:theme") ?? "";
  } catch {
    // Storage is refused. The core will say so.
  }
  apply();
  dark.onchange = apply;
  new MutationObserver(apply).observe(document.documentElement, {
    attributeFilter: ["data-chosen"],
  });
}
