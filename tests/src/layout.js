// Measures the page as it stands. Each check returns its faults in words.
// biome-ignore-all lint/correctness/noUnusedVariables: the page object calls them

/** Rounding may put an edge this many pixels out. */
const SLACK = 1;

/** The play area, the row of buttons and Share: all of these are in view without scrolling. */
const IN_VIEW = `#status, #timer, #board, [data-cell], #notice, #notice ~ p, #review,
  #board ~ * button, [value="#share"]`;

/** Buttons that a player may press twice, and those that must therefore never take their place. */
const SAFE_PLACES = [
  { mode: "puzzle", pressed: "another again result", costly: "hint undo show easier harder main" },
  { mode: "lone puzzle", pressed: "another again result", costly: "hint undo show main" },
  { mode: "round", pressed: "timer-off", costly: "review main" },
];

const box = (node) => node.getBoundingClientRect();
const fontSize = (node) => parseFloat(getComputedStyle(node).fontSize);
const onShow = (selector) => $$(selector).filter((node) => box(node).height && box(node).width);
const label = ({ dataset, value, id, tagName }) =>
  dataset.cell ?? (dataset.do ? dataset.do + value : id ? `#${id}` : tagName);

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

function spills(node) {
  // A font's tallest letters may reach past a tight line, so a paragraph is judged by width alone.
  const down = node.matches("button") ? node.scrollHeight - node.clientHeight : 0;
  return Math.max(node.scrollWidth - node.clientWidth, down) > SLACK;
}

function overlapFaults() {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth || spills(document.documentElement)) {
    faults.push("the page scrolls sideways");
  }
  const dialog = $$("dialog[open]").at(-1);
  if (dialog && spills(dialog)) faults.push("the dialog scrolls sideways");
  for (const value of onShow("[data-value] small")) {
    const isWhole = !spills(value) && box(value).width <= box(value.parentNode).width + SLACK;
    if (!isWhole) faults.push(`the value of ${label(value.parentNode)} spills`);
  }
  if (fontSize($("#coach")) < 0.85 * fontSize(document.documentElement) - 0.01) {
    faults.push("the coach's words are small");
  }
  // A dialog's footer stays in view, and the rest scrolls beneath it.
  const parts = dialog
    ? onShow(`#${dialog.id} :is(button, p, h2, h3, label, li, input, textarea):not(footer *)`)
    : onShow("#app :is(button, a, p, small, h1, h2):not(#board *), #board, #strip");
  const boxes = parts.map(box);
  parts.forEach((part, index) => {
    if (!part.matches("#board, input") && spills(part)) faults.push(`${label(part)} spills`);
    if (fontSize(part) < 12) faults.push(`${label(part)} is tiny`);
    if (part.matches("button") && Math.min(part.offsetWidth, part.offsetHeight) < 24) {
      faults.push(`${label(part)} is too small to press`);
    }
    for (let other = index + 1; other < parts.length; other++) {
      if (overlap(boxes[index], boxes[other])) {
        faults.push(`${label(part)} overlaps ${label(parts[other])}`);
      }
    }
  });
  return faults;
}

/** Where each thing first stood in a window of this size, in this font. */
function places() {
  const setting = `${innerWidth}×${innerHeight} ${getComputedStyle(document.body).font}`;
  probe.places[setting] ??= {};
  return probe.places[setting];
}

function shiftFaults() {
  const seen = places();
  // A set, or a puzzle from a link, has no buttons for its series.
  const isAlone = $("[data-mode=puzzle] [data-do=daily][hidden]");
  const mode = isAlone ? "lone puzzle" : $("#app").dataset.mode;
  return onShow("#board, #turn, #review, #game button:not([data-cell])").flatMap((node) => {
    // Each mode has its own set of buttons. The rest stands still through all of them.
    const key = node.matches("#turn, #board ~ * :not([data-do=main])")
      ? `${mode} ${label(node)}`
      : label(node);
    const place = box(node);
    seen[key] ??= place;
    const edges = ["left", "top", "right", "bottom"];
    const hasMoved = edges.some((edge) => Math.abs(seen[key][edge] - place[edge]) > SLACK);
    return hasMoved ? [`${label(node)} has moved`] : [];
  });
}

/** Looks at the places that `shiftFaults` has noted so far. */
function placeFaults() {
  const seen = places();
  return SAFE_PLACES.flatMap(({ mode, pressed, costly }) => {
    const placeOf = (name) => seen[`${mode} ${name}`] ?? seen[name];
    const noted = (names) => names.split(" ").filter(placeOf);
    return noted(pressed).flatMap((first) =>
      noted(costly)
        .filter((second) => overlap(placeOf(first), placeOf(second)))
        .map((second) => `${second} takes the place of ${first}`),
    );
  });
}

/** Only the button to press next is filled as a dialog's main button is. */
function boldFaults() {
  const fill = (node) => getComputedStyle(node).backgroundColor;
  return onShow("#app button:not([data-cell])")
    .filter((button) => (fill(button) === fill($("#copy"))) !== button.matches("[data-next]"))
    .map((button) => `${label(button)} has the wrong weight`);
}

function leastBoard() {
  if (innerWidth >= 900 && innerHeight >= 600) return 3 * 120;
  const isSideways = innerWidth > innerHeight && innerHeight < 600;
  if (isSideways) return Math.min(innerHeight - 32, 0.44 * innerWidth);
  return innerHeight < 553 ? 3 * 72 : 3 * 90;
}

/** A puzzle's task is in the largest type under the title, and comes before the board. */
function taskFaults() {
  const [task, status, board] = [$("#coach[data-task]"), $("#status"), box($("#board"))];
  if (!task) return [];
  const others = onShow("#game :is(p, button):not(#status, #coach, #ladder, #board *)");
  const isLarge = fontSize(task) >= 16 && others.every((it) => fontSize(it) < fontSize(status));
  const isUnder = (node) => box(node).top > board.top && box(node).left < board.right - SLACK;
  const comesLast = isUnder(task) && box(task).right > board.left;
  return [
    isLarge ? [] : "the task is small",
    comesLast ? "the task is under the board" : [],
  ].flat();
}

function viewFaults() {
  const faults = scrollY ? ["the page has scrolled"] : [];
  for (const part of onShow(IN_VIEW)) {
    const { left, top, right, bottom } = box(part);
    if (Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > SLACK) {
      faults.push(`${label(part)} is out of view`);
    } else if (!part.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))) {
      faults.push(`${label(part)} is covered`);
    }
  }
  if (box($("#board")).width < leastBoard()) faults.push("the board is too small");
  return faults;
}
