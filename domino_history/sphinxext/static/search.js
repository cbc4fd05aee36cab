// Finds the passages of `bookIndex` that have every word in some form, and links to them with the words to mark.
(() => {
  const { say, element } = domino;
  const { fold } = searchWords;
  const SHOWN = 60;
  const MOST_WORDS = 12;
  const BONUS = { term: 6, source: 5, game: 5 }; // by the first part of the anchor
  const input = document.getElementById("search-words");
  const count = document.getElementById("search-count");

  const passages = bookIndex.flatMap(([page, pageTitle, found]) =>
    found.map(([anchor, title, kind, text, otherNames]) => {
      const names = [title, ...otherNames];
      // A rule's or a reading's title ends with its game, which the page does not repeat beside it.
      const shown = [fold(title).endsWith(fold(` (${pageTitle})`)) && title.endsWith(")") ? title.slice(0, -pageTitle.length - 3) : title, ...otherNames];
      return {
        page, anchor, pageTitle, title, kind, text, shown, bonus: (kind && BONUS[anchor.split("-")[0]]) || 0,
        inNames: ` ${names.map(fold).join("  ")} `, inShown: ` ${shown.map(fold).join("  ")} `, inText: ` ${fold(text)} `,
      };
    }));
  const formsOf = searchWords.formsIn(passages.map(({ inNames, inText }) => inNames + inText).join(""));

  /** A term is the forms of one word, with their weights. */
  function score({ inNames, inShown, inText, bonus }, terms, phrase) {
    let sum = 0, canBeMarked = false;
    for (const forms of terms) {
      const best = (text) => forms.reduce((most, [form, weight]) => (weight > most && text.includes(` ${form} `) ? weight : most), 0);
      const points = 12 * best(inNames) + 3 * best(inText);
      if (!points) return 0;
      sum += points;
      canBeMarked ||= best(inShown) || best(inText);
    }
    if (!canBeMarked) return 0;
    const isName = (form) => ` ${inNames} `.includes(`  ${form}  `);
    const isNamed = isName(phrase) || (terms.length === 1 && terms[0].some(([form, weight]) => weight > 0.5 && isName(form)));
    return sum / terms.length + 20 * isNamed + 2 * inNames.startsWith(` ${phrase} `) + 4 * inText.includes(` ${phrase} `) + bonus;
  }

  /** The best first. The words are tried as they are, and with each two neighbours written as one. */
  function find(words, slips) {
    const joined = words.slice(1).map((word, at) => [...words.slice(0, at), words[at] + word, ...words.slice(at + 2)]);
    const spellings = [words, ...joined.filter((each) => !/^\d+$/.test(each.find((word, at) => word !== words[at])))];
    const queries = spellings.map((each) => [each.map((word) => formsOf(word, slips)), each.join(" ")]).filter(([terms]) => terms.every((forms) => forms.length));
    if (!queries.length) return [];
    const byPoints = (a, b) => b.points - a.points;
    return passages
      .map((passage) => queries.map(([terms, phrase]) => ({ passage, terms, phrase, points: score(passage, terms, phrase) })).sort(byPoints)[0])
      .filter(({ points }) => points)
      .sort(byPoints);
  }

  /** Where the whole phrase stands in a text, and then the best form of each term. */
  function places(text, terms, phrase) {
    const folded = ` ${fold(text)} `;
    const best = (forms) => forms.filter(([form]) => folded.includes(` ${form} `)).sort((a, b) => b[1] - a[1])[0]?.[0];
    return [[[phrase, 1]], ...terms].map(best).filter(Boolean).map((form) => {
      const at = folded.indexOf(` ${form} `);
      return [at, at + form.length];
    });
  }

  function excerpt(text, [at, end] = [0, 0]) {
    const start = at > 80 ? text.indexOf(" ", at - 80) + 1 : 0;
    const word = end && element("mark", {}, text.slice(at, end));
    return [start ? "… " : "", text.slice(start, at), word, text.slice(end, end + 140), text.length > end + 140 ? "…" : ""];
  }

  function result({ passage: { page, anchor, pageTitle, title, kind, text, shown }, terms, phrase }) {
    const written = [...shown, text].flatMap((each) => places(each, terms, phrase).map((place) => each.slice(...place)));
    const marks = new URLSearchParams([...new Set(written)].map((words) => ["mark", words]));
    return element("li", {},
      element("a", { href: `${page}.html?${marks}#${anchor}` }, title),
      element("p", { className: "domino-small" }, [kind, pageTitle].filter(Boolean).join(" · ")),
      element("p", {}, ...excerpt(text, places(text, terms, phrase)[0])));
  }

  function show() {
    const words = searchWords.of(input.value).slice(0, MOST_WORDS);
    let found = [], slips = -1;
    while (words.length && !found.length && slips < 2) found = find(words, ++slips);
    const key = !found.length ? "site.search.count.none" : found.length > SHOWN ? "site.search.count.best" : "site.search.count.all";
    const notice = slips > 0 && found.length ? `${say("site.search.near")} ` : "";
    count.textContent = words.length ? notice + say(key, { shown: SHOWN, found: found.length }) : "";
    document.getElementById("search-results").replaceChildren(...found.slice(0, SHOWN).map(result));
  }

  input.value = new URLSearchParams(location.search).get("q") ?? "";
  input.addEventListener("input", show);
  input.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams({ q: input.value })}`));
  show();
})();
