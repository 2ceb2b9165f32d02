// Builds a sentence from left to right, offering only what the grammar allows next.
import { h } from "/static/dom.js";
import { stepper } from "/static/parts.js";
import { aliasOf, badge, withAliases } from "./names.js";

const isText = (part) => typeof part === "string";

// `history` holds the sentence's parts after each choice, so that one can be taken back.
export const emptySentence = () => ({ history: [[{ slot: "sentence" }]], number: 1 });

// A slot with only one form needs no choice.
const settled = (grammar, parts) =>
  parts.flatMap((part) =>
    part.slot && grammar[part.slot].length === 1 ? settled(grammar, grammar[part.slot][0].parts) : [part],
  );

const partsOf = (grammar, sentence) => settled(grammar, sentence.history.at(-1));
const spelt = (parts) =>
  parts
    .map((part) => (isText(part) ? part : "…"))
    .join(" ")
    .replaceAll("… …", "…")
    .replace(/\b1 points\b/g, "1 point");

// Empty until the sentence is whole.
export function textOf(grammar, sentence) {
  const parts = partsOf(grammar, sentence);
  return parts.every(isText) ? parts.join(" ") : "";
}

export function builder(table, sentence, change) {
  const { grammar } = table.scene,
    parts = partsOf(grammar, sentence),
    at = parts.findIndex((part) => !isText(part));
  const choose = (filling) =>
    change({ history: [...sentence.history, [...parts.slice(0, at), ...filling, ...parts.slice(at + 1)]] });
  const word = (content, filling) =>
    h("button.word", { type: "button", onclick: () => choose(filling) }, content);
  const offer = ({ word: name, parts: own }) => {
    const form = settled(grammar, own),
      blank = form.find((part) => part.one_of || part.number);
    const filled = (value) => form.map((part) => (part === blank ? String(value) : part));
    if (!blank) return word(spelt(form), form);
    if (name === "seat")
      return blank.one_of.map((seat) =>
        word([badge(table, Number(seat)), aliasOf(table, Number(seat))], filled(seat)),
      );
    if (blank.one_of)
      return form.length > 1
        ? word(spelt(form), form)
        : blank.one_of.map((value) => word(value, filled(value)));
    const number = Math.min(sentence.number, blank.number[1]);
    return h(
      ".amount",
      stepper("points", number, ...blank.number, (value) => change({ number: value })),
      word(spelt(filled(number)), filled(number)),
    );
  };
  const isBegun = sentence.history.length > 1;
  // The button that was pressed is gone, so a keyboard would lose its place.
  const keepFocus = (words) => {
    if (
      words.dataset.step !== String(sentence.history.length) &&
      words.dataset.step &&
      document.activeElement === document.body
    ) {
      (words.querySelector("button:enabled") ?? words.closest("form").querySelector(".primary"))?.focus({
        preventScroll: true,
      });
    }
    words.dataset.step = sentence.history.length;
  };
  const options = at < 0 ? [] : parts[at].slot ? grammar[parts[at].slot] : [{ parts: [parts[at]] }];
  return [
    h(
      ".sentence",
      h(
        "p",
        { role: "status", class: !isBegun && "quiet" },
        isBegun ? withAliases(table, spelt(parts)) : "Pick words to make a sentence",
      ),
      isBegun &&
        h(
          "button.plain",
          { type: "button", onclick: () => change({ history: sentence.history.slice(0, -1) }) },
          "Undo",
        ),
    ),
    h(
      ".words",
      { role: "group", "aria-label": "What can come next", after: keepFocus },
      h("div", { key: sentence.history.length }, options.map(offer)),
    ),
  ];
}
