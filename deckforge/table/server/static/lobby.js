// Before the game: taking a seat, and waiting for the host.
import { h } from "./dom.js";
import { counted, help } from "./parts.js";
import { holdToken } from "./token.js";

export function lobby(table, game, connection) {
  const { about, setup } = table,
    variant = about.ways.find((each) => each.name === setup.variant);
  const body = table.you
    ? waiting(table, connection)
    : table.phase === "lobby"
      ? invitation(table, connection)
      : tooLate();
  return h(
    "main.foyer",
    h(".emblem", game.emblem(table)),
    h("h1", about.title),
    about.tagline && h("p.tagline", about.tagline),
    h("section.panel", h("p.label", `${variant.label} · ${counted(setup.players, "seat")}`), body),
    h("section.panel", h("h2", "How to play"), help(about)),
  );
}

function invitation(table, connection) {
  const join = async (event) => {
    event.preventDefault();
    const reply = await connection.ask({ type: "join", name: new FormData(event.target).get("name") });
    if (reply) holdToken(reply.token);
  };
  return h(
    "form.stack",
    { onsubmit: join },
    h("h2", "Join the game"),
    table.setup.anonymous
      ? h(
          "p",
          "You will play under an alias, in a seat drawn by lot. ",
          table.setup.guessing && "Any of the others may be a computer.",
        )
      : h(
          "label.field",
          "Your name",
          h("input", { name: "name", required: true, maxlength: 20, autocomplete: "nickname" }),
        ),
    h("button.primary", { disabled: table.isBusy }, "Take a seat"),
  );
}

function waiting(table, connection) {
  const another = () => {
    holdToken("");
    connection.reconnect();
  };
  return h(
    ".stack",
    h("h2", table.you.name ? `You are in, ${table.you.name}` : "You are in"),
    h("p.waiting", { role: "status" }, "Waiting for the host to start the game"),
    table.setup.anonymous
      ? h("p.quiet", "Who else has come is a secret. Keep your screen, and your alias, to yourself.")
      : h(
          "ul.tags",
          { "aria-label": "Players so far" },
          table.seats.map((seat) => h("li", seat.name, seat.away && " (away)")),
        ),
    // Folded away, or a second tap on "Take a seat" would land on one of them.
    h(
      "details",
      h("summary.quiet", "Other choices"),
      h(
        ".row",
        h("button.plain", { onclick: () => connection.ask({ type: "leave" }) }, "Give up my seat"),
        h("button.plain", { onclick: another }, "Join as someone else"),
      ),
    ),
  );
}

const tooLate = () => [
  h("h2", "This game has begun"),
  h(
    "p",
    "If you have a seat, open this link in the browser that you joined with. Otherwise wait here for the next game.",
  ),
];
