// Closes the menu of languages at a press outside it, or at Escape.

for (const kind of ["click", "keydown"]) {
  addEventListener(kind, ({ key, target }) => {
    const menu = document.getElementById("language");
    if (key ? key === "Escape" : !menu.contains(target)) menu.open = false;
  });
}
