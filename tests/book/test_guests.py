"""`book --with DIR`: a user's own rule files."""

import json
import shutil

import pytest
from bs4 import BeautifulSoup
from pybtex.database import parse_file

from domino_history.errors import FileError
from domino_history.files import DATA
from domino_history.sphinxext.shelf import read_guests, slug
from domino_history.sphinxext.site.build import build

AWKWARD = """=<script>x()</script> <i id="y">*a* `b` {c}`d` [e](f) &amp; {{ 7 }} \\ href="book:g" #"""
NAME = "Mon jeu é & <b>"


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
            "readings": {"à_sec": {"summary": AWKWARD, "rules": {"stuck": choice}}},
        }
    )


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "mes règles"
    folder.mkdir()
    (folder / f"{NAME}.yaml").write_text(rule_file())
    return folder


def test_a_game_gets_a_chapter_a_table_and_a_column_and_its_text_stays_text(folder, tmp_path, monkeypatch):
    monkeypatch.setattr("domino_history.sphinxext.site.build.cache_folder", lambda _: tmp_path / "cache")
    site = build(tmp_path / "site", folder).parent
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
