// Runs before the game, in the tests' copy of the page only. `options` is written above it.
var probe = {
  problems: [],
  spoken: [],
  tones: [],
  contexts: [],
  shifts: [],
  places: {},
  timers: new Map(),
};

addEventListener("error", (event) => probe.problems.push(event.message));
addEventListener("unhandledrejection", (event) => probe.problems.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) =>
  probe.problems.push(event.violatedDirective),
);
for (const level of ["log", "info", "warn", "error"]) {
  const write = console[level];
  console[level] = (...words) => {
    probe.problems.push(words.join(" "));
    // Chromium's own log outlasts the page.
    write(...words);
  };
}

Math.random = () => 0.001;

if (options.fakeClock) {
  let now = 0;
  // Far above the real ids, so that a page cannot cancel a timer of `withRealTimers` by mistake.
  let lastId = 1_000_000;
  const real = { setTimeout, clearTimeout };
  performance.now = () => now;
  // Noon in the machine's own time zone, so that today's puzzle is Daily #363 everywhere.
  probe.date = new Date(2026, 11, 29, 12).getTime();
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length ? parts : [probe.date]));
    }
  };
  window.setTimeout = (callback, delay) => {
    probe.timers.set(++lastId, { callback, due: now + delay });
    return lastId;
  };
  window.clearTimeout = (id) => probe.timers.delete(id);

  // Motion takes no time either: drawing its frames would be most of a test's work.
  for (const start of ["animationstart", "transitionrun"]) {
    addEventListener(start, () => {
      if (!probe.keepsMotion) for (const motion of document.getAnimations()) motion.finish();
    });
  }

  probe.withRealTimers = (work) => {
    const fake = { setTimeout, clearTimeout };
    Object.assign(window, real);
    return work().finally(() => Object.assign(window, fake));
  };

  /** Runs, in order, up to `limit` of the timers due within `millis`. */
  probe.advance = (millis, limit = 10_000) => {
    const end = now + millis;
    // WebKit's driver keeps a timer of its own, with a delay far beyond any of the game's.
    const next = () => [...probe.timers].find(([, { due }]) => due <= end && due < now + 20_000);
    for (let count = 0; next(); count++) {
      if (count === limit) return false;
      const [id, { callback, due }] = next();
      probe.timers.delete(id);
      now = Math.max(now, due);
      callback();
    }
    now = end;
    return true;
  };
}

probe.setHidden = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
};

addEventListener("DOMContentLoaded", () => {
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    probe.spoken.push(...added.map((node) => node.textContent.trim()));
  }).observe(document.querySelector("[aria-live]"), { childList: true });
});

if (PerformanceObserver.supportedEntryTypes.includes("layout-shift")) {
  new PerformanceObserver((list) => {
    const sources = list.getEntries().flatMap((entry) => entry.sources);
    probe.shifts.push(...sources.map(({ node }) => `${node?.outerHTML ?? node?.textContent}`));
  }).observe({ type: "layout-shift", buffered: true });
}

// Real Web Audio, with a note taken of each tone asked of it.
window.AudioContext = class extends AudioContext {
  constructor() {
    if (probe.isSilent) throw Error("no sound");
    super();
    probe.contexts.push(this);
  }

  createOscillator() {
    const oscillator = super.createOscillator();
    let from;
    oscillator.start = (time) => {
      from = time;
      OscillatorNode.prototype.start.call(oscillator, time);
    };
    oscillator.stop = (time) => {
      const [hertz, millis] = [oscillator.frequency.value, (time - from) * 1000].map(Math.round);
      probe.tones.push(`${oscillator.type} ${hertz} ${millis}`);
      OscillatorNode.prototype.stop.call(oscillator, time);
    };
    return oscillator;
  }
};
