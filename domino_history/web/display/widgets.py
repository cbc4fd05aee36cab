"""Small pieces of HTML that every app shares."""

from collections.abc import Iterable
from functools import partial

from domino_history.render.markup import Markup, element, joined, say_html
from domino_history.text import say


def button(action: str, value: object, *content: object, **attributes: object) -> Markup:
    """The page's script sends `action` and `value` back; `data-key` lets focus find the control once it is redrawn."""
    own = {"type": "button", "data_do": action, "data_value": value, "data_key": f"{action}:{value}"}
    return element("button", content, **(own | attributes))


def page_link(page: str, *content: object, **attributes: object) -> Markup:
    """A link to an address from the site's root. The script, which knows where that is, completes it."""
    return element("a", content, data_page=page, **attributes)


def notice(words: object, *offers: Markup) -> Markup:
    """For the part `notice`. Its button sends `close`."""
    return element("div", element("p", words), offers, button("close", None, say("common.close")), role="alert")


def link_field(label: str, note: str) -> Markup:
    """Where the script puts a reply's `share`."""
    copied = partial(element, "b", class_="app-copied", hidden=True)
    return joined(
        element("input", class_="app-link", readonly=True, aria_label=label, data_key="link"),
        element("p", say_html("app.link", copied=copied, note=note)),
    )


def fieldset(legend: str, boxes: Iterable[Markup]) -> Markup:
    return element("fieldset", element("legend", legend), boxes)


def tick_box(kind: str, name: str, value: object, checked: bool, about: str = "") -> Markup:
    """A radio button or a checkbox, labelled with its value."""
    if about:
        return worded_box(kind, name, value, checked, joined(element("b", value), " ", about))
    return element("label", _box(kind, name, value, checked), value)


def worded_box(kind: str, name: str, value: object, checked: bool, words: str, is_wide: bool = True) -> Markup:
    """The same, for a value that a reader should not meet, such as an id."""
    box = _box(kind, name, value, checked)
    return element("label", box, element("span", words), class_="app-wide" if is_wide else None)


def _box(kind: str, name: str, value: object, checked: bool) -> Markup:
    return element("input", type=kind, name=name, value=value, checked=checked, data_key=f"{name}:{value}")
