// The comparison explorer. It knows no rule: values, statuses and verdicts are looked up in what the build wrote.
(() => {
  "use strict";

  const { say, element } = domino;
  const MAX_COLUMNS = 80;
  const MANY_COLUMNS = 8;
  const root = document.querySelector(".dh-explorer");
  const find = (selector) => root.querySelector(selector);
  const { games, terms, verdicts, gapPhrases, columns: usual } = JSON.parse(find("script").textContent);
  const [differences, evidence] = root.querySelectorAll(".dh-options input");

  // A column is one variation of a game. The reader picks one, or just a game, whose players then follow the others'.
  const variations = new Map();
  for (const [id, game] of Object.entries(games)) {
    for (const variation of game.variations) variations.set(variation.id, Object.assign(variation, { game: id }));
  }
  const isKnown = (id) => variations.has(id) || Object.hasOwn(games, id);
  let picks = [];
  let columns = [];

  /** The number of players that most picks allow, as `at_same_players` chooses it. */
  function atSamePlayers() {
    const plain = (id) => games[id].variations.filter(({ readings }) => !readings.length);
    const choices = picks.map((id) => (variations.has(id) ? [variations.get(id)] : plain(id)));
    const counts = choices.flat().map(({ players }) => players);
    const votes = (players) => counts.filter((count) => count === players).length;
    const common = counts.reduce((best, count) => (votes(count) > votes(best) ? count : best));
    return choices.map((offered) => offered.find(({ players }) => players === common) ?? offered[0]);
  }

  /** Of the game's variations that pass the test, the most like the column: in its players, and then in its readings. */
  function nearest(column, test) {
    const names = Object.keys(games[column.game].readings);
    const distance = ({ players, readings }) => (players !== column.players) * (names.length + 1)
      + names.filter((name) => readings.includes(name) !== column.readings.includes(name)).length;
    return games[column.game].variations.filter(test).sort((one, other) => distance(one) - distance(other))[0];
  }

  const readingsOf = (column) => column.readings.map((name) => games[column.game].readings[name]);
  const playersOf = ({ players }) => say("common.players", { count: players });
  const choicesOf = (column) => [playersOf(column), ...readingsOf(column).map((one) => say("book.explorer.reading", one))].join(", ");
  const playerCounts = () => [...new Set(columns.map(({ players }) => players))];
  const isPlain = (column) => !column.readings.length && playerCounts().length === 1;
  const nameOf = (column) => games[column.game].name + (isPlain(column) ? "" : `, ${choicesOf(column)}`);
  const chapterOf = (id) => find(".dh-chapters").content.querySelector(`[data-game="${id}"]`).getAttribute("href");
  const badge = ({ status, statusLabel }) => element("span", { className: "domino-badge", dataset: { status } }, statusLabel);

  const isByPlayers = (term, one, other) =>
    one.players !== other.players && [one, other].some(({ game }) => games[game].byPlayers.includes(term.name));

  /** A term's cell in each column, with the verdict on its change from the nearest one before it. */
  function rowOf(term, place) {
    let before = null;
    const cells = columns.map((column) => {
      const source = term.cells[column.cells[place]];
      const kind = term.kinds[source?.kind];
      if (!kind) return { absent: say("book.explorer.absent.rule") };
      if (evidence.checked && !kind.evidence) return { absent: say("book.explorer.absent.evidence") };
      const verdict = before && verdicts[kind.verdicts[before.kind]];
      const change = verdict && verdict.name !== "same" ? { ...verdict, from: before.column } : null;
      if (change && isByPlayers(term, column, change.from)) Object.assign(change, verdicts.find(({ name }) => name === "players"));
      if (change?.name === "gap" && kind.gap !== before.gap) change.phrase = kind.gap ? gapPhrases.this : gapPhrases.other;
      return (before = { ...kind, ...source, column, change });
    });
    const stated = columns.some((column) => term.cells[column.cells[place]]?.stated);
    return { term, cells, stated: stated && before !== null, differs: cells.some((cell) => cell.change) };
  }

  function drawCell(term, cell, column) {
    const label = element("span", { className: "dh-column-name" }, nameOf(column));
    if (cell.absent) return element("td", {}, label, element("span", { className: "dh-absent" }, cell.absent));
    const button = element(
      "button",
      { type: "button", ariaHasPopup: "dialog", onclick: () => openDialog(term, cell) },
      element("span", { className: "dh-brief" }, cell.brief),
      " ",
      badge(cell),
      cell.change && element("small", {}, ` ${cell.change.phrase}`),
    );
    return element("td", { dataset: cell.change ? { verdict: cell.change.name } : {} }, label, button);
  }

  function openDialog(term, cell) {
    const { column } = cell;
    const paragraph = (...children) => element("p", {}, ...children);
    const reading = games[column.game].readings[cell.reading];
    const page = chapterOf(column.game);
    const rule = cell.stated ? page.replace(/#.*/, `#rule-${column.game}-${term.name}`) : page;
    const citation = { className: "domino-cite", href: dominoAddress.inSite(cell.source) };
    const paragraphs = [
      paragraph(element("strong", {}, cell.sentence)),
      paragraph(badge(cell), " ", cell.by && `${say("evidence.chooser", cell)} `, cell.source && element("a", citation, cell.citation)),
      cell.lender in games && paragraph(say("book.explorer.cell.lender", { game: games[cell.lender].name })),
      reading && paragraph(say("book.explorer.cell.reading", reading)),
      cell.note && paragraph(cell.note),
      cell.change && paragraph(say("book.explorer.cell.difference", { game: nameOf(cell.change.from), verdict: cell.change.phrase })),
      paragraph(element("a", { href: rule }, say("book.explorer.cell.link"))),
    ];
    find(".dh-cell-title").textContent = `${term.label} · ${nameOf(column)}`;
    find(".dh-cell-body").replaceChildren(...paragraphs.filter(Boolean));
    find("dialog").showModal();
  }

  function drawTable() {
    const rows = terms.map(rowOf).filter((row) => row.stated);
    const differing = rows.filter((row) => row.differs);
    const shown = differences.checked ? differing : [...differing, ...rows.filter((row) => !row.differs)];
    const heading = (column) => element(
      "th",
      { scope: "col" },
      element("small", {}, `${games[column.game].date} `),
      element("a", { href: chapterOf(column.game) }, games[column.game].title),
      element("small", {}, ` ${choicesOf(column)}`),
    );
    const drawRow = ({ term, cells }) => element(
      "tr",
      { dataset: { rule: term.name } },
      element("th", { scope: "row" }, term.label),
      ...cells.map((cell, index) => drawCell(term, cell, columns[index])),
    );
    find("thead").replaceChildren(element("tr", {}, element("th", { scope: "col" }, say("common.rule")), ...columns.map(heading)));
    find("table").toggleAttribute("data-many", columns.length > MANY_COLUMNS);
    find("table").style.setProperty("--games", columns.length);
    find("tbody").replaceChildren(...shown.map(drawRow));
    const counts = playerCounts();
    const count = say(evidence.checked ? "book.explorer.count.evidence" : "book.explorer.count.all", { differing: differing.length, all: rows.length });
    const summary = counts.length > 1 ? [say("evidence.different-players", { counts }), count] : [say("book.explorer.for-players", { players: counts[0], count })];
    find(".dh-summary").textContent = [...summary, say("book.explorer.help")].join(" ");
    find(".dh-permalink").href = dominoAddress.fragment(view());
  }

  function drawPicker(column, index) {
    const picker = find("template.dh-column").content.firstElementChild.cloneNode(true);
    const [game, remove, players, readings] = picker.children;
    const counts = [...new Set(games[column.game].variations.map((one) => one.players))].sort((a, b) => a - b);
    const choose = (test, focus) => change(index, 1, [nearest(column, test).id], focus);
    game.value = column.game;
    players.append(...counts.map((count) => new Option(playersOf({ players: count }), count, false, count === column.players)));
    players.disabled = counts.length === 1;
    for (const [name, { summary }] of Object.entries(games[column.game].readings)) {
      const checked = column.readings.includes(name);
      const toggled = (one) => one.readings.includes(name) !== checked;
      const box = element("input", { type: "checkbox", checked, disabled: !nearest(column, toggled) });
      const place = readings.children.length + 1;
      box.onchange = () => choose(toggled, `.dh-readings > :nth-child(${place}) input`);
      readings.append(element("label", {}, box, summary));
    }
    readings.hidden = readings.children.length === 1;
    readings.open = Boolean(find(".dh-columns").children[index]?.querySelector(".dh-readings").open);
    readings.firstElementChild.textContent = say("book.explorer.control.readings", { on: column.readings.length, all: readings.children.length - 1 });
    remove.disabled = columns.length <= 2;
    game.setAttribute("aria-label", say("book.explorer.label.game", { number: index + 1 }));
    players.setAttribute("aria-label", say("book.explorer.label.players", { number: index + 1 }));
    remove.setAttribute("aria-label", say("book.explorer.label.remove", { number: index + 1 }));
    game.onchange = () => change(index, 1, [game.value]);
    players.onchange = () => choose((one) => one.players === Number(players.value), ".dh-choose-players");
    remove.onclick = () => change(index, 1, []);
    return picker;
  }

  function draw() {
    columns = atSamePlayers();
    find(".dh-columns").replaceChildren(...columns.map(drawPicker));
    find(".dh-add").disabled = columns.length >= MAX_COLUMNS;
    drawTable();
  }

  /** Splice the picks. Their pickers are made anew, so the focus is put back. */
  function change(index, removed, added, focus = ".dh-choose-game") {
    picks.splice(index, removed, ...added);
    find(".dh-notice").hidden = true;
    draw();
    find(".dh-columns").children[Math.min(index, columns.length - 1)].querySelector(focus).focus();
    dominoAddress.write(view());
  }

  function view() {
    return {
      compare: picks.join(","),
      differences: differences.checked && "only",
      evidence: evidence.checked && "only",
    };
  }

  function show(address) {
    const asked = (address.get("compare") ?? "").split(",").filter(Boolean);
    const known = asked.filter(isKnown);
    picks = (known.length >= 2 ? known : [...known, ...usual.filter((id) => id !== known[0])]).slice(0, MAX_COLUMNS);
    find(".dh-notice").hidden = known.length === asked.length;
    differences.checked = address.has("differences") || !address.has("compare");
    evidence.checked = address.has("evidence");
    draw();
  }

  find(".dh-add").onclick = () => {
    const unused = Object.keys(games).find((id) => !columns.some((column) => column.game === id));
    change(columns.length, 0, [unused ?? picks.at(-1)]);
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
