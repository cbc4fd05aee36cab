"""`list`: the rulesets by date."""

from domino_history.cli.options import Json
from domino_history.cli.rules import game_json
from domino_history.cli.terminal import results, table
from domino_history.rules import Game, library

NARROWEST_TABLE = 72


def list_rulesets(json: Json = False) -> None:
    """List the rulesets by date."""
    out, games = results(), library.games()
    if json:
        out.json([game_json(g) | {"players": list(g.player_counts), "readings": list(g.readings)} for g in games])
    elif out.columns >= NARROWEST_TABLE:
        rows = table("Ruleset", "Date", "Players", "Game")
        rows.columns[0].style = "bold"
        for column in rows.columns[:-1]:
            column.no_wrap = True
        for game in games:
            rows.add_row(game.name, game.date, _players(game), game.title)
        out.draw(rows)
    else:
        for game in games:
            out.say(game.name, "bold")
            out.say(game.title, indent=2)
            out.say(f"{game.date}; {_players(game)} players", "dim", indent=2)


def _players(game: Game) -> str:
    first, *others = counts = sorted(game.player_counts)
    is_a_run = others and counts == list(range(first, others[-1] + 1))
    return f"{first}–{others[-1]}" if is_a_run else ", ".join(map(str, counts))
