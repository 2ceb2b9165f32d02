// The three secret proposals.
import { h } from "/static/dom.js";
import { choices, stepper } from "/static/parts.js";
import { VERBS, aliasOf, art, inWords, otherSeats, verbOf } from "./names.js";
import { draft, sealedMove, sealedNote } from "./step.js";

const slips = (table) =>
  draft(table, () => ({ slips: [0, 1, 2].map(() => ({ verb: null, player: null, points: 1 })) }));
const asProposal = ({ verb, player, points }) =>
  verb && player ? { [verb]: player, ...(verb !== "look" && { points }) } : null;

export const draftedProposals = (table) => ({ propose: slips(table)[0].slips.map(asProposal) });

export function proposing(table) {
  const sealed = sealedMove(table),
    name = (index) => `${table.you.seat}.${index + 1}`;
  if (sealed) {
    const line = (proposal, index) =>
      h(
        "li.own",
        h("span.number", name(index)),
        proposal && art(table, verbOf(proposal)),
        h("p", proposal ? inWords(table, proposal) : "Void"),
      );
    return h(
      "section.panel.stack",
      h("h2", "Your proposals are sealed"),
      h("ol.lines", sealed.propose.map(line)),
      sealedNote(table, "The vote opens soon", "Change them"),
    );
  }
  const [mine, change] = slips(table),
    move = draftedProposals(table),
    isWhole = move.propose.every(Boolean);
  const slip = (own, index) => {
    const set = (changes) =>
      change({ slips: mine.slips.map((each) => (each === own ? { ...own, ...changes } : each)) });
    const verbs = VERBS.map((verb) => [
      verb,
      [art(table, verb), verb[0].toUpperCase() + verb.slice(1)],
      verb,
    ]);
    const players = otherSeats(table).map((seat) => [seat, aliasOf(table, seat)]);
    return h(
      "li.slip",
      h(
        ".row",
        h("span.number", name(index)),
        choices(`Proposal ${name(index)}`, `verb-${index}`, verbs, own.verb, (verb) => set({ verb })),
      ),
      own.verb &&
        choices(
          `The player in ${name(index)}`,
          `player-${index}`,
          players,
          own.player,
          (player) => set({ player }),
          "chips",
        ),
      own.player &&
        h(
          ".row.worded",
          h("p", inWords(table, asProposal(own))),
          own.verb !== "look" &&
            stepper(`points in ${name(index)}`, own.points, 1, table.scene.most_points, (points) =>
              set({ points }),
            ),
        ),
    );
  };
  return h(
    "section.panel.stack",
    h("h2", "Make three proposals"),
    h("p.quiet", "The others will vote on them without seeing what they say."),
    h("ol.slips", mine.slips.map(slip)),
    h(
      "button.primary",
      { disabled: table.isBusy || !isWhole, onclick: () => table.move(move) },
      isWhole ? "Seal my proposals" : "Finish all three to seal them",
    ),
  );
}
