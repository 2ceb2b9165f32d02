// How seats, proposals and sentences are shown.
import { h } from "/static/dom.js";
import { counted } from "/static/parts.js";

export const VERBS = ["give", "take", "look"];
export const allSeats = (table) => table.seats.map((_, index) => index + 1);
export const otherSeats = (table) => allSeats(table).filter((seat) => seat !== table.you.seat);
export const aliasOf = (table, seat) => table.seats[seat - 1].name;
export const authorOf = (name) => Number(name.split(".")[0]);
export const verbOf = (proposal) => VERBS.find((verb) => verb in proposal);

export const art = (table, name) =>
  table.about.art.includes(name) &&
  h("span.art", { class: name }, h("img", { src: table.picture(name), alt: "" }));

export function badge(table, seat) {
  const shape = table.about.art.includes(`seat-${seat}`) ? `url("${table.picture(`seat-${seat}`)}")` : null;
  return h("span.badge", { class: shape && "shaped", vars: { shape, seat: `var(--seat-${seat})` } }, seat);
}

export const nameplate = (table, seat) => h("span.nameplate", badge(table, seat), aliasOf(table, seat));

export const mention = (table, seat) =>
  h("strong.mention", { vars: { seat: `var(--seat-${seat})` } }, aliasOf(table, seat));

// Sentences name seats by number, and people think of them by alias.
export function withAliases(table, text) {
  const wording = table.about.seat_wording;
  if (table.scene.rules.talk !== "vocabulary" || !wording) return text;
  const [before, after] = wording
    .split("<n>")
    .map((part) => part.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pieces = text.split(
    new RegExp(
      `${before && `${before} ?`}(?<![\\d.])([1-${table.seats.length}])(?!\\.?\\d)${after && ` ?${after}`}`,
    ),
  );
  return pieces.map((piece, index) => (index % 2 ? mention(table, Number(piece)) : piece));
}

export function inWords(table, proposal) {
  const verb = verbOf(proposal),
    player = proposal[verb] === table.you.seat ? h("strong", "you") : mention(table, proposal[verb]);
  if (verb === "look") return ["Look at ", player];
  const amount = counted(proposal.points, "point");
  return verb === "give" ? ["Give ", player, ` ${amount}`] : [`Take ${amount} from `, player];
}
