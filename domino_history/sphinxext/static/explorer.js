// The comparison explorer's controls: which games, players and readings are compared, kept in the address.
(() => {
  "use strict";

  const { say, element } = domino;
  const { root, find, isKnown, atSamePlayers, nearest, playersOf, choicesOf, data: { games, columns: usual } } = explorerColumns;
  const MOST_GAMES = 100;
  const MOST_SIDE_BY_SIDE = 4; // more are grouped by value, and changed one at a time
  const [differences, evidence] = root.querySelectorAll(".dh-options input");
  const which = find(".dh-which select");
  let picks = [];
  let columns = [];
  const isGrouped = () => columns.length > MOST_SIDE_BY_SIDE;
  const pickerOf = (index) => find(`.dh-columns > [data-index="${index}"]`);

  function drawTable() {
    explorerTable.draw(columns, { isGrouped: isGrouped(), differencesOnly: differences.checked, evidenceOnly: evidence.checked });
    find(".dh-permalink").href = dominoAddress.fragment(view());
  }

  function drawPicker(column, index) {
    const picker = find("template.dh-column").content.firstElementChild.cloneNode(true);
    const [game, remove, players, readings] = picker.children;
    const counts = [...new Set(games[column.game].variations.map((one) => one.players))].sort((a, b) => a - b);
    const choose = (test, focus) => change(index, 1, [nearest(column, test).id], focus);
    picker.dataset.index = index;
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
    readings.open = Boolean(pickerOf(index)?.querySelector(".dh-readings").open);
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

  function drawPickers() {
    const shown = isGrouped() ? [which.selectedIndex] : [...columns.keys()];
    find(".dh-columns").replaceChildren(...shown.map((index) => drawPicker(columns[index], index)));
  }

  function draw(index = 0) {
    columns = atSamePlayers(picks);
    which.replaceChildren(...columns.map((column) => new Option(`${games[column.game].name}, ${choicesOf(column)}`)));
    which.selectedIndex = index;
    find(".dh-which span").textContent = say("book.explorer.control.which", { count: columns.length });
    find(".dh-which").hidden = find(".dh-reset").hidden = !isGrouped();
    find(".dh-add").disabled = columns.length >= MOST_GAMES;
    drawPickers();
    drawTable();
  }

  /** Splice the picks. Their pickers are made anew, so the focus is put back. */
  function change(index, removed, added, focus = ".dh-choose-game") {
    picks.splice(index, removed, ...added);
    const place = Math.min(index, picks.length - 1);
    find(".dh-notice").hidden = true;
    draw(place);
    pickerOf(place).querySelector(focus).focus();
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
    picks = (known.length >= 2 ? known : [...known, ...usual.filter((id) => id !== known[0])]).slice(0, MOST_GAMES);
    find(".dh-notice").hidden = known.length === asked.length;
    differences.checked = address.has("differences") || !address.has("compare");
    evidence.checked = address.has("evidence");
    draw();
  }

  find(".dh-add").onclick = () => {
    const unused = Object.keys(games).find((id) => !columns.some((column) => column.game === id));
    change(columns.length, 0, [unused ?? picks.at(-1)]);
  };
  find(".dh-all").onclick = () => change(0, picks.length, Object.keys(games));
  find(".dh-reset").onclick = () => change(0, picks.length, usual);
  which.onchange = drawPickers;
  differences.onchange = evidence.onchange = () => {
    drawTable();
    dominoAddress.write(view());
  };
  root.addEventListener("keydown", (event) => event.key.startsWith("Arrow") && event.stopPropagation()); // or the page turns
  find(".dh-explorer-body").hidden = false;
  dominoAddress.follow("compare", root, show);
})();
