// Rounds that have closed: the reveal of the last, and the minutes of all.
import { h } from "/static/dom.js";
import { counted } from "/static/parts.js";
import { aliasOf, allSeats, art, authorOf, badge, inWords, mention, verbOf } from "./names.js";
import { remark } from "./talk.js";

const opened = new Map(); // Which folds the player has opened or shut.

function fold(table, name, isOpenAtFirst, summary, content) {
  const key = `${table.game} ${name}`,
    open = opened.get(key) ?? isOpenAtFirst;
  const ontoggle = (event) => {
    opened.set(key, event.target.open);
    table.redraw();
  };
  return h("details", { key, open, ontoggle }, h("summary", summary), open && content());
}

// It heads the next round's first step, until it is put away.
export function reveal(table) {
  const last = table.scene.past.at(-1),
    { step, rules } = table.scene,
    key = `${table.game} reveal ${last?.round}`;
  if (
    !last ||
    opened.get(key) === false ||
    ![rules.talk === "none" ? "propose" : "talk", "winner"].includes(step)
  )
    return null;
  const putAway = () => {
    opened.set(key, false);
    table.redraw();
    scrollTo(0, 0);
  };
  const passed = last.motions.filter((motion) => motion.passed),
    failed = last.motions.filter((motion) => !motion.passed);
  const unseen = passed.filter((motion) => !motion.proposal);
  return h(
    "section.panel.stack.reveal",
    h("h2", `Round ${last.round} revealed`),
    h(
      "p",
      { role: "status" },
      `${passed.length} of ${counted(last.motions.length, "proposal")} passed. `,
      h("strong", gain(table, last)),
    ),
    motions(
      table,
      passed.filter((motion) => motion.proposal),
    ),
    unseen.length > 0 &&
      fold(table, `unseen ${last.round}`, false, `${unseen.length} that passed unseen`, () =>
        motions(table, unseen),
      ),
    failed.length > 0 &&
      fold(table, `failed ${last.round}`, !passed.length, `${failed.length} that failed`, () =>
        motions(table, failed),
      ),
    step !== "winner" && h("button.primary.pinned", { onclick: putAway }, `On to round ${last.round + 1}`),
  );
}

export function minutes(table, opensLast = false) {
  const rounds = [...table.scene.past].reverse();
  const round = (each, index) =>
    fold(
      table,
      `minutes ${each.round} ${opensLast}`,
      opensLast && !index,
      [h("strong", `Round ${each.round}`), ` · ${gain(table, each)}`],
      () => [
        motions(table, each.motions),
        each.talk.length > 0 &&
          h(
            "ol.said",
            each.talk.map((said) => remark(table, said)),
          ),
      ],
    );
  return rounds.length > 0 && h("section.panel.minutes", h("h2", "The minutes"), rounds.map(round));
}

function gain(table, round) {
  const me = table.you.seat;
  let net = 0;
  for (const { name, proposal, paid } of round.motions.filter((motion) => motion.paid)) {
    const toAuthor = "take" in proposal ? paid : -paid;
    net += authorOf(name) === me ? toAuthor : proposal[verbOf(proposal)] === me ? -toAuthor : 0;
  }
  return net ? `You ${net > 0 ? "gained" : "lost"} ${counted(Math.abs(net), "point")}.` : "You broke even.";
}

function motions(table, list) {
  const row = (motion, index) => {
    const { proposal, passed, paid, score, ruling } = motion,
      author = authorOf(motion.name);
    const side = (vote) => {
      const seats = allSeats(table).filter((seat) => motion.final_votes[seat - 1] === vote);
      const label = `${vote}: ${seats.map((seat) => aliasOf(table, seat)).join(", ")}`;
      return (
        seats.length > 0 &&
        h(
          "span.side",
          { role: "img", "aria-label": label, title: label },
          vote,
          seats.map((seat) => badge(table, seat)),
        )
      );
    };
    const notes = [
      ruling && "The Chairman decided.",
      passed && paid !== null && paid < proposal.points && `Only ${paid} could be paid.`,
      score !== null && `${aliasOf(table, proposal.look)} holds ${counted(score, "point")}.`,
    ].filter(Boolean);
    return h(
      "li.motion",
      { class: passed ? "passed" : "failed", vars: { order: index } },
      (proposal && art(table, verbOf(proposal))) || h("span.art.hidden", { "aria-hidden": true }, "?"),
      h(
        "div",
        h(
          "p",
          author === table.you.seat ? h("strong", "You") : mention(table, author),
          ": ",
          proposal ? inWords(table, proposal) : "something unseen",
        ),
        notes.length > 0 && h("p.note", notes.join(" ")),
        h("p.sides", h("span", motion.name), side("for"), side("against")),
      ),
      h("strong.stamp", passed ? "Passed" : "Failed"),
    );
  };
  return h("ol.motions", list.map(row));
}
