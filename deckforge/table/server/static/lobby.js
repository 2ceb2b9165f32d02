// Before the game: taking a seat, and waiting for the host.
import { h } from "./dom.js";
import { recordLink } from "./ending.js";
import { counted, help } from "./parts.js";
import { forgetToken, heldToken, holdToken } from "./token.js";

const REMOVED = "The host has removed you from this table.";

export function lobby(table, game, connection) {
  const { about, setup } = table,
    variant = about.ways.find((each) => each.name === setup.variant);
  const seats = !about.is_free && counted(setup.players, "seat");
  const body = table.you
    ? waiting(table, connection)
    : table.phase === "lobby"
      ? invitation(table, connection)
      : tooLate(table);
  return h(
    "main.foyer",
    h(".emblem", game.emblem(table)),
    h("h1", about.title),
    about.tagline && h("p.tagline", about.tagline),
    h("section.panel", h("p.label", [variant.label, seats].filter(Boolean).join(" · ")), body),
    h("section.panel", h("h2", "How to play"), help(table)),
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
    heldToken() && h("p.notice", { role: "status" }, REMOVED),
    table.setup.anonymous
      ? h(
          "p",
          "You will play under an alias, in a seat drawn by lot. ",
          table.setup.guessing && "Any of the others may be a computer.",
        )
      : h(
          "label.field",
          "Your name",
          h("input", { name: "name", required: true, maxlength: 60, autocomplete: "nickname" }),
        ),
    h("button.primary", { disabled: table.isBusy }, "Take a seat"),
  );
}

function waiting(table, connection) {
  const another = () => {
    holdToken("");
    connection.reconnect();
  };
  const leave = async () => {
    const token = heldToken();
    holdToken(""); // First, or the page would take it for the host's doing.
    if (!(await connection.ask({ type: "leave" }))) holdToken(token);
    else forgetToken();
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
        h("button.plain", { onclick: leave }, "Give up my seat"),
        h("button.plain", { onclick: another }, "Join as someone else"),
      ),
    ),
  );
}

const tooLate = (table) =>
  h(
    ".stack",
    h("h2", table.phase === "over" ? "This game is over" : "This game has begun"),
    heldToken()
      ? h("p.notice", { role: "status" }, REMOVED)
      : h("p", "If you have a seat, open this link in the browser that you joined with."),
    h("p", "You can wait here for the next game."),
    table.phase === "over" && recordLink(table),
  );
