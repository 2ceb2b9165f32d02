// Playing with no rules: what can be done to a card, a pile, a counter and the dice.
import { h } from "/static/dom.js";
import { choices, counted, sheet, stepper } from "/static/parts.js";
import { capital, cardName, isKnown, nameOf, open, reading, zoneName } from "./cards.js";
import { contents } from "./felt.js";

const SIDES = [4, 6, 8, 10, 12, 20];
const wishes = { count: 1, dice: 1, sides: 6, each: true };

export const call = () => false;
export const heading = () => "No rules";
export const isUrgent = () => false;
export const outcome = () => null;

export const look = (table, zone, card) => {
  const isPeeked = zone.shape === "row" && card.is_down && isKnown(card);
  return { isDim: isPeeked, note: isPeeked && "face down" };
};

// A button for a move. One that `stays` leaves its sheet open, to be pressed again.
function action(table, text, move, { isPrimary, stays, label } = {}) {
  const onclick = () => {
    if (!stays) open(table, null);
    table.move(move);
  };
  const disabled = table.phase !== "playing" || table.isBusy;
  return h(
    "button",
    { class: [isPrimary && "primary", stays && "repeats"], "aria-label": label, disabled, onclick },
    text,
  );
}

const wish = (table, name) => (value) => {
  wishes[name] = value;
  table.redraw();
};

export function ornament(table) {
  const { roll } = table.scene;
  return (
    roll &&
    h(
      ".dice",
      { role: "img", "aria-label": `${nameOf(table, roll.seat)} rolled ${roll.numbers.join(", ")}` },
      roll.numbers.map((number) => h("span", number)),
    )
  );
}

export function prompt(table) {
  const tool = (text, name) => h("button", { onclick: () => open(table, { tool: name }) }, text);
  const undo = () => table.move({ do: "undo", number: table.scene.undo });
  return h(
    ".answers.tools",
    tool("Dice", "dice"),
    tool("Counters", "counter"),
    h("button", { disabled: table.isBusy || !table.scene.undo, onclick: undo }, "Undo"),
  );
}

export function openSheet(table, opened) {
  const [title, ...content] = sheetOf(table, opened) ?? [];
  return title && sheet(title, () => open(table, null), content);
}

// Its title and its content, or nothing if what was open has gone.
function sheetOf(table, opened) {
  if (opened.tool) return opened.tool === "dice" ? dice(table) : newCounter(table);
  if (opened.counter) return counter(table, opened);
  const zone = table.scene.zones.find((each) => each.id === opened.zone);
  if (!opened.handle) return pile(table, zone);
  const card = zone.cards.find((each) => each.handle === opened.handle);
  return card && [cardName(table, card), reading(table, card, cardActions(table, zone, card))];
}

function cardActions(table, zone, card) {
  const me = table.you.seat,
    isHeld = zone.shape === "hand",
    isInRow = zone.shape === "row";
  const act = (text, kind, more, options) =>
    action(table, text, { do: kind, card: card.handle, ...more }, options);
  const move = (text, to, more, options) => zone.id !== to && act(text, "move", { to, ...more }, options);
  const asItLies = isInRow && { up: !card.is_down };
  const others = table.seats.map((_, index) => index + 1).filter((seat) => seat !== me);
  const piles = table.scene.zones.filter((each) => each.shape === "pile" && each.id !== "discards");
  const mark = (text, by, label) => act(text, "mark", { by }, { stays: true, label });
  return [
    h(
      ".actions",
      isHeld && move("Play", `area-${me}`, {}, { isPrimary: true }),
      isHeld && move("Play face down", `area-${me}`, { up: false }),
      !isHeld && act("Flip", "flip"),
      isInRow && act("Turn", "turn"),
      move("Take", `hand-${me}`),
      move("Discard", "discards"),
      move("To the table", "table", asItLies),
      !isHeld && move("To my area", `area-${me}`, asItLies),
      isHeld && act("Show", "flip"),
      !isKnown(card) && act("Look", "look", {}, { stays: true }),
      act("Return on top", "return"),
      act("Return under", "return", { under: true }),
      others.map((seat) => move(["Pass to ", h("bdi", nameOf(table, seat))], `hand-${seat}`)),
    ),
    isInRow &&
      h(
        ".row",
        "Counters on it",
        h(".answers", mark("−1", -1, "Take a counter off"), mark("+1", 1, "Add a counter")),
      ),
    piles.length > 1 &&
      h(
        "details",
        h("summary", "Put it on another pile"),
        h(
          ".actions",
          piles.map((each) => move(capital(each.name), each.id, { up: false })),
        ),
      ),
  ];
}

function pile(table, zone) {
  const title = zoneName(table, zone),
    [top] = zone.cards,
    count = Math.min(wishes.count, zone.size);
  const act = (text, kind, more, options) =>
    action(table, text, { do: kind, pile: zone.id, ...more }, options);
  const returnAll = action(table, "Return all to their piles", { do: "gather", area: zone.id });
  const ofAPile = () => [
    h(".row", "How many", stepper("cards", count, 1, zone.size, wish(table, "count"))),
    h(
      ".actions",
      act(`Draw ${count}`, "draw", { count }, { isPrimary: true }),
      act(`Deal ${count} to each`, "deal", { count }),
      act("Shuffle", "shuffle"),
      action(table, "Top card to the table", { do: "move", card: top.handle, to: "table" }),
      action(table, "Flip the top card", { do: "flip", card: top.handle }),
      act("Look through", "search", {}, { stays: true }),
      zone.id === "discards" ? returnAll : action(table, "Gather all cards", { do: "gather" }),
    ),
  ];
  return [
    title,
    h("h2", title),
    h("p.quiet", counted(zone.size, "card")),
    zone.size > 0 && (zone.shape === "pile" ? ofAPile() : returnAll),
    zone.shape === "pile" && !zone.size && action(table, "Gather all cards", { do: "gather" }),
    contents(table, { look }, zone),
  ];
}

function counter(table, { counter: name, seat }) {
  const kept = table.scene.counters.find((each) => each.name === name && each.seat === seat);
  if (!kept) return null;
  const title = zoneName(table, kept);
  const change = (by) =>
    action(table, by > 0 ? `+${by}` : `−${-by}`, { do: "count", name, of: seat, by }, { stays: true });
  return [
    title,
    h("h2", title),
    h(
      ".tally",
      change(-5),
      change(-1),
      h("output", String(kept.value).replace("-", "−")),
      change(1),
      change(5),
    ),
    action(table, "Remove this counter", { do: "remove counter", name }),
  ];
}

function dice(table) {
  const { dice: count, sides } = wishes;
  const kinds = SIDES.map((each) => [each, `d${each}`]);
  return [
    "Dice",
    h("h2", "Dice"),
    choices("Sides", "sides", kinds, sides, wish(table, "sides")),
    h(".row", "How many", stepper("dice", count, 1, 12, wish(table, "dice"))),
    action(table, `Roll ${count}d${sides}`, { do: "roll", dice: count, sides }, { isPrimary: true }),
  ];
}

function newCounter(table) {
  const onsubmit = (event) => {
    event.preventDefault();
    const form = new FormData(event.target);
    open(table, null);
    table.move({
      do: "add counter",
      name: form.get("name"),
      start: Number(form.get("start")),
      each: wishes.each,
    });
  };
  const owners = [
    [true, "For each player"],
    [false, "One for all"],
  ];
  return [
    "A new counter",
    h(
      "form.stack",
      { onsubmit },
      h("h2", "A new counter"),
      h(
        ".actions",
        h(
          "label.field",
          "Name",
          h("input", { name: "name", required: true, maxlength: 20, placeholder: "life" }),
        ),
        h("label.field", "Starts at", h("input", { name: "start", type: "number", placeholder: "0" })),
      ),
      choices("Whose", "whose", owners, wishes.each, wish(table, "each")),
      h("button.primary", { disabled: table.isBusy }, "Add the counter"),
    ),
  ];
}
