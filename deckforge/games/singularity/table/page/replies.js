// The ways to answer a card's sentence.
import { h } from "/static/dom.js";
import { button, cardButton, remark } from "./cards.js";
import { forecast } from "./tracks.js";

export function replies(table) {
  const all = table.scene.replies;
  // The tracks are worth showing only where the answer makes a difference to them.
  const movesTracks = new Set(all.map((each) => String(each.after))).size > 1;
  const make = (each) => () => table.move(each.move);
  const label = (each) =>
    each.seat ? each.label.replace(`seat ${each.seat}`, () => nameOf(table, each.seat)) : each.label;
  const reply = (each) =>
    h(
      "li",
      { key: each.label },
      each.card && cardButton(table, each.card, `Read ${each.card}`),
      h(
        ".stack",
        button(table, each, make, label(each)),
        movesTracks && forecast(table, each.after),
        remark(each),
      ),
    );
  return h("ul.replies", { "aria-label": "Your choices" }, all.map(reply));
}

const nameOf = (table, seat) => (seat === table.you.seat ? "yourself" : table.seats[seat - 1].name);
