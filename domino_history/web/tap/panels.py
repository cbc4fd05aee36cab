"""What takes the place of the cloth: a hand's result, the moves, the scores, a refusal and the menu."""

from collections.abc import Iterator, Mapping, Sequence

from domino_history.engine import Hand
from domino_history.engine.notation import write_pieces
from domino_history.records.identify import Change
from domino_history.records.identify.wording import offer
from domino_history.render.markup import Markup, element, joined, unbroken
from domino_history.render.scores import hand_sheet, match_result, match_sheet, side_names, winners_named
from domino_history.rules import Game
from domino_history.text import say
from domino_history.web.display.board import sheet_box
from domino_history.web.display.controls import cited, rule_list
from domino_history.web.display.panels import section
from domino_history.web.display.saved_records import saved_records
from domino_history.web.display.widgets import button, fieldset, link_field
from domino_history.web.storage.records import SavedRecords
from domino_history.web.tap.questions import ending, told
from domino_history.web.tap.recorder import Recorder
from domino_history.web.tap.replaying import Replay


def tools(recorder: Recorder, panel: str) -> Markup:
    names = ("scores", "menu") if recorder.draft.is_pad else ("moves", "scores", "menu")
    return joined(
        button("undo", None, say("table.tool.undo"), aria_disabled=not recorder.can_undo and "true"),
        (button("panel", name, say(f"tap.tool.{name}"), aria_expanded=str(name == panel).lower()) for name in names),
    )


def _foot(*controls: object) -> Markup:
    """It stays under the thumb, however long the panel."""
    return element("div", controls, class_="app-row play-submit tap-foot", data_key="foot")


def _back() -> Markup:
    return button("escape", None, say("tap.key.back"))


def verdict(now: Replay) -> str:
    """Who has won the hand that is over, or the match."""
    match, winners = now.match, now.ended.outcome.winners
    won = say("table.result.won", **winners_named(winners, match.ruleset, match.names)) if winners else ""
    written = _written_winners(now)
    return (
        (written and say("tap.result.as-written", **winners_named(written, match.ruleset, match.names)))
        or match_result(match)
        or (_needs_scores(now.ended) and say("tap.result.enter-scores"))
        or won
        or say("tap.result.unknown" if winners is None else "events.no-winner")
    )


def _needs_scores(hand: Hand) -> bool:
    """On a score pad, all that was left is known, and only the players can say what was scored in play."""
    return (
        not hand.moves
        and not hand.unsettled
        and None in hand.outcome.scores
        and not any(score is not None for score in hand.written_scores)
    )


def _written_winners(now: Replay) -> Sequence[int]:
    return now.match.written_winners if None in now.match.totals else ()


def result(now: Replay) -> Markup:
    match, hand = now.match, now.ended
    unknown = None in hand.outcome.scores
    is_asked, unscored = unknown and not hand.moves, [each.number for each in match.hands[:-1] if _needs_scores(each)]
    if now.later_hands or not (match.over or _written_winners(now)):
        onward = button("next", None, say("table.button.next"), class_="app-primary")
    else:
        onward = button("new", None, say("tap.menu.new"), class_="app-primary")
    review = button("judge", now.index, say("tap.result.review")) if hand.moves else None
    return joined(
        element("p", element("strong", verdict(now)), " ", ending(hand), class_="tap-headline"),
        _written_scores(hand, now.entry.scores) if is_asked else None,
        _totals(now),
        unscored and element("p", say("tap.result.unscored", hands=unscored), class_="app-alert"),
        unknown and bool(hand.unsettled) and button("again", f"{now.index} left", say("tap.result.show")),
        None if is_asked else _written_scores(hand, now.entry.scores),
        _explain_button(hand),
        _hand_score(hand),
        _foot(review, onward),
    )


def _totals(now: Replay) -> Markup:
    """This hand's score, and from the second on the match's."""
    sheet, match = hand_sheet(now.ended), match_sheet(now.match)
    totals = (*sheet.totals[: 1 + bool(now.ended.written_scores)], *match.totals * bool(now.index))
    return sheet_box(say("tap.result.totals"), sheet._replace(items=(), totals=totals))


def _written_scores(hand: Hand, scores: Sequence[int | None]) -> Markup:
    """Ours stand in the empty fields, so that only a difference need be typed."""
    sides, ours = side_names(hand.ruleset, hand.names), hand.outcome.scores

    def field(side: int, name: str) -> Markup:
        value, own = scores[side] if scores else None, ours[side]
        box = element("input", type="number", name="score", value=value, placeholder=own, data_key=f"score:{side}")
        return element("label", element("span", name), box)

    legend = say("tap.result.written", optional=None not in ours)
    fields = element("div", (field(side, name) for side, name in enumerate(sides)), class_="tap-fields")
    return element("form", fieldset(legend, [fields]), data_change="scores", data_key="written")


def _explain_button(hand: Hand) -> Markup | None:
    return button("explain", None, say("record.tool.written")) if hand.differs_from_written else None


def _hand_score(hand: Hand) -> Markup:
    subject = say("play.hand", number=hand.number)
    sheet = hand_sheet(hand, hand.names, subject)
    rules = {item.rule.name: item.rule for item in sheet.items if item.rule}
    return element("div", sheet_box(subject, sheet), rule_list(rules.values()), class_="play-hand-score")


def scores(now: Replay, shown: int) -> Markup:
    """The match, and then the hand with this index."""
    match = now.match
    if not match.hands:
        return joined(element("p", say("tap.no-scores")), _foot(_back()))
    hand, sheet = match.hands[min(shown, len(match.hands) - 1)], match_sheet(match, match.names, say("play.match"))
    return joined(
        sheet_box(say("play.match"), sheet),
        _hand_buttons(len(match.hands), hand.number - 1),
        _hand_score(hand),
        _explain_button(hand),
        element("div", _end_corrections(now, hand.number - 1), class_="app-row"),
        _foot(button("judge", hand.number - 1, say("tap.result.review")) if hand.moves else None, _back()),
    )


def _hand_buttons(count: int, shown: int) -> Markup | None:
    hands = (
        button("sheet", index, say("play.hand", number=index + 1), aria_pressed=str(index == shown).lower())
        for index in range(count)
    )
    return element("div", hands, class_="app-row") if count > 1 else None


def _end_corrections(now: Replay, index: int) -> Iterator[Markup]:
    entry = now.draft.hands[index]
    if entry.left or entry.answered or entry.is_stopped:
        yield button("again", f"{index} left", say("tap.correct.left"))
    if entry.is_done:
        yield button("again", f"{index} result", say("tap.correct.scores"))


def moves(now: Replay, shown: int) -> Markup:
    """The hand with this index, the latest move first, since a slip is mostly a recent one."""
    if not now.draft.hands:
        return joined(element("p", say("tap.no-moves")), _foot(_back()))
    draft, index = now.draft, min(shown, now.index)
    entry, names = draft.hands[index], draft.names
    made = len(now.played[index].moves) if index < len(now.played) else -1

    def item(step: int) -> Markup:
        words = element("b", step + 1), " ", unbroken(told(entry.taps[step], names))
        waits = step >= made and element("small", say("tap.waits" if step > made else "tap.does-not-fit"))
        return element("li", button("correct", f"{index} {step}", words, waits, disabled=step > made))

    pieces = draft.seat and say(
        "tap.correct.pieces", name=names[draft.seat - 1], pieces=write_pieces(entry.deal[draft.seat - 1])
    )
    lead = (entry.leader or entry.stock or entry.is_searching) and say("tap.correct.lead", stock=entry.stock)
    start = (
        element("li", button("again", f"{index} {stage}", unbroken(words)))
        for stage, words in (("leader", lead), ("pieces", pieces))
        if words
    )
    end = (element("li", control) for control in _end_corrections(now, index))
    return joined(
        _hand_buttons(now.index + 1, index),
        element("p", say("tap.correct.how")),
        kept(now),
        element("ul", end, map(item, reversed(range(len(entry.taps)))), start, class_="tap-moves"),
        _foot(_back()),
    )


def kept(now: Replay) -> Markup:
    """What waits until it fits, with the one way to be rid of it all."""
    hands = now.later_hands + (now.stage == "surplus")
    if not (now.waiting or hands):
        return Markup()
    words = say("tap.kept", moves=len(now.waiting) * (now.stage != "surplus"), hands=hands)
    return element("div", element("p", words), button("drop", None, say("tap.key.drop")), class_="app-alert app-row")


def surplus(now: Replay) -> Markup:
    headline = element("strong", match_result(now.match, now.match.names))
    rule = element("p", cited(now.match.ruleset["match"]))
    return joined(element("p", headline, class_="tap-headline"), rule, kept(now))


def refusal(now: Replay) -> tuple[str, str]:
    """What does not fit, and the cause."""
    assert now.fault
    subject = say("tap.why.title", move=now.stage == "moves" and told(now.waiting[0], now.draft.names))
    return subject, say("table.error", cause=now.fault.cause or str(now.fault))


def why(now: Replay, remedies: Sequence[Change] | None) -> Markup:
    """Why something does not fit, and the rules under which it would; None while they are being looked for."""
    fault, ruleset = now.fault, now.draft.ruleset
    assert fault
    is_move, (subject, cause), rule = now.stage == "moves", refusal(now), ruleset.rules.get(fault.rule)
    offers = [
        element("li", button("allow", index, offer(change, ruleset), class_="tap-remedy"))
        for index, change in enumerate(remedies or ())
    ]
    status = say("tap.why.searching") if remedies is None else "" if offers else say("tap.why.no-remedy")
    return joined(
        element("p", element("strong", unbroken(subject)), class_="tap-headline"),
        element("p", unbroken(cause)),
        rule and element("p", cited(rule), class_="app-alert"),
        section(say("tap.why.remedies"), element("ul", offers, class_="tap-moves"), status and element("p", status)),
        _foot(
            button("panel", "moves", say("tap.why.correct")) if not now.draft.is_pad else None,
            is_move and button("remove", None, say("tap.key.remove")),
            _back(),
        ),
    )


def with_back(content: Markup) -> Markup:
    return joined(content, _foot(_back()))


def menu(now: Replay, stored: SavedRecords, games: Mapping[str, Game], is_sharing: bool) -> Markup:
    actions = ("download", "share", "view", "date") if now.match.hands else ()
    this = [button(name, None, say(f"tap.menu.{name}")) for name in actions]
    this.append(button("panel", "setup", say("tap.menu.setup")))
    left_out = bool(now.waiting or now.later_hands) and element("p", say("tap.menu.left-out"), class_="app-alert")
    link = is_sharing and link_field(say("tap.menu.link.label"), say("tap.menu.link.note"))
    others = button("new", None, say("tap.menu.new")), button("browse", None, say("table.menu.button.browse"))
    rules = element("details", element("summary", say("table.tool.rules")), rule_list(now.draft.ruleset))
    return joined(
        section(say("tap.menu.this"), left_out, element("div", this, class_="tap-fields"), link),
        section(
            say("tap.menu.records"),
            element("div", others, class_="tap-fields"),
            saved_records(stored, games),
        ),
        rules,
    )
