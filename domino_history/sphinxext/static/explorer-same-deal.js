// "Same deal, other rules": picks one of the pairs that the build has played out, and loads it.
(() => {
  "use strict";

  const root = document.querySelector(".dh-same-deal");
  const [pairs, unlike] = [root.dataset.pairs, root.dataset.unlike].map((keys) => new Set(keys.split(" ")));
  const [one, other] = root.querySelectorAll("select");
  const options = [...other.options];
  const panel = root.querySelector(".dh-parting");
  const notice = root.querySelector(".dh-notice");
  const status = root.querySelector("[role=status]");
  const deals = root.querySelector("template").content;
  const loaded = new Map([[root.dataset.usual, panel.innerHTML]]);
  const keyIn = (keys, a, b) => [`${a}~${b}`, `${b}~${a}`].find((key) => keys.has(key));
  const chosen = () => keyIn(pairs, one.value, other.value);

  // How a second game stands to the first: its heading in the list, and what is said if it is picked all the same.
  const SHARES = { label: "Can share its deal" };
  const UNLIKE = {
    label: "Cannot: dealt differently",
    why: "These two cannot share a deal. That takes the same number of players, as many pieces each, and enough pieces that are in both sets.",
  };
  const UNPLAYED = {
    label: "Not played: added games far apart in date",
    why: "This pair was not played when the book was built. An added game meets every game of the archive, but of the other added games only its base and those nearest in date.",
  };
  const ITSELF = { label: "The same game", why: "That is the same game twice. Choose another to set beside it." };

  function standing(game) {
    if (game === one.value) return ITSELF;
    if (keyIn(pairs, one.value, game)) return SHARES;
    return keyIn(unlike, one.value, game) ? UNLIKE : UNPLAYED;
  }

  function offer(game) {
    const groups = [SHARES, UNLIKE, UNPLAYED, ITSELF].map((kind) => {
      const group = Object.assign(document.createElement("optgroup"), { label: kind.label });
      group.append(...options.filter(({ value }) => standing(value) === kind));
      return group;
    });
    other.replaceChildren(...groups.filter((group) => group.children.length));
    other.value = game;
  }

  function say(text, ...more) {
    panel.replaceChildren(Object.assign(document.createElement("p"), { className: "dh-notice", textContent: text }), ...more);
    status.textContent = text;
  }

  function show() {
    const key = chosen();
    const games = [one.value, other.value];
    const loading = Boolean(key) && !loaded.has(key);
    root.querySelector(".dh-permalink").href = dominoAddress.fragment({ deal: games.join("~") });
    // While it loads the panel keeps its height, or the page would jump under the reader's hand.
    panel.style.minHeight = loading ? `${panel.offsetHeight}px` : "";
    if (loading) return load(key);
    if (!key) {
      const kind = standing(other.value);
      const ways = kind === UNLIKE ? games.map((game) => deals.querySelector(`[data-game="${game}"]`).cloneNode(true)) : [];
      return say(kind.why, ...ways);
    }
    panel.innerHTML = loaded.get(key); // escaped when the book was built
    for (const link of panel.querySelectorAll("[data-path]")) link.href = dominoAddress.inSite(link.dataset.path);
    if (key !== games.join("~")) for (const two of panel.querySelectorAll(".dh-two")) two.append(two.firstElementChild);
    status.textContent = panel.querySelector(".dh-moment").textContent;
  }

  function load(key) {
    say("Loading this pair…");
    const script = document.createElement("script");
    script.src = dominoAddress.inSite(`${root.dataset.folder}/${key}.js`);
    script.onerror = () => key === chosen() && say("This pair could not be loaded. Check the connection and reload the page.");
    document.head.append(script);
  }

  function pick(second) {
    offer(second);
    notice.hidden = true;
    show();
    dominoAddress.write({ deal: `${one.value}~${other.value}` });
  }

  addEventListener("domino-parting", ({ detail }) => {
    loaded.set(detail.key, detail.html);
    if (detail.key === chosen()) show();
  });
  one.onchange = () => pick([other, ...options].find(({ value }) => standing(value) === SHARES)?.value ?? other.value);
  other.onchange = () => pick(other.value);
  root.querySelector(".dh-pickers").hidden = false;
  dominoAddress.follow("deal", root, (address) => {
    const asked = address.get("deal")?.split("~") ?? [];
    const known = asked.length === 2 && asked.every((game) => options.some(({ value }) => value === game));
    const [first, second] = known ? asked : root.dataset.usual.split("~");
    notice.hidden = known || !address.get("deal");
    notice.textContent = "The link does not name two games of this book, so here is another pair.";
    one.value = first;
    offer(second);
    if (address.has("deal")) show();
    else root.querySelector(".dh-permalink").href = dominoAddress.fragment({ deal: root.dataset.usual });
  });
})();
