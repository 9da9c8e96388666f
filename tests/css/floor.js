// Checks built stylesheets against MDN's data on the oldest browsers that the project supports.
// Usage: node floor.js STYLESHEET…, with css-tree and @mdn/browser-compat-data on NODE_PATH.

const { readFileSync } = require("node:fs");
const { css } = require("@mdn/browser-compat-data");
const { parse, walk } = require("css-tree");

/** As in xtask/src/ship/minify.rs. */
const FLOOR = { chrome: 97, firefox: 113, safari: 16.4, safari_ios: 16.4 };

/** What a browser may pass over with no harm, and why. A property stands for its values too. */
const OPTIONAL = {
  "text-wrap": "lines are only less even",
  "forced-color-adjust": "Safari has no forced colours",
  "mask-image": "the build adds the prefix",
  "user-select": "the build adds the prefix",
  "-webkit-tap-highlight-color": "the others draw none",
  "color-scheme: only": "older Chrome has no forced dark mode to refuse",
  svh: "tokens.css falls back to vh",
  scripting: "the page without script only says one more sentence",
  ":has": "a page only scrolls behind a dialog",
  cursor: "a phone has no pointer",
  resize: "a phone has no handle to resize by",
  "break-after: avoid": "a printed heading may only end a page",
  "@page": "Safari prints with margins of its own",
};

/** The browsers of the floor that lack a feature. One that MDN does not list is taken as known. */
function lacking(feature) {
  const has = ({ version_added: since, version_removed: until, prefix, flags }, version) =>
    since && !until && !prefix && !flags && parseFloat(since.replace("≤", "")) <= version;
  const support = feature?.__compat?.support;
  return Object.keys(support ? FLOOR : {}).filter(
    (browser) => ![support[browser]].flat().some((entry) => has(entry, FLOOR[browser])),
  );
}

/** The features that one node of the tree uses, by name. `property` is the one that it lies in. */
function featuresOf({ type, name, unit, value, property: own }, property) {
  const values = css.properties[property];
  switch (type) {
    case "Declaration":
      return { [own]: css.properties[own] };
    case "Identifier":
      return { [`${property}: ${name}`]: name === "only" ? values?.only_dark : values?.[name] };
    case "Operator":
      return value === "/" ? { [`${property}: … / …`]: values?.alt_text } : {};
    case "Function":
      return { [`${name}()`]: css.types[name] ?? css.types.color[name] };
    case "Dimension":
      return {
        [unit]: {
          sv: css.types.length.viewport_percentage_units_small,
          dv: css.types.length.viewport_percentage_units_dynamic,
          cq: css.types.length.container_query_length_units,
        }[unit.slice(0, 2)],
      };
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return { [`:${name}`]: css.selectors[name] };
    case "NestingSelector":
      return { "&": css.selectors.nesting };
    case "Atrule":
      return { [`@${name}`]: css["at-rules"][name] };
    case "Feature":
      return { [name]: css["at-rules"].media[name] };
    default:
      return {};
  }
}

function faultsIn(stylesheet) {
  const faults = new Set();
  walk(parse(stylesheet, { parseCustomProperty: true }), function (node) {
    for (const [name, feature] of Object.entries(featuresOf(node, this.declaration?.property))) {
      const browsers = lacking(feature);
      const isOptional = OPTIONAL[name] || OPTIONAL[name.split(": ")[0]];
      if (browsers.length && !isOptional) faults.add(`${name} is too new for ${browsers}`);
    }
  });
  return [...faults];
}

// A change in the data's shape must not pass for a clean stylesheet.
const TOO_NEW = 'a{float:inline-end;content:"★"/"";top:1dvh;color:color-mix(in srgb,red,red)}';
if (faultsIn(TOO_NEW).length !== 4) throw Error(`the check finds only: ${faultsIn(TOO_NEW)}`);

for (const path of process.argv.slice(2)) {
  for (const fault of faultsIn(readFileSync(path, "utf8"))) {
    console.error(`${path}: ${fault}`);
    process.exitCode = 1;
  }
}
