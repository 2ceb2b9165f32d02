// Puts the rules and cards into Lunr, which says how well each matches a word.
const FIELDS = { title: 3, anchor: 1, bold: 0.7, chapter: 0.5, tags: 0.7, text: 1, example: 0.5 };

// Lunr can confuse terms that hold digits, as it writes them beside its own numbers.
const termOf = (stem) => stem.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);
const stemsOf = (words) => words.map((word) => word.stem);
const inRow = (stems) => ` ${stems.join(" ")} `;

class Pages {
  all = [];
  /** Of every word that is used, by its plain spelling. */
  stems = new Map();

  constructor({ rules, cards }) {
    const builder = new lunr.Builder();
    builder.b(0.6);
    for (const [name, boost] of Object.entries(FIELDS)) builder.field(name, { boost });
    const titles = new Map(rules.map(({ title }) => [title.split(" ")[0], title.replace(/^\S+/, "")]));
    for (const [at, entry] of rules.entries()) {
      const number = entry.title.split(" ")[0];
      const anchor = decodeURIComponent(entry.address.split("#")[1] ?? "");
      const chapter = titles.get(number.replace(/\.?\d+$/, "")) ?? "";
      const texts = { title: titles.get(number), anchor, chapter, bold: entry.bold, example: entry.example };
      builder.add(this.#add({ entry, number, depth: at / rules.length }, texts));
    }
    for (const entry of cards) {
      const tags = Object.values(entry.tags ?? {}).flat().join(" ");
      builder.add(this.#add({ entry, depth: 1 }, { title: entry.title, tags }));
    }
    this.index = builder.build();
  }

  #add(page, texts) {
    const terms = { id: this.all.push(page) - 1 };
    page.rows = [];
    for (const [field, text] of Object.entries({ ...texts, text: page.entry.text })) {
      const { words, all } = allWordsIn(text, field === "title" ? ANYTHING : MARKS_ALONE);
      for (const word of all) this.stems.set(word.spelt, word.stem);
      terms[field] = stemsOf(all).map(termOf);
      page.rows.push(inRow(stemsOf(words)));
      if (field === "title") Object.assign(page, { name: bare(text), titled: stemsOf(words.filter((word) => !word.isSlight)) });
    }
    // Most anchors only repeat their title.
    terms.anchor &&= terms.anchor.filter((term) => !terms.title.includes(term));
    return terms;
  }

  uses(stem) {
    return termOf(stem) in this.index.invertedIndex;
  }

  /** `[page, score]` for each page that has these stems in a row. */
  scores(stems) {
    if (!stems.every((stem) => this.uses(stem))) return [];
    const hits = this.index.query((query) => query.term(stems.map(termOf), { presence: lunr.Query.presence.REQUIRED }));
    return hits.map(({ ref, score }) => [this.all[ref], score]).filter(([page]) => stems.length === 1 || holds(page, stems));
  }

  /** The stems in use that differ from this one by a letter. */
  near(stem) {
    return this.index.tokenSet.intersect(lunr.TokenSet.fromFuzzyString(stem, 1)).toArray();
  }
}

function holds(page, stems) {
  return page.rows.some((row) => row.includes(inRow(stems)));
}
