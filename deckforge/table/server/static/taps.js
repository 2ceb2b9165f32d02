// The second half of a double tap would land on whatever has just taken the first one's place.
// So for a moment after a button is pressed, a shield lies over that spot and takes it.

const SHIELD_MS = 550;
const MEANT_TO_REPEAT = ".stepper, .repeats";

function shieldAfter(event) {
  const isByKeyboard = event.detail === 0;
  if (isByKeyboard || !event.target.closest("button") || event.target.closest(MEANT_TO_REPEAT)) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield", onclick: () => {} });
  shield.style.left = `${event.clientX}px`;
  shield.style.top = `${event.clientY}px`;
  // All that is outside an open sheet is inert.
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  setTimeout(() => shield.remove(), SHIELD_MS);
}

addEventListener("click", shieldAfter);
