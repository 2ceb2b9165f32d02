// The panel of errors and warnings, which lies over the last good render.

import { element } from "./elements.js";

let shown = "";

export function showFindings(panel, { tally, findings, more }, revealCard) {
  const text = JSON.stringify([tally, findings]);
  if (text === shown) return;
  shown = text;
  const failing = findings.some((finding) => finding.severity === "error");
  // It opens for an error, and closes once that is mended; warnings wait to be asked for.
  if (failing || panel.classList.contains("failing")) panel.open = failing;
  panel.classList.toggle("failing", failing);
  panel.hidden = !findings.length;
  panel.querySelector("summary").textContent = tally;
  const items = findings.map((finding) => item(finding, revealCard));
  if (more) items.push(element("li", {}, `…and ${more} more. To see them all, run: deckforge lint`));
  panel.querySelector("ol").replaceChildren(...items);
}

function item({ heading, excerpt, card }, revealCard) {
  const button = card ? [element("button", { type: "button", onclick: () => revealCard(card) }, "Show card")] : [];
  return element("li", {}, element("strong", {}, heading), ...button, element("pre", {}, excerpt));
}
