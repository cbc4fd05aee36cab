"""The questionnaire, with its first question already on the page."""

from domino_history.rules.nearness import candidates
from domino_history.rules.questions import next_question
from domino_history.sphinxext.directives.app import APP_ASSETS
from domino_history.sphinxext.registry import BookDirective, Output, directive
from domino_history.web.which.asking import question_page


@directive("which", assets=(*APP_ASSETS, "play/which.css"))
def _which(call: BookDirective) -> Output:
    question = next_question(candidates(call.all_games), {})
    return call.render(first_question=question_page(question, {}) if question else "")
