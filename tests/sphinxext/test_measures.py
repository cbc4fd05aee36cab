"""The roles and directives of "What the changes did", and the words of that chapter."""

import io
import re

import pytest
from bs4 import BeautifulSoup
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from domino_history.analysis.figures import Figure
from domino_history.analysis.studies.changes import in_play, supplied
from domino_history.analysis.studies.metrics import METRICS
from domino_history.archive.gaps import gaps
from domino_history.files import DATA
from domino_history.render.charts import Group, Row, chart_html
from domino_history.rules import library
from domino_history.sphinxext.measures import cache

ALIASES = """```{domino-aliases}
old: 1780-twenty-eight
new: 1780-twenty-eight, stuck from modern-draw, reserve=last 2
```
"""


@pytest.fixture
def kept_in(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_entry", lambda folder, name: tmp_path / "cache" / folder / name)
    return tmp_path / "cache" / "measures"


@pytest.fixture
def page(tmp_path, kept_in):
    """Reads some MyST, and gives what it made and the build's complaints."""

    def read(text):
        (tmp_path / "index.md").write_text(f"# Page\n\n{ALIASES}\n{text}\n")
        complaints = io.StringIO()
        settings = {"extensions": ["myst_parser", "domino_history.sphinxext"]}
        with docutils_namespace():
            app = Sphinx(tmp_path, None, tmp_path / "out", tmp_path / "trees", "html", settings, None, complaints)
            app.builder.read()
        return BeautifulSoup(app.env.get_doctree("index").astext(), "html.parser"), complaints.getvalue()

    return read


def test_figures_in_a_sentence_are_computed(page):
    made, complaints = page(
        "{measured}`blocked: 1762-cards, 5 players`; {effect}`choices: old > old`; {effect}`pieces: old > new`;"
        " {effect}`blocked: 1762-cards > 1770-nines`; {holds}`fewer <blocked: old > new ~ modern-draw>`."
    )
    assert not complaints
    assert re.search(
        r"16%; stays at about \d+%; rises from 10.6 to 17.8; falls from 4[34]% to 3[45]% \(on editorial rules\); fewer",
        made.text,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{holds}`more <blocked: new > old>`", "do not bear out 'more'"),
        ("{holds}`more <blocked: old > old>`", "do not bear out 'more'"),
        ("{holds}`alike <blocked: old > new; blocked: old ~ new>`", "do not bear out 'alike'"),
        ("{holds}`so <blocked: old>`", "compares nothing"),
        ("{effect}`blocked: 1762-cards > old`", "1762-cards is for 4 players, and 1780-twenty-eight for 2"),
        ("{holds}`more <match: old > 1780-twenty-eight, 4 players>`", "cannot be compared across 2 players beside 4"),
        ("```{domino-chart} tactics-match\nA <old>\nB <1762-cards>\n```", "cannot be compared across 2 players"),
        ("```{domino-chart-games} blocked\n```", "say how many play"),
        ("{extreme}`most: blocked`", "is not like 'most: metric for 2'"),
        ("{measured}`blokced: old`", "did you mean 'blocked'"),
        ("{measured}`blocked: 1762-cards, deal from 1914-block`", "cannot be dealt"),
        ("```{domino-chart} blocked\nold\n```", "is not like 'Label <game>'"),
        ("```{domino-solved-move} foster-block 10\n```", "has moves 1 to 9"),
        ("```{domino-solved-move} 1762-basket 1\n```", "two sides"),
    ],
)
def test_a_mistake_is_reported_at_its_place(page, text, cause):
    assert re.search(rf"index\.md:\d+.*{cause}", page(text)[1])


def test_a_chart_says_first_if_its_rows_are_for_different_numbers_of_players(page):
    made, _ = page(
        "".join(f"```{{domino-chart}} blocked\nA <old>\nB <{game}>\n```\n" for game in ("new", "1762-cards"))
    )
    (caveat,) = made.select("figure + figure > figcaption + .dc-caveat")
    assert made.select(".dc-caveat") == [caveat]
    assert "different numbers of players, 2 and 4" in caveat.text


def test_the_verdict_on_fosters_blunder(page):
    made, _ = page("```{domino-solved-move} foster-block 6\n```")
    assert made.figcaption.text == "Move 6, seat 2 to play: 6-1 and 6-3 are equally the best; 6-4 was played."
    assert [cell.text for cell in made.select("td")] == [
        *["A win by 17 points for seat 2"] * 2,
        "A win by 7 points for seat 1",
    ]


def test_figures_are_kept_by_their_rules_and_a_damaged_one_heals(kept_in, monkeypatch):
    game, runs, run_experiment = library.game("1780-twenty-eight"), [], cache.run_experiment
    monkeypatch.setattr(cache, "run_experiment", lambda *given: runs.append(given) or run_experiment(*given))
    first = cache.figure(METRICS["blocked"], game.ruleset())
    assert (cache.figure(METRICS["blocked"], game.ruleset()), len(runs)) == (first, 1)
    (kept,) = kept_in.iterdir()
    kept.write_text('{"blocked": [0.1, ')
    assert (cache.figure(METRICS["blocked"], game.ruleset()), len(runs)) == (first, 2)
    assert cache.figure(METRICS["blocked"], game.ruleset(readings=["free-lead"])) != first


def test_a_chart_draws_to_scale_and_keeps_text_as_text():
    before = Row("<b>old", [Figure(0.5, 0.48, 0.52), Figure(3, 2.5, 5)])
    after = Row("new", [Figure(0.25, 0.23, 0.27), Figure(2, 1.5, 3.5)], "a <i>note", before)
    html = chart_html("A & B", [METRICS["blocked"], METRICS["lead"]], [Group([before, after])])
    chart = BeautifulSoup(html, "html.parser")
    assert re.findall("--bar-width:(.*?);", html) == ["50.0%"] * 2 + ["25.0%"] * 2
    assert [cell.text for cell in chart.select(".dc-moved")] == ["Blocks: 25%▼, down from 50%. "]
    assert chart.select("tbody td")[2].text == "25.0% 23.0% to 27.0% change −25.0 points (−27.8 to −22.2)"
    assert [label.text.strip() for label in chart.select(".dc-label")] == ["<b>old", "new a <i>note"]


@pytest.mark.parametrize("name", ["changes.md", "every-game-measured.md"])
def test_the_chapter_types_no_figure(name):
    assert not re.findall(r"\d\.\d|(?<!95)(?<!100)%", (DATA / "book" / name).read_text(encoding="utf-8"))


def test_what_the_chapter_says_of_the_rules():
    def table(name, *choices):
        ruleset = library.game(name).ruleset(*choices)
        return ruleset.players, ruleset.hand_size, ruleset.set_size

    assert table("1762-cards") == (4, 5, 21)
    assert (table("1770-nines"), table("1770-nines", 4, ["small-hands"])) == ((4, 11, 45), (4, 5, 45))
    assert table("1780-twenty-eight") == table("modern-draw") == (2, 7, 28)
    assert table("1780-twenty-eight", 4) == table("modern-draw", 4) == (4, 5, 28)
    assert table("1820-fishing") == (2, 3, 28)
    for name in ("1770-nines", "1780-twenty-eight"):
        rules = in_play(library.game(name).ruleset())
        assert sum(map(len, supplied(rules.values()).values())) > len(rules) / 2


def test_the_chapter_measures_every_game_and_every_gap_with_a_reading(read):
    page = read("changes.html")
    labels = [label.text for label in read("every-game-measured.html").select(".dc-label b")]
    assert {f"{game.title} ({game.date})" for game in library.games()} <= set(labels)
    headings = {each.text.replace("’", "'") for each in page.select(".dc-heading")}
    assert {gap.title for gap in gaps().values() if gap.readings} <= headings
    assert all(chart.select("details table td") for chart in page.select(".domino-chart"))
