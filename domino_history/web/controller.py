"""What a reader can do at the table, and what it shows them now besides the game."""

from typing import NamedTuple

from domino_history.engine import Move, Piece
from domino_history.engine.notation import Written
from domino_history.errors import IllegalMove
from domino_history.play.session import ADVISER, Session
from domino_history.records.resolving import resolve


class Refused(NamedTuple):
    move: Move
    rule: str


class TableController:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.seat = session.people[0]
        """Whose side of the table is nearest."""
        self.unveiled = 0
        """Where one device is passed round, the seat that has asked to see its pieces."""
        self.clear()

    def clear(self) -> None:
        self.chosen: Piece | None = None
        """The piece that is waiting to be told which end."""
        self.hinted: Move | None = None
        self.refused: Refused | None = None
        hand = self.session.hand
        if hand.over or hand.turn != self.unveiled:
            self.unveiled = 0
        if self.state == "your-turn":
            self.seat = hand.turn

    @property
    def state(self) -> str:
        return "hand-over" if self.session.hand.over else "waiting" if self.session.awaits_a_bot else "your-turn"

    @property
    def is_veiled(self) -> bool:
        return len(self.session.people) > 1 and not self.unveiled and not self.session.hand.over

    @property
    def moves(self) -> tuple[Move, ...]:
        """Those that the reader may make now."""
        return self.session.hand.legal_moves if self.state == "your-turn" and not self.is_veiled else ()

    def ways(self, piece: Piece) -> list[Move]:
        """The ways to lay a piece that differ in anything but the picture."""
        hand = self.session.hand
        moves = [move for move in self.moves if move.piece == piece]
        if len(moves) > 1 and len(hand.holding(hand.turn)) == 1:  # going out: only the score can tell them apart
            by_outcome = {}
            for move in reversed(moves):
                trial = hand.at(len(hand.moves))
                trial.play(move)
                by_outcome[trial.outcome] = move
            return sorted(by_outcome.values())
        return moves

    def pick(self, piece: Piece) -> None:
        """Lay a piece, ask which end, put it back, or say why it cannot go."""
        ways, again = self.ways(piece), piece == self.chosen
        if len(ways) == 1:
            self.play(ways[0])
        elif ways:
            self.chosen, self.refused = None if again else piece, None
        else:
            self.play(Move.lay(*piece))

    def play(self, move: Move) -> None:
        if not self.moves:
            return
        self.clear()
        try:
            self.session.play(move if move in self.moves else resolve(self.session.hand, Written(move)))
        except IllegalMove as error:
            self.refused = Refused(move, error.rule)
        else:
            self.clear()

    def advance(self) -> None:
        if self.session.awaits_a_bot:
            self.session.play(self.session.choice_of(self.session.level))
            self.clear()

    def hint(self) -> None:
        if self.moves:
            self.clear()
            self.hinted = self.session.choice_of(ADVISER)

    def undo(self) -> None:
        self.session.undo()
        self.clear()

    def unveil(self) -> None:
        if self.state == "your-turn":
            self.unveiled = self.seat

    def next_hand(self) -> None:
        if self.session.hand.over and not self.session.match.over:
            self.session.match.deal()
            self.clear()
