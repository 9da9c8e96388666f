// Puts the address right before anything is loaded from it. A host may serve the folder `es/` as
// `es`, or the page `block.html` as `block/`, and every relative link would then miss by a folder.
// It rewrites the address in place, since such a host may undo a redirect for ever.
// The build puts it inside each page, with IS_FOLDER, as no file could be found from there.

{
  const address = new URL(location);
  if (!IS_FOLDER) address.pathname = address.pathname.replace(/\/$/, "");
  else if (!/(\/|\/index|\.html?)$/.test(address.pathname)) address.pathname += "/";
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}
