// The open step, as this seat has it.
import { h } from "/static/dom.js";

export const sealedMove = (table) => table.you.held.find((move) => !("say" in move));

// What the player has chosen but not sent. It starts afresh with each step, and outlasts a reload.
const drafts = new Map();

export function draft(table, fresh) {
  const step = `${location.pathname} ${table.game} ${table.you.seat} ${table.step.id}`;
  if (!drafts.has(step)) drafts.set(step, stored(step) ?? fresh());
  const value = drafts.get(step);
  const change = (changes) => {
    Object.assign(value, changes);
    try {
      sessionStorage.setItem("draft", JSON.stringify({ step, value }));
    } catch {}
    table.redraw();
  };
  return [value, change];
}

function stored(step) {
  try {
    const kept = JSON.parse(sessionStorage.getItem("draft"));
    return kept?.step === step ? kept.value : null;
  } catch {
    return null;
  }
}

export const sealedNote = (table, text, undo) =>
  h(
    ".sealed",
    h("p.waiting", { role: "status" }, text),
    h("button", { disabled: table.isBusy, onclick: () => table.withdraw() }, undo),
  );
