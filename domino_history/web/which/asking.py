"""One question. Each answer is a link to the address that has it, so that it works before Python has started."""

from domino_history.render.markup import Markup, element, joined
from domino_history.rules.nearness import COUNTS, Answers
from domino_history.rules.questions import MAX_QUESTIONS, Question
from domino_history.rules.terms import Value
from domino_history.text import say
from domino_history.web.which.address import fragment
from domino_history.web.which.wording import answer_words, question_words

#: How many answers a phone has room for, as sentences or as plain numbers. The rest are folded away.
MAX_SHOWN = 5
MAX_COUNTS_SHOWN = 8


def question_page(question: Question, answers: Answers) -> Markup:
    term = question.term
    is_count = term.name in COUNTS
    shown = question.options[: MAX_COUNTS_SHOWN if is_count else MAX_SHOWN]
    shown.sort(key=lambda value: (term.forms.index(value.form), value.numbers))
    rest = [each for each in question.options if each not in shown and not _is_typed(each, question)]

    def link(value: Value | None) -> Markup:
        words = answer_words(value) if value else say("which.unknown")
        return element("a", words, href=fragment({**answers, term.name: value}), class_="which-answer")

    def links(values: list[Value]) -> Markup:
        items = (element("li", link(value)) for value in values)
        return element("ul", items, class_="which-counts" if is_count else None) if values else Markup()

    others = joined(links(rest), map(_number_form, question.examples))
    progress = element("small", say("which.progress", number=len(answers) + 1, count=MAX_QUESTIONS))
    return element(
        "div",
        element("h2", progress, " ", question_words(term), class_="which-title", tabindex=-1),
        links(shown),
        others and element("details", element("summary", say("which.other")), others),
        element("div", back_link(answers), link(None), class_="which-foot"),
        data_key=term.name,
    )


def back_link(answers: Answers) -> Markup | None:
    before = fragment(dict([*answers.items()][:-1]))
    return element("a", say("which.back"), href=before, class_="which-back") if answers else None


def _is_typed(value: Value, question: Question) -> bool:
    """Whether a field stands for this answer. None does for a 1, which has words of its own."""
    kinds = {(example.form, example.numbers[:-1]) for example in question.examples}
    return (value.form, value.numbers[:-1]) in kinds and value.numbers[-1] != 1


def _number_form(example: Value) -> Markup:
    form = example.form
    field = element(
        "input", type="number", name="number", min=form.low, max=form.high, required=True, inputmode="numeric"
    )
    label = element("label", answer_words(example, field))
    return element("form", label, element("button", say("which.ok")), data_rule=form.rule, data_example=example)
