"""The forms that an entry of the catalogue may take."""

import pytest

from domino_history.render.markup import element, say_html
from domino_history.text import You, fill


@pytest.mark.parametrize(
    ("template", "values", "expected"),
    [
        ("{n:# piece|# pieces}", {"n": 1}, "1 piece"),
        ("{n:# piece|# pieces}", {"n": 0}, "0 pieces"),
        ("{who:# wins|# win}", {"who": ["Ann"]}, "Ann wins"),
        ("{who:# wins|# win}", {"who": ["Ann", "Bo", "Cy"]}, "Ann, Bo and Cy win"),
        ("{who:# wins|# win}", {"who": ["You"]}, "You wins"),
        ("{who:# gagne|# gagnent|# gagnez}", {"who": [You("Vous")]}, "Vous gagnez"),
        ("{n:or}", {"n": (2, 3, 4)}, "2, 3 or 4"),
        ("{a:?#{a} has {n:# pip|# pips}|{b:?b|neither}}", {"a": "x|y{", "n": 2}, "#x|y{ has 2 pips"),
        ("{a:?a|{b:?b|neither}}.{a:? a}", {"a": "", "b": None}, "neither."),
        ("{name:quoted}", {"name": "a\x1bb"}, r"'a\x1bb'"),
        ("{cause:capital}", {"cause": "no BibTeX"}, "No BibTeX"),
        ("{label:small}", {"label": "No BibTeX"}, "no BibTeX"),
        ("{loud:see {n}}", {"loud": str.upper, "n": "me"}, "SEE ME"),
        ("{n:,} and {x:.1%}", {"n": 12345, "x": 0.25}, "12,345 and 25.0%"),
    ],
)
def test_fields(template, values, expected):
    assert fill(template, values) == expected


def test_in_html_a_users_text_stays_text():
    assert say_html("events.won", side=['<b a="c">']) == "&lt;b a=&quot;c&quot;&gt; wins the hand."
    assert say_html("evidence.via", source=element("i", "a<b")) == "via <i>a&lt;b</i>"
