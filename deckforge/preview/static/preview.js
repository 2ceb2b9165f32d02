// Keeps the page in step with the controls and with the server, which says when a file has been saved.

import { CardGrid } from "./cards.js";
import { showFindings } from "./findings.js";
import { showPages } from "./pages.js";

const byId = (id) => document.getElementById(id);
const controls = byId("controls").elements;
const grid = new CardGrid(byId("cards"), byId("no-match"), refresh);
const STOPPED = "The preview has stopped. To carry on, run: deckforge preview";
let asking = false;
let outdated = false;

// One request at a time, and another after it if anything happened meanwhile.
async function refresh() {
  outdated = true;
  if (asking) return;
  asking = true;
  try {
    while (outdated) {
      outdated = false;
      const view = controls.view.value;
      if (view !== "cards") byId("status").textContent = `Making the ${view}…`;
      const response = await fetch(`/state?${query(view)}`);
      if (!response.ok) byId("status").textContent = "That could not be drawn; the terminal says why.";
      else if (view === controls.view.value) show(view, await response.json());
    }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    byId("status").textContent = STOPPED;
  } finally {
    asking = false;
  }
}

function query(view) {
  const flags = ["low_ink", "backs"].filter((name) => controls[name].checked).map((name) => [name, ""]);
  // No finer than the screen can show, since time goes with the number of pixels.
  const dpi = Math.min(Math.ceil(controls.zoom.value * 0.254 * devicePixelRatio), 4) * 100;
  const ids = grid.visibleIds().map((id) => ["id", id]);
  return new URLSearchParams([["view", view], ["dpi", dpi], ...flags, ...ids]);
}

function counted(count, one, many) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

function show(view, state) {
  byId("title").textContent = state.title;
  document.title = `${state.title} · preview`;
  const copies = state.cards.reduce((sum, card) => sum + card.copies, 0);
  byId("status").textContent = view === "cards"
    ? `${counted(state.cards.length, "card", "cards")}, ${counted(copies, "copy", "copies")}`
    : counted(state.pages.length, "page", "pages");
  grid.show(state.cards, state.faces);
  showPages(byId("pages"), state.pages);
  showFindings(byId("findings"), state, revealCard);
}

function revealCard(id) {
  controls.view.value = "cards";
  controls.search.value = "";
  applyControls();
  grid.reveal(id);
}

function applyControls() {
  const view = controls.view.value;
  const style = document.documentElement.style;
  byId("cards").hidden = view !== "cards";
  byId("pages").hidden = view === "cards";
  byId("legend").hidden = view !== "cards" || !controls.guides.checked;
  byId("cards").classList.toggle("guides", controls.guides.checked);
  for (const name of ["search", "backs", "guides"]) controls[name].disabled = view !== "cards";
  controls.low_ink.disabled = view === "rulebook";
  style.setProperty("--mm", `${controls.zoom.value}px`);
  style.setProperty("--vision", controls.vision.value ? `url(#${controls.vision.value})` : "none");
  grid.filter(controls.search.value);
}

byId("controls").addEventListener("submit", (event) => event.preventDefault());
byId("controls").addEventListener("input", ({ target }) => {
  if (target.name === "view") showPages(byId("pages"), []);
  applyControls();
  if (["view", "low_ink", "backs", "zoom"].includes(target.name)) refresh();
});
const saves = new EventSource("/events");
saves.onmessage = refresh;
saves.onerror = () => (byId("status").textContent = STOPPED);
applyControls();
