// WCAG contrast between the theme's tokens, for what axe leaves undecided: anything over a gradient
// or a wash, and the marks and lines.

const TEXT = 4.5;
const GRAPHIC = 3;

const computed = (selector, property) =>
  getComputedStyle(document.querySelector(selector)).getPropertyValue(property);

const rgba = (colour) => {
  const sample = document.body.appendChild(document.createElement("p"));
  sample.style.color = colour;
  const [red, green, blue, alpha = 1] = getComputedStyle(sample)
    .color.match(/[\d.]+/g)
    .map(Number);
  sample.remove();
  return [red, green, blue, alpha];
};

// The build shortens the tokens' names. The test writes `tokenNames` above this.
const token = (name) => {
  const value = computed("#board", tokenNames[`--${name}`]);
  if (!value) throw Error(`there is no token --${name}`);
  return rgba(value);
};

const over = (top, under, opacity = top[3]) =>
  under.map((value, channel) => (channel < 3 ? value + (top[channel] - value) * opacity : 1));

const luminance = (colour) =>
  [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = colour[channel] / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);

/** Each pair's name, its ratio, and the least that it may be. */
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function contrasts() {
  const pairs = [];
  const check = (name, ink, grounds, least) => {
    for (const ground of grounds) {
      const [dark, light] = [ink, ground].map(luminance).sort((a, b) => a - b);
      pairs.push([`${name} on ${ground.map(Math.round)}`, (light + 0.05) / (dark + 0.05), least]);
    }
  };

  // Every stop of the backdrop, over the page and over the darkest speck of any grain.
  const backdrop = computed("body", "background-image");
  const bases = [token("page"), ...(backdrop.includes("url(") ? [[128, 102, 51, 1]] : [])];
  const stops = (backdrop.match(/rgba?\([^)]*\)/g) ?? []).map(rgba);
  const pages = [token("page"), ...stops.flatMap((stop) => bases.map((base) => over(stop, base)))];
  const boards = pages.map((page) => over(token("board"), page));
  const wash = getComputedStyle($("[data-cell]"), "::before").opacity;
  const washed = (name) => boards.map((board) => over(token(name), board, wash));

  for (const name of ["ink", "muted", "good", "bad", "gold"]) {
    check(name, token(name), [...pages, ...boards, token("surface")], TEXT);
  }
  const buttons = [...pages, token("surface")].map((ground) => over(token("veil"), ground));
  check("ink", token("ink"), [token("chosen"), ...buttons], TEXT);
  check("bad", token("bad"), [over(token("veil"), token("page"))], TEXT);
  check("on-soft", token("on-soft"), [token("soft")], TEXT);
  check("on-accent", token("on-accent"), [token("accent")], TEXT);
  for (const board of boards) {
    const grid = over(token("grid"), board, computed("#board path", "stroke-opacity"));
    check("grid", grid, [board], GRAPHIC);
  }
  // Either mark may be the last move, the player's line or the AI's.
  for (const mark of ["x", "o"]) {
    check(mark, token(mark), [...pages, ...["ink", "good", "bad"].flatMap(washed)], GRAPHIC);
  }
  for (const line of ["good", "bad"]) check(line, token(line), washed(line), GRAPHIC);
  return pairs;
}
