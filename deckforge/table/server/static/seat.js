// A player's page. The game draws its own table; the way in and the way out are the same for all.
import * as game from "/game/game.js";
import { h } from "./dom.js";
import { ending, rescueGuess } from "./ending.js";
import { Connection } from "./connection.js";
import { lobby } from "./lobby.js";
import { drawPage, help, linkField, sheet } from "./parts.js";
import { heldToken } from "./token.js";

const connection = new Connection(`${location.pathname}/socket`, () => ({ token: heldToken() }), redraw);
let isMenuOpen = false,
  lastStep,
  earlier;

// All that a game's page is given.
function currentTable() {
  const { seen, welcome } = connection,
    { step, you } = seen;
  const request = (type, more) => connection.ask({ type, n: you.n, step: step?.id ?? "", ...more });
  return {
    ...seen,
    about: welcome.about,
    picture: (name) => `${welcome.pictures}/${name}.webp`,
    isBusy: connection.isBusy,
    secondsLeft: step?.seconds
      ? Math.max(0, step.began + step.seconds - (seen.pause?.since ?? connection.now))
      : Infinity,
    move: (move, more) => request("move", { move, ...more }),
    withdraw: () => request("withdraw"),
    guess: (seats) => request("guess", { seats }),
    redraw,
  };
}

function redraw() {
  drawPage(connection, () => {
    const table = currentTable();
    noticeChanges(table);
    document.title = [table.phase === "playing" && table.scene && game.call(table), table.about.title]
      .filter(Boolean)
      .join(" · ");
    const step = table.phase === "playing" && table.scene ? game.chapter(table) : table.phase;
    if (lastStep !== step) scrollTo(0, 0);
    lastStep = step;
    return table.scene ? atTable(table) : lobby(table, game, connection);
  });
}

// A sheet closes when its moment has passed, and a player whose turn went by is told why.
function noticeChanges(table) {
  const before = earlier,
    isCalled = table.phase === "playing" && table.scene && game.call(table);
  earlier = { ...table, isCalled };
  if (!before) return;
  const hasMovedOn = before.step?.id !== table.step?.id && before.you?.n === table.you?.n;
  const wasPassedOver = before.isCalled && hasMovedOn && !table.setup.anonymous && !table.you?.is_replaced;
  const isHalted = table.pause && !before.pause;
  if (wasPassedOver || isHalted || before.phase !== table.phase || before.game !== table.game)
    document.querySelector("dialog[open]")?.close();
  if (wasPassedOver && (table.phase === "playing" || table.result)) {
    const cause = before.secondsLeft < 1.5 ? "Your time ran out" : "The host moved the game on";
    setTimeout(() =>
      connection.tell(`${cause}, so ${table.about.when_late ?? "your move was made for you"}.`),
    );
  }
}

function banner(table) {
  if (table.you.is_replaced && table.phase === "playing") {
    const onclick = () => connection.ask({ type: "return" });
    return h(
      ".paused.row",
      h("p", { role: "status" }, "The host has a bot playing for you."),
      h("button.primary", { onclick }, "Take my seat back"),
    );
  }
  return table.pause && h("p.paused", { role: "status" }, pauseText(table.pause));
}

const pauseText = (pause) =>
  pause.is_until_all_return
    ? "The clock waits until everyone is back, or the host goes on."
    : "The host has paused the game. Nothing moves until it goes on.";

function atTable(table) {
  const showMenu = (isOpen) => () => {
    isMenuOpen = isOpen;
    redraw();
  };
  return [
    h(
      "header.masthead",
      h("h1", table.about.title),
      h("p", game.heading(table)),
      h("button.plain", { onclick: showMenu(true) }, "Help"),
    ),
    h(
      "main.game",
      { class: table.phase, "data-step": table.step?.id },
      banner(table),
      table.phase !== "playing" && ending(table, game),
      game.draw(table),
    ),
    isMenuOpen &&
      sheet(
        "Help",
        showMenu(false),
        h("h2", "How to play"),
        help(table),
        h("h2", "Move to another device"),
        h("p", "Whoever opens this link has your seat, so keep it to yourself."),
        linkField("Your seat's link", `${location.origin}${location.pathname}#${heldToken()}`),
      ),
  ];
}

setInterval(() => {
  if (!connection.seen?.step?.seconds || !connection.seen.scene) return;
  if (!connection.seen.pause) game.tick?.(currentTable());
  rescueGuess(currentTable());
  redraw();
}, 500);
addEventListener("resize", redraw);
redraw();
