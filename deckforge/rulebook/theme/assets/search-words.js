// Cuts a text in any script into words, and gives their stems. Lunr's own tokenizer knows only spaces and hyphens.
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const LETTERS = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}\u00ad\u200c\u200d])+`;
const WORD = new RegExp(String.raw`((?=[\p{L}\p{N}])${UNSPACED}\p{M}*)|\d+(?:\.\d+)+|${LETTERS}(?:['’]${LETTERS})*|\p{So}`, "gu");
const language = LANGUAGE === "en" ? lunr : lunr[LANGUAGE];

/** Without case, accents, vowel points, or the difference between the two kinds of kana. */
function plainly(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u00ad\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u200c\u200d]/g, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[ßæœøłđıς]/g, (letter) => ({ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" })[letter])
    .normalize("NFC");
}

const known = new Map();
/** A word as it is spelt, its stem, and whether it is one like "the" that says little. */
function understood(typed) {
  if (!known.has(typed)) {
    const whole = typed.normalize("NFKC").toLowerCase().replace(/\u00ad/g, "");
    // Of "player's" and "l'eau", the longer part is the word.
    const word = /^\p{L}+n['’]t$/u.test(whole) ? "not" : whole.split(/['’]/).reduce((a, b) => (b.length > a.length ? b : a));
    const stemmed = language && /^\p{L}{3,40}$/u.test(word) ? language.stemmer(new lunr.Token(USUAL_FORM.get(word) ?? word)) : word;
    const isSlight = Boolean(language) && !language.stopWordFilter(new lunr.Token(word));
    known.set(typed, { spelt: plainly(word), stem: plainly(String(stemmed ?? word)) || word, isSlight });
  }
  return known.get(typed);
}

/** Each with its `start` and `end`. Where a script has no spaces, every two letters in a row are a word. */
function wordsIn(text) {
  const found = [...text.matchAll(WORD)];
  const isPair = (first, second) => first?.[1] && second?.[1] && first.index + first[0].length === second.index;
  return found.flatMap((match, at) => {
    const isUnspaced = Boolean(match[1]);
    const pairs = isPair(match, found[at + 1]);
    if (!pairs && isPair(found[at - 1], match)) return [];
    const typed = pairs ? match[0] + found[at + 1][0] : match[0];
    return { ...understood(typed), isUnspaced, start: match.index, end: match.index + typed.length };
  });
}

/** Two words in a row as one, such as "setup" for "set up" and "insecurity" for "(in)security". */
function joinedWords(text, words, between) {
  return words.slice(1).flatMap((second, at) => {
    const first = words[at];
    const joins = !first.isUnspaced && between.test(text.slice(first.end, second.start)) && /^\p{L}+$/u.test(first.spelt + second.spelt);
    return joins ? { ...understood(first.spelt + second.spelt), start: first.start, end: second.end, at } : [];
  });
}

const MARKS_ALONE = /^[-‐‑()[\]/·]+$/;
const ANYTHING = /^/;

/** The `words` of a text, and `all` the ways to type them. */
function allWordsIn(text, between = MARKS_ALONE) {
  const words = wordsIn(text);
  const letters = words.some((word) => word.isUnspaced) ? [...text.matchAll(WORD)].filter((match) => match[1]) : [];
  const alone = letters.map(({ 0: letter, index }) => ({ ...understood(letter), start: index, end: index + letter.length }));
  return { words, all: [...words, ...joinedWords(text, words, between), ...alone] };
}

/** A name without its punctuation and spaces, unless that is all it has. */
function bare(text) {
  return plainly(text).replace(/[\p{P}\s]/gu, "") || text.trim();
}
