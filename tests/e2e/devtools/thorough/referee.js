// Judges the page by the rules of the game alone.

// To scroll away from the focus is the player's own choice, which the monkey is kept from making.
addEventListener("keydown", (event) => {
  const scrolls = /^(Arrow|Home|End)/.test(event.key) || event.key === " ";
  const presses = event.key === " " && event.target.matches("button");
  if (scrolls && !presses) event.preventDefault();
});

/** What is wrong with the page, given that `waited` milliseconds have passed without input. */
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function faults(waited) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cells = all("[data-cell]");
  const side = Math.sqrt(cells.length);
  const at = (x, y) => (x >= 0 && x < side && y < side ? cells[y * side + x] : undefined);
  const steps = side === 3 ? [0, 1, 2] : [0, 1, 2, 3];
  const lines = cells
    .flatMap((_, index) =>
      [
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ].map(([right, down]) =>
        steps.map((step) =>
          at((index % side) + step * right, Math.floor(index / side) + step * down),
        ),
      ),
    )
    .filter((line) =>
      line.every((cell) => cell?.dataset.mark && cell.dataset.mark === line[0].dataset.mark),
    );

  const [crosses, noughts] = ["x", "o"].map((mark) => all(`[data-cell][data-mark=${mark}]`).length);
  const status = document.querySelector("#status").textContent;
  const winner = lines[0]?.[0].dataset.mark;
  const full = crosses + noughts === cells.length;
  const link = document.querySelector("#link").value;
  const friend = winner === "x" ? "Player 1 (X) Wins!" : "Player 2 (O) Wins!";
  const you = link.includes("you=o") ? "o" : "x";
  const won = link.includes("vs=") ? (winner === you ? "You Win!" : "AI Wins!") : friend;
  // A game by link does not say whose copy this is.
  const wonByLink = link.includes("vs=link") && /^(You Win|Your Friend Wins)!$/.test(status);
  const { mode } = document.querySelector("#app").dataset;
  const ofPuzzle = /^(Puzzle|Win in \d|Find the draw|Not quite|Nearly!|AI's turn)$/;
  const isSolved = /^(Solved!|\d of 6 at the first try)$/.test(status);
  const unwon = full ? /^It's a Draw!$/ : /turn$|Time ran out\.$/;
  const fitsRound = winner ? status === won || wonByLink : unwon.test(status);
  const isWatching = /^(Move|Start|How|What if|Not quite|Nearly)/.test(status);
  const fits =
    mode === "puzzle"
      ? isSolved || (ofPuzzle.test(status) && !winner)
      : fitsRound || (isWatching && (mode === "review" || mode === "line"));
  const mover = document.querySelector("#turn[data-shows=turn]")?.dataset.player;
  const toMove = mover === "x" ? crosses <= noughts : !mover || noughts <= crosses;
  const humansTurn = isWatching
    ? !winner
    : /^(Your turn$|Player.*turn$|Win in|Find)/.test(status) &&
      !document.querySelector("[data-fading]");
  const numbers = all("[data-step]").map((cell) => Number(cell.dataset.step));
  const playable = all("[data-cell][aria-disabled=false]").length;

  return Object.entries({
    "the board is square": side === 3 || side === 5,
    "the players alternate": Math.abs(crosses - noughts) <= 1 && toMove,
    "the status fits the board": fits,
    "only empty cells are annotated": !all(
      "[data-mark]:is([data-ring], [data-value], [data-ghost])",
    ).length,
    "a puzzle shows no values": mode !== "puzzle" || !all("[data-value]").length,
    "only a line is numbered, with no gap":
      !numbers.length ||
      (mode === "line" && Math.max(...numbers) - Math.min(...numbers) + 1 === numbers.length),
    "the winning cells are highlighted": cells.every(
      (cell) => "won" in cell.dataset === lines.flat().includes(cell),
    ),
    "empty cells take marks on a human's turn":
      playable === (humansTurn ? cells.length - crosses - noughts : 0),
    "the AI replies": waited < 600 || status !== "AI's turn",
    "the board has one tab stop": all("[data-cell][tabindex='0']").length === 1,
    "the history is short": all("#history li").length <= 10,
    "the game is running": document.querySelector("[data-ready]"),
  })
    .filter(([, holds]) => !holds)
    .map(([claim]) => claim);
}
