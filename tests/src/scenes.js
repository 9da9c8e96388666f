// The steps that scenes are written in. They run inside the page, where a step costs very little.
// `side` is written above this.
// biome-ignore-all lint/correctness/noUnusedVariables: the scenes call them

// A browser warns of any sound that a script's click asks for.
probe.isSilent = true;

const wait = (millis) => probe.advance(millis);

/** Presses buttons, each named as `action` or `action=value`, and lets the page answer each. */
function press(buttons) {
  for (const button of buttons.split(" ")) {
    const [action, value] = button.split("=");
    $(`[data-do=${action}]${value === undefined ? "" : `[value="${value}"]`}`).click();
    wait(200);
  }
}

function play(cells) {
  for (const cell of cells.split(" ")) {
    $(`[data-cell=${cell}]`).click();
    wait(400);
  }
}

function pasteWhole(code) {
  $("#paste").value = code;
  press("paste");
}

/** Opens a link's code on the board in use. */
const paste = (code) => pasteWhole(`size=${side}&${code}`);

/** Takes the first empty cell until the round ends. */
function playOut() {
  while (!$("[data-shows=result]")) play($("[data-cell]:not([data-mark])").dataset.cell);
}

/** Beats an AI that moves at random, in the first round listed. `help` names a button to use. */
function win(help) {
  for (let round = 0; round < 50 && !$("#board[data-winner=x]"); round++) {
    startAfresh();
    press("style=fixed level=easy");
    if (help) press(help);
    playOut();
  }
}

function lose() {
  press("level=hard");
  playOut();
}

/** Reviews a loss that one mistake decided. */
function review() {
  paste(`vs=hard&moves=${side === 3 ? "a1b2b1c1a2a3" : "c3b2d4c2b4d2e5e2"}`);
  press("review");
}

/** Opens the easiest puzzle on the board in use. */
function puzzle() {
  press(side === 3 ? "puzzles" : "puzzles harder harder harder");
}

function miss() {
  press("hint");
  play($("[data-cell]:not([data-mark], [data-ring=good])").dataset.cell);
}

function solve() {
  while (!$("[data-joy]")) {
    press("hint");
    play($("[data-ring=good]").dataset.cell);
  }
}

/** Solves a puzzle of the first step with no help: X finishes its own line, or else blocks O's. */
function solveAlone() {
  const lines = "012 345 678 036 147 258 048 246".split(" ");
  const cells = $$("[data-cell]").map(({ dataset }) => dataset);
  const [line] = ["x", "o"].flatMap((mark) =>
    lines
      .map((places) => [...places].map((place) => cells[place]))
      .filter((line) => line.map((cell) => cell.mark).join("") === mark + mark),
  );
  play(line.find((cell) => !cell.mark).cell);
}

/** Solves this many puzzles in a row, and stays on the last. */
function solveMany(count, solveOne) {
  for (let solved = 0; solved < count; solved++) {
    if (solved) press("another");
    solveOne();
  }
}

function startAfresh() {
  const theme = $("#themes [aria-pressed=true]").value;
  press(theme ? `erase theme=${theme}` : "erase");
  // Erasing closes any dialog, which the browser would tell the page only after this script.
  probe.setHidden(false);
  if (side === 5) press("size");
  document.activeElement.blur();
  scrollTo(0, 0);
}

function expectOnShow(scene, selectors) {
  for (const selector of selectors.split(" ")) {
    if (!$(selector)?.getBoundingClientRect().height) throw Error(`${scene} lacks ${selector}`);
  }
}
