// Playing by a rules file: the question that is asked, and the choices that answer it.
import { h } from "/static/dom.js";
import { clock, counted, listing, sheet } from "/static/parts.js";
import { capital, cardButton, cardName, nameOf, open, reading, zoneName } from "./cards.js";
import { contents } from "./felt.js";

const NOTHING = "You have nothing for this, which the others cannot tell.";
const LEARNING = "A bot learns a new game before its first move. That can take half a minute.";
let waiting = {};

const zoneOf = (table, id) => table.scene.zones.find((zone) => zone.id === id);
const isMine = (table) => table.scene.asked === table.you.seat && !table.you.is_replaced;
const choicesNow = (table) => (table.phase === "playing" && isMine(table) ? table.scene.choices : []);

function choicesFor(table, zone, face, place) {
  const isHeld = zoneOf(table, zone)?.shape === "hand";
  const isAbout = (choice) =>
    choice.zone === zone && choice.face === face && (choice.places?.includes(place) ?? true);
  return choicesNow(table).filter((choice) => isAbout(choice) || (isHeld && choice.own_face === face));
}

export const call = (table) => isMine(table) && (table.scene.is_pause ? "React or pass" : "Your move");
export const heading = ({ scene }) =>
  `${scene.deal > 1 ? `Deal ${scene.deal}, round` : "Round"} ${scene.round}`;
export const isUrgent = isMine;

export function look(table, zone, card, place) {
  const isChoice = choicesFor(table, zone.id, card.face, place).length > 0;
  const { question } = table.scene,
    isInHand = zone.shape === "hand";
  const copiesBefore = zone.cards.slice(0, place).filter((each) => each.face === card.face).length;
  const isPicked = isInHand && question?.picked.filter((face) => face === card.face).length > copiesBefore;
  const isOfZone = choicesNow(table).some((each) => each.zone === zone.id);
  return {
    isChoice: isChoice && !isPicked,
    isDim: isOfZone && (!isChoice || isPicked),
    note: isPicked && "chosen",
  };
}

function wording(table, choice) {
  if (choice.move === "done") return table.scene.is_pause ? "Pass" : "Done";
  const whose = (words, seat) => (table.seats[seat - 1] ? `${nameOf(table, seat)}’s` : words);
  if ("face" in choice) return capital(choice.label);
  if (!choice.player) return capital(choice.label.replace(/(?<= in )seat (\d+)'s/, whose));
  return `${capital(choice.label)} ${choice.player === table.you.seat ? "yourself" : nameOf(table, choice.player)}`;
}

function button(table, choice, isPrimary) {
  // Closed first, so that a refusal is not hidden behind it.
  const onclick = () => {
    open(table, null);
    table.move({ move: choice.move });
  };
  return h(
    "button.move",
    { key: choice.move, class: isPrimary && "primary", disabled: table.isBusy, onclick },
    wording(table, choice),
  );
}

function isLearning(table) {
  if (waiting.step !== table.step.id) {
    clearTimeout(waiting.timer);
    waiting = { step: table.step.id, isLong: false };
    const notice = () => {
      waiting.isLong = true;
      table.redraw();
    };
    waiting.timer = setTimeout(notice, (table.setup.pace + 3) * 1000);
  }
  return waiting.isLong && !table.pause && table.seats[table.scene.asked - 1].bot;
}

function words(table) {
  const { scene, story } = table,
    { question } = scene,
    latest = story.at(-1)?.text;
  const name = nameOf(table, scene.asked);
  // In a pause, the story ends like "Ann may react: Bob plays Crab."
  const occasion = scene.is_pause && capital(latest.slice(`${name} may react: `.length));
  if (!isMine(table)) {
    const title = [h("bdi", name), scene.is_pause ? " may react" : " is choosing"];
    return [title, isLearning(table) ? LEARNING : occasion];
  }
  if (scene.is_pause)
    return [occasion.replace(/\.$/, "") || "Your chance to react", question?.text ?? NOTHING];
  const verbs = new Set(scene.choices.filter((each) => "face" in each).map((each) => each.verb));
  const advice = verbs.size > 0 && `Tap a card to ${listing([...verbs], "disjunction")}.`;
  return ["Your move", question.text || advice];
}

export function prompt(table) {
  const choices = choicesNow(table),
    [title, advice] = words(table);
  const plain = choices.filter((each) => !("face" in each));
  // Those in a pile, or nowhere on the table, would otherwise have to be searched for.
  const isInSight = (zone) =>
    zone?.shape === "row" || (zone?.shape === "hand" && zone.seat === table.you.seat);
  const offered = choices.filter((each) => "face" in each && !isInSight(zoneOf(table, each.zone)));
  const offer = (choice) =>
    h(
      "li",
      cardButton(table, choice, {
        isChoice: true,
        onclick: () => open(table, { zone: choice.zone, face: choice.face }),
      }),
    );
  const isPrimary = (choice) => choices.length === 1 || choice.move !== "done";
  return [
    h(
      ".prompt",
      h("p", { role: "status" }, h("strong", title), advice && h("span", advice)),
      clock(table),
      plain.length > 0 &&
        h(
          ".answers",
          plain.map((choice) => button(table, choice, isPrimary(choice))),
        ),
    ),
    offered.length > 0 && h("ul.cards.offered", { "aria-label": "To choose from" }, offered.map(offer)),
  ];
}

export function openSheet(table, opened) {
  const zone = zoneOf(table, opened.zone),
    close = () => open(table, null);
  if (opened.face === undefined) {
    const title = zoneName(table, zone);
    return sheet(
      title,
      close,
      h("h2", title),
      h("p", counted(zone.size, "card")),
      contents(table, { look }, zone),
    );
  }
  const there = zone?.cards[opened.place],
    card = there?.face === opened.face ? there : { face: opened.face };
  const choices = choicesFor(table, opened.zone, opened.face, opened.place);
  const refusal = isMine(table) && !choices.length && table.scene.question?.refusals[opened.face];
  return sheet(
    cardName(table, card),
    close,
    reading(
      table,
      card,
      refusal && h("p.warning", `Not now: “${refusal}”`),
      choices.map((choice) => button(table, choice, true)),
    ),
  );
}

export function outcome(table) {
  const { result, you, about } = table;
  const names = result.winners.map((seat) => nameOf(table, seat));
  let title = names.length ? `${listing(names)} ${names.length > 1 ? "win" : "wins"}` : "Nobody wins";
  if (result.winners.includes(you.seat)) title = names.length > 1 ? "You share the win" : "You win";
  const line = (score, index) =>
    h(
      "li",
      { class: result.winners.includes(index + 1) && "winner" },
      h("bdi", nameOf(table, index + 1)),
      h("strong", String(score).replace("-", "−")),
    );
  return h(
    "section.panel.stack.outcome",
    { role: "status" },
    h("h2", title),
    !names.length && h("p", table.story.at(-1)?.text),
    about.scored && [h("p.label", about.scored), h("ul.lines", result.scores.map(line))],
  );
}
