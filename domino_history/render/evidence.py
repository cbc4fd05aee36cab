"""A rule with how we know it, as the book's style sheets show that."""

from collections.abc import Callable

from domino_history.archive.sources import Citation, Status
from domino_history.render.markup import Markup, element, joined
from domino_history.rules import Rule
from domino_history.text import say


def badge(status: Status | None) -> Markup:
    """None is a what-if."""
    name = status or "what-if"
    label, meaning = say(f"evidence.status.{name}.label"), say(f"evidence.status.{name}.meaning")
    return element("span", label, class_="domino-badge", data_status=name, title=meaning)


def cited_sentence(rule: Rule, cite: Callable[[Citation], object]) -> Markup:
    chooser = [" ", say("evidence.chooser", by=rule.by)] if rule.by else None
    return joined(rule.sentence, " ", badge(rule.status), chooser, rule.citation and [" ", cite(rule.citation)])
