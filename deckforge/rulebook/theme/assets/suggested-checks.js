// What lint would refuse in a suggested card, said while it can still be mended.

/** `known` is what the build wrote in suggest-data.js. Each check gives a sentence, or nothing. */
function suggestionChecks(known) {
  const LINE = 45; // About the letters in a line of a card's smallest text.
  const lower = (text) => text.normalize("NFKC").toLowerCase();
  const spelt = (name) => lower(name).replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
  const idOf = (name) => lower(name).match(/[\p{L}\p{N}\p{M}]+/gu)?.join("-") ?? name;
  const lookOf = (name) =>
    name.normalize("NFKD").replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{S}\p{M}]/gu, "")
      .replace(/[I1]/g, "l").toLowerCase().replace(/i/g, "l").replace(/0/g, "o").replace(/m/g, "rn");
  const ids = new Set([...known.ids.map(lower), ...known.names.map(idOf)]);
  const names = new Set(known.names.map(spelt));
  const looks = known.hasRuleset ? known.names.map(lookOf) : [];
  const icons = new Set(known.icons.map(lower));
  const styles = new Set([...known.styles.map(lower), "b", "i", "u", "s", "sup", "sub"]);

  function isAlike(name, other) {
    const look = lookOf(name);
    if (!/[a-z]/.test(look) || !/[\u0370-\u052f]/.test(look)) return look === other;
    // Among Latin letters, a Greek or Cyrillic one may pass for any.
    return new RegExp(`^${look.replace(/[^\w\u0370-\u052f]/g, ".").replace(/[\u0370-\u052f]/g, "(?:.|rn)")}$`).test(other);
  }

  function name(typed) {
    if (ids.has(idOf(typed))) return say("The deck has a card of that name. Choose another.");
    const index = looks.findIndex((other) => isAlike(typed, other));
    return index < 0 ? "" : say("That name is too like “{name}”. Choose another.", { name: known.names[index] });
  }

  function characters(text) {
    const prints = (character) => {
      const code = character.codePointAt(0);
      if (character === "\n" || (known.takesAnyLetter && /[\p{L}\p{M}\p{N}\p{P}\p{Z}]/u.test(character))) return true;
      return !/\p{Cc}/u.test(character) && known.printable.some(([first, last]) => first <= code && code <= last);
    };
    const missing = [...text].find((character) => !prints(character));
    return missing ? say("The cards cannot print “{text}”. Take it out.", { text: missing }) : "";
  }

  function marks(text) {
    const pattern = /\\.|\{\{[^{}]*\}\}|\{([\p{L}\p{N}_-]+)\}|\[\[([^[\]\n]+)\]\]|\{(\p{L}[\p{L}\p{N}_]*):(?=[^]*\})/gu;
    for (const [whole, icon, card, style] of text.matchAll(pattern)) {
      if (card && !names.has(spelt(card))) return say("No card is called “{name}”.", { name: card });
      const isStyle = style && (styles.has(lower(style)) || CSS.supports("color", style));
      if ((icon && !icons.has(lower(icon))) || (style && !isStyle)) {
        return say("The cards cannot print “{text}”. Take it out.", { text: whole });
      }
    }
    return "";
  }

  /** How much of its room a text takes. Capitals and new lines take more than other letters. */
  function share(field, text = "") {
    const count = (pattern) => text.match(pattern)?.length ?? 0;
    const width = text.length + 0.4 * count(/\p{Lu}(?=\p{Lu})/gu) + 0.4 * count(/[MWmw]/g) + count(/[\u2e80-\ud7ff]/g);
    return known.room[field] ? (width + LINE * 0.8 * count(/\n/g)) / known.room[field] : 0;
  }

  /** `printed` has each field's words as they would be on the card. */
  function room(field, printed) {
    const together = known.sharesRoom && ["text", "flavor"].includes(field) ? ["text", "flavor"] : [field];
    const areBoth = together.length > 1 && together.every((each) => printed[each]);
    const gap = areBoth ? LINE / known.room.text : 0;
    const taken = together.reduce((sum, each) => sum + share(each, printed[each]), gap);
    return printed[field] && taken > 1 ? say("That is more than fits on the card. Shorten it.") : "";
  }

  return { name, characters, marks, room };
}
