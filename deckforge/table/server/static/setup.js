// The form in which the host sets a table up. Each change goes to the server, which judges it.
import { h } from "./dom.js";
import { choices, stepper } from "./parts.js";

// A refused change stays in the form, since the next may mend it: a higher start can need a higher goal.
const drafts = new Map();

export const hasRefusedSetup = (table) => Boolean(drafts.get(table.invite)?.refusal);

export function setupForm(table, about, send, lastRefusal, redraw) {
  const draft = drafts.get(table.invite),
    setup = draft?.setup ?? table.plan;
  const variantCalled = (name) => about.ways.find((each) => each.name === name);
  const change = async (changes) => {
    const sent = { setup: { ...setup, ...changes } };
    drafts.set(table.invite, sent);
    const reply = await send(sent.setup);
    if (!reply) sent.refusal = lastRefusal();
    else if (drafts.get(table.invite) === sent) drafts.delete(table.invite);
    redraw();
  };
  const undo = () => {
    drafts.delete(table.invite);
    redraw();
  };
  const seat = (players, more) => change({ players, bots: setup.bots.slice(0, players - 1), ...more });
  const chooseVariant = (name) => {
    const { fewest, most } = variantCalled(name);
    seat(Math.min(most, Math.max(fewest, setup.players)), { variant: name });
  };
  const bot = ([name, character]) => {
    const others = setup.bots.filter((each) => each !== name),
      count = setup.bots.length - others.length;
    const most = table.no_bots ? 0 : setup.players - 1 - others.length;
    const set = (number) => change({ bots: [...others, ...Array(number).fill(name)] });
    return h(
      "li",
      h("span", h("strong.capital", name), h("span.quiet.small", character)),
      stepper(`${name} bots`, count, 0, most, set),
    );
  };
  const option = ({ name, label, usual, choices: listed }) => {
    const value = setup.rules[name] ?? usual,
      set = (given) => change({ rules: { ...setup.rules, [name]: given === usual ? null : given } });
    if (!listed.length) return numberField(label, value, 1, usual ?? "No limit", set);
    const onchange = (event) => set(listed[event.target.selectedIndex][0]);
    const options = listed.map(([each, text]) => h("option", { value: String(each) }, text));
    return h("label.field", label, h("select", { value: String(value), onchange }, options));
  };
  const limit = ({ step, label }) =>
    numberField(label, setup.time[step] || null, "any", "No limit", (seconds) =>
      change({ time: { ...setup.time, [step]: seconds ?? 0 } }),
    );
  const paceLabel = about.anonymous ? "Between batches" : "Before a bot moves";
  const tile = (each) => [each.name, [h("strong", each.label), h("span.small", each.about)]];
  const { fewest, most } = variantCalled(setup.variant);
  return h(
    "section.panel.stack.plan",
    h("h2", "Set up the game"),
    draft?.refusal &&
      h(".row.problem", { role: "alert" }, h("p", draft.refusal), h("button", { onclick: undo }, "Undo")),
    about.ways.length > 1 &&
      choices("Variant", "variant", about.ways.map(tile), setup.variant, chooseVariant, "tiles"),
    !about.is_free && [
      h("ul.lines", h("li", h("strong", "Seats"), stepper("seats", setup.players, fewest, most, seat))),
      h("h3.label", "Bots"),
      h("ul.lines", Object.entries(about.bots).map(bot)),
    ],
    about.options.length > 0 && [
      h("h3.label", about.is_free ? "The cards" : "Rules"),
      h(".fields", { class: about.is_free && "roomy" }, about.options.map(option)),
    ],
    table.warning && !draft?.refusal && h("p.notice", { role: "status" }, table.warning),
    !about.is_free && [
      h("h3.label", "Time, in seconds"),
      h(
        ".fields",
        about.time_limits.map(limit),
        numberField(paceLabel, setup.pace, "any", "As usual", (pace) => change({ pace })),
      ),
    ],
  );
}

function numberField(label, value, step, placeholder, set) {
  const onchange = (event) => set(event.target.value === "" ? null : Number(event.target.value));
  return h("label.field", label, h("input", { type: "number", min: 0, step, placeholder, value, onchange }));
}
