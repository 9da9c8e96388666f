// A pupil, in the tests' copy of a page of the course. It has none of the core's code: a card's
// first move comes from the printed answers, and any other from a search of its own.
var pupil = {};
{
  const $ = (selector) => document.querySelector(selector);
  const $$ = (selector) => [...document.querySelectorAll(selector)];
  const cells = () => $$("#card [data-cell]");

  const linesOn = (side) => {
    const run = side === 3 ? 3 : 4;
    const lines = [];
    for (let start = 0; start < side * side; start++) {
      for (const [right, down] of [
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ]) {
        const [x, y] = [
          (start % side) + right * (run - 1),
          Math.floor(start / side) + down * (run - 1),
        ];
        if (x < 0 || x >= side || y >= side) continue;
        lines.push(Array.from({ length: run }, (_, n) => start + n * (right + down * side)));
      }
    }
    return lines;
  };
  const lines = { 9: linesOn(3), 25: linesOn(5) };
  const known = new Map();

  /** What a move is worth to its maker, looking `depth` moves on. A quicker win is worth more. */
  const worth = (marks, index, mark, depth) => {
    const next = marks.slice(0, index) + mark + marks.slice(index + 1);
    if (lines[next.length].some((line) => line.every((at) => next[at] === mark))) return 1 + depth;
    if (depth === 0 || !next.includes(".")) return 0;
    const key = next + mark + depth;
    if (!known.has(key)) {
      const other = mark === "x" ? "o" : "x";
      const replies = [...next].map((it, at) =>
        it === "." ? worth(next, at, other, depth - 1) : -99,
      );
      known.set(key, -Math.max(...replies));
    }
    return known.get(key);
  };

  /** The empty cells' names, the best first. */
  const ranked = () => {
    const marks = cells()
      .map((cell) => cell.dataset.mark ?? ".")
      .join("");
    const depth = marks.length === 9 ? 8 : 0;
    return cells()
      .flatMap((cell, at) => (cell.dataset.mark ? [] : [[cell, worth(marks, at, "x", depth)]]))
      .sort(([, one], [, other]) => other - one)
      .map(([cell]) => cell.dataset.cell);
  };

  /** The printed answers, if the board on show is the one that the article has for this card. */
  const printedAnswers = () => {
    const number = $$("#steps [data-reached]").length;
    const printed = $$("[data-card]")[number - 1]?.querySelector("[data-marks]").dataset.marks;
    if (
      printed !==
      cells()
        .map((cell) => cell.dataset.mark ?? ".")
        .join("")
    )
      return [];
    return $$(`#answers [value="${number}"] > bdi`).map((name) => name.textContent);
  };

  pupil.rightCell = () => printedAnswers().at(-1) ?? ranked()[0];
  pupil.wrongCell = () => ranked().findLast((cell) => !printedAnswers().includes(cell));

  /** Lets the card play out what it has to, and tells its state, or else its kind. */
  pupil.wait = () => {
    probe.advance(15_000);
    return $("#card").dataset.state ?? $("#card").dataset.kind;
  };

  /** Whatever is out of view, spills, or has moved since the last call in this window. */
  let places = {};
  pupil.faults = () => {
    for (const motion of document.getAnimations()) motion.finish();
    const faults = scrollX || scrollY ? ["the page has scrolled"] : [];
    if ($("html").scrollWidth > innerWidth) faults.push("the page is too wide");
    const parts = "h1, .speech, .stage, #main, #side, .buttons a, .certificate, .revise, .end > *";
    for (const part of $$(parts).filter((it) => it.offsetParent)) {
      const name = part.id || part.className || part.localName;
      const { top, right, bottom, left } = part.getBoundingClientRect();
      if (Math.min(top, left, innerWidth - right, innerHeight - bottom) < -0.5) {
        faults.push(`${name} is out of view`);
      }
      const spills =
        part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
      if (spills && part.matches(".speech, .buttons *, .certificate"))
        faults.push(`${name} spills`);
      if (!part.matches(".speech, .stage, #main")) continue;
      const [key, place] = [
        `${name} ${innerWidth}×${innerHeight}`,
        [top, left, bottom].map(Math.round).join(),
      ];
      places[key] ??= place;
      if (places[key] !== place) faults.push(`${name} has moved`);
    }
    return faults.map((fault) => `${fault}: ${$("#says").textContent}`);
  };

  /** Plays the page from its first card with a hint and a miss on each, and gives every fault. */
  pupil.stumbleThrough = () => {
    places = {};
    const faults = new Set();
    const press = (selector) => {
      $(selector).click();
      // One frame at a time, since each has words of its own.
      do for (const fault of pupil.faults()) faults.add(fault);
      while (!probe.advance(15_000, 1));
      for (const fault of pupil.faults()) faults.add(fault);
    };
    press("#restart");
    while (pupil.wait() !== "end") {
      if (pupil.wait() === "open") {
        if (!$("#side").hidden) press("#side");
        if (!$("#side").hidden) press("#side");
        press(`[data-cell=${pupil.wrongCell()}]`);
        if (pupil.wait() === "wrong" && !$("#side").hidden) press("#main");
      }
      while (pupil.wait() === "open") press(`[data-cell=${pupil.rightCell()}]`);
      press("#main");
    }
    return [...faults];
  };
}
