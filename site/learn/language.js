// Goes on from the site's front door to the game in the browser's language, with its link intact.

{
  const offered = document.currentScript.dataset.languages.split(" ");
  const find = (code) => offered.find((other) => other.toLowerCase() === code.toLowerCase());
  const matches = navigator.languages.map((code) => find(code) ?? find(code.split("-")[0]));
  const chosen = matches.find(Boolean) ?? "en";
  location.replace(`${chosen}/index.html${location.search}${location.hash}`);
}
