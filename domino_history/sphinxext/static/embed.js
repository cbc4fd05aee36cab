// A table or a replay in somebody else's page. This runs before the table starts.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  (dark.onchange = () => (document.documentElement.dataset.theme = dark.matches ? "dark" : "light"))();

  const table = document.querySelector("[data-domino-play]");
  if (table) {
    const back = document.querySelector("[data-games]");
    const [pages, index] = [new Map(Object.entries(JSON.parse(back.dataset.games))), back.href];
    new MutationObserver(() => (back.href = pages.get(table.dataset.dominoPlay) ?? index)).observe(table, { attributeFilter: ["data-domino-play"] });

    // The table keeps to the game that its address names, like the one on that game's page.
    const named = () => {
      const fields = new URLSearchParams(location.hash.slice(1));
      return [fields.get("table"), fields.get("ruleset")].find((name) => pages.has(name)) ?? "";
    };
    if (named()) {
      table.dataset.fixedGame = table.dataset.dominoPlay = named();
      table.querySelector("[data-part=heading]").replaceChildren();
    }
    addEventListener("hashchange", () => named() !== table.dataset.fixedGame && location.reload());
  }
}
