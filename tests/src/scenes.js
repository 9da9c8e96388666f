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

/** Opens a link's code on the board in use. */
function paste(code) {
  $("#paste").value = `size=${side}&${code}`;
  press("paste");
}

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
