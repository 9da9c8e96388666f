// Times the page from inside, without changing its clock.
{
  const stopwatch = { toMark: [], toReply: [], shift: 0 };
  window.stopwatch = stopwatch;
  const find = (selector) => document.querySelector(selector);

  /** Resolves, with the time, on the first change of the DOM after which `condition` holds. */
  stopwatch.until = (condition) =>
    new Promise((resolve) => {
      const check = () => {
        if (!condition()) return;
        observer.disconnect();
        resolve(performance.now());
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check();
    });

  stopwatch.ready = stopwatch.until(() => find("[data-ready]"));

  stopwatch.replied = () => stopwatch.until(() => !find("#status").textContent.startsWith("AI's"));

  const timeClick = async ({ target, timeStamp }) => {
    const cell = target.closest("[data-cell]");
    if (!cell) return;
    stopwatch.toMark.push((await stopwatch.until(() => cell.dataset.mark)) - timeStamp);
    if (!find("#status")?.textContent.startsWith("AI's")) return;
    stopwatch.toReply.push((await stopwatch.replied()) - timeStamp);
  };
  addEventListener("click", timeClick, true);

  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) stopwatch.shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });

  const activity = { timers: 0, frames: 0 };
  const { setTimeout, requestAnimationFrame } = window;
  const counted = (schedule, kind) => (callback, delay) =>
    schedule((time) => {
      activity[kind]++;
      callback(time);
    }, delay);
  window.setTimeout = counted(setTimeout, "timers");
  window.requestAnimationFrame = counted(requestAnimationFrame, "frames");

  stopwatch.activityIn = async (millis) => {
    Object.assign(activity, { timers: 0, frames: 0 });
    await new Promise((resolve) => setTimeout(resolve, millis));
    return { ...activity, animations: document.getAnimations().length };
  };

  // The browser reports only tasks of 50 ms or more.
  stopwatch.longTasks = [];
  new PerformanceObserver((list) => {
    stopwatch.longTasks.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });

  const timePress = async (action, isDone) => {
    await stopwatch.ready;
    const started = performance.now();
    find(`[data-do=${action}]`).click();
    return (await stopwatch.until(isDone)) - started;
  };

  stopwatch.review = () => timePress("review", () => find("#coach").textContent);
  stopwatch.puzzle = (action) =>
    timePress(action, () => /^(Win in|Find)/.test(find("#status").textContent));
  stopwatch.pastedPuzzle = (code) => {
    find("#paste").value = code;
    return stopwatch.puzzle("paste");
  };
  stopwatch.line = async () =>
    (await timePress("hint", () => !find("[data-do=show]").hidden)) +
    (await timePress("show", () => find("[data-step]")));

  /** The mean time of `act`, with the style and layout that it causes. */
  stopwatch.mean = (times, act) => {
    const started = performance.now();
    for (let count = 0; count < times; count++) {
      act(count);
      document.body.getBoundingClientRect();
    }
    return (performance.now() - started) / times;
  };

  /** The moves of a finished 5×5 game that goes on from `opening` at random. */
  stopwatch.randomGame = (opening, seed) => {
    const moves = opening.match(/../g) ?? [];
    const along = (cell, right, down) =>
      String.fromCharCode(cell.charCodeAt(0) + right, cell.charCodeAt(1) + down);
    const isWon = () => {
      const own = moves.filter((_, index) => index % 2 !== moves.length % 2);
      const runs = (cell, right, down) =>
        [1, 2, 3].every((n) => own.includes(along(cell, n * right, n * down)));
      return own.some(
        (cell) => runs(cell, 1, 0) || runs(cell, 0, 1) || runs(cell, 1, 1) || runs(cell, -1, 1),
      );
    };
    for (let state = seed * 7919; moves.length < 25 && !isWon(); ) {
      state = (state * 48271) % 2147483647;
      const cell = along("a1", state % 5, Math.floor(state / 5) % 5);
      if (!moves.includes(cell)) moves.push(cell);
    }
    return moves.join("");
  };
}
