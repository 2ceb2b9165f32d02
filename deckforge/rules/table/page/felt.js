// The seats, the shared zones, the hand and the story. `play` says what a tap on each of them does.
import { h } from "/static/dom.js";
import { counted } from "/static/parts.js";
import { cardButton, face, isKnown, nameOf, open, zoneName } from "./cards.js";

const LATEST_LINES = 3;
const NARROWEST_EDGE = 38; // of a card that another overlaps, in pixels

const zonesOf = (table, seat) => table.scene.zones.filter((zone) => zone.seat === seat);
const isMyHand = (table, zone) => zone.shape === "hand" && zone.seat === table.you.seat;

export function felt(table, play) {
  const count = table.seats.length;
  const others = Array.from({ length: count - 1 }, (_, index) => ((table.you.seat + index) % count) + 1);
  return h(
    ".felt",
    h(
      ".cloth",
      others.length > 0 &&
        h(
          ".others",
          { class: others.length > 1 && "several" },
          others.map((seat) => seatPanel(table, play, seat)),
        ),
      middle(table, play),
      seatPanel(table, play, table.you.seat),
    ),
    story(table),
  );
}

function seatPanel(table, play, seat) {
  const { scene } = table,
    { name, away, bot } = table.seats[seat - 1],
    isMine = seat === table.you.seat;
  const zones = zonesOf(table, seat).filter((zone) => !isMyHand(table, zone));
  // With one opponent there is room to keep an empty row, so that nothing jumps when it fills.
  const rows = zones.filter((zone) => zone.shape === "row" && (zone.size || table.seats.length <= 2));
  const piles = zones.filter((zone) => zone.shape === "hand" || (zone.shape === "pile" && zone.size));
  const isReplaced = bot && !/ bot( \d+)?$/.test(name);
  const note = [scene.out?.includes(seat) && "out", isReplaced && "bot", away && !bot && "away"].find(
    Boolean,
  );
  // While the game goes on, one's own counters are with the hand, where they are always in sight.
  const isBare = isMine && table.phase === "playing";
  if (isBare && !rows.length && !piles.length) return null;
  return h(
    "section.seat",
    {
      class: [isBare && "bare", rows.length > 0 && "wide", !isBare && scene.asked === seat && "asked"],
      "aria-label": isMine ? "Your side" : name,
    },
    h(
      "header",
      h(
        ".who",
        h("h2", h("bdi", isMine ? "You" : name), note && h("small", note)),
        !isBare && counters(table, seat),
      ),
      h(
        ".piles",
        piles.map((zone) => pile(table, play, zone)),
      ),
    ),
    rows.length > 0 &&
      h(
        ".rows",
        rows.map((zone) => row(table, play, zone, rows.length > 1)),
      ),
  );
}

function middle(table, play) {
  const zones = zonesOf(table, null);
  const piles = zones.filter((zone) => zone.shape === "pile" && (zone.size || table.about.is_free));
  const rows = zones.filter((zone) => zone.shape === "row");
  return h(
    "section.middle",
    { "aria-label": "The middle of the table" },
    h(
      ".stock",
      h(
        ".piles",
        piles.map((zone) => pile(table, play, zone)),
      ),
      h(".beside", counters(table, null), play.ornament?.(table), latest(table)),
    ),
    rows.map((zone) => row(table, play, zone, true)),
  );
}

export function counters(table, seat) {
  const chip = (counter) => {
    const { name, value } = counter,
      [, held] = String(value).match(/^seat (\d+)$/) ?? [];
    const words =
      typeof value === "number"
        ? [h("strong", String(value).replace("-", "−")), " ", name]
        : [name, " ", h("strong", held ? nameOf(table, held) : value)];
    const onclick = () => open(table, { counter: name, seat });
    return h("li", { key: name }, table.about.is_free ? h("button.chip", { onclick }, words) : words);
  };
  const own = table.scene.counters.filter((each) => each.seat === seat && each.value !== "none");
  const label = seat === table.you.seat ? "Your counters" : null;
  return own.length > 0 && h("ul.counters", { "aria-label": label }, own.map(chip));
}

function pile(table, play, zone) {
  const [first] = zone.cards,
    isFaceUp = first && (table.about.is_free ? !first.is_down : zone.is_open);
  return h(
    "button.pile",
    {
      key: zone.id,
      class: zone.size > 1 && "thick",
      "aria-label": `${zoneName(table, zone)}, ${counted(zone.size, "card")}`,
      onclick: () => open(table, { zone: zone.id }),
    },
    h(
      "span.top",
      zone.size ? face(table, isFaceUp ? first : { back: first?.back }) : h("span.face.vacant"),
      h("span.count", zone.size),
    ),
    h("span.name", zone.name.replace(/(?<=.) pile$/, "")),
  );
}

export function cardIn(table, play, zone, card, place, more) {
  return cardButton(table, card, {
    ...play.look(table, zone, card, place),
    onclick: () => open(table, { zone: zone.id, place, face: card.face, handle: card.handle }),
    ...more,
  });
}

function row(table, play, zone, isNamed) {
  const item = (card, place) =>
    h(
      "li",
      { key: card.handle ?? `${place} ${card.face}` },
      cardIn(table, play, zone, card, place),
      card.by && h("bdi.giver", card.by === table.you.seat ? "You" : nameOf(table, card.by)),
    );
  const known = zone.cards.reduce((sum, card) => sum + (card.count ?? 1), 0);
  const hidden = Array.from({ length: zone.size - known }, () => h("li", face(table, null)));
  const name = table.about.is_free
    ? h("button.plain.label", { onclick: () => open(table, { zone: zone.id }) }, zone.name)
    : h("h3.label", zone.name);
  return h(
    ".zone",
    { key: zone.id, class: [!zone.size && "empty", zone.cards.length > 8 && "crowded"] },
    (isNamed || !zone.size) && name,
    zone.size > 0 && h("ul.cards", { "aria-label": zoneName(table, zone) }, zone.cards.map(item), hidden),
    zone.last && lastTaken(table, zone),
  );
}

function lastTaken(table, zone) {
  const { seat, cards } = zone.last;
  const taker = seat && (seat === table.you.seat ? "you" : nameOf(table, seat));
  const item = (card) =>
    h("li", cardButton(table, card, { onclick: () => open(table, { face: card.face }) }));
  return h(
    ".last",
    h("p", `Last ${zone.name}`, taker && [", to ", h("bdi", taker)]),
    h("ul", cards.slice(-8).map(item)),
  );
}

// Its cards overlap as held cards do, in as many rows as leave enough of each to tap.
export function hand(table, play) {
  const zone = table.scene.zones.find((each) => isMyHand(table, each));
  if (!zone) return null;
  if (!zone.size)
    return h("p.no-cards", table.about.is_free ? "Tap a pile to draw or deal." : "Your hand is empty.");
  const width = document.querySelector(".hand")?.clientWidth || innerWidth - 24;
  const rows = Math.ceil(zone.size / Math.max(2, Math.floor((width - 110) / NARROWEST_EDGE) + 1));
  const columns = Math.ceil(zone.size / rows);
  const item = (card, place) =>
    h("li", { key: card.handle ?? `${place} ${card.face}` }, cardIn(table, play, zone, card, place));
  return h(
    "ul.hand",
    {
      "aria-label": "Your hand",
      class: [columns === 1 && "single", rows > 1 && "rows"],
      vars: { overlapped: Math.max(1, columns - 1), covered: Math.max(1, rows - 1) },
    },
    zone.cards.map(item),
  );
}

export function contents(table, play, zone) {
  const known = [...zone.cards.entries()].filter(([, card]) => isKnown(card));
  const hidden = zone.size - known.reduce((sum, [, card]) => sum + (card.count ?? 1), 0);
  return [
    known.length > 0 &&
      h(
        "ul.cards.contents",
        known.map(([place, card]) => h("li", cardIn(table, play, zone, card, place, { note: "" }))),
      ),
    known.length > 0 && hidden > 0 && h("p.quiet", `And ${counted(hidden, "card")} that you cannot see.`),
  ];
}

const line = ({ text }) => h("li", text);

// On a phone the story itself is out of sight, below the table.
const latest = (table) =>
  h(
    "ol.latest",
    { "aria-live": "polite", "aria-label": "Just now" },
    table.story.slice(-LATEST_LINES).map(line),
  );

function story(table) {
  const title = table.about.is_free ? "The log" : "The story";
  return h(
    "section.story",
    { tabindex: 0, "aria-label": title },
    h("h2.label", `${title}, latest first`),
    table.story.length
      ? h("ol", table.story.toReversed().map(line))
      : h("p.quiet", "Nothing has happened yet."),
  );
}
