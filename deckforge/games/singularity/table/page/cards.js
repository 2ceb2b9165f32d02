// Card faces, and the sheet on which a card is read and played.
import { h } from "/static/dom.js";
import { sheet } from "/static/parts.js";
import { forecast } from "./tracks.js";

let open = null; // { name, inHand }, or { actions: true }
let doubted = null;

export function look(table, what) {
  [open, doubted] = [what, null];
  table.redraw();
}

// With no name, a card's back. The name lies under the picture, for a deck that could not be drawn.
export function face(table, name, isLarge = false) {
  const file = name ? `${table.about.cards[name]}${isLarge ? "" : "-small"}` : "back";
  const onerror = (event) => (event.target.hidden = true);
  return h(
    "span.face",
    h("span", { "aria-hidden": true }, name),
    h("img", { key: table.picture(file), src: table.picture(file), alt: "", onerror }),
  );
}

export const cardButton = (table, name, label) =>
  h("button.card", { "aria-label": label || name, onclick: () => look(table, { name }) }, face(table, name));

export function cardSheet(table) {
  if (open?.actions && !table.scene.actions.length) open = null;
  if (!open) return null;
  const close = () => look(table, null);
  // Closed first, so that a refusal is not hidden behind it.
  const make = (choice) => () => {
    close();
    table.move(choice.move);
  };
  if (open.actions)
    return sheet(
      "Instead of playing a card",
      close,
      h("h2", "Instead of playing a card"),
      table.scene.actions.map((each) => action(table, each, make)),
    );
  const { name } = open,
    choice = open.inHand && table.scene.cards.find((each) => each.label === name);
  return sheet(
    name,
    close,
    h(
      ".reading",
      face(table, name, true),
      h(".stack", h("h2", name), h("p.rule", table.about.rules[name]), choice && ways(table, choice, make)),
    ),
  );
}

function ways(table, choice, make) {
  if (choice.refusal)
    return h("p.warning", `Not now. It ${choice.refusal[0].toLowerCase()}${choice.refusal.slice(1)}`);
  if (choice.move)
    return [forecast(table, choice.after), remark(choice), button(table, choice, make, "Play this card")];
  if (!choice.choices.length) return h("p.quiet", "You can play it on your turn, if nothing changes.");
  const verb = choice.question.split(" ")[0];
  const target = (each) =>
    h(
      "li",
      face(table, each.label),
      h(
        ".stack",
        forecast(table, each.after),
        remark(each),
        button(table, each, make, `${verb} ${each.label}`),
      ),
    );
  return [h("h3.label", choice.question), h("ul.targets", choice.choices.map(target))];
}

export const remark = (choice) =>
  choice.warning ? h("p.warning", choice.warning) : choice.promise && h("p.promise", choice.promise);

// A move with a warning, such as one that ends the world, asks first.
export function button(table, choice, make, text) {
  const key = `${table.step?.id} ${JSON.stringify(choice.move)}`,
    disabled = table.isBusy;
  const doubt = (about) => () => {
    doubted = about;
    table.redraw();
  };
  if (!choice.warning) return h("button.move.primary", { disabled, onclick: make(choice) }, text);
  if (doubted !== key) return h("button.move.perilous", { disabled, onclick: doubt(key) }, `${text}…`);
  return h(
    ".row.doubt",
    h("strong", { role: "alert" }, "Are you sure?"),
    h("button.move.perilous", { disabled, onclick: make(choice) }, "Yes, do it"),
    h("button.primary", { onclick: doubt(null) }, "No"),
  );
}

const action = (table, choice, make) =>
  h(".stack.action", h("p", choice.detail || choice.warning), button(table, choice, make, choice.label));
