// The blind vote, the forced vote, and the Chairman's decisions.
import { h } from "/static/dom.js";
import { choices, listing } from "/static/parts.js";
import { aliasOf, allSeats, authorOf, inWords, mention, nameplate } from "./names.js";
import { draft, sealedMove, sealedNote } from "./step.js";

const TEXTS = {
  vote: ["Vote unseen", "You know who made each proposal, but not what it says."],
  forced_vote: ["Pick a side", "These are tied, and you abstained. Now you must choose."],
  tie_break: ["Break the ties", "These are still level. As Chairman, you decide."],
};

// It starts in favour of the seat's own proposals, and otherwise as the rules would count a missing vote.
function marks(table) {
  const { ballot: names, seat, step } = table.scene,
    missing = step === "vote" ? "abstain" : "against";
  return draft(table, () =>
    Object.fromEntries(names.map((name) => [name, authorOf(name) === seat ? "for" : missing])),
  );
}

export const draftedBallot = (table) => ({ vote: marks(table)[0] });

export function ballot(table) {
  const { scene } = table,
    { motions } = table.scene.now;
  if (!scene.may_move) return waiting(table, motions);
  const sealed = sealedMove(table),
    [title, advice] = TEXTS[scene.step];
  if (sealed) {
    const side = (vote) => Object.keys(sealed.vote).filter((name) => sealed.vote[name] === vote);
    const line = (vote) =>
      side(vote).length > 0 &&
      h("li", h("strong", { class: vote }, capital(vote)), h("span", side(vote).join("  ")));
    return h(
      "section.panel.stack",
      h("h2", "Your ballot is sealed"),
      h("ul.lines.cast", ["for", "against", "abstain"].map(line)),
      sealedNote(table, "The count comes soon", "Change it"),
    );
  }
  const [votes, change] = marks(table);
  const options = (scene.step === "vote" ? ["for", "abstain", "against"] : ["for", "against"]).map((vote) => [
    vote,
    capital(vote),
    vote,
  ]);
  const group = (seat) => {
    const names = scene.ballot.filter((name) => authorOf(name) === seat);
    const row = (name) => {
      const { proposal } = motions.find((motion) => motion.name === name);
      return h(
        "li",
        h("p", h("span.number", name), proposal && h("span.small", inWords(table, proposal))),
        choices(`Proposal ${name}`, name, options, votes[name], (vote) => change({ [name]: vote })),
      );
    };
    const all = (vote) => {
      const onclick = () => change(Object.fromEntries(names.map((name) => [name, vote])));
      return h(
        "button.plain",
        { "aria-label": `All ${vote}: ${aliasOf(table, seat)}`, onclick },
        `All ${vote}`,
      );
    };
    const heading = h("h3", nameplate(table, seat), seat === scene.seat && " (you)");
    return (
      names.length > 0 &&
      h("li", h(".row", heading, names.length > 1 && [all("for"), all("against")]), h("ul", names.map(row)))
    );
  };
  return h(
    "section.panel.stack",
    h("h2", title),
    h("p.quiet", advice),
    h("ul.ballot", allSeats(table).map(group)),
    h(
      "button.primary.pinned",
      { disabled: table.isBusy, onclick: () => table.move(draftedBallot(table)) },
      "Seal my ballot",
    ),
  );
}

export function winnerPicker(table) {
  const { scene } = table,
    sealed = sealedMove(table);
  const pick = (seat) =>
    h(
      "button",
      { disabled: table.isBusy, onclick: () => table.move({ winner: seat }) },
      nameplate(table, seat),
    );
  return h(
    "section.panel.stack",
    h("h2", "The top score is shared"),
    !scene.may_move
      ? h("p.waiting", { role: "status" }, "The Chairman is picking the winner")
      : sealed
        ? sealedNote(table, ["You picked ", mention(table, sealed.winner)], "Change it")
        : [h("p", "As Chairman, you pick the winner."), scene.leaders.map(pick)],
  );
}

function waiting(table, motions) {
  const count = (motion, vote) => motion.final_votes.filter((each) => each === vote).length;
  const ties = motions
    .filter((motion) => count(motion, "for") === count(motion, "against"))
    .map((motion) => motion.name)
    .sort();
  const who =
    table.scene.step === "forced_vote"
      ? "Those who abstained are picking a side"
      : "The Chairman is deciding";
  return h(
    "section.panel.stack",
    h("h2", "A tie"),
    h("p", `The vote is level on ${listing(ties)}. There is nothing for you to do.`),
    h("p.waiting", { role: "status" }, who),
  );
}

const capital = (word) => word[0].toUpperCase() + word.slice(1);
