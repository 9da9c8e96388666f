// Orca reads a new page from the top, and so would name the focused cell a second time. It does not
// if the caret is inside a text, which must be so before the page has loaded.
addEventListener("DOMContentLoaded", () =>
  getSelection().collapse(document.querySelector("h1").firstChild, 1),
);
