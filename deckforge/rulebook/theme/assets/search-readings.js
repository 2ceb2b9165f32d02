// What the words of a query may stand for.
const WEIGHT = { same: 1, synonym: 0.7, misspelt: 0.5, part: 0.5, begun: 0.4, inside: 0.3, slight: 0.25 };
const MOST_READINGS = 200;
const [SHORTEST_GUESSED, LONGEST_GUESSED] = [4, 30];
const ALIKE = SYNONYMS.map((phrases) => phrases.map((phrase) => stemsOf(wordsIn(phrase))).filter((stems) => stems.length));

/** Each as `{ stems, weight, covers }`, where `covers` has the places of the typed words that it accounts for. */
function* readingsOf(query, words, pages, withSynonyms) {
  for (const [at, word] of words.entries()) {
    for (const [stem, weight] of readingsOfWord(word, word.end === query.length, pages)) yield { stems: [stem], weight, covers: [at] };
  }
  for (const { stem, at } of joinedWords(query, words, ANYTHING)) yield { stems: [stem], weight: WEIGHT.same, covers: [at, at + 1] };
  for (const phrases of withSynonyms ? ALIKE : []) {
    for (const at of words.keys()) {
      const typed = phrases.find((stems) => stems.every((stem, next) => words[at + next]?.stem === stem));
      const covers = typed?.map((_, next) => at + next);
      for (const stems of typed ? phrases : []) yield { stems, weight: stems === typed ? WEIGHT.same : WEIGHT.synonym, covers };
    }
  }
}

/** `[stem, weight]`. The last word may be half typed. */
function readingsOfWord(word, isLast, pages) {
  const same = [word.stem, pages.stems.get(word.spelt)].filter((stem) => stem && pages.uses(stem));
  const found = same.map((stem) => [stem, word.isSlight ? WEIGHT.slight : WEIGHT.same]);
  if (word.isUnspaced || /^[\d.]+$/.test(word.spelt) || (word.isSlight && !isLast)) return found;
  for (const [spelt, stem] of pages.stems) {
    if (found.length > MOST_READINGS) break;
    if ((isLast || !same.length) && spelt.startsWith(word.spelt)) found.push([stem, WEIGHT.begun]);
    else if (word.stem.length >= SHORTEST_GUESSED && stem.includes(word.stem)) found.push([stem, WEIGHT.inside]);
  }
  const { length } = word.spelt;
  if (found.length || word.isSlight || length < SHORTEST_GUESSED || length > LONGEST_GUESSED || /\d/.test(word.spelt)) return found;
  const misspelt = pages.near(word.stem).map((stem) => [stem, WEIGHT.misspelt]);
  return misspelt.length ? misspelt : partsOf(word.spelt).filter((stem) => pages.uses(stem)).map((stem) => [stem, WEIGHT.part]);
}

/** The ways in which a compound may begin or end, such as "sword" of "swordsman". */
function partsOf(spelt) {
  const parts = [...spelt].flatMap((_, at) => [spelt.slice(0, at), spelt.slice(at)]);
  return stemsOf(parts.filter((part) => part.length >= SHORTEST_GUESSED).map(understood).filter((word) => !word.isSlight));
}
