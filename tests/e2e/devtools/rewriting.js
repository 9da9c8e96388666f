// Plays seeded events, and notes how each changes the page. It never waits, so that no frame or
// late event can come between two steps in one run and not in another.
// biome-ignore-all lint/correctness/noUnusedVariables: the test calls `playSeeded`

const KEYS = "Enter Escape Home End ArrowLeft ArrowRight ArrowUp ArrowDown 1 5 9 u r h n b l";
const LINKS = [
  "moves=a1b1&first=o&puzzle=1",
  "moves=a1b2c3&puzzle=1",
  "moves=b2a1c3a3c1a2&vs=friend",
  "size=5&moves=c3b2d4&vs=hard&coach=1",
  "moves=a1b2b1c1a2a3&vs=easy",
  "moves=b2a1，你会吗",
  "moves=a1a1",
  "size=9",
  "vs=link&moves=b2",
  "2-42",
];
const WAITS = [0, 100, 400, 400, 400, 400, 1000, 11_000];
const STYLES = ["color", "backgroundColor", "stroke", "font", "display", "opacity", "gridArea"];

Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
// These depend on real time, so they are noted and not done.
const requests = [];
for (const [owner, method] of [
  [history, "go"],
  [history, "pushState"],
  [document, "execCommand"],
]) {
  owner[method] = (...values) => requests.push(`${method} ${values}`) > 0;
}

// The test writes `HOOKS` above this: the build's short names, by kind and by their long ones.
const longName = (kind, short) =>
  Object.keys(HOOKS[kind] ?? {}).find((long) => HOOKS[kind][long] === short) ?? short;
const ACTION = `data-${HOOKS.attributes?.do ?? "do"}`;
const actionOf = (button) => longName("actions", button.getAttribute(ACTION) ?? "cell");

/** An attribute as the source spells it. */
function spell({ name, value }) {
  if (name === ACTION) return `data-do="${longName("actions", value)}"`;
  if (name.startsWith("data-")) return `data-${longName("attributes", name.slice(5))}="${value}"`;
  if (value.startsWith("#")) return `${name}="#${longName("ids", value.slice(1))}"`;
  const namesAnId = /^(id|for|aria-(describ|labell)edby)$/.test(name);
  return `${name}="${namesAnId ? longName("ids", value) : value}"`;
}

const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];

/** The page as lines of text. Styles take long to read, so they are optional. */
function describePage(withStyles) {
  const lines = [`focus on ${all("*").indexOf(document.activeElement)}`, location.href];
  for (const store of [localStorage, sessionStorage]) lines.push(Object.entries(store).sort());
  lines.push(probe.tones.splice(0), requests.splice(0), probe.timers.size);
  for (const motion of withStyles ? document.getAnimations() : []) motion.finish();
  for (const node of all(":root, title, meta, body, body *")) {
    // The build renames classes, so those are compared by the styles that they give.
    const named = [...node.attributes].filter(({ name }) => name !== "class");
    const attributes = named.map(spell);
    const text = [...node.childNodes].map((child) => child.data ?? "<>").join("");
    lines.push(`<${node.localName} ${attributes.join(" ")}> ${node.matches(":root") ? "" : text}`);
    lines.push(node.matches("input, textarea") && node.value);
    const style = withStyles && getComputedStyle(node);
    const box = style && JSON.stringify(node.getBoundingClientRect());
    lines.push(style && `${node.localName} ${STYLES.map((name) => style[name])} ${box}`);
  }
  // Each copy of the game has a folder of its own.
  const address = location.href.split("#")[0];
  return lines.map((line) => `${line}`.replaceAll(address, ""));
}

/** Returns a `[event, changed lines]` for each step. */
function playSeeded(seed, steps) {
  let state = seed;
  const pick = (choices) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
  const presses = {};
  const scope = () => all("dialog[open]").at(-1) ?? document;

  const click = (button) => {
    button.focus();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: pick([0, 1, 1, 1, 2]) }));
    return `click ${actionOf(button)}`;
  };
  const shown = () =>
    all(`[${ACTION}], [data-cell]`, scope()).filter((button) => button.offsetParent);
  /** Prefers what has been pressed least, so that a button that seldom shows gets its turn. */
  const pressButton = () => {
    const count = (button) => presses[actionOf(button)] ?? 0;
    const fewest = Math.min(...shown().map(count));
    const button = pick(shown().filter((other) => count(other) <= fewest + 1));
    presses[actionOf(button)] = count(button) + 1;
    return click(button);
  };
  const playCell = () => {
    const cells = shown().filter((button) => button.matches("[data-cell]:not([data-mark])"));
    return cells.length ? click(pick(cells)) : pressButton();
  };
  const pressKey = () => {
    const key = pick(KEYS.split(" "));
    pick([document.activeElement, ...all("[data-cell][tabindex='0']", scope())]).focus();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return `key ${key}`;
  };
  const openLink = () => {
    const link = `#${pick(LINKS)}`;
    for (const field of all("input")) field.value = link;
    history.replaceState(null, "", link);
    dispatchEvent(new PopStateEvent("popstate"));
    return `link ${link}`;
  };
  const hideOrShow = () => {
    probe.setHidden(pick([true, false, false, false]));
    return `hidden ${document.hidden}`;
  };
  const events = [
    [playCell, 24],
    [pressButton, 16],
    [pressKey, 6],
    [openLink, 2],
    [hideOrShow, 1],
  ].flatMap(([event, weight]) => Array(weight).fill(event));

  let before = [];
  return Array.from({ length: steps }, (_, step) => {
    const event = step ? pick(events)() : "load";
    probe.advance(pick(WAITS));
    const now = describePage(step % 20 === 0);
    const changed = now.flatMap((line, at) => (line === before[at] ? [] : `${at}: ${line}`));
    before = now;
    return [event, [...changed, `${now.length} lines`]];
  });
}
