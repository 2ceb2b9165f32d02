// The grid of cards. Only those in or near the window are asked for, so a large deck is as quick as a small one.

import { arrange, element, setLengths, showPicture } from "./elements.js";

export class CardGrid {
  #figures = new Map();
  #visible = new Set();
  #cards = [];
  #search = "";

  /** `noMatch` is where it says that a search has found nothing. */
  constructor(root, noMatch, onScroll) {
    this.root = root;
    this.noMatch = noMatch;
    this.observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) this.#visible[isIntersecting ? "add" : "delete"](target);
      if (entries.some((entry) => entry.isIntersecting)) onScroll();
    }, { rootMargin: "100px" });
  }

  visibleIds() {
    return [...this.#visible].map((figure) => figure.dataset.id);
  }

  show(cards, faces) {
    const earlier = this.#figures;
    this.#cards = cards;
    this.#figures = new Map(cards.map(({ id }) => [id, earlier.get(id) ?? this.#newFigure(id)]));
    for (const [id, figure] of earlier) {
      if (this.#figures.has(id)) continue;
      this.observer.unobserve(figure);
      this.#visible.delete(figure);
    }
    for (const card of cards) {
      const figure = this.#figures.get(card.id);
      const caption = card.copies === 1 ? card.name : `${card.name} ×${card.copies}`;
      if (figure.lastChild.textContent !== caption) figure.lastChild.textContent = caption;
      if (Object.hasOwn(faces, card.id)) fill(figure, card.name, faces[card.id]);
    }
    arrange(this.root, [...this.#figures.values()]);
    this.filter(this.#search);
  }

  filter(search) {
    this.#search = search;
    const wanted = plain(search).split(/\s+/).filter(Boolean);
    let found = 0;
    for (const { id, name, words } of this.#cards) {
      const text = wanted.length ? plain(`${name} ${words}`) : "";
      const matches = wanted.every((word) => text.includes(word));
      this.#figures.get(id).hidden = !matches;
      found += matches;
    }
    const isInVain = wanted.length && !found && !this.root.hidden;
    this.noMatch.textContent = isInVain ? `No card has “${search.trim()}”. Try fewer words.` : "";
  }

  reveal(id) {
    this.#figures.get(id)?.scrollIntoView({ block: "start" });
  }

  #newFigure(id) {
    const sides = element("div", { className: "sides" }, newSide());
    const figure = element("figure", {}, sides, element("p", { hidden: true }), element("figcaption"));
    figure.dataset.id = id;
    this.observer.observe(figure);
    return figure;
  }
}

function plain(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").toLowerCase();
}

function newSide() {
  return element("div", { className: "side" }, element("img", { alt: "" }));
}

function fill(figure, name, { sides, finding, earlier }) {
  const [holder, flag] = figure.children;
  const frames = sides.map(({ picture, round, shape, width, height, bleed, safe }, index) => {
    const frame = holder.children[index] ?? newSide();
    frame.classList.toggle("round", round);
    frame.classList.toggle("hex", shape === "hex");
    frame.classList.toggle("upright", height > width);
    setLengths(frame, { width, height, bleed, "safe-inset": safe });
    frame.firstChild.alt = `${index ? "Back" : "Front"} of ${name}`;
    showPicture(frame.firstChild, picture);
    return frame;
  });
  if (frames.length) arrange(holder, frames);
  flag.hidden = !finding;
  if (finding) {
    flag.className = `flag ${finding.severity}`;
    flag.replaceChildren(element("span", {}, ` ${finding.message}${earlier ? ". Shown as it last worked." : ""}`));
  }
}
