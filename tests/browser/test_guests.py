"""`book --with DIR`: a user's own rule files."""

import json
import shutil

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect
from pybtex.database import parse_file

from domino_history.errors import FileError
from domino_history.files import DATA
from domino_history.sphinxext.shelf import read_guests, slug
from domino_history.sphinxext.site.build import build

AWKWARD = """=<script>x()</script> <i id="y">*a* `b` {c}`d` [e](f) &amp; {{ 7 }} \\ href="book:g" #"""
NAME = "Mon jeu é & <b>"

pytestmark = pytest.mark.xdist_group("guests")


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


@pytest.fixture
def folder(tmp_path):
    return filled(tmp_path)


@pytest.fixture(scope="module")
def guest_site(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("guests")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("domino_history.sphinxext.site.build.cache_folder", lambda _: scratch / "cache")
        return build(scratch / "site", filled(scratch)).parent


def test_a_game_gets_a_chapter_a_table_and_a_column_and_its_text_stays_text(guest_site):
    site = guest_site
    name = slug(NAME.lower())
    chapter = BeautifulSoup((site / "yours" / f"{name}.html").read_bytes(), "html.parser")
    assert chapter.find(attrs={"data-domino-play": NAME.lower()})
    assert AWKWARD in chapter.find(id=f"rule-{name}-deal").text
    assert chapter.h1.text.translate(str.maketrans("“”", '""')).startswith(AWKWARD)
    compare = BeautifulSoup((site / "compare.html").read_bytes(), "html.parser")
    assert compare.select("#side-by-side thead a")[-1]["href"] == f"yours/{name}.html#game-{name}"
    assert (site / "catalogue" / "diary.html").is_file() and (site / "printables" / f"{name}.html").is_file()
    for page in site.rglob("*.html"):
        text = page.read_text(encoding="utf-8")
        assert not any(tag in text for tag in ("<script>x()", "<i id=", "é & <b>")), page.name
    assert "diary" in parse_file(site / "downloads" / "bibliography.bib").entries
    assert "\"'=<script>" in (site / "downloads" / "rules.csv").read_text(encoding="utf-8")


def test_its_text_stays_text_in_the_explorer_and_beside_another_game(guest_site, page):
    name = slug(NAME.lower())
    page.goto(f"{(guest_site / 'compare.html').as_uri()}#compare=modern-draw,{name}")
    explorer, beside = page.locator(".dh-explorer"), page.locator(".dh-same-deal")
    expect(explorer.locator("thead a").last).to_have_text(AWKWARD)
    explorer.locator("[data-rule='deal'] button").last.click()
    expect(explorer.locator("dialog .domino-cite")).to_contain_text(AWKWARD)
    expect(explorer.locator("dialog").get_by_text(AWKWARD, exact=True)).to_be_visible()  # the note
    page.keyboard.press("Escape")
    beside.locator("select").first.select_option("modern-draw")
    beside.locator("select").last.select_option(name)
    expect(beside.locator(".dh-parting")).to_contain_text(AWKWARD)
    expect(page.locator("i#y")).to_have_count(0)


def test_its_text_stays_text_under_a_replay_that_it_allows(guest_site, page):
    page.goto((guest_site / "today.html").as_uri())
    expect(page.locator(f"a[href^='yours/{slug(NAME.lower())}.html#game-']").first).to_contain_text(AWKWARD)
    expect(page.locator("i#y")).to_have_count(0)


def test_records_schemas_and_other_files_are_passed_over(folder):
    shutil.copy(DATA / "archive" / "hands" / "foster-block.yaml", folder)
    (folder / "rule-file.schema.json").write_text('{"type": "object"}')
    (folder / "notes.txt").write_text("to do")
    assert [game.name for game in read_guests(folder)] == [NAME.lower()]


def test_the_faults_of_all_files_come_at_once(folder):
    (folder / "1762-cards.yaml").write_text(rule_file())
    (folder / "broken.yaml").write_text("format: 1\ntitel: Oops\n")
    (folder / "rival.yaml").write_text(rule_file("Another diary"))
    with pytest.raises(FileError) as error:
        read_guests(folder)
    for said in ("already has a game called '1762-cards'", "broken.yaml:2", "a different source as 'diary'"):
        assert said in str(error.value)


def test_a_folder_without_rule_files_is_refused(tmp_path):
    with pytest.raises(FileError, match="has no rule file"):
        read_guests(tmp_path)
    with pytest.raises(FileError, match="is not a folder"):
        read_guests(tmp_path / "missing")


def test_slugs_keep_plain_names_and_keep_others_apart():
    assert slug("1762-cards") == "1762-cards"
    assert len({slug(name) for name in ("cafe", "café", "cafè", "骨牌", "牌九")}) == 5
