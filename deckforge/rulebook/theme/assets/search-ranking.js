// Finds the rules and cards that answer a query, from Lunr's scores for its words.
const MOST_WORDS = 30;
const BONUS = { wordsTogether: 0.5, wholeTitle: 1.5, earlyRule: 0.5 };
const LEAST_SHARE_OF_BEST = 0.05;

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const shareOf = (items, counts) => items.filter(counts).length / (items.length || 1);

/** Gives `find(query, options)`, which gives `{ entry, marked }` for each answer, the best first.
 * With `loosely`, synonyms count, and not every word need be there. */
window.rulebookSearch = (index) => {
  const pages = new Pages(index);
  return (query, { loosely = false } = {}) => {
    let words = wordsIn(query).slice(0, MOST_WORDS);
    if (words.every((word) => word.isSlight)) words = words.map((word) => ({ ...word, isSlight: false }));
    const matches = matchesOf(readingsOf(query, words, pages, loosely), words, pages);
    const ranked = rank([...matches.values()], words, pages.all.length);
    const enough = ranked.filter(({ isWhole, score }) => isWhole || (loosely && score > ranked[0].score * LEAST_SHARE_OF_BEST));
    const found = new Set([...askedFor(query, words, pages), ...enough.map(({ page }) => page)]);
    return [...found].map((page) => ({ entry: page.entry, marked: () => marked(page.entry, matches.get(page)?.stems) }));
  };
};

/** An entry's `text`, or its example if that has more of the words sought, with their places as `marks`. */
function marked(entry, stems) {
  const texts = [entry.text, entry.example ?? ""].map((text) => ({ text, marks: allWordsIn(text).all.filter((word) => stems?.has(word.stem)) }));
  const [own, shown] = texts.map(({ marks }) => new Set(stemsOf(marks)).size);
  return texts[shown > own ? 1 : 0];
}

/** For each page, the `best` score of each typed word, and the `stems` to mark. */
function matchesOf(readings, words, pages) {
  const matches = new Map();
  for (const { stems, weight, covers } of readings) {
    for (const [page, score] of pages.scores(stems)) {
      if (!matches.has(page)) matches.set(page, { page, best: words.map(() => 0), stems: new Set() });
      const match = matches.get(page);
      for (const at of covers) match.best[at] = Math.max(match.best[at], (score * weight) / Math.sqrt(covers.length));
      if (covers.some((at) => !words[at].isSlight)) stems.forEach((stem) => match.stems.add(stem));
    }
  }
  return matches;
}

function rank(matches, words, pageCount) {
  // To lack a rare word costs a page more than to lack one like "card".
  const rarity = words.map((word, at) => (word.isSlight ? 0 : Math.log(1 + pageCount / (matches.filter(({ best }) => best[at]).length || 1))));
  const pairs = words.slice(1).map((word, at) => [words[at].stem, word.stem]);
  const scored = matches.map(({ page, best, stems }) => {
    const share = sum(rarity.filter((_, at) => best[at])) / sum(rarity);
    const bonuses = [
      BONUS.wordsTogether * shareOf(pairs, (pair) => holds(page, pair)),
      BONUS.wholeTitle * shareOf(page.titled, (stem) => stems.has(stem)) ** 2,
      BONUS.earlyRule * (1 - page.depth), // A rulebook gives the usual case before the exceptions.
    ];
    return { page, isWhole: share === 1, score: sum(best) * share ** 2 * (1 + sum(bonuses)) };
  });
  return scored.sort((a, b) => b.score - a.score);
}

/** Those whose whole name is typed, or whose number is: as 7.3 anywhere, or as 7 alone or after one word. */
function askedFor(query, words, pages) {
  const name = bare(query);
  const [dotted, single] = [/\d+(\.\d+)+/, /^\s*(?:\p{L}+\.?|[§#])?\s*(\d+)\.?\s*$/u].map((form) => query.normalize("NFKC").match(form));
  const isPhrase = () => words.length > 1 && pages.all.some((page) => holds(page, stemsOf(words))); // Such as "draw 2".
  const number = dotted?.[0] ?? (single && !isPhrase() && single[1]);
  return [...pages.all.filter((page) => name && page.name === name), ...pages.all.filter((page) => number && page.number === number)];
}
