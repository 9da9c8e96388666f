// Presses each button twice and holds each key, and watches the page for any change. The events are
// made by script, so the browser's part in them is played here. `enter` is written above this.
// biome-ignore-all lint/correctness/noUnusedVariables: the test calls it

const KEYS = [..."blhurn123456789", "Escape"];
const CHANGING =
  "[data-do=main], [data-next], [data-do=show], [data-do=show] ~ *, [data-do=answer], footer *";
const STEPPERS = "[data-do=back], [data-do=next], [data-do=undo], [data-do=redo]";

const snapshot = () => document.documentElement.outerHTML + JSON.stringify(localStorage);

function changes(act) {
  const before = snapshot();
  act();
  return snapshot() !== before;
}

function keyDown(key, repeat) {
  const target = document.activeElement;
  const event = new KeyboardEvent("keydown", { key, repeat, bubbles: true, cancelable: true });
  if (!target.dispatchEvent(event)) return;
  if (key === "Enter") target.click();
  if (key === "Escape") $$("dialog[open]").at(-1)?.close();
}

const pressable = () =>
  [...($$("dialog[open]").at(-1) ?? document).querySelectorAll("button")].filter(
    (button) => button.offsetParent,
  );

/** Presses a button, then tries each kind of second half. Notes in `found` which of them acted. */
function pressTwice(button, found) {
  button.scrollIntoView({ block: "nearest" });
  button.focus();
  const { x, y, width, height } = button.getBoundingClientRect();
  const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  // All are made now, so that they bear the same time however slow the machine is.
  const [first, second, tap, separate] = [1, 2, 1, 1].map(
    (detail) => new MouseEvent("click", { ...place, detail }),
  );
  const under = () => document.elementFromPoint(place.clientX, place.clientY);
  const name = `${button.dataset.do ?? button.dataset.cell} ${button.value}`;

  found.first += changes(() => button.dispatchEvent(first));
  // A reply or a fade would hide a second press, so they are let finish.
  wait(400);
  const repeats = {
    "a held Enter": () => keyDown("Enter", true),
    "a double click": () => under().dispatchEvent(second),
    "a double tap": () => {
      for (const type of ["touchstart", "touchend"]) under().dispatchEvent(new Event(type));
      under().dispatchEvent(tap);
    },
  };
  for (const [repeat, act] of Object.entries(repeats)) {
    const isMeant = repeat.includes("double") && button.matches(STEPPERS);
    if (!isMeant && changes(act)) found.faults.push(`${repeat} on ${name}`);
  }
  found.separate += changes(() => under().dispatchEvent(separate));
}

function hold(key, found) {
  if (!$("dialog[open]")) $("[data-cell][tabindex='0']").focus();
  keyDown(key, false);
  wait(400);
  if (changes(() => keyDown(key, true))) found.faults.push(`a held ${key}`);
}

/**
 * The repeats that acted, and how many first and separate presses did. With a `stride` over one,
 * buttons that keep their meaning are sampled from `offset` on, and keys share a start.
 */
function tryRepeats(stride, offset) {
  const found = { faults: [], first: 0, separate: 0 };
  enter();
  // The first key of a visit shows the focus ring, and a held key is never the first.
  keyDown("Shift", false);
  const isChosen = pressable().map(
    (button, index) => button.matches(CHANGING) || (index + offset) % stride === 0,
  );
  for (const index of isChosen.keys()) {
    if (!isChosen[index]) continue;
    enter();
    pressTwice(pressable()[index], found);
  }
  for (const [index, key] of KEYS.entries()) {
    if (index === 0 || stride === 1) enter();
    hold(key, found);
  }
  return found;
}
