// Goes on from the site's front door to the game in the visitor's language, with its link intact.

{
  const KEY = "tic-tac-toe:language";
  const offered = document.currentScript.dataset.languages.split(" ");

  /**
   * RFC 4647's lookup: drops subtags from the end until what is left is offered.
   * @param {string} range
   * @returns {string | undefined}
   */
  const lookUp = (range) => {
    for (const subtags = range.toLowerCase().split("-"); subtags.length; subtags.pop()) {
      const found = offered.find((code) => code.toLowerCase() === subtags.join("-"));
      if (found) return found;
    }
  };

  // From disk a choice of language comes by here, as `?choose=es/learn/block.html`.
  const [, page, code] = location.search.match(/^\?choose=(([\w-]+)\/[\w/-]+\.html)$/) ?? [];
  const isChoice = offered.includes(code);
  let chosen;
  try {
    if (isChoice) localStorage.setItem(KEY, code);
    chosen = localStorage.getItem(KEY);
  } catch {
    // Storage is refused, so the browser's languages decide.
  }
  const language = [chosen ?? "", ...navigator.languages].map(lookUp).find(Boolean) ?? "en";
  location.replace((isChoice ? page : `${language}/index.html${location.search}`) + location.hash);
}
