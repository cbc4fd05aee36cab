"""A match as a conversation between one person and the terminal."""

import sys
from collections.abc import Callable
from contextlib import suppress

from domino_history.cli.hands import before_the_reckoning, draw_line, draw_pieces, draw_sheet, open_ends, standing
from domino_history.cli.rules import described
from domino_history.cli.terminal import results
from domino_history.engine import Move
from domino_history.engine.events import MOVE_KINDS
from domino_history.errors import MoveError
from domino_history.play.session import ADVISER, Session
from domino_history.records.resolving import read_move, write_move
from domino_history.render.scores import hand_sheet, match_sheet, side_names
from domino_history.words import counted

HELP = "Type a number from the list, or a piece such as 6-4. Or: hint, undo, score, rules, help, quit."


class Dialogue:
    def __init__(self, session: Session, save: Callable[[], None]) -> None:
        self.session = session
        self.match = session.match
        self.seat = session.people[0]
        self.save = save
        self.out = results()
        self.told = 0
        """How many of this hand's events the player has heard."""
        self.choices: list[tuple[int, int]] = []
        """The hand and step at which the player made each choice."""

    def run(self) -> bool:
        """Until the match is over, or the player leaves. Returns whether that was by Ctrl-C."""
        interrupted = False
        ruleset = self.match.ruleset
        self.out.say(f"{ruleset.game.title}, {ruleset.game.date}", "bold")
        self.out.say(f"{described(ruleset)}; computer: {self.session.level}; seed {self.match.seed}", "dim")
        self.out.heading(f"You are in seat {self.seat}. {ruleset['match'].sentence}", "")
        self.out.say(HELP)
        try:
            while not (self.match.over and self.told == len(self.session.hand.events)):
                self._advance()
        except (EOFError, KeyboardInterrupt) as stop:
            interrupted = isinstance(stop, KeyboardInterrupt)
            self.out.say()
        self._tell_score()
        self.out.heading(standing(self.match, self.session.names))
        return interrupted

    def _advance(self) -> None:
        session, hand = self.session, self.session.hand
        self._tell_news()
        if hand.over:
            draw_sheet(self.out, hand_sheet(hand, session.names))
            if not self.match.over and self._ask("Enter for the next hand") is not None:
                self.match.deal()
                self.told = 0
        elif session.awaits_a_bot or hand.forced_move:
            session.play(session.choice_of(session.level))
        else:
            self._draw_position()
            self._take_turn()

    def _tell_news(self) -> None:
        hand = self.session.hand
        if not self.told:
            self.out.heading(f"Hand {hand.number}", "bold underline")
        self.told, news = len(hand.events), before_the_reckoning(hand.events)[self.told :]
        for event in news:
            number = event.step if event.kind in MOVE_KINDS else ""  # as the score sheet refers to them
            text = event.seen_from(self.seat).tell(hand.ruleset, self.session.names)
            self.out.say(text, lead=f"{number:>3}  ", lead_style="dim")
        if hand.over:
            self.out.say()
            draw_line(self.out, hand)

    def _draw_position(self) -> None:
        out, hand, names = self.out, self.session.hand, self.session.names
        view = hand.view(self.seat)
        out.say()
        draw_line(out, hand)
        out.say()
        if view.ends:
            out.say(open_ends(hand), lead="Ends    ", indent=2)
        others = [f"{names[seat - 1]} has {view.counts[seat - 1]}" for seat in hand.seats if seat != self.seat]
        stock = [f"{view.stock_size} face down"] * bool(view.stock_size)
        out.say(", ".join(others + stock), lead="Pieces  ", indent=2)
        if any(view.totals) or view.pool:
            sides = zip(side_names(hand.ruleset, names), view.totals, strict=False)
            pool = [f"{counted(view.pool, 'counter')} in the pool"] * bool(view.pool)
            out.say("; ".join([*(f"{side}: {total}" for side, total in sides), *pool]), lead="Score   ", indent=2)
        draw_pieces(out, "Yours", view.pieces, "bold")
        out.say()
        for number, move in enumerate(view.legal_moves, 1):
            out.say(self._offer(move), lead=f"{number:>3}) ", lead_style="bold")

    def _offer(self, move: Move) -> str:
        hand = self.session.hand
        where = f" on the {hand.ends[move.end].number}" if move.piece and hand.line else ""
        return write_move(hand, move) + where

    def _take_turn(self) -> None:
        hand = self.session.hand
        menu = {str(number): move for number, move in enumerate(hand.legal_moves, 1)}
        if len(menu) == 1:
            menu[""] = menu["1"]
        while (answer := self._ask("Your move")) is not None:
            try:
                move = menu.get(answer) or (read_move(hand, answer) if len(answer) > 1 else None)
            except MoveError as error:
                self.out.faults(error)
                continue
            if move:
                self.choices.append((hand.number, len(hand.moves)))
                self.session.play(move)
                return
            self.out.say(HELP)

    def _ask(self, prompt: str) -> str | None:
        """The first answer that is not a command; None if the player has taken a move back instead."""
        commands = {"hint": self._hint, "score": self._tell_score, "rules": self._tell_rules, "help": self._help}
        commands |= {"h": self._hint, "s": self._tell_score, "r": self._tell_rules, "?": self._help}
        self.save()
        while True:
            answer = self._read(prompt)
            if answer in ("quit", "q", "exit"):
                raise EOFError
            if answer in ("undo", "u"):
                if self._undo():
                    return None
            elif answer in commands:
                commands[answer]()
            else:
                return answer

    def _read(self, prompt: str) -> str:
        if sys.stdin is None:
            raise EOFError
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (gives `input` its arrow keys, where there is one)
            return input(f"{prompt}> ").strip().lower()
        answer = input().strip()
        self.out.say(f"{prompt}> {answer}")  # as a terminal would have shown it
        return answer.lower()

    def _undo(self) -> bool:
        if not self.choices:
            self.out.say("You have no move to take back.")
            return False
        self.match.rewind(*self.choices.pop())
        self.told = len(self.session.hand.events)
        self.out.say(f"Taken back. It is your turn again in hand {self.session.hand.number}.")
        return True

    def _hint(self) -> None:
        if self.session.hand.over:
            self.out.say("The hand is over.")
        else:
            self.out.say(
                f"Seeing only what you see, the {ADVISER} would choose {self._offer(self.session.choice_of(ADVISER))}."
            )

    def _tell_score(self) -> None:
        draw_sheet(self.out, match_sheet(self.match, self.session.names))

    def _tell_rules(self) -> None:
        for rule in self.match.ruleset:
            self.out.say(f"{rule.sentence} [{rule.standing}]", lead="- ")

    def _help(self) -> None:
        self.out.say(HELP)
