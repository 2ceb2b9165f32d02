// Chairman's table: what to do now, the talk, and the minutes of earlier rounds.
import { h } from "/static/dom.js";
import { clock, counted } from "/static/parts.js";
import { ballot, draftedBallot, winnerPicker } from "./ballot.js";
import { minutes, reveal } from "./minutes.js";
import { allSeats, art, nameplate } from "./names.js";
import { draftedProposals, proposing } from "./proposals.js";
import { sealedMove } from "./step.js";
import { talkLog, talking } from "./talk.js";

export { nameplate };

const STAGES = {
  Talk: ["talk"],
  Propose: ["propose"],
  Vote: ["vote"],
  Tally: ["forced_vote", "tie_break", "winner"],
};
const CALLS = {
  talk: "Talk",
  propose: "Propose",
  vote: "Vote",
  forced_vote: "Pick a side",
  tie_break: "Break the ties",
  winner: "Pick the winner",
};
const LAST_SECONDS = 2;
let rescued;

export const heading = (table) => `Round ${table.scene.round} of ${table.scene.rules.round_limit}`;
export const call = (table) => table.scene.may_move && !sealedMove(table) && CALLS[table.scene.step];
export const chapter = (table) => `${table.step.id} ${Boolean(sealedMove(table))}`;
export const emblem = (table) =>
  h(".seal", { vars: { rosette: `url("${table.picture("rosette")}")` } }, art(table, "gavel"));

// What has been chosen is sent just before time runs out, as a missing move would mark its seat as a person's.
export function tick(table) {
  const step = table.step.began;
  if (
    table.phase !== "playing" ||
    table.secondsLeft > LAST_SECONDS ||
    !call(table) ||
    table.isBusy ||
    rescued === step
  )
    return;
  rescued = step;
  if (table.scene.step === "propose") table.move(draftedProposals(table));
  else if (table.scene.ballot.length) table.move(draftedBallot(table));
}

export function outcome(table) {
  const { result, scene, you } = table,
    [winner] = result.winners,
    best = Math.max(...result.points);
  const reason =
    result.ending === "goal" ? `The goal of ${scene.rules.goal} is reached` : "That was the last round";
  const isPicked = result.points.filter((points) => points === best).length > 1;
  const among = scene.was_pick_missed
    ? ". The top score was shared and the Chairman's time ran out, so the win went to the first in order."
    : ", and the Chairman picked from among equals.";
  const standing = (seat) =>
    h(
      "li",
      { vars: { share: result.points[seat - 1] / best, seat: `var(--seat-${seat})` } },
      nameplate(table, seat),
      h("span.stake"),
      h("strong", result.points[seat - 1]),
    );
  const order = allSeats(table).sort(
    (one, other) =>
      result.points[other - 1] - result.points[one - 1] || (other === winner) - (one === winner),
  );
  return h(
    "section.panel.stack.outcome",
    { role: "status" },
    h("h2", winner === you.seat ? "You win" : `${table.seats[winner - 1].name} wins`),
    h("p", reason, isPicked ? among : "."),
    h("ol.standings", { "aria-label": "Final points" }, order.map(standing)),
  );
}

export function draw(table) {
  if (table.phase !== "playing") return h(".epilogue", minutes(table, true));
  const { step } = table.scene,
    talk = table.scene.now?.talk ?? [];
  return [
    agenda(table),
    h(
      ".floor",
      h(".stack", step === "winner" ? [task(table), reveal(table)] : [reveal(table), task(table)]),
      h(
        ".stack",
        step !== "talk" &&
          talk.length > 0 &&
          h("section.panel.stack", h("h2", "This round's talk"), talkLog(table)),
        members(table),
        minutes(table),
      ),
    ),
  ];
}

function task(table) {
  const { step } = table.scene;
  if (step === "talk") return talking(table);
  if (step === "propose") return proposing(table);
  return step === "winner" ? winnerPicker(table) : ballot(table);
}

function agenda(table) {
  const { scene } = table;
  const stages = Object.entries(STAGES).filter(([name]) => name !== "Talk" || scene.rules.talk !== "none");
  return h(
    ".agenda",
    h("p.you", h("span.unseen", "You are "), nameplate(table, scene.seat)),
    h(
      "p.purse",
      art(table, "point"),
      h("strong", scene.points),
      ` of ${scene.rules.goal}`,
      h("span.unseen", " points"),
    ),
    h(
      "ol.stages",
      stages.map(([name, steps]) => h("li", { "aria-current": steps.includes(scene.step) && "step" }, name)),
    ),
    clock(table),
  );
}

function members(table) {
  const { scene } = table;
  const looks = scene.past.flatMap(({ round, motions }) =>
    motions.filter((each) => each.score !== null).map((each) => ({ ...each, round })),
  );
  const member = (seat) => {
    const look = looks.findLast((each) => each.proposal.look === seat);
    const notes = [
      seat === scene.seat && `you, with ${counted(scene.points, "point")}`,
      seat === scene.chairman && "Chairman",
      seat === scene.first_seat && "first this round",
      look && `held ${look.score} after round ${look.round}`,
    ];
    return h("li", nameplate(table, seat), h("span.quiet.small", notes.filter(Boolean).join(" · ")));
  };
  return h("section.panel", h("h2", "At the table"), h("ol.lines.members", allSeats(table).map(member)));
}
