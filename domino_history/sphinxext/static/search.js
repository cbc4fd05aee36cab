// Finds the passages of `bookIndex` that have every word, whatever its accents and capitals.
(() => {
  const { say, element } = domino;
  const SHOWN = 60;
  const BONUS = { term: 6, source: 5, game: 5 }; // by the first part of the anchor
  const input = document.getElementById("search-words");
  const count = document.getElementById("search-count");

  // One letter for one, so that a place in the folded text is a place in the original.
  const fold = (text) => text.replace(/[^\0-\x7f]/g, (c) => c.normalize("NFD")[0]).toLowerCase().replace(/[^\p{L}\p{N}]/gu, (c) => " ".repeat(c.length));

  const passages = bookIndex.flatMap(([page, pageTitle, found]) =>
    found.map(([anchor, title, kind, text]) => ({
      address: `${page}.html#${anchor}`, pageTitle, title, kind, text, bonus: (kind && BONUS[anchor.split("-")[0]]) || 0,
      inTitle: ` ${fold(title)} `, inText: ` ${fold(text)} `,
    })));

  function score({ inTitle, inText, bonus }, words) {
    const points = (word) => 8 * inTitle.includes(` ${word} `) + 4 * inTitle.includes(` ${word}`)
      + 2 * inText.includes(` ${word} `) + inText.includes(` ${word}`);
    const phrase = ` ${words.join(" ")} `;
    if (!words.every(points)) return 0;
    return words.reduce((sum, word) => sum + points(word), 0) + 20 * (inTitle === phrase) + 4 * inText.includes(phrase) + bonus;
  }

  function excerpt({ text, inText }, words) {
    const word = words.find((word) => inText.includes(` ${word}`)) ?? "";
    const at = inText.indexOf(` ${word}`);
    const start = at > 80 ? text.indexOf(" ", at - 80) + 1 : 0;
    const end = at + word.length;
    return [start ? "… " : "", text.slice(start, at), element("mark", {}, text.slice(at, end)), text.slice(end, end + 140), text.length > end + 140 ? "…" : ""];
  }

  function show() {
    const words = fold(input.value.normalize()).split(" ").filter(Boolean);
    const found = passages.map((passage) => [words.length && score(passage, words), passage]).filter(([points]) => points).sort((a, b) => b[0] - a[0]);
    const key = !found.length ? "site.search.count.none" : found.length > SHOWN ? "site.search.count.best" : "site.search.count.all";
    count.textContent = words.length ? say(key, { shown: SHOWN, found: found.length }) : "";
    document.getElementById("search-results").replaceChildren(...found.slice(0, SHOWN).map(([, passage]) =>
      element("li", {},
        element("a", { href: passage.address }, passage.title),
        element("p", { className: "domino-small" }, [passage.kind, passage.pageTitle].filter(Boolean).join(" · ")),
        element("p", {}, ...excerpt(passage, words)))));
  }

  input.value = new URLSearchParams(location.search).get("q") ?? "";
  input.addEventListener("input", show);
  input.addEventListener("change", () => history.replaceState(null, "", `?${new URLSearchParams({ q: input.value })}`));
  show();
})();
