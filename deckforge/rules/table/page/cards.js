// Card faces, and which card or pile is open to be read.
import { h } from "/static/dom.js";

let opened = null;

export const whatIsOpen = () => opened;

export function open(table, what) {
  opened = what;
  table.redraw();
}

export const forget = () => (opened = null);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const nameOf = (table, seat) => table.seats[seat - 1].name;
export const isKnown = (card) => card?.face != null;
export const cardName = (table, card) =>
  isKnown(card) ? table.about.faces[card.face].name : "A hidden card";

export function zoneName(table, zone) {
  if (!zone.seat) return capital(zone.name);
  return `${zone.seat === table.you.seat ? "Your" : `${nameOf(table, zone.seat)}’s`} ${zone.name}`;
}

// An unknown card shows its back. The name lies under the picture, until that has been drawn.
export function face(table, card, isLarge = false) {
  const front = isKnown(card) && `card-${card.face}${isLarge ? "" : "-small"}`;
  const source = table.picture(front || (table.about.is_free ? `back-${card?.back ?? 0}` : "back"));
  const onerror = (event) => (event.target.hidden = true);
  const onload = (event) => event.target.classList.add("drawn");
  return h(
    "span.face",
    h("span", { "aria-hidden": true }, front && cardName(table, card)),
    h("img", { key: source, src: source, alt: "", onerror, onload, draggable: "false" }),
  );
}

const isState = (table, name) => table.about.states?.includes(name);

export const marksOf = (table, card) =>
  Object.entries(card.marks ?? {}).map(([name, value]) => (isState(table, name) ? name : `${name} ${value}`));

export function cardButton(table, card, { isChoice, isDim, isLarge, note, onclick }) {
  const marks = [...marksOf(table, card), note].filter(Boolean);
  const label = [
    cardName(table, card),
    ...marks,
    card.is_turned && "turned",
    card.count && `${card.count} left`,
  ];
  const isSpent = Object.keys(card.marks ?? {}).some((name) => isState(table, name));
  return h(
    "button.card",
    {
      class: [isChoice && "choice", isDim && "dim", card.is_turned && "turned", isSpent && "tilted"],
      "aria-label": [...label, isChoice && "can be chosen"].filter(Boolean).join(", "),
      onclick,
    },
    face(table, card, isLarge),
    marks.length > 0 &&
      h(
        "span.marks",
        marks.map((mark) => h("span", mark)),
      ),
    card.count && h("span.count", card.count),
  );
}

// The top of a sheet: the card, large enough to read, and what can be done with it.
export function reading(table, card, ...actions) {
  const printed = isKnown(card) ? table.about.faces[card.face] : {},
    marks = marksOf(table, card);
  return h(
    ".reading",
    face(table, card, true),
    h(
      ".stack",
      h("h2", cardName(table, card)),
      marks.length > 0 &&
        h(
          "ul.tags",
          marks.map((mark) => h("li", mark)),
        ),
      printed.text && h("p.printed", printed.text),
      printed.is_manual && h("p.warning", "The engine cannot run this text, so it does nothing."),
      actions,
    ),
  );
}
