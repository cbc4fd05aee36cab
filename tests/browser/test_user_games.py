"""`book --with DIR`: a user's own rule files."""

import json
import re
import shutil
from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pybtex.database import parse_file

from domino_history.errors import FileError
from domino_history.files import DATA
from domino_history.rules import library
from domino_history.rules.template import what_if_file
from domino_history.sphinxext.games import read_user_games
from domino_history.web.slugs import slug
from tests.wheel import installed

AWKWARD = """=<script>x()</script> <i id="y">*a* `b` {c}`d` [e](f) &amp; {{ 7 }} \\ href="book:g" #"""
NAME = "Mon jeu é & <b>"

pytestmark = pytest.mark.xdist_group("site")  # after the plain book, whose figures and deals it then finds in the cache


def rule_file(source_title=AWKWARD):
    rule = {"value": "6 each", "status": "attested", "source": "diary", "place": AWKWARD, "note": AWKWARD}
    choice = {"value": "pass", "status": "editorial", "by": AWKWARD, "note": AWKWARD}
    return json.dumps(
        {
            "format": 1,
            "title": AWKWARD,
            "date": "1900",
            "summary": AWKWARD,
            "reconstruction": AWKWARD,
            "sources": [{"id": "diary", "short": AWKWARD, "title": source_title, "author": AWKWARD, "first": AWKWARD}],
            "base": {"name": "modern-draw"},
            "rules": {"deal": rule},
            "readings": {
                "à_sec": {"summary": AWKWARD, "rules": {"stuck": choice}},
                "à_sept": {"summary": AWKWARD, "rules": {"deal": rule | {"value": "7 each"}}},
            },
        }
    )


def filled(parent):
    folder = parent / "mes règles"
    folder.mkdir()
    (folder / f"{NAME}.yaml").write_text(rule_file())
    return folder


def with_clashing_names(folder):
    """Valid files whose names run into the archive's, each other's, or those of their own page's headings."""
    files = {
        "modern-draw-next": ("The next game", "modern-draw"),
        "1914-block": (library.game("1914-block").title, "1914-block"),
        "modern-block": ("Our Block", "modern-draw"),
        "modern": ("Our trains", "modern-mexican-train"),
        "it": ("Play it", "1914-block"),
        "of-fives-1850": ("Game of fives", "modern-draw"),
    }
    deal = {"value": "4 each", "status": "attested", "source": "notes", "place": "p. 1"}
    for name, (title, base) in files.items():
        source = {"id": "notes", "short": "Cited", "first": "?", "title": f"Notes on {name}"}
        fields = {"format": 1, "title": title, "date": "1850", "base": {"name": base}, "sources": [source]}
        penalty = {"pass-penalty": deal | {"value": "5 points"}} if name == "modern" else {}
        rules = {"rules": {"deal": deal} | penalty, "for-players": {"2": {"deal": deal}}}
        (folder / f"{name}.yaml").write_text(json.dumps(fields | rules))
    return folder


def with_a_what_if(folder):
    """Dated like the others, so that the awkward game stays last."""
    text = what_if_file(library.game("1762-cards").ruleset(what_if={"stuck": "draw", "deal": 4}), "Carnival draw")
    (folder / "carnival-draw.yaml").write_text(text.replace("date: today", "date: 1850"))
    return folder


@pytest.fixture
def folder(tmp_path):
    return filled(tmp_path)


@pytest.fixture(scope="module")
def user_site(tmp_path_factory):
    """Built as a user would, by the command of an installed wheel."""
    scratch = tmp_path_factory.mktemp("user-games")
    rules = with_a_what_if(with_clashing_names(filled(scratch)))
    with installed(scratch / "jeu de société") as (_, run):
        assert "index.html" in run("book", "--no-serve", "--out", scratch / "site", "--with", rules)
    return scratch / "site"


def test_a_what_if_from_the_laboratory_gets_a_page_that_calls_it_nobodys_history(user_site):
    chapter = BeautifulSoup((user_site / "games" / "carnival-draw.html").read_bytes(), "html.parser")
    assert "No source gives it" in chapter.find(id="rule-carnival-draw-stuck").text
    assert chapter.select("a[href='../lab.html#ruleset=carnival-draw&players=4']")


def test_a_game_gets_a_page_a_table_and_a_column_and_its_text_stays_text(user_site):
    site = user_site
    name = slug(NAME.lower())
    chapter = BeautifulSoup((site / "games" / f"{name}.html").read_bytes(), "html.parser")
    assert chapter.find(attrs={"data-domino-play": NAME.lower()})
    assert AWKWARD in chapter.find(id=f"rule-{name}-deal").text
    assert chapter.h1.text.translate(str.maketrans("“”", '""')).startswith(AWKWARD)
    compare = BeautifulSoup((site / "compare.html").read_bytes(), "html.parser")
    assert compare.select("#side-by-side thead a")[-1]["href"] == f"games/{name}.html#game-{name}"
    assert (site / "catalogue" / "diary.html").is_file() and (site / "printables" / f"{name}.html").is_file()
    for page in site.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        assert not any(tag in text for tag in ("<script>x()", "<i id=", "é & <b>")), page.name
    assert "diary" in parse_file(site / "downloads" / "bibliography.bib").entries
    assert "\"'=<script>" in (site / "downloads" / "rules.csv").read_text(encoding="utf-8")


def test_its_text_stays_text_in_the_explorer_and_beside_another_game(user_site, page):
    name = slug(NAME.lower())
    page.goto(f"{(user_site / 'compare.html').as_uri()}#compare=modern-draw,{name}")
    explorer, beside = page.locator(".dh-explorer"), page.locator(".dh-same-deal")
    expect(explorer.locator("thead a").last).to_have_text(AWKWARD)
    explorer.locator("[data-rule='deal'] button").last.click()
    expect(explorer.locator("dialog .domino-cite")).to_contain_text(AWKWARD)
    expect(explorer.locator("dialog").get_by_text(AWKWARD, exact=True)).to_be_visible()  # the note
    page.keyboard.press("Escape")
    beside.locator("select").first.select_option("modern-draw")
    beside.locator("select").last.select_option(name)
    expect(beside.locator(".dh-divergences")).to_contain_text(AWKWARD)
    expect(page.locator("i#y")).to_have_count(0)


def test_its_text_stays_text_under_a_replay_that_it_allows(user_site, page):
    page.goto((user_site / "games" / "modern-draw.html").as_uri())
    expect(page.locator(f"a[href^='{slug(NAME.lower())}.html#game-']").first).to_contain_text(AWKWARD)
    expect(page.locator("i#y")).to_have_count(0)


def test_with_clashing_names_no_id_is_repeated_and_every_link_arrives(user_site):
    texts = {
        path: path.read_text(encoding="utf-8") for path in user_site.rglob("*.html") if "_static" not in path.parts
    }
    # Less an SVG shape, which each picture defines again under an id that is made from its content.
    ids = {path: re.findall(r'<(?!g )[a-z][^<>]* id="([^"]+)"', text) for path, text in texts.items()}
    for path, text in texts.items():
        assert len(ids[path]) == len(set(ids[path])), path
        for page, anchor in re.findall(r'<a [^<>]*href="([^":#]*)#([^"=]+)"', text):
            assert anchor in ids[(path.parent / page).resolve() if page else path], (path, page, anchor)
    for page in ("games/modern-draw.html", "games/modern-draw-next.html"):
        assert "rule-modern-draw-next-leader" in ids[user_site / page]


def test_a_game_with_the_name_of_one_of_the_archives_has_its_own_links_source_and_saved_games(user_site, page):
    def serve(route):
        route.fulfill(path=user_site / urlsplit(route.request.url).path.partition("/some/where/")[2])

    def expect_table(title, pieces):
        table = page.locator("[data-domino-play]")
        expect(table).to_have_attribute("data-state", "your-turn", timeout=120_000)
        expect(table.get_by_label("Game", exact=True).locator(":checked")).to_have_text(title)
        saves = [json.loads(text) for text in page.evaluate("Object.values(localStorage)") if '"record"' in text]
        assert {
            save["record"]["ruleset"]: len(save["record"]["hands"][0]["deal"][0].split()) for save in saves
        } == pieces

    page.context.route("**/some/where/**", serve)
    title, theirs = library.game("1914-block").title, slug("1914-block.yaml")
    page.goto("yours/it.html")  # where such a page once stood
    page.locator(".domino-summary").get_by_role("link", name="Block Game (your version), 1850").click()
    page.locator(f"#rule-{theirs}-deal .domino-cite").click()
    expect(page.locator(".domino-facts")).to_contain_text("Notes on 1914-block")
    page.goto(f"games/{theirs}.html")
    expect(page.locator(".domino-summary").get_by_role("link", name="Block Game, 1914")).to_have_attribute(
        "href", "1914-block.html#game-1914-block"
    )
    page.goto(f"printables/{theirs}.html")
    page.get_by_role("link", name="Play it", exact=True).click()
    expect_table(f"{title} (your version) (1850)", {"1914-block.yaml": 4})
    page.goto("printables/1914-block.html")
    page.get_by_role("article").get_by_role("link", name="Play it", exact=True).click()
    expect_table(f"{title} (1914)", {"1914-block.yaml": 4, "1914-block": 7})


def test_a_game_keeps_its_own_rules_when_the_archive_gains_its_name(user_site):
    def stuck(page, name):
        return BeautifulSoup((user_site / page).read_bytes(), "html.parser").find(id=f"rule-{name}-stuck").text

    theirs = slug("modern-block.yaml")
    assert "draws until" in stuck(f"games/{theirs}.html", theirs)
    assert "passes" in stuck("games/modern-block.html", "modern-block")
    assert "draw from the stock" in (user_site / "printables" / f"{theirs}.html").read_text(encoding="utf-8")


def test_a_rule_that_only_an_added_game_has_can_be_compared_and_followed(user_site):
    page = "through-time/pass-penalty.html"
    assert f'href="{page}#through-pass-penalty"' in (user_site / "compare.html").read_text(encoding="utf-8")
    assert 'id="through-pass-penalty"' in (user_site / page).read_text(encoding="utf-8")


def test_records_schemas_and_other_files_are_passed_over(folder):
    shutil.copy(DATA / "archive" / "hands" / "foster-block.yaml", folder)
    (folder / "rule-file.schema.json").write_text('{"type": "object"}')
    (folder / "notes.txt").write_text("to do")
    assert [game.name for game in read_user_games(folder)] == [NAME.lower()]


def test_the_faults_of_all_files_come_at_once(folder):
    (folder / "broken.yaml").write_text("format: 1\ntitel: Oops\n")
    (folder / "orphan.yaml").write_text(rule_file().replace("modern-draw", "modern-drew"))
    with pytest.raises(FileError) as error:
        read_user_games(folder)
    for said in ("broken.yaml:2", "unknown ruleset 'modern-drew'"):
        assert said in str(error.value)


def test_a_folder_without_rule_files_is_refused(tmp_path):
    with pytest.raises(FileError, match="has no rule file"):
        read_user_games(tmp_path)
    with pytest.raises(FileError, match="is not a folder"):
        read_user_games(tmp_path / "missing")


def test_slugs_keep_plain_names_and_keep_others_apart():
    assert slug("1762-cards") == "1762-cards"
    assert len({slug(name) for name in ("cafe", "café", "cafè", "骨牌", "牌九")}) == 5
