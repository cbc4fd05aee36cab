// "Same deal, other rules": picks one of the pairs that the build has played out, and loads it.
(() => {
  "use strict";

  const { say, element } = domino;
  const root = document.querySelector(".dh-same-deal");
  const [pairs, unlike] = [root.dataset.pairs, root.dataset.unlike].map((keys) => new Set(keys.split(" ")));
  const [one, other] = root.querySelectorAll("select");
  const options = [...other.options];
  const panel = root.querySelector(".dh-divergences");
  const notice = root.querySelector(".dh-notice");
  const status = root.querySelector("[role=status]");
  const deals = root.querySelector("template").content;
  const loaded = new Map([[root.dataset.usual, panel.innerHTML]]);
  const keyIn = (keys, a, b) => [`${a}~${b}`, `${b}~${a}`].find((key) => keys.has(key));
  const chosen = () => keyIn(pairs, one.value, other.value);

  // How a second game relates to the first: its heading in the list, and what is said if it is picked all the same.
  const SHARES = { label: say("book.same-deal.group.shares") };
  const UNLIKE = { label: say("book.same-deal.group.unlike"), why: say("book.same-deal.unlike") };
  const UNPLAYED = { label: say("book.same-deal.group.unplayed"), why: say("book.same-deal.unplayed") };
  const ITSELF = { label: say("book.same-deal.group.itself"), why: say("book.same-deal.itself") };

  function relation(game) {
    if (game === one.value) return ITSELF;
    if (keyIn(pairs, one.value, game)) return SHARES;
    return keyIn(unlike, one.value, game) ? UNLIKE : UNPLAYED;
  }

  function groupOptions(game) {
    const groups = [SHARES, UNLIKE, UNPLAYED, ITSELF].map((kind) =>
      element("optgroup", { label: kind.label }, ...options.filter(({ value }) => relation(value) === kind)));
    other.replaceChildren(...groups.filter((group) => group.children.length));
    other.value = game;
  }

  function showNotice(text, ...more) {
    panel.replaceChildren(element("p", { className: "dh-notice" }, text), ...more);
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
      const kind = relation(other.value);
      const ways = kind === UNLIKE ? games.map((game) => deals.querySelector(`[data-game="${game}"]`).cloneNode(true)) : [];
      return showNotice(kind.why, ...ways);
    }
    panel.innerHTML = loaded.get(key); // escaped when the book was built
    for (const link of panel.querySelectorAll("[data-path]")) link.href = dominoAddress.inSite(link.dataset.path);
    if (key !== games.join("~")) for (const two of panel.querySelectorAll(".dh-side-by-side")) two.append(two.firstElementChild);
    status.textContent = panel.querySelector(".dh-headline").textContent;
  }

  function load(key) {
    showNotice(say("book.same-deal.loading.now"));
    const onerror = () => key === chosen() && showNotice(say("book.same-deal.loading.failed"));
    document.head.append(element("script", { src: dominoAddress.inSite(`${root.dataset.folder}/${key}.js`), onerror }));
  }

  function pick(second) {
    groupOptions(second);
    notice.hidden = true;
    show();
    dominoAddress.write({ deal: `${one.value}~${other.value}` });
  }

  addEventListener("domino-pair-loaded", ({ detail }) => {
    loaded.set(detail.key, detail.html);
    if (detail.key === chosen()) show();
  });
  one.onchange = () => pick([other, ...options].find(({ value }) => relation(value) === SHARES)?.value ?? other.value);
  other.onchange = () => pick(other.value);
  root.querySelector(".dh-pickers").hidden = false;
  dominoAddress.follow("deal", root, (address) => {
    const asked = address.get("deal")?.split("~") ?? [];
    const known = asked.length === 2 && asked.every((game) => options.some(({ value }) => value === game));
    const [first, second] = known ? asked : root.dataset.usual.split("~");
    notice.hidden = known || !address.get("deal");
    notice.textContent = say("book.same-deal.bad-link");
    one.value = first;
    groupOptions(second);
    if (address.has("deal")) show();
    else root.querySelector(".dh-permalink").href = dominoAddress.fragment({ deal: root.dataset.usual });
  });
})();
