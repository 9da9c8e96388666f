// Opens the set whose code is typed on the contents page. The game judges whether there is one.

{
  const box = document.getElementById("set-code");
  const field = box.querySelector("input");
  /** @param {boolean} isWrong */
  const complain = (isWrong) => {
    const fault = box.querySelector("[role=alert]");
    fault.textContent = isWrong ? fault.dataset.says : "";
    field.setAttribute("aria-invalid", isWrong);
  };

  const open = () => {
    // Older worksheets print a code as `#step=2&set=42`. Any other letters make it something else.
    const typed = field.value.replace(/(?:step(.*))?set/i, "$1");
    const numbers = typed.match(/\p{Nd}+/gu);
    const isCode = numbers?.length === 2 && !/[a-z]/i.test(typed);
    complain(!isCode);
    if (isCode) location.href = `${box.dataset.game}#step=${numbers[0]}&set=${numbers[1]}`;
    else field.focus();
  };

  // Not a form, which a sandboxed frame would refuse to submit.
  box.querySelector("button").onclick = open;
  field.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) open();
  };
  field.oninput = () => complain(false);
}
