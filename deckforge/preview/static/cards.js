// The grid of cards. Only those in or near the window are asked for, so a large deck is as quick as a small one.

import { arrange, element, setLengths, showPicture } from "./elements.js";

export class CardGrid {
  #figures = new Map();
  #visible = new Set();
  #search = "";

  constructor(root, onScroll) {
    this.root = root;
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
    const wanted = search.trim().toLowerCase();
    for (const figure of this.#figures.values()) {
      figure.hidden = !figure.lastChild.textContent.toLowerCase().includes(wanted);
    }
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
