// The talk: what has been heard, what waits for the next batch, and the way to say more.
import { h } from "/static/dom.js";
import { choices, counted } from "/static/parts.js";
import { builder, emptySentence, textOf } from "./builder.js";
import { aliasOf, badge, mention, otherSeats, withAliases } from "./names.js";
import { draft, sealedMove, sealedNote } from "./step.js";

const LONGEST_REMARK = 280;
const READING_MS = 1500;

export function remark(table, { seat, say, to, isWaiting }, answers) {
  const isMine = seat === table.you.seat;
  const whisper = to && [
    isMine ? " whisper to " : " whispers to ",
    to === table.you.seat ? "you" : mention(table, to),
  ];
  return h(
    "li.remark",
    { class: [isMine && "mine", to && "whisper", isWaiting && "unsent"] },
    badge(table, seat),
    h(
      "div",
      h(
        "p.speaker",
        isMine ? h("strong", "You") : mention(table, seat),
        whisper,
        isWaiting && " · goes out with the next batch",
      ),
      h("p", withAliases(table, say)),
      answers,
    ),
  );
}

const openOffers = (table) =>
  table.scene.offers.filter(
    ({ seat, answers }) =>
      !table.you.held.some((move) => move.to === seat && Object.values(answers).includes(move.say)),
  );

// On a phone the talk soon carries an offer out of sight.
function offerFinder(table) {
  const show = (offer) =>
    document.querySelector(".log ol").children[offer.remarks.at(-1)].scrollIntoView({ block: "nearest" });
  const buttons = openOffers(table).map((offer) =>
    h("button.plain", { onclick: () => show(offer) }, aliasOf(table, offer.seat)),
  );
  return h("p.offers", buttons.length ? ["To answer:", buttons] : "No offer awaits your answer.");
}

const asHeard = (table) => ({ heard: table.scene.now.talk.length });
const firstShown = new Map();

// A tap that was meant for an earlier offer must not answer this one too. The clock redraws the page.
function hasJustCome(table, index) {
  const key = `${table.game} ${table.step.id} ${index}`;
  if (!firstShown.has(key)) firstShown.set(key, performance.now());
  return performance.now() - firstShown.get(key) < READING_MS;
}

// One answer settles all of a seat's offers, so the buttons go under its last.
function answers(table, index) {
  const offer = openOffers(table).find((each) => each.remarks.at(-1) === index);
  if (!offer) return null;
  const count = offer.remarks.length,
    which = count === 1 ? "" : count === 2 ? " both" : ` all ${count}`;
  const disabled = table.isBusy || (count > 1 && hasJustCome(table, index));
  const button = ([word, say]) =>
    h(
      "button.word",
      { disabled, onclick: () => table.move({ say, to: offer.seat }, asHeard(table)) },
      word === "accept" ? "Accept" : "Refuse",
      which,
    );
  return h("p.answers", Object.entries(offer.answers).map(button));
}

export function talkLog(table) {
  const heard = table.scene.now.talk,
    waiting = table.you.held.filter((move) => "say" in move);
  const follow = (log) => {
    if (log.dataset.length !== `${heard.length} ${waiting.length}` && log.dataset.away !== "true")
      log.scrollTop = log.scrollHeight;
    log.dataset.length = `${heard.length} ${waiting.length}`;
  };
  const onscroll = ({ target: log }) =>
    (log.dataset.away = log.scrollHeight - log.scrollTop - log.clientHeight > 60);
  return h(
    ".log",
    { role: "log", "aria-label": "The talk", tabindex: 0, after: follow, onscroll },
    h(
      "ol",
      heard.map((each, index) => remark(table, each, answers(table, index))),
      waiting.map((move) => remark(table, { ...move, seat: table.you.seat, isWaiting: true })),
    ),
    !heard.length &&
      !waiting.length &&
      h(
        "p.quiet.silence",
        `Nothing has been said yet. Talk arrives in batches, every ${counted(table.setup.pace, "second")}.`,
      ),
  );
}

export function talking(table) {
  const { scene } = table,
    [mine, change] = draft(table, () => ({ to: null, text: "", ...emptySentence() }));
  const left = scene.sentences_left - table.you.held.filter((move) => "say" in move).length;
  const text = scene.grammar ? textOf(scene.grammar, mine) : mine.text.trim();
  const say = async (event) => {
    event.preventDefault();
    if (text && (await table.move({ say: text, ...(mine.to && { to: mine.to }) }, asHeard(table))))
      change({ text: "", ...emptySentence() });
  };
  const listeners = [[null, "Everyone"], ...otherSeats(table).map((seat) => [seat, aliasOf(table, seat)])];
  const isDone = sealedMove(table);
  const oninput = (event) => change({ text: event.target.value });
  return h(
    "section.panel.stack.talking",
    h(
      ".panel-head",
      h("h2", "Strike a deal"),
      !isDone &&
        h("button", { disabled: table.isBusy, onclick: () => table.move({ ready: true }) }, "Done talking"),
    ),
    isDone && sealedNote(table, "You are done. The talk ends when everyone is", "Not yet"),
    talkLog(table),
    scene.grammar && left > 0 && offerFinder(table),
    left > 0
      ? h(
          "form.stack.composer",
          { onsubmit: say },
          h(
            ".listeners",
            h("span.label", "To"),
            choices("Who hears it", "to", listeners, mine.to, (to) => change({ to }), "chips"),
          ),
          scene.grammar
            ? builder(table, mine, change)
            : h("input", {
                "aria-label": "What to say",
                maxlength: LONGEST_REMARK,
                autocomplete: "off",
                value: mine.text,
                oninput,
              }),
          (text || !scene.grammar) &&
            h(
              "button.primary",
              { disabled: table.isBusy || !text },
              mine.to ? `Whisper it to ${aliasOf(table, mine.to)}` : "Say it to everyone",
            ),
        )
      : h("p.quiet", "You have said all that a round allows."),
  );
}
