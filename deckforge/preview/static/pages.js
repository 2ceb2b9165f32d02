// The pages of the sheets, the box or the rulebook.

import { arrange, element, setLengths, showPicture } from "./elements.js";

export function showPages(root, pages) {
  const figures = pages.map(({ picture, width, height }, index) => {
    const figure = root.children[index] ?? newPage(index + 1);
    setLengths(figure, { width, height });
    showPicture(figure.firstChild, picture);
    return figure;
  });
  arrange(root, figures);
}

function newPage(number) {
  return element("figure", { className: "page" }, element("img", { alt: `Page ${number}`, loading: "lazy" }));
}
