// After the game: the result, the guesses at who was a computer, and the answer.
import { h } from "./dom.js";
import { choices, clock, counted, listing } from "./parts.js";

const LAST_SECONDS = 2;
const suspects = new Map();

export function ending(table, game) {
  if (table.phase === "over") suspects.clear();
  return h(
    ".ending",
    table.result
      ? game.outcome(table)
      : h("section.panel", { role: "status" }, h("h2", "The host ended the game")),
    table.phase === "guessing" && guessing(table, game),
    table.unmasked && unmasking(table, game),
    table.phase === "over" &&
      h(".row.afterwards", recordLink(table), h("p", "Stay here if the host starts another game.")),
  );
}

// Nothing replays the record of a table with no rules.
export const recordLink = (table) =>
  !table.about.is_free &&
  h("a.button", { href: `${location.pathname}/record.json`, download: true }, "Download the record");

// What has been marked is sent just before time runs out. A seat with no mark counts as a person's.
export function rescueGuess(table) {
  const isDue = table.phase === "guessing" && table.secondsLeft <= LAST_SECONDS && !table.pause;
  if (isDue && suspects.size && !table.you.guess && !table.isBusy) sendGuess(table);
}

const sendGuess = (table) => table.guess(otherSeats(table).filter((seat) => suspects.get(seat)));

const otherSeats = (table) =>
  table.seats.map((_, index) => index + 1).filter((seat) => seat !== table.you.seat);

function guessing(table, game) {
  const heading = h(".panel-head", h("h2", "Who was a computer?"), clock(table));
  if (table.you.guess)
    return h(
      "section.panel",
      heading,
      h("p.waiting", { role: "status" }, "Your guess is in. Soon you will see"),
    );
  const seats = otherSeats(table);
  const row = (seat) => {
    const choose = (value) => {
      suspects.set(seat, value);
      table.redraw();
    };
    const options = [
      [false, "Person"],
      [true, "Computer"],
    ];
    return h(
      "li",
      game.nameplate(table, seat),
      choices(table.seats[seat - 1].name, `guess-${seat}`, options, suspects.get(seat), choose),
    );
  };
  const isReady = seats.every((seat) => suspects.has(seat));
  return h(
    "section.panel.stack",
    heading,
    h("ul.lines", seats.map(row)),
    h(
      "button.primary",
      { disabled: table.isBusy || !isReady, onclick: () => sendGuess(table) },
      isReady ? "Make my guess" : "Choose for every seat",
    ),
  );
}

function unmasking(table, game) {
  const { unmasked, you } = table;
  const isRight = (guess, seat) => guess.includes(seat) === Boolean(unmasked[seat - 1].bot);
  const row = ({ bot }, index) => {
    const seat = index + 1;
    const isFooled = (other) =>
      other !== index && unmasked[other].guess && !isRight(unmasked[other].guess, seat);
    const fooled = table.seats
      .map(({ name }, other) => isFooled(other) && (other + 1 === you.seat ? "you" : name))
      .filter(Boolean);
    const verdict = you.guess && seat !== you.seat && (isRight(you.guess, seat) ? "right" : "wrong");
    return h(
      "li",
      game.nameplate(table, seat),
      h(
        ".truth",
        h("strong", bot ? "Computer" : seat === you.seat ? "You" : "Person"),
        bot && h("span.quiet.small", `The ${bot} bot`),
        fooled.length > 0 && h("span.quiet.small", `Fooled ${listing(fooled)}`),
      ),
      h("span.verdict", { class: verdict }, verdict),
    );
  };
  const seats = otherSeats(table);
  const score =
    you.guess &&
    `You were right about ${seats.filter((seat) => isRight(you.guess, seat)).length} of ${counted(seats.length, "seat")}.`;
  return h(
    "section.panel.stack.unmasking",
    h("h2", "The masks come off"),
    h("p", score || "Time ran out before you marked any seat."),
    h("ul.lines", unmasked.map(row)),
  );
}
