"""All that the reader has chosen in the laboratory, which its address holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from domino_history.errors import UsageError, looked_up, unknown
from domino_history.rules import VOCABULARY, Game, Reading, Ruleset
from domino_history.rules.game import revised
from domino_history.rules.rule import read_values
from domino_history.rules.terms import Values
from domino_history.text import say
from domino_history.web.lab.files import read_rule_file
from domino_history.web.lab.results import SHOWN
from domino_history.web.storage.links import packed, unpacked

_FIELDS = ("ruleset", "players", "reading", "set", "from", "to", "by", "file", "text", "name")
MAX_TITLE = 80


class RuleFile(NamedTuple):
    name: str
    content: bytes


@dataclass(frozen=True)
class LabState:
    game: Game
    players: int
    """A number that the game is not for is a what-if."""
    readings: tuple[str, ...] = ()
    what_ifs: Values = field(default_factory=dict)
    """In the order in which they were chosen."""
    to: Game | None = None
    """The game that the walk leads to."""
    origin: Game | None = None
    """The game that the walk starts from, if not the laboratory's."""
    watching: str = ""
    """The metric that the walk shows, if not the first."""
    file: RuleFile | None = None
    """The reader's own, from which the game was read."""
    title: str = ""
    """What the reader has called the changed game."""

    @staticmethod
    def of(ruleset: Ruleset, start: Ruleset | None = None) -> "LabState":
        """The ruleset as what-ifs on its own game, or else on the game and readings of `start`."""
        start = start or ruleset
        plain = LabState(start.game, start.players, start.readings).for_players(ruleset.players)
        arising = (rule for rule in ruleset.rules.values() if rule.term.applies(ruleset.values))
        return plain.changed({rule.name: rule.value for rule in arising if rule.name != "players"})

    @cached_property
    def before(self) -> Ruleset:
        """The game as it is documented. It has its usual number of players if the chosen one is a what-if."""
        return self.game.ruleset(self.players if self.players in self.game.player_counts else None, self.readings)

    @cached_property
    def after(self) -> Ruleset:
        """The game with the what-ifs, which may not be playable."""
        counts = {} if self.players == self.before.players else read_values({"players": self.players})
        return revised(replace(self.before, players=self.players), {**counts, **self.what_ifs})

    @cached_property
    def is_playable(self) -> bool:
        return not any(self.after.contradictions())

    @property
    def is_changed(self) -> bool:
        return bool(self.after.what_ifs)

    def changed(self, values: Values) -> "LabState":
        """With these values too. One that the game has already is no longer a what-if."""
        merged = {name: value for name, value in self.what_ifs.items() if name not in values} | dict(values)
        return replace(self, what_ifs={n: value for n, value in merged.items() if value != self.before[n].value})

    @property
    def offered_readings(self) -> dict[str, Reading]:
        """Those that are for the number of players, both before and after."""
        usual = self.game.player_counts
        counts = {self.players, self.players if self.players in usual else usual[0]}
        return {name: reading for name, reading in self.game.readings.items() if all(map(reading.is_for, counts))}

    def for_players(self, players: int) -> "LabState":
        """Less the readings that are not for so many."""
        offered = replace(self, players=players).offered_readings
        readings = tuple(name for name in self.readings if name in offered)
        return replace(self, players=players, readings=readings).changed({})

    def called(self, title: str) -> "LabState":
        return replace(self, title=" ".join(title.split())[:MAX_TITLE])

    def on_its_base(self, games: Mapping[str, Game]) -> "LabState | None":
        """The same rules, as what-ifs on the game from which this one borrows."""
        base = self.game.base
        return LabState.of(self.after, games[base.game.name].ruleset()) if base else None

    @property
    def fragment(self) -> str:
        """Raises `FileError` if the reader's rule file is too long for an address."""
        file = self.file
        fields = [("file", file.name), ("text", packed(file.content))] if file else [("ruleset", self.game.name)]
        fields += [("players", str(self.players))]
        fields += [("reading", name) for name in self.readings]
        fields += [("set", f"{name}={value}") for name, value in self.what_ifs.items()]
        walk = {"from": self.origin and self.origin.name, "to": self.to and self.to.name, "by": self.watching}
        fields += [(name, text) for name, text in (*walk.items(), ("name", self.title)) if text]
        return "#" + urlencode(fields, safe="=")


def read_address(address: str, games: Mapping[str, Game], otherwise: Game) -> LabState:
    """Raises `DominoError` for what does not exist. Rules that cannot go together are left for the page to explain."""
    fields: dict[str, list[str]] = {name: [] for name in _FIELDS}
    for name, text in parse_qsl(address):
        if name not in fields:
            raise UsageError(unknown("key", name, fields))
        fields[name].append(text)
    named = {name: _game_called(text, games) for name in ("ruleset", "from", "to") for text in fields[name]}
    file = RuleFile((fields["file"] or ["rules.yaml"])[-1], unpacked(fields["text"][-1])) if fields["text"] else None
    game = read_rule_file(*file, games) if file else named.get("ruleset", otherwise)
    if malformed := [text for text in fields["set"] if "=" not in text]:
        raise UsageError(say("lab.address.set", text=malformed[0]))
    what_ifs = dict(read_values(dict(text.split("=", 1) for text in fields["set"])))
    readings = tuple(reading.name for reading in game.readings_named(fields["reading"]))
    counts = what_ifs.pop("players", None)
    counts = VOCABULARY["players"].read(fields["players"][-1]) if fields["players"] else counts
    players = counts.number if counts else game.ruleset(None, readings).players
    watching = [looked_up("measure", text, dict(zip(SHOWN, SHOWN, strict=True))) for text in fields["by"]] or [""]
    state = LabState(game, players, readings, {}, named.get("to"), named.get("from"), watching[-1], file)
    # These raise, for readings that clash or are not for so many players.
    _ = state.before, game.unchecked(players, game.readings_named(readings))
    return state.changed(what_ifs).called("".join(fields["name"][-1:]))


def _game_called(name: str, games: Mapping[str, Game]) -> Game:
    """The page lists the games by their titles, so the message does not list their names."""
    if name not in games:
        raise UsageError(say("lab.address.game", name=name))
    return games[name]
