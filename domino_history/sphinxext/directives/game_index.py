"""The index of games, with its filter."""

from collections.abc import Iterator
from dataclasses import dataclass

from domino_history.rules import Game
from domino_history.rules.family import Family
from domino_history.sphinxext.registry import BookDirective, Output, directive, template_directive
from domino_history.text import say
from domino_history.web.slugs import slug


@dataclass(frozen=True, order=True)
class Choice:
    """One answer to a question of the filter."""

    rank: tuple[int, ...]
    value: str
    """As the address has it."""
    label: str


@directive("game-index", assets=("finder.css", "finder.js"))
def _game_index(call: BookDirective) -> Output:
    answers = {game: answers_of(game) for game in call.all_games}
    choices: dict[str, dict[str, str]] = {}
    for question in next(iter(answers.values())):
        found = sorted({choice for each in answers.values() for choice in each[question]})
        choices[question] = {choice.value: choice.label for choice in found}
    return call.render(answers=answers, choices=choices)


template_directive("families", Family=Family)


def answers_of(game: Game) -> dict[str, list[Choice]]:
    """For each question of the filter, the answers that find the game."""
    return {
        "players": [Choice((count,), str(count), str(count)) for count in sorted(game.player_counts)],
        "set": sorted(set(_sets(game))),
        "family": [Choice((list(Family).index(game.family),), game.family, game.family.label)],
        "place": regions_of(game),
        "period": _periods(game),
    }


def _sets(game: Game) -> Iterator[Choice]:
    for count in game.player_counts:
        ruleset = game.unchecked(count)
        low, high = ruleset.numbers[0], ruleset.numbers[-1]
        label = say("finder.set", chinese=ruleset.is_chinese, low=low, high=high)
        yield Choice((ruleset.is_chinese, low, high), "chinese" if ruleset.is_chinese else f"{low}-to-{high}", label)


def regions_of(game: Game) -> list[Choice]:
    if not game.place:
        return [Choice((1,), "unknown", say("finder.unknown"))]
    return [Choice((0,), slug(name.lower().replace(" ", "-")), name) for name in game.place.regions]


def _periods(game: Game) -> list[Choice]:
    if not game.years:
        return [Choice((1,), "today", say("book.date-heading", date=game.date))]
    starts = range(game.years[0] // 100 * 100, game.years[1] + 1, 100)
    return [Choice((0, start), f"{start}s", say("common.span", first=start, last=start + 99)) for start in starts]
