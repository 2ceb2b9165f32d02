// Singularity's table: the tracks, the players, what has been played, and the hand.
import { h } from "/static/dom.js";
import { clock, counted } from "/static/parts.js";
import { cardButton, cardSheet, face, look } from "./cards.js";
import { replies } from "./replies.js";
import { tracks } from "./tracks.js";

const isMyTurn = (table) => table.scene.to_move.includes(table.you.seat);
const nameOf = (table, seat) => table.seats[seat - 1].name;

export const heading = (table) => `Round ${table.scene.rounds}`;
export const call = (table) => isMyTurn(table) && (table.scene.question ? "Your choice" : "Your turn");
export const chapter = () => "playing";

export function emblem(table) {
  const names = Object.keys(table.about.cards),
    pick = (share) => names[Math.floor(names.length * share)];
  return h(
    ".fan",
    { "aria-hidden": true },
    face(table, pick(0.3)),
    face(table, pick(0.5)),
    face(table, null),
  );
}

export function outcome(table) {
  const { result, you, story } = table;
  const [, title, rest] = story.at(-1).text.match(/^(.*?)[!:] (.*)$/s) ?? [
    null,
    "The end",
    story.at(-1).text,
  ];
  const score = (points, index) =>
    h("li", `${nameOf(table, index + 1)}: ${points > 0 ? "+" : ""}${String(points).replace("-", "−")}`);
  return h(
    "section.panel.stack.outcome",
    { class: result.ending, role: "status" },
    result.winners.includes(you.seat) && h("p.label", "You win"),
    h("h2", title),
    h("p", rest[0].toUpperCase(), rest.slice(1)),
    h("ul.tags", { "aria-label": "Tournament points" }, result.scores.map(score)),
  );
}

export function draw(table) {
  return [
    h(
      ".board",
      h(".stack", tracks(table), players(table), lately(table)),
      h(".stack", inPlay(table), history(table)),
    ),
    table.phase === "playing" && dock(table),
    cardSheet(table),
  ];
}

function players(table) {
  const { scene } = table;
  const skips = (seat) => (scene.skips?.includes(seat) ? ", to miss a turn" : "");
  const player = ({ name, away }, index) => {
    const seat = index + 1,
      isToMove = scene.to_move.includes(seat);
    const note = !scene.seated.includes(seat)
      ? "left"
      : away
        ? "away"
        : counted(scene.hand_sizes[index], "card") + skips(seat);
    return h(
      "li",
      { "aria-current": isToMove },
      h("strong", seat === table.you.seat ? "You" : name),
      h("span", note),
    );
  };
  return h(
    "ol.players",
    { "aria-label": "Order of play" },
    table.seats.map(player),
    h("li.world", h("strong", "World"), h("span", `deck ${scene.deck_size}${skips("world")}`)),
  );
}

// One time round the table, so the world's last move is always among them.
function lately(table) {
  const moves = [...table.story.entries()].filter(([, event]) => event.seat !== null || event.cards.length);
  const lastOfWorld = moves.findLastIndex(([, event]) => event.seat === "world");
  const first = Math.min(
    moves.length - table.scene.seated.length - 1,
    lastOfWorld < 0 ? Infinity : lastOfWorld,
  );
  const shown = moves.slice(Math.max(0, first)).reverse();
  const move = ([index, { seat, text, cards }]) =>
    h(
      "li",
      { key: `${index} ${text}`, class: seat === "world" && "world" },
      cards.length ? cardButton(table, cards[0]) : face(table, null),
      h("p", text),
    );
  return h(
    "section.lately",
    h("h2.label", "Latest moves"),
    h("ol", { "aria-live": "polite" }, shown.map(move)),
    !shown.length && h("p.quiet", "Nothing has been played yet."),
  );
}

function inPlay(table) {
  const { in_play: names, bans, in_force: laws } = table.scene;
  const card = (name) => {
    const ban = bans.find((each) => each.target === name)?.ban;
    return h(
      "li",
      { key: name, class: ban && "banned" },
      cardButton(table, name, ban && `${name}, banned`),
      ban && cardButton(table, ban, `${ban}, on ${name}`),
    );
  };
  return h(
    "section.in-play",
    h("h2.label", "In play"),
    laws && h("p.laws", laws),
    names.length
      ? h("ul", names.map(card))
      : h("p.empty", "Technologies and Events stay here once they are played."),
  );
}

function history(table) {
  const line = (event) => h("li", h("span.quiet", `Round ${event.round}`), event.text);
  return (
    table.story.length > 0 &&
    h("details.history", h("summary", "The whole story"), h("ol", table.story.map(line)))
  );
}

function dock(table) {
  const { scene } = table,
    { question } = scene,
    isAsked = Boolean(question) && isMyTurn(table),
    isMine = isMyTurn(table) && !question,
    canPlay = scene.moves.some((move) => move.play);
  const advice = !scene.seated.includes(table.you.seat)
    ? "You have left the game, and can watch to the end."
    : question
      ? `${question.card}: ${question.sentence}`
      : adviceOnHand(isMine, canPlay);
  const who = isMyTurn(table)
    ? call(table)
    : `${nameOf(table, scene.to_move[0])} is to ${question ? "choose" : "play"}`;
  const card = (choice, index) => {
    const isPlayable = Boolean(choice.move || choice.choices.length);
    const label = `${choice.label}${isMine && !isPlayable ? ", cannot be played" : ""}`;
    return h(
      "li",
      { key: `${index} ${choice.label}`, class: isMine && (isPlayable ? "playable" : "unplayable") },
      h(
        "button.card",
        { "aria-label": label, onclick: () => look(table, { name: choice.label, inHand: true }) },
        face(table, choice.label, true),
      ),
    );
  };
  return h(
    "section.dock",
    { class: isMyTurn(table) && "mine", "aria-label": "Your hand" },
    h(
      ".prompt",
      h("p", { role: "status" }, h("strong", who), h("span", advice)),
      clock(table),
      isMine &&
        h(
          "button",
          { class: !canPlay && "primary", onclick: () => look(table, { actions: true }) },
          "Redraw…",
        ),
    ),
    h(".held", isAsked && replies(table), h("ul.hand", scene.cards.map(card))),
  );
}

function adviceOnHand(isMine, canPlay) {
  if (!isMine) return "Pick a card to read it.";
  return canPlay ? "Pick a card to see what it would do." : "No card of yours can be played now.";
}
