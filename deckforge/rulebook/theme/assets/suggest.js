// Writes the form as a YAML card. A ruleset's script adds its own fields through `suggestion.parts`.
const suggestion = {
  form: document.querySelector(".suggestion form"),
  /** Each is given the card so far and its face (see suggested-card.js), and adds to them. */
  parts: [],
  /** Lists of words that may stand for one another in the game's sentences. */
  swaps: [],
};

if (suggestion.form) {
  const { form } = suggestion;
  const output = document.querySelector(".submission pre code");
  const problem = document.querySelector(".problem");
  const sketch = document.querySelector(".sketch");
  const routes = [...document.querySelectorAll("[data-route]")];
  const tidied = (text) => text.normalize("NFC").replace(/[^\S\n]+/g, " ").trim();
  const typed = (name) => tidied(form.elements.namedItem(name)?.value ?? "");
  const labelOf = (control) => control.labels[0].firstChild.textContent.trim();
  let checks, faulty, written;

  /** JSON's quoting is YAML's too, but for a few characters that YAML will not take as they are. */
  function scalar(value) {
    if (typeof value !== "string") return String(value);
    // A mail program may break a long line, which only a text in quotes survives.
    const isPlain = value.length < 40 && /^[a-z]\w*([ -]\w+)*$/i.test(value);
    if (isPlain && !/^(true|false|null|yes|no|on|off)$/i.test(value)) return value;
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
  }

  function flow(value) {
    if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
    return typeof value === "object" ? `{${lines(value).join(", ")}}` : scalar(value);
  }

  const lines = (table) => Object.entries(table).map(([key, value]) => `${scalar(key)}: ${flow(value)}`);

  function addOwnField(control, card, face) {
    const [name, text, label] = [control.name.slice("own-".length), tidied(control.value), labelOf(control)];
    if (!text) return;
    const { type } = control.dataset;
    if (type === "bool") {
      card[name] = text === "true";
      if (card[name]) face.tags.push(label);
    } else if (control.type === "number" || (/^-?(0|[1-9]\d{0,14})$/.test(text) && type !== "list")) {
      card[name] = Number(text);
      face.numbers.push({ label, value: card[name] });
    } else {
      card[name] = type === "list" ? text.split("\n").map(tidied).filter(Boolean) : text;
      if (control.closest(".short") && type !== "card") face.tags.push(text);
      else face.rules.push(`**${label}:** ${text}`);
    }
  }

  /** The first control that must change, and why. `worded` has the rules that a ruleset prints with the text. */
  function fault(card, worded) {
    const name = form.elements.namedItem("name");
    const ofName = card.name ? checks?.name(card.name) : say("Give your card a name.");
    if (ofName) return [name, ofName];
    const printed = { ...card, text: [...worded, card.text].filter(Boolean).join("\n").replace(/\*/g, "") };
    for (const control of form.querySelectorAll("input[name], select[name], textarea[name]")) {
      if (control.closest("[hidden]") || !control.labels?.length) continue;
      const field = control.name.replace(/^own-/, "");
      const isFree = checks && ["text", "textarea"].includes(control.type);
      const text = tidied(control.value);
      const isWritten = field === "text" && card.text; // Its sentences may all be the game's.
      const reason =
        (!isWritten && control.validationMessage) ||
        (control.required && !text && !isWritten && say("Fill this in.")) ||
        (isFree && (checks.characters(text) || (control !== name && checks.marks(text)))) ||
        (isFree && typeof printed[field] === "string" && checks.room(field, printed));
      if (reason) return [control, `${labelOf(control)}: ${reason}`];
    }
    return [null, ""];
  }

  function update() {
    const card = { name: typed("name") };
    const face = { name: card.name, tags: [], numbers: [], rules: [], flavor: typed("flavor") };
    for (const part of suggestion.parts) part(card, face);
    const worded = [...face.rules];
    for (const control of form.querySelectorAll("[name^='own-']")) addOwnField(control, card, face);
    // A ruleset that keeps its sentences apart has taken them, as `effects`.
    const sentences = typed("sentences").split("\n").filter((each) => !card.effects?.includes(each));
    const text = [...sentences, typed("text")].filter(Boolean).join("\n");
    if (text) face.rules.push((card.text = text));
    if (face.flavor) card.flavor = face.flavor;

    const stem = folded(card.name).match(/[\p{L}\p{N}\p{M}]+/gu)?.join("-").normalize("NFC") ?? "card";
    written = { name: card.name, file: `${stem}.yaml`, text: `${lines(card).join("\n")}\n` };
    output.textContent = written.text;
    if (sketch) sketchSuggestion(sketch, face);
    faulty?.removeAttribute("aria-invalid");
    [faulty, problem.textContent] = fault(card, worded);
    if (card.name) faulty?.setAttribute("aria-invalid", "true");
    for (const link of routes) addressSuggestion(link, faulty ? { ...written, text: "" } : written);
  }

  function send(event) {
    const { target } = event;
    if (!target.value && !routes.includes(target)) return;
    if (faulty) {
      event.preventDefault();
      faulty.focus();
      announce(problem.textContent);
    } else if (target.value === "save") {
      saveSuggestion(written);
    } else if (target.value) {
      copy(written.text, say("Card copied"), say("Select the text and copy it"));
    } else if (!addressSuggestion(target, written)) {
      copy(written.text, say("Your card is copied. Paste it there."), say("Select the text and copy it"));
      document.querySelector(".as-file").open = true;
    }
  }

  function learn() {
    checks = suggestionChecks(window.knownOfTheDeck);
    update();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", update);
  document.querySelector(".submission .actions").addEventListener("click", send);
  document.querySelector(".as-file")?.removeAttribute("open");
  document.head.append(element("script", { src: `${root}assets/suggest-data.js`, onload: learn }));
  // Once the ruleset's script has added its part.
  queueMicrotask(() => {
    offerPhrases(form, suggestion.swaps);
    offerIcons(form);
    update();
  });
}
