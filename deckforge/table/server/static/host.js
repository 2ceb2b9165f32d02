// The host's page. It never learns who has which seat, as the host may be playing.
import { h } from "./dom.js";
import { Connection } from "./connection.js";
import { counted, drawPage, linkField, listing } from "./parts.js";
import { hasRefusedSetup, setupForm } from "./setup.js";
import { heldToken } from "./token.js";

const connection = new Connection("/socket", () => ({ key: heldToken() }), redraw);
const PHASES = { lobby: "Waiting to start", playing: "Playing", guessing: "Guessing", over: "Finished" };
let chosen, ending;

const nameOf = (person, index) => person.name || `Guest ${index + 1}`;

function redraw() {
  drawPage(connection, () => {
    const { tables } = connection.seen,
      { about } = connection.welcome;
    const table = tables.find((each) => each.invite === chosen) ?? tables.at(-1);
    const ask = (type, more) => connection.ask({ type, table: table.invite, ...more });
    const choose = (invite) => {
      chosen = invite;
      redraw();
    };
    const open = async () => choose((await ask("open", { plan: table.plan }))?.table);
    const tab = (each) =>
      h(
        "button",
        { "aria-current": each === table, onclick: () => choose(each.invite) },
        `Table ${each.number}`,
        h("small", PHASES[each.phase]),
      );
    document.title = `Host · ${about.title}`;
    return [
      h("header.masthead", h("h1", about.title), h("p", "You are the host")),
      h(
        "main.hosting",
        h(
          "nav.tabs",
          { "aria-label": "Tables" },
          tables.map(tab),
          h("button.plain", { onclick: open }, "+ New table"),
        ),
        h(
          ".columns",
          { key: table.invite },
          h(".stack", invitation(table), table.phase === "lobby" && starting(table, about, ask)),
          table.phase === "lobby"
            ? setupForm(table, about, (setup) => ask("plan", { plan: setup }), takeNotice, redraw)
            : progress(table, about, ask),
        ),
      ),
    ];
  });
}

// The form shows a refusal beside its fields, where it stays until they are mended.
function takeNotice() {
  const { notice } = connection;
  connection.tell("");
  return notice || "That change did not reach the table.";
}

function invitation(table) {
  const isOpen = table.phase === "lobby";
  return h(
    "section.panel.stack",
    h("h2", isOpen ? "Invite the players" : "Back to the table"),
    h(
      ".invitation",
      h("img.qr", {
        src: `/t/${table.invite}/qr.svg`,
        alt: "QR code of the join link",
        width: 200,
        height: 200,
      }),
      h(
        ".stack",
        h(
          "p",
          isOpen
            ? "Players scan this, or open the link. They need no account."
            : "The same link takes each player back to their seat.",
        ),
        linkField("Join link", table.link),
        h(
          "a.button",
          { href: `/t/${table.invite}`, target: "_blank" },
          isOpen ? "Take a seat myself" : "Go to my seat",
        ),
      ),
    ),
    connection.welcome.local &&
      h(
        "p.quiet.small",
        "Only this computer can open the link. To let phones in, start again with ",
        h("code", "deckforge table --host 0.0.0.0"),
        ".",
      ),
  );
}

function starting(table, about, ask) {
  const { people, plan: setup } = table,
    empty = setup.players - setup.bots.length - people.length;
  const tag = (person, index) => {
    const name = nameOf(person, index);
    return h(
      "li",
      h("bdi", name),
      person.away && "\u00a0(away)",
      h(
        "button.remove",
        { "aria-label": `Remove ${name}`, onclick: () => ask("remove", { person: person.id }) },
        "×",
      ),
    );
  };
  const obstacle = hasRefusedSetup(table)
    ? "Mend the settings, or undo the last change."
    : table.why_not_start;
  const filling =
    empty > 0
      ? `If you start now, ${empty === 1 ? "a bot takes the empty seat" : `bots take the ${empty} empty seats`}.`
      : "Every seat is taken.";
  return h(
    "section.panel.stack",
    h(
      "h2",
      people.length ? `${counted(people.length, "person has", "people have")} joined` : "Who has joined",
    ),
    people.length > 0 && h("ul.tags", people.map(tag)),
    h(
      "p",
      { role: "status" },
      obstacle || (about.is_free ? "Everyone who has joined gets a seat." : filling),
    ),
    table.warning && h("p.notice", "See the warning under the rules before you start."),
    about.anonymous &&
      !table.no_bots &&
      h(
        "p.quiet.small",
        "This page tells how many bots play, but never which seats. Keep it out of the players' sight.",
      ),
    h(
      "button.primary",
      { disabled: Boolean(obstacle) || !connection.isOpen, onclick: () => ask("start") },
      "Start the game",
    ),
  );
}

function progress(table, about, ask) {
  if (table.phase === "over") {
    return h(
      "section.panel.stack",
      h("h2", "The game is over"),
      h("p", "Everyone keeps their place for another, and you can change the settings first."),
      h("button.primary", { onclick: () => ask("again") }, "Set up another game"),
      !about.is_free &&
        h("a.button", { href: `/t/${table.invite}/record.json`, download: true }, "Download the record"),
    );
  }
  const paused = table.pause?.is_until_all_return ? "Paused until everyone is back" : "Paused";
  const step = about.time_limits.find((limit) => limit.step === table.step.name)?.label ?? table.step.name;
  const waiting = table.waiting_for.length ? `Waiting for ${listing(table.waiting_for)}` : step;
  const going = about.is_free ? "The game goes on until you end it" : waiting;
  const hurry = () => ask("hurry", { step: table.step.id });
  return h(
    "section.panel.stack",
    h("h2", about.is_free ? "Playing" : `Round ${table.round}`),
    h("p.waiting", { role: "status" }, table.pause ? paused : going),
    table.pause
      ? h("button.primary", { onclick: () => ask("go_on") }, "Go on")
      : h("button", { onclick: () => ask("pause") }, "Pause"),
    about.anonymous && h("p.quiet", "The clock runs this game. Nothing here tells who has which seat."),
    !about.anonymous &&
      !about.is_free && [
        h("p.quiet", "If someone is slow, you can go on as if their time had run out."),
        h("button", { onclick: hurry }, about.hurry ?? "End this turn"),
      ],
    h("h3.label", "People"),
    h(
      "ul.lines.people",
      table.people.map((person, index) => personInGame(table, person, nameOf(person, index), ask)),
    ),
    endGame(table, ask),
  );
}

function personInGame(table, person, name, ask) {
  const onclick = () => ask("replace", { person: person.id });
  const notes = [person.away && "away", person.replaced && "a bot plays until they take the seat back"];
  return h(
    "li",
    h("span", h("bdi", name), " ", h("span.notice.small", notes.filter(Boolean).join(", "))),
    !person.replaced &&
      !table.no_bots &&
      table.phase === "playing" &&
      h("button", { "aria-label": `Give to a bot: ${name}`, onclick }, "Give to a bot"),
  );
}

function endGame(table, ask) {
  const mark = (invite) => () => {
    ending = invite;
    redraw();
  };
  const end = () => {
    ending = null;
    ask("end");
  };
  if (ending !== table.invite) return h("button", { onclick: mark(table.invite) }, "End the game…");
  return h(
    ".row.problem",
    h("p", "End it for everyone, with no winner?"),
    h("button", { onclick: mark(null) }, "Play on"),
    h("button.primary", { onclick: end }, "End the game"),
  );
}

redraw();
