// The form in which the host sets a table up. Each change goes to the server, which judges it.
import { h } from "./dom.js";
import { choices, stepper } from "./parts.js";

// A refused change stays in the form, since the next may mend it: a higher start can need a higher goal.
const drafts = new Map();

export const hasRefusedPlan = (table) => Boolean(drafts.get(table.invite)?.refusal);

export function planForm(table, about, send, lastRefusal, redraw) {
  const draft = drafts.get(table.invite),
    plan = draft?.plan ?? table.plan;
  const way = about.ways.find((each) => each.name === plan.variant);
  const change = async (changes) => {
    const sent = { plan: { ...plan, ...changes } };
    drafts.set(table.invite, sent);
    const reply = await send(sent.plan);
    if (!reply) sent.refusal = lastRefusal();
    else if (drafts.get(table.invite) === sent) drafts.delete(table.invite);
    redraw();
  };
  const undo = () => {
    drafts.delete(table.invite);
    redraw();
  };
  const seat = (players, more) => change({ players, bots: plan.bots.slice(0, players - 1), ...more });
  const chooseWay = (name) => {
    const { fewest, most } = about.ways.find((each) => each.name === name);
    seat(Math.min(most, Math.max(fewest, plan.players)), { variant: name });
  };
  const bot = ([name, character]) => {
    const others = plan.bots.filter((each) => each !== name),
      count = plan.bots.length - others.length;
    const most = table.no_bots ? 0 : plan.players - 1 - others.length;
    const set = (number) => change({ bots: [...others, ...Array(number).fill(name)] });
    return h(
      "li",
      h("span", h("strong.capital", name), h("span.quiet.small", character)),
      stepper(`${name} bots`, count, 0, most, set),
    );
  };
  const option = ({ name, label, usual, choices: listed }) => {
    const value = plan.rules[name] ?? usual,
      set = (given) => change({ rules: { ...plan.rules, [name]: given === usual ? null : given } });
    if (!listed.length) return numberField(label, value, 1, set);
    const onchange = (event) => set(listed[event.target.selectedIndex][0]);
    const options = listed.map(([each, text]) => h("option", { value: String(each) }, text));
    return h("label.field", label, h("select", { value: String(value), onchange }, options));
  };
  const limit = ({ step, label }) =>
    numberField(label, plan.time[step] || null, "any", (seconds) =>
      change({ time: { ...plan.time, [step]: seconds ?? 0 } }),
    );
  const ways = about.ways.map((each) => [each.name, [h("strong", each.label), h("span.small", each.about)]]);
  return h(
    "section.panel.stack.plan",
    h("h2", "Set up the game"),
    draft?.refusal &&
      h(".row.problem", { role: "alert" }, h("p", draft.refusal), h("button", { onclick: undo }, "Undo")),
    choices("Variant", "variant", ways, plan.variant, chooseWay, "tiles"),
    h("ul.lines", h("li", h("strong", "Seats"), stepper("seats", plan.players, way.fewest, way.most, seat))),
    h("h3.label", "Bots"),
    h("ul.lines", Object.entries(about.bots).map(bot)),
    h("h3.label", "Rules"),
    h(".fields", about.options.map(option)),
    h("h3.label", "Time, in seconds"),
    h(
      ".fields",
      about.time_limits.map(limit),
      numberField(about.anonymous ? "Between batches" : "Before a bot moves", plan.pace, "any", (pace) =>
        change({ pace }),
      ),
    ),
  );
}

function numberField(label, value, step, set) {
  const onchange = (event) => set(event.target.value === "" ? null : Number(event.target.value));
  return h(
    "label.field",
    label,
    h("input", { type: "number", min: 0, step, placeholder: "No limit", value, onchange }),
  );
}
