// Makes a link to another language keep the visitor's place, and be remembered by the front door.

addEventListener("click", (event) => {
  const link = event.target.closest("a[hreflang]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  try {
    localStorage.setItem("tic-tac-toe:language", link.hreflang);
  } catch {
    // Storage is refused, so the choice lasts only for this visit.
  }
  const [, root, page] = link.getAttribute("href").match(/^([./]*)([^#]*)/);
  // Firefox gives each local file a store of its own, so there the door must note the choice itself.
  const isByDoor = location.protocol === "file:";
  const address = isByDoor ? `${root}index.html?choose=${page}` : link.href.split("#")[0];
  // People also write a link after a `?`.
  location.replace(address + (link.hash || location.hash || location.search.replace("?", "#")));
  // The same address with a `#` loads nothing, and so would leave the game's place uncollected.
  if (link.hasAttribute("aria-current") && !isByDoor) location.reload();
});
