// Writes the form as a YAML card. A ruleset's script adds its own fields through `suggestion.parts`.
const suggestion = {
  form: document.querySelector(".suggestion form"),
  /** Each is given the card so far, and adds to it. */
  parts: [],
};

if (suggestion.form) {
  const { form } = suggestion;
  const output = document.querySelector(".submission pre code");
  const problem = document.querySelector(".problem");
  const typed = (name) => form.elements.namedItem(name).value.trim();
  let taken = new Set();

  /** JSON's quoting is YAML's too, but for a few characters that YAML will not take as they are. */
  function scalar(value) {
    if (typeof value !== "string") return String(value);
    if (/^[a-z]\w*([ -]\w+)*$/i.test(value) && !/^(true|false|null|yes|no|on|off)$/i.test(value)) return value;
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
  }

  function flow(value) {
    if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
    return typeof value === "object" ? `{${lines(value).join(", ")}}` : scalar(value);
  }

  const lines = (table) => Object.entries(table).map(([key, value]) => `${scalar(key)}: ${flow(value)}`);

  function update() {
    const card = { name: typed("name") };
    for (const part of suggestion.parts) part(card);
    for (const control of form.querySelectorAll("[name^='own-']")) {
      const value = control.value.trim();
      const isNumber = /^-?(0|[1-9]\d{0,14})$/.test(value) || control.type === "number";
      if (value) card[control.name.slice("own-".length)] = isNumber ? Number(value) : value;
    }
    for (const name of ["text", "flavor"]) if (typed(name)) card[name] = typed(name);
    output.textContent = `${lines(card).join("\n")}\n`;
    const invalid = [...form.querySelectorAll(":is(input, select):invalid")].find((each) => !each.closest("[hidden]"));
    problem.textContent =
      (!card.name && say("Give your card a name.")) ||
      (taken.has(folded(card.name)) && say("The deck has a card of that name. Choose another.")) ||
      (invalid && `${invalid.labels[0].firstChild.textContent.trim()}: ${invalid.validationMessage}`) ||
      "";
  }

  function save() {
    const name = folded(typed("name")).replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "card";
    const href = URL.createObjectURL(new Blob([output.textContent], { type: "application/yaml" }));
    element("a", { href, download: `${name}.yaml` }).click();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", update);
  const learnNames = ({ cards }) => {
    taken = new Set(cards.map((card) => folded(card.title)));
    update();
  };
  form.addEventListener("focusin", () => loadIndex().then(learnNames), { once: true });
  document.querySelector(".submission .actions").addEventListener("click", ({ target }) => {
    if (!target.value) return;
    if (problem.textContent) return announce(problem.textContent);
    if (target.value === "save") save();
    else copy(output.textContent, say("Card copied"), say("Select the text and copy it"));
  });
  queueMicrotask(update); // Once the ruleset's script has added its part.
}
