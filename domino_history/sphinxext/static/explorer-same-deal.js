// "Same deal, other rules": picks one of the pairs that the build has played out, and loads it.
(() => {
  "use strict";

  const root = document.querySelector(".dh-same-deal");
  const pairs = new Set(root.dataset.pairs.split(" "));
  const [one, other] = root.querySelectorAll("select");
  const panel = root.querySelector(".dh-parting");
  const status = root.querySelector("[role=status]");
  const loaded = new Map([[root.dataset.shown, panel.innerHTML]]);
  const pairOf = (a, b) => [`${a}~${b}`, `${b}~${a}`].find((key) => pairs.has(key));
  const chosen = () => pairOf(one.value, other.value);

  /** Offer only the games that can share a deal with the first. */
  function offer() {
    for (const option of other.options) option.disabled = !pairOf(one.value, option.value);
    if (!chosen()) other.value = [...other.options].find((option) => !option.disabled).value;
  }

  function show() {
    const key = chosen();
    root.querySelector(".dh-permalink").href = dominoAddress.fragment({ deal: key });
    if (key === root.dataset.shown) return;
    if (!loaded.has(key)) return load(key);
    root.dataset.shown = key;
    panel.innerHTML = loaded.get(key); // escaped when the book was built
    for (const link of panel.querySelectorAll("[data-path]")) link.href = dominoAddress.inSite(link.dataset.path);
    status.textContent = panel.querySelector(".dh-moment").textContent;
  }

  function load(key) {
    const script = document.createElement("script");
    script.src = dominoAddress.inSite(`${root.dataset.folder}/${key}.js`);
    script.onerror = () => {
      if (key !== chosen()) return;
      root.dataset.shown = "";
      panel.textContent = status.textContent = "This pair could not be loaded. Check the connection and reload the page.";
    };
    document.head.append(script);
  }

  addEventListener("domino-parting", ({ detail }) => {
    loaded.set(detail.key, detail.html);
    if (detail.key === chosen()) show();
  });
  one.onchange = other.onchange = () => {
    offer();
    show();
    dominoAddress.write({ deal: chosen() });
  };
  for (const option of one.options) option.disabled = ![...other.options].some(({ value }) => pairOf(option.value, value));
  root.querySelector(".dh-pickers").hidden = false;
  const usual = root.dataset.shown;
  dominoAddress.follow("deal", root, (address) => {
    [one.value, other.value] = (pairs.has(address.get("deal")) ? address.get("deal") : usual).split("~");
    offer();
    show();
  });
})();
