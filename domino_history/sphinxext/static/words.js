// Words in a page's text: a piece such as 4-4 is kept on one line, and what a search found is marked and brought into view.
(() => {
  const { element } = domino;

  /** The text nodes within `root` that are set as prose and match a global pattern. */
  function textsIn(root, pattern) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), found = [];
    for (let text; (text = walker.nextNode());) {
      if (text.data.search(pattern) >= 0 && !text.parentElement.closest("script, style, svg, option, textarea")) found.push(text);
    }
    return found;
  }

  /** Puts what the pattern's one group matches into elements, and returns them. */
  function wrap(texts, pattern, tag) {
    return texts.flatMap((text) => {
      const parts = text.data.split(pattern).map((part, at) => (at % 2 ? element(tag, {}, part) : part)).filter(Boolean);
      // In a flex or grid container, each part would become an item, without its spaces.
      text.replaceWith(parts.length > 1 ? element("domino-text", {}, ...parts) : parts[0]);
      return parts.filter((part) => part instanceof Element);
    });
  }

  // No style stops a browser from breaking at this hyphen, and another character would spoil a move copied into a record.
  const PIECE = /\b(\d\d?-\d\d?)\b/g;
  function keepPiecesWhole(roots) {
    const texts = [...new Set(roots)].flatMap((root) => textsIn(root, PIECE));
    wrap([...new Set(texts)].filter((text) => !text.parentElement.closest("domino-piece, pre, [style*=nowrap], .dh-moves, .visually-hidden")), PIECE, "domino-piece");
    changes.takeRecords();
  }
  const changes = new MutationObserver((records) => keepPiecesWhole(records.map(({ target }) => target)));
  changes.observe(document.body, { childList: true, subtree: true });
  keepPiecesWhole([document.body]);

  // A search result's address has each word to mark as ?mark=WORD.
  const address = new URL(location);
  const words = address.searchParams.getAll("mark").filter(Boolean).sort((a, b) => b.length - a.length);
  const target = document.getElementById(location.hash.slice(1));
  if (!words.length || !target) return;
  address.searchParams.delete("mark");
  history.replaceState(history.state, "", address);
  const literal = (word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  const anyOf = (some) => new RegExp(`(?<![\\p{L}\\p{N}])(${some.map(literal).join("|")})(?![\\p{L}\\p{N}])`, "giu");

  /** A passage is its anchor's element, or else it runs on from there. Its title may stand just above it, or head the page. */
  function matches() {
    const section = target.closest("section");
    const title = target.previousElementSibling?.closest("h1, h2, h3, h4, h5");
    const around = textsIn(section ?? document.body, anyOf(words)).filter((text) => !text.parentElement.closest("sup, .domino-back-links"));
    const own = around.filter((text) => title?.contains(text) || (target.contains(text) && text.parentElement.closest("section") === section));
    const after = around.filter((text) => target.compareDocumentPosition(text) & Node.DOCUMENT_POSITION_FOLLOWING);
    const heading = around.filter((text) => text.parentElement.closest("h1"));
    const withLongest = [own, heading].find((texts) => texts.some(({ data }) => anyOf([words[0]]).test(data)));
    return withLongest ?? [own, after, around].find((texts) => texts.length) ?? [];
  }

  /** The first node with the longest of the words, which is the whole phrase if the passage has that. */
  const best = (nodes) => words.map((word) => nodes.find((node) => anyOf([word]).test(node.textContent))).find(Boolean);

  function markWords() {
    // As the browser's own search does, it lets a script show what that has hidden, and opens folds.
    best(matches())?.parentElement.dispatchEvent(new Event("beforematch", { bubbles: true }));
    const mark = best(wrap(matches(), anyOf(words), "mark").filter((each) => !each.closest("[hidden]")));
    for (let fold = mark; (fold = fold?.parentElement.closest("details"));) fold.open = true;
    mark?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  addEventListener("load", () => setTimeout(markWords)); // after the browser and the other scripts have scrolled
})();
