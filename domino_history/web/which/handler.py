"""What the page does. The address holds all of its state."""

from collections.abc import Mapping

from domino_history.render.markup import Markup
from domino_history.rules import VOCABULARY, Game
from domino_history.rules.earliest import Earliest
from domino_history.rules.nearness import Answers, candidates
from domino_history.rules.questions import next_question
from domino_history.text import say
from domino_history.web.app import Handler
from domino_history.web.display.widgets import notice
from domino_history.web.games import EARLIEST, prepared
from domino_history.web.which.address import fragment, read_address
from domino_history.web.which.asking import question_page
from domino_history.web.which.ending import ending_page


class WhichHandler(Handler):
    def __init__(self, games: Mapping[str, Game], fixed_game: str = "", earliest: Earliest | None = None) -> None:
        """In the browser, the earliest sources are those found when the book was built."""
        super().__init__(games, fixed_game)
        self.candidates = candidates(games.values())
        self.earliest: Earliest = prepared(EARLIEST) if earliest is None else earliest
        self.answers: Answers = {}
        self.faults: list[str] = []

    def parts(self) -> dict[str, Markup]:
        question = next_question(self.candidates, self.answers)
        step = (
            question_page(question, self.answers)
            if question
            else ending_page(self.candidates, self.answers, self.earliest)
        )
        warning = notice(say("which.left-out", causes="\n".join(self.faults[:3]))) if self.faults else Markup()
        return {"step": step, "notice": warning}

    def on_open(self, address: str) -> None:
        self.answers, self.faults = read_address(address)

    def on_number(self, rule: str, example: str, number: int) -> None:
        """The answer is the example, with the reader's number as its last."""
        value = VOCABULARY[rule].read(example)
        said = value.with_number(len(value.numbers) - 1, number)
        self.reply["address"] = fragment({**self.answers, rule: said})

    def on_close(self, value: str) -> None:
        self.faults = []
        self.reply["focus"] = "h2"
