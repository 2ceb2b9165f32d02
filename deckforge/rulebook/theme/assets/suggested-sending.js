// Takes a suggested card to its designer, by whichever routes the page has.

/** Fills in the link for one route. Returns whether the card itself is in the address. */
function addressSuggestion(link, { name, file, text }) {
  // Past these, GitHub refuses an address, and some mail programs cut it short.
  const LONGEST = { github: 6000, email: 1900 };
  const { route, folder, game } = link.dataset;
  const start = (link.dataset.start ??= link.getAttribute("href"));
  const encoded = (words) => encodeURIComponent(words.toWellFormed?.() ?? words);
  const [bare, rest] = {
    github: [`${start}?filename=${encoded(`${folder}/${file}`)}`, `&value=${encoded(text)}`],
    email: [`${start}?subject=${encoded(`${game}: ${name}`)}`, `&body=${encoded(text.replace(/\n/g, "\r\n"))}`],
    link: [start, ""],
  }[route];
  const fits = (bare + rest).length <= LONGEST[route];
  link.href = fits ? bare + rest : bare;
  return fits;
}

function saveSuggestion({ file, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  element("a", { href, download: file }).click();
}
