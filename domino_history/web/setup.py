"""How a game starts: from the reader's choices, from a link or a file, or unasked."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from domino_history.engine import Hand, Match
from domino_history.errors import UsageError
from domino_history.play.session import DEFAULT_LEVEL, Session
from domino_history.records.loading import load_record
from domino_history.records.shorthand import play_forced
from domino_history.rules import Game, Rule, Ruleset, library
from domino_history.rules.game import checked, revised
from domino_history.text import say
from domino_history.web.storage.links import number_in, unpack

_ATTEMPTS = 100


class Setup(NamedTuple):
    """The choices in the menu's form for a new game."""

    game: Game
    players: int
    readings: tuple[str, ...] = ()
    people: tuple[int, ...] = (1,)
    level: str = DEFAULT_LEVEL
    what_ifs: tuple[Rule, ...] = ()
    """Those of the game that is being played."""
    keeps_what_ifs: bool = True

    @staticmethod
    def of(session: Session) -> "Setup":
        ruleset = session.match.ruleset
        what_ifs = tuple(ruleset.what_ifs) if ruleset.is_what_if else ()
        return Setup(ruleset.game, ruleset.players, ruleset.readings, session.people, session.level, what_ifs)

    def filled_in(self, form: Sequence[Sequence[str]]) -> "Setup":
        """From a form's names and values, less whatever does not exist for that number of players."""

        def ticked(field: str) -> list[str]:
            return [value for name, value in form if name == field]

        players = int(next(iter(ticked("players")), self.players))  # a record's own rules may seat an unlisted number
        readings = [name for name in ticked("reading") if self.game.readings[name].is_for(players)]
        people = [seat for seat in map(int, ticked("person")) if seat <= players]
        level, keeps = ticked("level")[0], bool(ticked("what-ifs"))
        return Setup(self.game, players, tuple(readings), tuple(people), level, self.what_ifs, keeps)

    def ruleset(self) -> Ruleset:
        """Raises `UsageError` if the choices cannot go together."""
        documented = self.game.unchecked(self.players, self.game.readings_named(self.readings))
        return checked(revised(documented, {rule.name: rule.value for rule in self.what_ifs if self.keeps_what_ifs}))

    @property
    def objection(self) -> str:
        """Why these choices cannot be played, if they cannot."""
        if not self.people:
            return say("table.menu.no-people")
        try:
            self.ruleset()
        except UsageError as error:
            return str(error)
        return ""

    def start(self, seed: int | None = None) -> Session:
        return Session(Match(self.ruleset(), seed), self.people, self.level)


def first_deal(ruleset: Ruleset, first_seed: int | None = None) -> Session:
    """The deal that a table opens on: one in which the reader leads and can play, so there is no waiting."""
    for attempt in range(_ATTEMPTS):
        session = Session(Match(ruleset, None if first_seed is None else first_seed + attempt), (1,), DEFAULT_LEVEL)
        if session.hand.turn == 1 and not session.hand.over and not session.hand.forced_move:
            break
    return session


def prepared_deal(ruleset: Ruleset, number: int) -> Session:
    """One of the first deals that the build works out ahead. It is the same in every build."""
    return first_deal(ruleset, _prepared_seeds(ruleset)[number * _ATTEMPTS])


def forget_a_prepared_seed(match: Match) -> None:
    """Readers who were given the same first deal must not go on to have the same match."""
    if match.seed in _prepared_seeds(match.ruleset):
        match.seed = Match(match.ruleset).seed


def _prepared_seeds(ruleset: Ruleset) -> range:
    start = (crc32(ruleset.name.encode()) + 1) << 16
    return range(start, start + (1 << 16))


def session_from_link(link: Mapping[str, str], games: Mapping[str, Game]) -> Session:
    """The game in a link's fields, at the `hand`, `step` and `seat` that they name."""
    saved = unpack(link["game"])
    match = saved.match(games)
    match.rewind(*_place(link, match))
    seat = number_in(link, "seat", match.hands[-1].seats, 0)
    return Session(match, [seat] if seat else saved.people, saved.level)


def position_from_link(link: Mapping[str, str], games: Mapping[str, Game]) -> tuple[Match, Hand, int]:
    """The whole game in a link's fields, and the hand and step that they name."""
    match = unpack(link["game"]).match(games)
    hand, step = _place(link, match)
    return match, match.hands[hand - 1], step


def _place(link: Mapping[str, str], match: Match) -> tuple[int, int]:
    hand = number_in(link, "hand", range(1, len(match.hands) + 1), len(match.hands))
    moves = len(match.hands[hand - 1].moves)
    return hand, number_in(link, "step", range(moves + 1), moves)


def match_from_file(content: bytes, file: str, games: Mapping[str, Game], otherwise: Game) -> Match:
    """A record's match. One that names no ruleset is judged by `otherwise`."""
    match = load_record(content, file, games, otherwise, forced=False)
    # Passes and draws that were left out are the players' to make, unless nothing else remains of the hand.
    rest = match.hands[-1].at(len(match.hands[-1].moves))
    play_forced(rest)
    if rest.over:
        match.hands[-1] = rest
    return match


def first_game(games: Iterable[Game]) -> Game:
    """Where a new reader starts: the earliest of the archive's own games, whatever a user has added."""
    return next(game for game in games if game.name in library.names())
