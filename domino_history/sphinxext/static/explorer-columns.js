// The explorer's columns. A column is one variation of a game, as the build wrote it: its players, readings and cells.
const explorerColumns = (() => {
  "use strict";

  const { say } = domino;
  const root = document.querySelector(".dh-explorer");
  const find = (selector) => root.querySelector(selector);
  const data = JSON.parse(find("script").textContent);
  const { games } = data;

  const variations = new Map();
  for (const [id, game] of Object.entries(games)) {
    for (const variation of game.variations) variations.set(variation.id, Object.assign(variation, { game: id }));
  }
  const isKnown = (id) => variations.has(id) || Object.hasOwn(games, id);

  /** A pick is a variation, or just a game, which takes the number of players that most allow, as in `at_same_players`. */
  function atSamePlayers(picks) {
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

  return { root, find, data, isKnown, atSamePlayers, nearest, playersOf, choicesOf };
})();
