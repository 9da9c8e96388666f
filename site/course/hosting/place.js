// Carries the game's place, which it keeps in `history.state`, over a change of language.

{
  const KEY = "tic-tac-toe:place";
  try {
    // The entries under this one belong to the page that was left, so Back is not the game's.
    const place = sessionStorage.getItem(KEY)?.replace(/below=\d+/, "below=0");
    if (place) history.replaceState(place, "");
    sessionStorage.removeItem(KEY);
    // This comes after `language.js`, which has prevented the default if this tab is leaving.
    addEventListener("click", ({ target, defaultPrevented }) => {
      const isLeaving = defaultPrevented && target.closest("a[hreflang]");
      if (isLeaving) sessionStorage.setItem(KEY, history.state ?? "");
    });
  } catch {
    // Storage is refused, so only what the address says goes along.
  }
}
