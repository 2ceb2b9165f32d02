// The panel of errors and warnings, which lies over the last good render.

import { element } from "./elements.js";

let shown = "";
let wasUrgent = false;

export function showFindings(panel, { tally, findings, more }, revealCard) {
  const text = JSON.stringify([tally, findings]);
  if (text === shown) return;
  shown = text;
  const failing = findings.some((finding) => finding.severity === "error");
  const urgent = findings.some((finding) => finding.urgent);
  // It opens for an error or lost text, and closes once that is mended; other warnings wait to be asked for.
  if (urgent || wasUrgent) panel.open = urgent;
  wasUrgent = urgent;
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
