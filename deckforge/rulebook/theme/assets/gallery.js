// Filters and sorts the whole deck, however many pages it has, and keeps the choice in the address.
if (document.querySelector(".gallery")) {
  const AT_ONCE = 60;
  const form = document.querySelector(".filters");
  const gallery = document.querySelector(".gallery");
  const pages = document.querySelector(".pages");
  const count = document.querySelector(".count");
  const total = count.textContent;
  const more = element("button", { className: "button", type: "button", hidden: true }, say("Show more"));
  gallery.after(element("p", { className: "pages" }, more));
  const { width, height } = gallery.querySelector("img").attributes;

  const choices = () => [...new FormData(form)].filter(([, value]) => value);

  function passes(card, [name, value], worded) {
    if (name === "words") return !worded || worded.has(card);
    return name === "sort" || card.tags[name.slice("by-".length)]?.includes(value);
  }

  function order(sort) {
    if (sort === "name") return (a, b) => a.title.localeCompare(b.title, undefined, { numeric: true });
    const [, way, name] = sort.match(/^(most|least)-(.*)/s) ?? [];
    // Cards without the number come last, either way.
    const key = (card) => (name in card.numbers ? card.numbers[name] * (way === "most" ? -1 : 1) : Number.MAX_VALUE);
    return (a, b) => key(a) - key(b);
  }

  function tile(card) {
    const image = Object.assign(cardImage(card.address, card.alt), { width: width.value, height: height.value });
    image.loading = "lazy";
    return element("li", { className: card.wide ? "wide" : "" }, element("a", { className: "tile", href: card.address }, image, element("span", {}, card.title)));
  }

  async function show(from) {
    const { cards } = await loadIndex();
    const typed = () => form.elements.words?.value.trim();
    const find = typed() && (await loadSearch());
    const worded = find && typed() && new Set(find(typed()).map(({ entry }) => entry));
    const chosen = choices();
    const found = cards.filter((card) => chosen.every((choice) => passes(card, choice, worded)));
    found.sort(order(form.elements.sort.value));
    const start = from ?? gallery.children.length;
    gallery[start ? "append" : "replaceChildren"](...found.slice(start, start + AT_ONCE).map(tile));
    more.hidden = gallery.children.length >= found.length;
    if (pages) pages.hidden = true;
    const some = found.length ? say("{n} of {total}", { n: found.length, total }) : say("No {noun} matches. Loosen a filter.", { noun });
    count.textContent = found.length === cards.length ? total : some;
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    history.replaceState(null, "", `#${new URLSearchParams(choices())}`);
    show(0);
  });
  more.addEventListener("click", () => show());
  new IntersectionObserver(([seen]) => seen.isIntersecting && show(), { rootMargin: "300px" }).observe(more);

  for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
    const control = form.elements.namedItem(name);
    if (control) control.value = value;
  }
  if (choices().length) {
    if (document.querySelector(".hero")) form.parentElement.scrollIntoView();
    show(0);
  } else if (pages?.firstElementChild.ariaCurrent) {
    pages.hidden = true;
    more.hidden = false;
  }
}
