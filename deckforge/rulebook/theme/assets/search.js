// Searches rules and cards as the reader types.
{
  const MOST_RESULTS = 12;
  const box = document.querySelector(".search");
  const input = box?.querySelector("input");
  const results = box?.querySelector(".results");

  function rank(entry, words) {
    const title = folded(entry.title);
    return (title === words.join(" ")) * 100 + words.filter((word) => title.includes(word)).length;
  }

  function excerpt(text, words) {
    const lower = text.toLowerCase();
    const word = words.find((each) => lower.includes(each));
    if (!word) return [text.length > 90 ? `${text.slice(0, 90)}…` : text];
    const at = lower.indexOf(word);
    const [start, end] = [at < 35 ? 0 : text.lastIndexOf(" ", at - 30) + 1, at + word.length];
    const before = (start ? "…" : "") + text.slice(Math.max(start, at - 50), at);
    const after = text.slice(end, end + 60) + (text.length > end + 60 ? "…" : "");
    return [before, element("mark", {}, text.slice(at, end)), after];
  }

  function row(entry, words) {
    const href = root + entry.address;
    const picture = entry.tags ? [cardImage(href, "")] : [];
    const text = [element("strong", {}, entry.title), element("small", {}, ...excerpt(entry.text, words))];
    return element("li", {}, element("a", { href }, ...picture, ...text));
  }

  async function search() {
    const index = await loadIndex();
    const words = wordsOf(input.value);
    const families = new Set();
    const found = [...index.rules, ...index.cards]
      .filter((entry) => words.length && words.every((word) => searchable(entry).includes(word)))
      .map((entry) => ({ entry, rank: rank(entry, words) }))
      .sort((first, second) => second.rank - first.rank)
      // Of cards that are alike, the best match stands for all.
      .filter(({ entry }) => !entry.like || (!families.has(entry.like) && families.add(entry.like)));
    const shown = found.slice(0, MOST_RESULTS);
    results.hidden = !words.length;
    results.querySelector("ul").replaceChildren(...shown.map(({ entry }) => row(entry, words)));
    const counts = { n: found.length, best: shown.length };
    const tally = found.length > shown.length ? say("The best {best} of {n} found", counts) : say("{n} found", counts);
    results.querySelector("p").textContent = found.length ? tally : say("Nothing found. Try fewer words.");
  }

  function navigate(event) {
    const stops = [input, ...results.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
    } else if (event.key === "Enter" && event.target === input) {
      search().then(() => results.querySelector("a")?.click());
    } else if (event.key === "Escape") {
      input.focus();
      results.hidden = true;
    }
  }

  if (box) {
    input.addEventListener("focus", loadIndex);
    input.addEventListener("input", search);
    box.addEventListener("keydown", navigate);
    for (const kind of ["click", "focusin"]) {
      document.addEventListener(kind, ({ target }) => {
        if (!box.contains(target) || (kind === "click" && target.closest("a"))) results.hidden = true;
      });
    }
  }
}
