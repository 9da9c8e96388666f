// Hands what Share holds to the device's share sheet. A core cannot wait for the sheet's promise.

// The core has had the click by now, and has written the text or dropped a double press.
addEventListener("click", async ({ target, defaultPrevented }) => {
  if (defaultPrevented || !target.closest("[data-sheet]")) return;
  try {
    await navigator.share({ text: document.getElementById("link").value });
  } catch (error) {
    // The player has closed the sheet, or else there is none to be had and Share stands in for it.
    if (error.name !== "AbortError") document.querySelector("[value='#share']").click();
  }
});
