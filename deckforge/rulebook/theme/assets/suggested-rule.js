// Builds a suggested card's rules from sentences that the game can run, changing only what is safe to change.

/** `swaps` has lists of words that may stand for one another. The sentences go in the form's `sentences`. */
function offerPhrases(form, swaps) {
  const part = form.querySelector(".phrases");
  if (!part) return;
  const list = part.querySelector("ul");
  const chooser = part.querySelector("label select");
  const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
  const words = swaps.flat().sort((one, other) => other.length - one.length);
  const quoted = words.map((word) => `|${word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}`).join("");
  const slot = new RegExp(`(?<![\\p{L}\\p{N}])([0-9]+${quoted})(?![\\p{L}\\p{N}])`, "u");

  function choicesFor(word, [after, next]) {
    const swap = swaps.find((each) => each.includes(word));
    if (swap) return swap;
    // "1 card" and "2 cards" must keep their number, while a word that can be swapped has no plural.
    if (words.length && ((after === " " && words.includes(next)) || after.startsWith(" to "))) return range(1, 9);
    return Number(word) > 1 ? range(2, Math.max(9, Number(word))) : [];
  }

  function piece(text, index, all) {
    const choices = index % 2 ? choicesFor(text, all.slice(index + 1)) : [];
    if (!choices.length) return text;
    const options = choices.map((each) => element("option", { selected: each === text }, each));
    return element("select", { ariaLabel: say("Change {text}", { text }) }, ...options);
  }

  function write() {
    const said = (line) => [...line.childNodes].map((node) => node.value ?? node.textContent).join("");
    form.elements.namedItem("sentences").value = [...list.querySelectorAll("span")].map(said).join("\n");
  }

  function remove(row) {
    row.remove();
    chooser.focus();
    part.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function add() {
    if (!chooser.value) return;
    const row = element("li", {}, element("span", {}, ...chooser.value.split(slot).map(piece)));
    row.append(element("button", { type: "button", className: "button quiet", onclick: () => remove(row) }, say("Remove")));
    list.append(row);
    chooser.value = "";
    part.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // Not as soon as one is chosen: on a keyboard, each press of an arrow chooses.
  part.append(element("button", { type: "button", className: "button", onclick: add }, say("Add")));
  chooser.addEventListener("change", () => chooser.dataset.byKey || add());
  chooser.addEventListener("keydown", () => (chooser.dataset.byKey = "yes"));
  chooser.addEventListener("pointerdown", () => delete chooser.dataset.byKey);
  part.addEventListener("input", write);
  part.hidden = false;
}

/** Buttons that write an icon's name in the text. */
function offerIcons(form) {
  const part = form.querySelector(".icon-buttons");
  if (!part) return;
  const text = form.elements.namedItem("text");
  for (const button of part.children) {
    button.addEventListener("click", () => {
      text.setRangeText(`{${button.value}}`, text.selectionStart, text.selectionEnd, "end");
      text.focus();
      text.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
  part.hidden = false;
}
