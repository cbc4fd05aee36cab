// Which of the book's words a reader may mean. Lunr finds the stems and the near spellings. Its index is not used: made
// here it would hold up a slow phone for seconds, and made with the book it would double what the page must fetch.
const searchWords = {
  /** Small letters without accents, digits, and spaces for all else but a piece's hyphen. Each keeps its place. */
  fold: (text) => text
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize("NFD")[0])
    .toLowerCase()
    .replace(/[^ a-z\d\x80-\uffff-]/g, " ")
    .replace(/[\x80-\uffff]/g, (sign) => (/[\p{L}\p{N}]/u.test(sign) ? sign : " "))
    .replace(/(?<![\w-])(\d\d?)-(\d\d?)(?![\w-])|-/g, (_, a, b) => (!a ? " " : +a < +b ? `${b}-${a}` : `${a}-${b}`)),

  /** The words of a query, in which a piece may be written in any of the usual ways. */
  of: (query) => searchWords.fold(query.normalize().replace(/\b(\d\d?) ?[\p{Pd}|:/] ?(\d\d?)\b/gu, "$1-$2")).split(" ").filter(Boolean),

  /** From folded text, a function that gives the forms of a word in it, each with a weight of at most 1. */
  formsIn(text) {
    const known = new Set(text.match(/[^ ]+/g));
    // A number or a piece is only ever itself.
    const words = [...known].filter((word) => /^\p{L}+$/u.test(word)).sort();
    const stem = (word) => lunr.stemmer(new lunr.Token(word)).toString();
    // Stemming every word would hold up a slow phone. A word begins with its stem, but for the stem's last letter.
    const inflections = (word) => { const root = stem(word); return words.filter((other) => other.startsWith(root.slice(0, -1)) && stem(other) === root); };
    const beginning = (word) => [...known].filter((other) => word.length > 2 && other.startsWith(word) && !other.includes("-"));
    const halves = (word) => [...word].map((_, at) => `${word.slice(0, at)} ${word.slice(at)}`).slice(2, -1)
      .filter((pair) => pair.split(" ").every((half) => known.has(half)) && text.includes(` ${pair} `));

    let spellings;
    // One slip is forgiven in a word of four letters, and two in a word of eight.
    function near(word, slips) {
      if (!/^\p{L}{4,30}$/u.test(word)) return [];
      const alike = lunr.TokenSet.fromFuzzyString(word, Math.min(slips, word.length >> 2));
      return (spellings ??= lunr.TokenSet.fromArray(words)).intersect(alike).toArray().flatMap(inflections);
    }

    return (word, slips) => {
      const weighted = (forms, weight) => forms.map((form) => [form, weight]);
      const forms = new Map([
        ...weighted(beginning(word), 0.3),
        ...weighted(inflections(word), 0.7),
        ...weighted([...halves(word), ...(known.has(word) ? [word] : [])], 1),
      ]);
      return forms.size || !slips ? [...forms] : weighted([...new Set(near(word, slips))], 0.7);
    };
  },
};
