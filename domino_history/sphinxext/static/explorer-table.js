// The explorer's table. It knows no rule: values, statuses and verdicts are looked up in what the build wrote.
const explorerTable = (() => {
  "use strict";

  const { say, element } = domino;
  const { find, choicesOf, data: { games, terms, verdicts } } = explorerColumns;
  const MOST_NAMED = 2; // games under a value, before they are only counted
  let columns = [];

  const playerCounts = () => [...new Set(columns.map(({ players }) => players))];
  const isPlain = (column) => !column.readings.length && playerCounts().length === 1;
  const nameOf = (column) => games[column.game].name + (isPlain(column) ? "" : `, ${choicesOf(column)}`);
  const chapterOf = (id) => find(".dh-chapters").content.querySelector(`[data-game="${id}"]`).getAttribute("href");
  const paragraph = (...children) => element("p", {}, ...children);
  const badge = ({ status, statusLabel, mentioned }) =>
    element("span", mentioned ? { className: "domino-badge", dataset: { status } } : { className: "dh-absent" }, statusLabel);
  const sourceOf = (cell) => cell.source && element("a", { className: "domino-cite", href: dominoAddress.inSite(cell.source) }, cell.citation);
  const addressOf = (term, { column: { game }, mentioned }) => (mentioned ? chapterOf(game).replace(/#.*/, `#rule-${game}-${term.name}`) : chapterOf(game));
  const opener = (onclick, ...children) => element("button", { type: "button", ariaHasPopup: "dialog", onclick }, ...children);

  const isByPlayers = (term, one, other) =>
    one.players !== other.players && [one, other].some(({ game }) => games[game].byPlayers.includes(term.name));

  /** A term's cell in each column, with the verdict on its change from the nearest one before it. */
  function rowOf(term, place, evidenceOnly) {
    let before = null;
    const cells = columns.map((column) => {
      const source = term.cells[column.cells[place]];
      const kind = term.kinds[source?.kind];
      if (!kind) return { column, absent: say("book.explorer.absent.rule") };
      if (evidenceOnly && !kind.evidence) return { column, absent: say("book.explorer.absent.evidence") };
      const verdict = before && verdicts[kind.verdicts[before.kind]];
      const change = verdict && verdict.name !== "same" ? { ...verdict, from: before.column } : null;
      if (change && isByPlayers(term, column, change.from)) Object.assign(change, verdicts.find(({ name }) => name === "players"));
      const cause = { gap: "gap", "extra-rule": "mentioned" }[change?.name];
      if (cause && kind[cause] !== before[cause]) change.phrase = kind[cause] ? change.this : change.other;
      return (before = { ...kind, ...source, column, change });
    });
    const mentioned = columns.some((column) => term.kinds[term.cells[column.cells[place]]?.kind]?.mentioned);
    return { term, cells, mentioned: mentioned && before !== null, differs: cells.some((cell) => cell.change) };
  }

  function openDialog(title, ...body) {
    find(".dh-cell-title").textContent = title;
    find(".dh-cell-body").replaceChildren(...body.filter(Boolean));
    find("dialog").showModal();
    find("dialog").scrollTop = 0;
  }

  function openCell(term, cell) {
    const reading = games[cell.column.game].readings[cell.reading];
    openDialog(
      `${term.label} · ${nameOf(cell.column)}`,
      paragraph(element("strong", {}, cell.sentence)),
      cell.mentioned && paragraph(badge(cell), " ", cell.by && `${say("evidence.chooser", cell)} `, sourceOf(cell)),
      cell.lender in games && paragraph(say("book.explorer.cell.lender", { game: games[cell.lender].name })),
      reading && paragraph(say("book.explorer.cell.reading", reading)),
      cell.mentioned ? cell.note && paragraph(cell.note) : paragraph(say("book.explorer.unmentioned")),
      cell.change && paragraph(say("book.explorer.cell.difference", { game: nameOf(cell.change.from), verdict: cell.change.phrase })),
      paragraph(element("a", { href: addressOf(term, cell) }, say("book.explorer.cell.link"))),
    );
  }

  function drawCell(term, cell) {
    const dataset = { column: nameOf(cell.column), ...(cell.change && { verdict: cell.change.name }) };
    if (cell.absent) return element("td", { dataset }, element("span", { className: "dh-absent" }, cell.absent));
    const [brief, change] = [element("span", { className: "dh-brief" }, cell.brief), cell.change && element("small", {}, ` ${cell.change.phrase}`)];
    return element("td", { dataset }, opener(() => openCell(term, cell), brief, " ", badge(cell), change));
  }

  function openGroup(term, cells) {
    const [{ brief, absent, sentence }] = cells;
    const item = (cell) => element("li", {}, element("a", { href: addressOf(term, cell) }, nameOf(cell.column)), ...(absent ? [] : [" ", badge(cell), " ", sourceOf(cell)]));
    openDialog(`${term.label} · ${brief ?? absent}`, sentence && paragraph(element("strong", {}, sentence)), element("ul", {}, ...cells.map(item)));
  }

  /** One button for each value, the commonest first, and then for the games that have none. */
  function drawGroups(term, cells) {
    const byValue = new Map(cells.map((cell) => [cell.absent ?? cell.value, []]));
    for (const cell of cells) byValue.get(cell.absent ?? cell.value).push(cell);
    const groups = [...byValue.values()].sort((a, b) => Boolean(a[0].absent) - Boolean(b[0].absent) || b.length - a.length);
    return element("td", {}, ...groups.map((group) => {
      const [{ brief, absent }] = group;
      const counts = { count: group.length, evidence: group.filter((cell) => cell.evidence).length };
      const counted = say(counts.evidence ? "book.explorer.group.evidence" : "book.explorer.group.games", counts);
      const who = group.length > MOST_NAMED ? counted : group.map(({ column }) => games[column.game].name).join("; ");
      const value = element("span", { className: absent ? "dh-absent" : "dh-brief" }, brief ?? absent);
      return opener(() => openGroup(term, group), value, element("small", {}, ` ${who}`));
    }));
  }

  function drawHeading(column) {
    const { date, title } = games[column.game];
    const link = element("a", { href: chapterOf(column.game) }, title);
    return element("th", { scope: "col" }, element("small", {}, `${date} `), link, element("small", {}, ` ${choicesOf(column)}`));
  }

  function draw(chosen, { isGrouped, differencesOnly, evidenceOnly }) {
    columns = chosen;
    const rows = terms.map((term, place) => rowOf(term, place, evidenceOnly)).filter((row) => row.mentioned);
    const differing = rows.filter((row) => row.differs);
    const shown = differencesOnly ? differing : [...differing, ...rows.filter((row) => !row.differs)];
    const drawRow = ({ term, cells }) => element(
      "tr",
      { dataset: { rule: term.name } },
      element("th", { scope: "row" }, term.label),
      ...(isGrouped ? [drawGroups(term, cells)] : cells.map((cell) => drawCell(term, cell))),
    );
    const heading = (text) => element("th", { scope: "col" }, text);
    const headings = isGrouped ? [heading(say("book.explorer.group.games", { count: columns.length }))] : columns.map(drawHeading);
    find("thead").replaceChildren(element("tr", {}, heading(say("common.rule")), ...headings));
    find("table").toggleAttribute("data-grouped", isGrouped);
    find("tbody").replaceChildren(...shown.map(drawRow));
    const counts = playerCounts();
    const count = say(evidenceOnly ? "book.explorer.count.evidence" : "book.explorer.count.all", { differing: differing.length, all: rows.length });
    const summary = counts.length > 1 ? [say("evidence.different-players", { counts }), count] : [say("book.explorer.for-players", { players: counts[0], count })];
    find(".dh-summary").textContent = [...summary, say(isGrouped ? "book.explorer.help.groups" : "book.explorer.help.columns")].join(" ");
  }

  find("dialog").addEventListener("click", ({ target }) => target.matches("dialog") && target.close()); // the backdrop
  return { draw };
})();
