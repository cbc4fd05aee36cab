// The comparison explorer. It knows no rule: values, statuses and verdicts are looked up in what the build wrote.
(() => {
  "use strict";

  const MOST_COLUMNS = 80;
  const root = document.querySelector(".dh-explorer");
  const find = (selector) => root.querySelector(selector);
  const { games, terms, verdicts, columns: usual } = JSON.parse(find("script").textContent);
  const [differences, evidence] = root.querySelectorAll(".dh-options input");

  // A column is one variation of a game. A game's own id stands for its usual one.
  const variations = new Map();
  for (const [id, game] of Object.entries(games)) {
    for (const variation of game.variations) variations.set(variation.id, Object.assign(variation, { game: id }));
    variations.set(id, game.variations[0]);
  }
  let columns = [];

  function make(tag, properties, ...children) {
    const { dataset, ...rest } = properties;
    const element = Object.assign(document.createElement(tag), rest);
    Object.assign(element.dataset, dataset);
    element.append(...children.filter(Boolean));
    return element;
  }

  const titleOf = (id) => `${games[id].title} (${games[id].date})`;
  const choicesOf = ({ players, readings }) => [`${players} players`, ...readings].join(", ");
  const isUsual = (column) => column === variations.get(column.game);
  const nameOf = (column) => titleOf(column.game) + (isUsual(column) ? "" : `, ${choicesOf(column)}`);
  const chapterOf = (id) => find(".dh-chapters").content.querySelector(`[data-game="${id}"]`).getAttribute("href");
  const badge = (status) => make("span", { className: "domino-badge", dataset: { status } }, status);

  /** A term's cell in each column, with the verdict on its change from the nearest one before it. */
  function rowOf(term, place) {
    let before = null;
    const cells = columns.map((column) => {
      const source = term.cells[column.cells[place]];
      const kind = term.kinds[source?.kind];
      if (!kind) return { absent: "does not arise" };
      if (evidence.checked && !kind.evidence) return { absent: "no evidence" };
      const verdict = before && verdicts[kind.verdicts[before.kind]];
      const change = verdict && verdict.name !== "same" ? { ...verdict, from: before.column } : null;
      if (change?.name === "gap" && kind.evidence) change.phrase += " in the other game";
      return (before = { ...kind, ...source, column, change, told: !column.untold.includes(place) });
    });
    const told = columns.some((column) => !column.untold.includes(place));
    return { term, cells, told: told && before !== null, differs: cells.some((cell) => cell.change) };
  }

  function drawCell(term, cell, column) {
    const label = make("span", { className: "dh-whose" }, nameOf(column));
    if (cell.absent) return make("td", {}, label, make("span", { className: "dh-absent" }, cell.absent));
    const button = make(
      "button",
      { type: "button", ariaHasPopup: "dialog", onclick: () => open(term, cell) },
      make("span", { className: "dh-brief" }, cell.brief),
      " ",
      badge(cell.status),
      cell.change && make("small", {}, ` ${cell.change.phrase}`),
    );
    return make("td", { dataset: cell.change ? { verdict: cell.change.name } : {} }, label, button);
  }

  function open(term, cell) {
    const { column } = cell;
    const paragraph = (...children) => make("p", {}, ...children);
    const page = chapterOf(column.game);
    const rule = cell.told ? page.replace(/#.*/, `#rule-${column.game}-${term.name}`) : page;
    const citation = { className: "domino-cite", href: dominoAddress.inSite(cell.source) };
    const paragraphs = [
      paragraph(make("strong", {}, cell.sentence)),
      paragraph(badge(cell.status), " ", cell.by && `Chosen by ${cell.by}. `, cell.source && make("a", citation, cell.citation)),
      cell.lender in games && paragraph(`It comes from ${titleOf(cell.lender)}.`),
      cell.reading && paragraph(`The reading ${cell.reading}: ${games[column.game].readings[cell.reading] ?? ""}`),
      cell.note && paragraph(cell.note),
      cell.change && paragraph(`The difference from ${nameOf(cell.change.from)} is ${cell.change.phrase}.`),
      paragraph(make("a", { href: rule }, "See it in its chapter")),
    ];
    find(".dh-cell-title").textContent = `${term.label} · ${nameOf(column)}`;
    find(".dh-cell-body").replaceChildren(...paragraphs.filter(Boolean));
    find("dialog").showModal();
  }

  function drawTable() {
    const rows = terms.map(rowOf).filter((row) => row.told);
    const differing = rows.filter((row) => row.differs);
    const shown = differences.checked ? differing : [...differing, ...rows.filter((row) => !row.differs)];
    const heading = (column) => make(
      "th",
      { scope: "col" },
      make("small", {}, `${games[column.game].date} `),
      make("a", { href: chapterOf(column.game) }, games[column.game].title),
      !isUsual(column) && make("small", {}, ` ${choicesOf(column)}`),
    );
    const line = ({ term, cells }) => make(
      "tr",
      { dataset: { rule: term.name } },
      make("th", { scope: "row" }, term.label),
      ...cells.map((cell, index) => drawCell(term, cell, columns[index])),
    );
    find("thead").replaceChildren(make("tr", {}, make("th", { scope: "col" }, "Rule"), ...columns.map(heading)));
    find("tbody").replaceChildren(...shown.map(line));
    find(".dh-summary").textContent =
      `${differing.length} of ${rows.length} rules differ${evidence.checked ? " on evidence alone" : ""}. ` +
      "A shaded cell changes from the game before it. Open any cell for its source.";
    find(".dh-permalink").href = dominoAddress.fragment(view());
  }

  function drawPicker(column, index) {
    const picker = find("template.dh-column").content.firstElementChild.cloneNode(true);
    const [game, remove, variation] = picker.children;
    const offered = games[column.game].variations;
    game.value = column.game;
    variation.append(...offered.map((one) => new Option(choicesOf(one), one.id, false, one === column)));
    variation.disabled = offered.length === 1;
    remove.disabled = columns.length <= 2;
    game.setAttribute("aria-label", `Game ${index + 1}`);
    variation.setAttribute("aria-label", `Players and readings for game ${index + 1}`);
    remove.setAttribute("aria-label", `Remove game ${index + 1}`);
    for (const select of [game, variation]) {
      select.onchange = () => change(index, 1, [variations.get(select.value)], `.${select.className}`);
    }
    remove.onclick = () => change(index, 1, []);
    return picker;
  }

  function draw() {
    find(".dh-columns").replaceChildren(...columns.map(drawPicker));
    find(".dh-add").disabled = columns.length >= MOST_COLUMNS;
    drawTable();
  }

  /** Splice the columns. Their pickers are made anew, so the focus is put back. */
  function change(index, removed, added, focus = ".dh-choose-game") {
    columns.splice(index, removed, ...added);
    draw();
    find(".dh-columns").children[Math.min(index, columns.length - 1)].querySelector(focus).focus();
    dominoAddress.write(view());
  }

  function view() {
    return {
      compare: columns.map((column) => (isUsual(column) ? column.game : column.id)).join(","),
      differences: differences.checked && "only",
      evidence: evidence.checked && "only",
    };
  }

  function show(address) {
    const asked = (address.get("compare") ?? "").split(",").filter((id) => variations.has(id));
    columns = (asked.length >= 2 ? asked : usual).slice(0, MOST_COLUMNS).map((id) => variations.get(id));
    differences.checked = address.has("differences") || !address.has("compare");
    evidence.checked = address.has("evidence");
    draw();
  }

  find(".dh-add").onclick = () => {
    const unused = Object.keys(games).find((id) => !columns.some((column) => column.game === id));
    change(columns.length, 0, [variations.get(unused) ?? columns.at(-1)]);
  };
  differences.onchange = evidence.onchange = () => {
    drawTable();
    dominoAddress.write(view());
  };
  find("dialog").addEventListener("click", ({ target }) => target.matches("dialog") && target.close()); // the backdrop
  root.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation()); // or the page turns
  find(".dh-explorer-body").hidden = false;
  dominoAddress.follow("compare", root, show);
})();
