// Turns the table of a game into something to step through.
for (const table of document.querySelectorAll(".witness .game")) {
  const rows = [...table.tBodies[0].rows];
  const names = [...table.querySelectorAll("th.figure")].map((cell) => cell.textContent);
  const scores = (row) => [...row.querySelectorAll(".score")];
  const highest = Math.max(1, ...rows.flatMap(scores).map((score) => Number(score.textContent)));
  const bars = names.map(() => element("b"));
  const picture = element("div", { className: "shown" });
  const told = element("p", { className: "told", ariaLive: "polite" });
  const position = element("span");
  const button = (label, className, step) =>
    element("button", { type: "button", className, onclick: () => go(current + step) }, label);
  const back = button(say("Back"), "button quiet", -1);
  const next = button(say("Next"), "button", 1);
  let current = 0;

  const go = (step) => {
    current = Math.max(0, Math.min(step, rows.length - 1));
    const row = rows[current];
    rows.forEach((each) => (each.ariaCurrent = each === row ? "step" : null));
    const card = row.querySelector(".card-link");
    if (card) picture.replaceChildren(cardImage(card.getAttribute("href"), say("The card {name}", { name: card.textContent })));
    else if (!row.matches(".ending")) picture.replaceChildren();
    told.textContent = row.cells[0].textContent;
    scores(row).forEach((score, index) => {
      bars[index].textContent = score.textContent;
      bars[index].style.cssText = `${score.style.cssText} width: ${(100 * score.textContent) / highest}%`;
    });
    position.textContent = say("Step {n} of {total}", { n: current + 1, total: rows.length });
    // Not `disabled`, which would drop the keyboard's focus.
    back.ariaDisabled = String(current === 0);
    next.ariaDisabled = String(current === rows.length - 1);
  };

  const meters = names.map((name, index) => element("div", { className: "meter" }, name, bars[index]));
  const controls = rows.length > 1 ? [element("p", { className: "actions" }, back, position, next)] : [];
  // Every step's words lie unseen under those of this one, so that the buttons never move.
  const unseen = rows.map((row) => {
    const room = element("p", { className: "room" });
    room.dataset.words = row.cells[0].textContent;
    return room;
  });
  const words = element("div", { className: "telling" }, told, ...unseen);
  const pictures = table.querySelector(".card-link") ? [picture] : [];
  const className = pictures.length ? "stage" : "stage plain";
  table.before(element("div", { className }, ...pictures, element("div", {}, words, ...meters), ...controls));
  go(0);
}
