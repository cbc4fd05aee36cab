"""The ways into the laboratory from the rest of the book."""

from domino_history.rules import library
from domino_history.web.lab.state import read_address


def state_of(link):
    games = {game.name: game for game in library.games()}
    return read_address(link["href"].partition("#")[2], games, None)


def test_each_games_page_opens_that_game(read):
    for name in ("1762-cards", "modern-mexican-train"):
        state = state_of(read(f"games/{name}.html").select_one(".domino-game a[href^='../lab.html#']"))
        assert state.before == library.game(name).ruleset() and not state.is_changed


def test_each_row_of_each_chart_opens_its_game_and_a_change_opens_as_one(read):
    rows = read("changes.html").select(".domino-chart li")
    states = [(row, state_of(row.select_one("a[href^='lab.html#']"))) for row in rows]
    assert len(states) > 30 and all(state.is_playable for _, state in states)
    assert all(state.is_changed for row, state in states if "dc-change" in row.get("class", ()))
    named = {row.b.text: state.fragment for row, state in states}
    assert named["With the blanks added"] == "#ruleset=1762-cards&players=4&set=set=0-0+to+6-6"
