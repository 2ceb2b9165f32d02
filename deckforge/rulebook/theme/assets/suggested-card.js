// Sketches a suggested card. Its layout runs only in deckforge, so this shows its words and not its look.

/** `face` has `name`, `tags`, `numbers` (each with `label`, `value` and any `color`), `rules` and `flavor`. */
function sketchSuggestion(holder, face) {
  const icons = [...document.querySelectorAll(".icon-buttons button")];
  const mark = /(\\[!-/:-@[-`{-~]|\*\*\S(?:.*?\S)?\*\*|(?<!\w)\*[^\s*](?:[^*]*[^\s*])?\*|\[\[.+?\]\]|\{[^{}]+\})/;

  function marked(text) {
    return text.split(mark).flatMap((piece, index) => {
      if (index % 2 === 0) return piece;
      if (piece.startsWith("\\")) return piece.slice(1);
      if (piece.startsWith("**")) return element("strong", {}, ...marked(piece.slice(2, -2)));
      if (piece.startsWith("*")) return element("em", {}, ...marked(piece.slice(1, -1)));
      if (piece.startsWith("[[")) return element("strong", {}, piece.slice(2, -2));
      const icon = icons.find((button) => `{${button.value}}`.toLowerCase() === piece.toLowerCase());
      if (icon) return element("span", { role: "img", ariaLabel: icon.value }, icon.firstChild.cloneNode(true));
      return piece.replace(/^\{[^:]+: *(.*)\}$/, "$1");
    });
  }

  function badge({ label, value, color }) {
    const made = element("span", { className: "number" }, element("b", {}, String(value)), ` ${label}`);
    made.style.setProperty("--color", color ?? "var(--accent)");
    return made;
  }

  const lines = (text, className) =>
    text.split("\n").filter(Boolean).map((line) => element("p", { className }, ...marked(line)));
  holder.replaceChildren(
    element("h3", {}, face.name || say("Your card")),
    element("div", { className: "field" }, ...face.numbers.map(badge)),
    element("p", { className: "label" }, face.tags.join(" · ")),
    element("div", { className: "words" }, ...face.rules.flatMap((rule) => lines(rule, "said")), ...lines(face.flavor, "flavor")),
  );
  holder.hidden = false;
}
