// Measures the page as it stands. Each check returns its faults in words.
// biome-ignore-all lint/correctness/noUnusedVariables: the page object calls them

/** Rounding may put an edge this many pixels out. */
const SLACK = 1;

/** The status, the timer, the board, the message, and the buttons that it calls for. */
const PLAY_AREA = `#status, #timer, #board, .words p, #review, .offers button, .tries button,
  .bar button`;

const box = (node) => node.getBoundingClientRect();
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
  // A dialog's footer stays in view, and the rest scrolls beneath it.
  const parts = dialog
    ? onShow(`#${dialog.id} :is(button, p, h2, h3, label, li, input, textarea):not(footer *)`)
    : onShow("#app :is(button, p, h1, h2):not(#board *), #board, #strip");
  const boxes = parts.map(box);
  parts.forEach((part, index) => {
    if (!part.matches("#board, input") && spills(part)) faults.push(`${label(part)} spills`);
    if (parseFloat(getComputedStyle(part).fontSize) < 12) faults.push(`${label(part)} is tiny`);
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

/** Compares with where each thing first stood in a window of this size, in this font. */
function shiftFaults() {
  const lasting = "#board, #turn, #review, .game button:not([data-cell], .offers *)";
  const setting = `${innerWidth}×${innerHeight} ${getComputedStyle(document.body).font}`;
  return onShow(lasting).flatMap((node) => {
    const { x, y, width, height } = box(node);
    const [key, place] = [`${setting} ${label(node)}`, [x, y + scrollY, width, height]];
    probe.places[key] ??= place;
    const hasMoved = probe.places[key].some((was, index) => Math.abs(was - place[index]) > SLACK);
    return hasMoved ? [`${label(node)} has moved`] : [];
  });
}

function viewFaults() {
  const faults = scrollY ? ["the page has scrolled"] : [];
  // In a small upright window the player may have to scroll to it, once.
  if (innerHeight > innerWidth && (innerWidth < 360 || innerHeight < 640)) {
    $(".bar").scrollIntoView(false);
  }
  for (const part of onShow(`${PLAY_AREA}, [data-cell]`)) {
    const { left, top, right, bottom } = box(part);
    if (Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > SLACK) {
      faults.push(`${label(part)} is out of view`);
    } else if (!part.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))) {
      faults.push(`${label(part)} is covered`);
    }
  }
  const leastCell = innerWidth >= 900 && innerHeight >= 600 ? 120 : 90;
  if (box($("#board")).width < 3 * leastCell) faults.push("the board is too small");
  scrollTo(0, 0);
  return faults;
}
