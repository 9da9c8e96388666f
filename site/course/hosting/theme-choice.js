// Follows a theme that is chosen in the game: in another tab, or while the browser kept this page.

for (const kind of ["storage", "pageshow"]) {
  addEventListener(kind, () => {
    try {
      document.documentElement.dataset.chosen = localStorage.getItem("tic-tac-toe:theme") ?? "";
    } catch {
      // Storage is refused, so there is no choice to follow.
    }
  });
}
