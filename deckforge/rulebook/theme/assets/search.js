// Searches rules and cards as the reader types.
{
  const MOST_RESULTS = 12;
  const [EXCERPT, LEAD] = [130, 60]; // In characters.
  const box = document.querySelector(".search");
  const input = box?.querySelector("input");
  const results = box?.querySelector(".results");

  /** The stretch with the most of the words sought, from the start of its sentence if that is near. */
  function excerpt({ text, marks }) {
    marks.sort((a, b) => a.start - b.start || b.end - a.end);
    const variety = (at) => new Set(marks.slice(at, at + 20).filter(({ end }) => end < marks[at].start + EXCERPT - LEAD).map(({ stem }) => stem)).size;
    const first = marks[[...marks.keys()].reduce((best, at) => (variety(at) > variety(best) ? at : best), 0)]?.start ?? 0;
    const lead = text.slice(Math.max(first - LEAD, 0), first);
    const sentence = lead.match(/^.*(?:[.!?·][”’"]? |[。！？])/s)?.[0] ?? (first <= LEAD ? "" : undefined);
    const start = first - lead.length + (sentence ?? lead.match(/^\S* |^[\udc00-\udfff]?/)[0]).length;
    const rest = text.slice(start);
    const shown = rest.length > EXCERPT ? rest.slice(0, EXCERPT).replace(/[ ·,;:]+\S{0,20}$|[\ud800-\udbff]$/, "") : rest;
    const parts = [sentence === undefined ? "…" : ""];
    let at = start;
    for (const mark of marks.filter((each) => each.start >= start && each.end <= start + shown.length)) {
      if (mark.start <= at && parts.length > 1) parts.at(-1).append(text.slice(at, Math.max(mark.end, at)));
      else parts.push(text.slice(at, mark.start), element("mark", {}, text.slice(mark.start, mark.end)));
      at = Math.max(mark.end, at);
    }
    return [...parts, shown.slice(at - start), shown === rest || /[.!?。]$/.test(shown) ? "" : "…"];
  }

  function row({ entry, marked }) {
    const href = root + entry.address;
    const picture = entry.tags ? [cardImage(href, "")] : [];
    const text = [element("strong", { dir: "auto" }, entry.title), element("small", { dir: "auto" }, ...excerpt(marked()))];
    return element("li", {}, element("a", { href }, ...picture, ...text));
  }

  async function search() {
    const find = await loadSearch();
    const families = new Set();
    // Of cards that are alike, the best match stands for all.
    const found = find(input.value, { loosely: true }).filter(
      ({ entry }) => !entry.like || (!families.has(entry.like) && families.add(entry.like)),
    );
    const shown = found.slice(0, MOST_RESULTS);
    results.hidden = !input.value.trim();
    results.querySelector("ul").replaceChildren(...shown.map(row));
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
    input.addEventListener("focus", loadSearch);
    input.addEventListener("input", search);
    box.addEventListener("keydown", navigate);
    for (const kind of ["click", "focusin"]) {
      document.addEventListener(kind, ({ target }) => {
        if (!box.contains(target) || (kind === "click" && target.closest("a"))) results.hidden = true;
      });
    }
  }
}
