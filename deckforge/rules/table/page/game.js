// The default table. A game with a rules file and a deck with none are drawn alike, and played differently.
import { h } from "/static/dom.js";
import * as byHand from "./by_hand.js";
import * as byRules from "./by_rules.js";
import { face, forget, whatIsOpen } from "./cards.js";
import { counters, felt, hand } from "./felt.js";

const playOf = (table) => (table.about.is_free ? byHand : byRules);
let shownStep;

export const heading = (table) => playOf(table).heading(table);
export const call = (table) => playOf(table).call(table);
export const outcome = (table) => playOf(table).outcome(table);
export const chapter = () => "playing";

export function emblem(table) {
  const pick = (share) => face(table, { face: Math.floor(table.about.faces.length * share) });
  return h(".fan", { "aria-hidden": true }, pick(0.1), pick(0.8), pick(0.45));
}

export function draw(table) {
  const play = playOf(table),
    opened = whatIsOpen(),
    sheet = opened && play.openSheet(table, opened);
  if (!sheet) forget();
  return [
    felt(table, play),
    table.phase === "playing" &&
      h(
        "section.dock",
        {
          class: play.isUrgent(table) && "mine",
          "aria-label": "Your hand and your choices",
          after: (dock) => {
            dock.parentNode.style.setProperty("--dock", `${dock.offsetHeight}px`);
            showChoices(table, dock);
          },
        },
        h(".asking", counters(table, table.you.seat), play.prompt(table)),
        hand(table, play),
      ),
    sheet,
  ];
}

// When all the cards that answer a new question lie out of sight, the page goes to the first.
function showChoices(table, dock) {
  const first = document.querySelector(".felt .choice");
  if (shownStep === table.step.id || !first || dock.querySelector(".choice")) return;
  shownStep = table.step.id;
  first.style.scrollMargin = `1rem 0 ${dock.offsetTop > scrollY ? dock.offsetHeight + 16 : 16}px`;
  first.scrollIntoView({ block: "nearest" });
}
