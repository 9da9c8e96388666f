// Closes the menu of languages at a press outside it, or at Escape.

for (const kind of ["click", "keydown"]) {
  addEventListener(kind, ({ key, target }) => {
    const isDismissed = key ? key === "Escape" : !target.closest("#language");
    if (isDismissed) document.querySelector("#language[open]")?.removeAttribute("open");
  });
}
