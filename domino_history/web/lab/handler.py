"""The requests of the laboratory's script."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from domino_history.errors import DominoError, Fault, UsageError, warnings_to
from domino_history.render.markup import Markup, element, joined
from domino_history.rules import Game, library
from domino_history.rules.rule import read_values
from domino_history.rules.usage import Usage
from domino_history.text import say
from domino_history.web.app import Handler, Reply
from domino_history.web.display.widgets import button, link_field, notice, page_link
from domino_history.web.lab import controls
from domino_history.web.lab.files import faults_notice, file_name, read_rule_file
from domino_history.web.lab.parting import Parting
from domino_history.web.lab.slicing import Slicer
from domino_history.web.lab.state import MAX_TITLE, LabState, RuleFile, read_address
from domino_history.web.lab.troubles import Trouble, trouble_html, troubles
from domino_history.web.setup import first_deal, first_game
from domino_history.web.storage import links
from domino_history.web.storage.saved import SavedGame

Form = Sequence[tuple[str, str]]


class LabHandler(Handler):
    def __init__(self, games: Mapping[str, Game], fixed_game: str = "") -> None:
        super().__init__(games, fixed_game)
        self.usage = Usage(game for name, game in games.items() if name in library.names())
        self.slicer = Slicer(games)
        self.chosen = LabState.of(first_game(games.values()).ruleset())
        self.earlier: list[LabState] = []
        self.troubles: dict[str, Trouble] = {}
        self.mistake: dict[str, Trouble] = {}
        """A number that was typed and refused, by its rule."""
        self.parting: Parting | None = None
        self.notice = Markup()

    def answer(self, action: str, fields: Mapping[str, Any], storage: Mapping[str, Any] | None = None) -> Reply:
        """The slicer adds the state, and the parts `answer`, `figures` and `walk`."""
        if action == "advance":
            reply = self.slicer.advance()
            if self.parting and not self.parting.is_done:
                self.parting.advance()
                reply["parts"]["parting"] = self._parting()
        else:
            self.mistake = {}
            reply = super().answer(action, fields, storage)
            reply = self.slicer.follow(self.chosen, reply)
        return reply | ({"pause": 1} if self.parting and not self.parting.is_done else {})

    def parts(self) -> dict[str, Markup]:
        chosen = self.chosen
        shown = {name: trouble_html(chosen, name, each) for name, each in (self.troubles | self.mistake).items()}
        return {
            "notice": self.notice,
            "game": controls.starting_point(chosen, self.games, shown.get("players")),
            "rules": controls.rules(chosen, self.usage, shown),
            "what-ifs": controls.what_ifs(chosen, bool(self.earlier)),
            "parting": self._parting(),
            "keep": self._keep(),
            "verdict": element("p", say("lab.trouble.short", idle=chosen.is_playable)) if self._is_stuck else Markup(),
            "play": self._play(),
        }

    @property
    def _is_stuck(self) -> bool:
        """There is nothing to measure or play until the reader has seen to a trouble."""
        chosen = self.chosen
        return bool(self.troubles) and (not chosen.is_playable or len(self.troubles) == len(chosen.after.what_ifs))

    def _parting(self) -> Markup:
        return joined(element("h2", say("lab.heading.parting")), self.parting.html) if self.parting else Markup()

    def _play(self) -> Markup:
        """A rule file is played as a what-if of its base, so that the table can cite the rules that it borrows."""
        if self._is_stuck:
            return button("why", None, say("lab.see-why"), class_="app-primary")
        chosen = (self.chosen.file and self.chosen.on_its_base(self.games)) or self.chosen
        address = links.fragment(SavedGame.of(first_deal(chosen.after)))
        return page_link(f"play.html{address}", say("lab.play"), class_="app-primary")

    def _keep(self) -> Markup:
        title = self.chosen.title
        name = element("input", value=title, placeholder=self._usual_title, data_do="name", maxlength=MAX_TITLE)
        actions = ["share", *["download"] * self.chosen.is_playable, "browse"]
        return joined(
            self.chosen.is_playable and element("label", say("lab.keep.name"), name, data_key="name"),
            element("div", (button(each, None, say(f"lab.keep.{each}")) for each in actions), class_="app-row"),
            "share" in self.reply and link_field(say("lab.keep.link.label"), say("lab.keep.link.note")),
        )

    @property
    def _usual_title(self) -> str:
        return say("lab.keep.title", game=self.chosen.game)

    def _choose(self, chosen: LabState, can_undo: bool = True) -> None:
        """Every change of state comes through here."""
        if can_undo and chosen != self.chosen:
            self.earlier.append(self.chosen)
        self.chosen, self.notice, self.troubles = chosen, Markup(), troubles(chosen, self.usage)
        if not chosen.is_changed or self._is_stuck:
            self.parting = None
        elif not (self.parting and self.parting.rulesets == (chosen.before, chosen.after)):
            self.parting = Parting(chosen.before, chosen.after)
        self.reply |= {"address": "", "say": " ".join(trouble.words for trouble in self.troubles.values())}
        with suppress(DominoError):  # a rule file may be too long for an address, as sharing will say
            self.reply["address"] = chosen.fragment

    def _warn(self, warning: Markup) -> None:
        self.notice, self.reply["scroll"] = warning, "[data-part=notice]"

    # The game to start from

    def on_open(self, address: str) -> None:
        try:
            self._choose(read_address(address, self.games, first_game(self.games.values())), can_undo=False)
        except DominoError as error:
            self._choose(self.chosen, can_undo=False)
            self._warn(notice(say("table.unopened.link", cause=error)))

    def on_switch(self, value: str) -> None:
        if value in self.games:
            self._choose(LabState.of(self.games[value].ruleset()))

    def on_players(self, value: str) -> None:
        self._choose(self.chosen.for_players(int(value)))

    def on_read(self, value: Form) -> None:
        """A reading that has just been ticked takes the place of any that it cannot go with."""
        readings: list[str] = []
        offered = self.chosen.offered_readings
        for name in sorted((name for _, name in value if name in offered), key=self.chosen.readings.__contains__):
            with suppress(UsageError):
                self.chosen.game.ruleset(self.chosen.before.players, [*readings, name])
                readings.append(name)
        self._choose(replace(self.chosen, readings=tuple(readings)).changed({}))

    def on_walk(self, value: Form) -> None:
        form = dict(value)
        origin = None if form["from"] == self.chosen.game.name else self.games[form["from"]]
        self._choose(replace(self.chosen, origin=origin, to=self.games.get(form["to"]), watching=form["by"]), False)

    # Changing a rule

    def _set(self, name: str, text: str) -> None:
        try:
            value = read_values({name: text})[name]
        except UsageError:
            self.mistake = {name: Trouble(say("lab.trouble.number", form=self.chosen.after[name].value.form), [])}
            self.reply["say"] = self.mistake[name].words
        else:
            self._choose(self.chosen.changed({name: value}))
            self.reply["say"] = f"{value.sentence} {self.reply['say']}".strip()
        if name in self.troubles | self.mistake:
            self.reply["scroll"] = f"[data-rule={name}] .lab-trouble"

    def on_set(self, value: str) -> None:
        self._set(*value.split("=", 1))

    def on_step(self, value: str) -> None:
        name, at, by = value.split()
        now = self.chosen.after[name].value
        with suppress(IndexError):  # a tap on a button that had already gone
            if now.form.low <= (number := now.numbers[int(at)] + int(by)) <= now.form.high:
                self._set(name, str(now.with_number(int(at), number)))

    def on_numbers(self, value: Form) -> None:
        name, typed = value[0][0], [text for _, text in value]
        pattern = self.chosen.after[name].value.form.pattern
        with suppress(IndexError):
            self._set(name, pattern.replace("(s)", "").format(*typed) if "{0}" in pattern else typed[0])

    def on_cure(self, value: str) -> None:
        name, at = value.split()
        with suppress(LookupError):
            self._choose(self.troubles[name].cures[int(at)])
        self.reply["focus"] = self._control(name)

    def on_why(self, value: str = "") -> None:
        self.reply |= {"focus": ".lab-trouble", "scroll": ".lab-trouble"}

    def on_restore(self, value: str) -> None:
        self._restore(value)
        self.reply["focus"] = self._control(value)

    def on_drop(self, value: str) -> None:
        self._restore(value)
        self.reply["focus"] = "[data-do=undo]"

    def _restore(self, name: str) -> None:
        chosen, value = self.chosen, self.chosen.before[name].value
        self._choose(chosen.for_players(chosen.before.players) if name == "players" else chosen.changed({name: value}))

    def on_undo(self, value: str = "") -> None:
        if self.earlier:
            self._choose(self.earlier.pop().called(self.chosen.title), can_undo=False)

    @staticmethod
    def _control(name: str) -> str:
        return "[data-do=players]" if name == "players" else f"#lab-{name}"

    def on_another(self, value: str = "") -> None:
        if self.parting:
            self.parting.is_done = False

    # Keeping

    def on_name(self, value: str) -> None:
        self._choose(self.chosen.called(value), can_undo=False)

    def on_download(self, value: str = "") -> None:
        from domino_history.rules.template import what_if_file  # PyYAML is slow to import in the browser

        title, taken = self.chosen.title or self._usual_title, [*self.games, self.chosen.game.name]
        self.reply["download"] = [file_name(title, taken), what_if_file(self.chosen.after, title)]

    def on_share(self, value: str = "") -> None:
        try:
            self.reply["share"] = self.chosen.fragment
        except DominoError as error:
            self._warn(notice(say("table.error", cause=str(error))))

    def on_load(self, name: str, content: str) -> None:
        file, lost = RuleFile(name, b64decode(content)), list[Fault]()
        try:
            with warnings_to(lost.append):
                game = read_rule_file(*file, self.games)
        except DominoError as error:
            self._warn(faults_notice(*file, error.faults, is_opened=False))
            return
        self._choose(replace(LabState.of(game.ruleset()), file=file))
        self._warn(faults_notice(*file, lost, is_opened=True) if lost else notice(say("lab.file.opened", game=game)))

    def on_base(self, value: str = "") -> None:
        self._choose(self.chosen.on_its_base(self.games) or self.chosen)
        self.reply["focus"] = "[data-do=switch]"

    def on_close(self, value: str = "") -> None:
        self.notice = Markup()
