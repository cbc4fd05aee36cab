"""The built book, read as HTML."""

import csv
import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from posixpath import dirname, join, normpath
from urllib.parse import urlsplit

import jsonschema
import pytest
import yaml
from pybtex.database import parse_file

from domino_history.archive.claims import claims
from domino_history.archive.coverage import Passage
from domino_history.archive.sources import sources
from domino_history.errors import UsageError
from domino_history.files import DATA
from domino_history.records.samples import samples
from domino_history.rules import VOCABULARY, library
from domino_history.sphinxext.directives.coverage import clauses_for
from domino_history.sphinxext.sheets import stages


def words(element):
    return " ".join(element.get_text(" ").split())


def follow(read, page, link):
    """The page and the element at which a link arrives."""
    address = urlsplit(link["href"])
    there = normpath(join(dirname(page), address.path)) if address.path else page
    return there, read(there).find(id=address.fragment)


@pytest.fixture(scope="module")
def pages(site):
    names = (path.relative_to(site).as_posix() for path in site.rglob("*.html"))
    return {name: (site / name).read_text(encoding="utf-8") for name in names if not name.startswith("_")}


def test_every_link_arrives_and_nothing_is_loaded_from_outside(site, pages):
    ids = cache(lambda page: Counter(re.findall(r' id="([^"]+)"', pages[page])))
    assert len(pages) > 50
    broken = []
    for page, text in pages.items():
        for tag, address in re.findall(r'<(a|script|img|link(?! rel="schema))\b[^<>]*? (?:href|src)="([^"]*)"', text):
            url = urlsplit(address)
            there = normpath(join(dirname(page), url.path)) if url.path else page
            if url.scheme or url.netloc:
                sound = (tag, url.scheme) in (("a", "http"), ("a", "https"), ("img", "data"))
            elif url.fragment and "=" not in url.fragment:
                sound = there in pages and ids(there)[url.fragment] == 1
            else:
                sound = not url.path.startswith("/") and (site / there).is_file()
            if not sound:
                broken.append((page, address[:100]))
    assert broken == []


def test_no_page_names_the_folder_it_was_built_in(site, pages):
    assert [page for page, text in pages.items() if str(DATA) + "/" in text or str(site) in text] == []


def test_no_page_shows_a_python_object(pages):
    shown = re.compile(
        r"\b[A-Z]\w+\(\w+=(?:&#39;|'|&lt;|[0-9])| at 0x[0-9a-f]+|&lt;(?:Ruleset|Status|bound|built-in)\b"
    )
    assert {page: found[0] for page, text in pages.items() if (found := shown.search(text))} == {}


def test_a_rule_has_its_sentence_status_and_source(read):
    page = read("games/1762-cards.html")
    assert words(page.find(id="rule-1762-cards-stuck")) == (
        "Unable to play Whoever can play must; whoever cannot passes. reported Lalanne 2025, part 5, rule 7"
    )
    assert "5 players Each player takes 4 pieces." in words(page.find(id="rule-1762-cards-deal-for-5"))
    assert "editorial chosen by Philippe Lalanne" in words(page.find(id="rule-1762-cards-last-pool"))
    assert "stay unclaimed" in words(page.find(id="reading-1762-cards-stop-at-last-round"))
    assert not page.find(class_="domino-notice")
    assert read("games/1770-nines.html").find(id="reconstruction").find(class_="domino-notice")
    assert "A reconstruction" in words(read("games/1770-nines.html").find(id="game-1770-nines"))


def test_generated_text_has_the_apostrophes_of_the_prose(read):
    for page in ("1780.html", "timeline.html", "catalogue/foster-1914.html"):
        prose = "".join(text for text in read(page).article.strings if text.parent.name != "pre")
        assert "’" in prose and "'" not in prose


def test_the_anchors_that_were_released_stay(site, pages):
    released = yaml.safe_load((Path(__file__).parent / "frozen" / "anchors.yaml").read_bytes())
    look_up = json.loads((site / "anchors.js").read_text(encoding="utf-8").partition("=")[2].rstrip(";\n"))
    now_on = {name: f"{page}.html" for page, names in look_up.items() for name in names}
    assert released.keys() <= pages.keys()
    assert [name for name in " ".join(released.values()).split() if f' id="{name}"' not in pages[now_on[name]]] == []


def test_each_game_has_a_page_with_its_table_and_its_sample_hands(pages):
    for name in library.names():
        page = pages[f"games/{name}.html"]
        assert f' id="game-{name}"' in page
        hands = [sample.id for sample in samples().values() if sample.match.ruleset.name == name]
        apart = [hand for hand in hands if f' id="hand-{hand}"' not in page]
        assert f' id="play-{name}"' in page and len(apart) == len(hands) - 1
        for hand in apart:
            assert f' id="replay-{hand}"' in pages[f"replays/{hand}.html"]
            assert f"replays/{hand}.html#hand-{hand}" in page and f"#game-{name}" in pages[f"replays/{hand}.html"]
    assert f"{len(library.names())} games" in pages["index.html"]


def test_a_name_in_another_script_is_marked_with_its_language(pages):
    for page in ("games/modern-jie-long.html", "games.html"):
        assert pages[page].count("接龍") == pages[page].count('<span lang="zh-Hant">接龍</span>') > 0


def test_a_games_page_is_in_a_players_order_and_shares_its_text_with_the_sheet(read):
    page, sheet = read("games/1762-cards.html"), read("printables/1762-cards.html")
    sections = [section["id"] for section in page.article.section("section", recursive=False)]
    assert sections == ["needs", "how-to-play", "table", "hands", "readings", "kin", "evidence"]
    assert "Played in Paris, 1762." in words(page.find(id="game-1762-cards"))
    assert "Also called The Fortress" in words(read("games/1914-sebastopol.html").find(id="game-1914-sebastopol"))
    lines = [line.text.replace("'", "’") for told in stages(library.game("1762-cards")).values() for line in told]
    for shown in (page, sheet):
        text = shown.article.get_text().replace("\u2060", "")
        assert [line for line in [*lines, "Cy takes 9 counters from the pool."] if line not in text] == []


def test_a_games_page_tells_descent_from_likeness_and_leads_back_to_its_history(read, pages):
    kin = read("games/1820-fishing.html").find(id="kin")
    assert "Documented descent. A source makes it" in words(kin) and kin.select("p a[href^='1820-sulking.html']")
    assert len(kin.select("dt a")) == 3 and "Likeness does not show" in words(kin)
    assert read("games/1762-cards.html").select_one(".domino-chapters a")["href"].startswith("../1762.html")
    assert [name for name in library.names() if "domino-chapters" not in pages[f"games/{name}.html"]] == []


def test_a_claim_leads_to_a_chapter_that_has_one_of_its_games(pages):
    for claim in claims().values():
        if len(claim.rulesets) == 1 and f' id="told-{claim.id}"' not in pages[f"{claim.chapter}.html"]:
            assert f'#game-{claim.rulesets[0]}"' in pages[f"{claim.chapter}.html"], claim.id


def test_a_rule_sheet_gives_each_sentence_its_evidence(read):
    sheet = read("printables/modern-cut-throat.html").select_one(".domino-sheet")
    (line,) = (words(item) for item in sheet("li") if "take out" in item.text)
    *text, number = line.split()
    assert " ".join(text) == "With 3 players, take out 0-0, which leaves 27 pieces. attested"
    assert "About Jamaica" in words(sheet.ol("li")[int(number) - 1])


def test_an_optional_rule_shows_only_where_a_game_has_it(read):
    optional = [term for term in VOCABULARY.values() if term.is_optional]
    for page in (read("compare.html").find(id="side-by-side"), read("compare.html").find(id="from-1780-to-today")):
        assert not {words(cell) for cell in page(["th", "a"])} & {term.label for term in optional}
    assert read("through-time.html").find(href="through-time/hand-bonus.html#through-hand-bonus")
    assert not read("through-time.html").find(href=re.compile("pass-penalty"))
    assert "1762" not in words(read("through-time/hand-bonus.html").find(id="through-hand-bonus"))


def test_the_sidebar_lists_the_many_pages_of_a_chapter_only_within_it(read):
    def listed(page):
        return {link["href"] for link in read(page).select(".bd-docs-nav a")}

    assert {"trains.html", "catalogue.html", "manual/python.html"} <= listed("1762.html")
    assert "catalogue/strutt-1801.html" in listed("catalogue.html") - listed("1762.html")
    assert words(read("catalogue/strutt-1801.html").select_one(".bd-docs-nav details[open] a.current")).startswith(
        "Strutt"
    )


def test_the_evidence_bar_counts_the_rule_file(read):
    rules = yaml.safe_load((DATA / "rulesets" / "1762-cards.yaml").read_bytes())["rules"]
    key = read("games/1762-cards.html").find(class_="domino-legend")
    assert {words(span) for span in key("span")} == {
        f"{count} {status}" for status, count in Counter(rule["status"] for rule in rules.values()).items()
    }


@pytest.mark.parametrize("page", ["1762.html", "timeline.html", "printables/1801-strutt.html"])
def test_a_citation_is_one_click_from_its_source_and_one_back(read, page):
    citations = read(page).select("a.domino-cite")[::7]
    assert citations
    for citation in citations:
        source, backlink = follow(read, page, citation)
        assert source.startswith("catalogue/")
        assert citation.text.startswith(read(source).find("meta", {"name": "DC.title"})["content"])
        assert follow(read, source, backlink) == (page, citation)


def test_a_numeral_in_the_prose_leads_to_a_place(read):
    numeral = read("1762.html").find(id="told-set-of-21").a
    _, note = follow(read, "1762.html", numeral)
    assert "attested L’Avantcoureur 1762 (via Lalanne 2025), extract in part 1" in words(note.find_parent("li"))
    assert follow(read, "1762.html", note) == ("1762.html", numeral)
    to_timeline = note.find_parent("li").find(class_="domino-badge").parent
    assert "L’Avantcoureur" in words(follow(read, "1762.html", to_timeline)[1])


def test_a_source_says_how_we_saw_it_and_what_rests_on_it(read):
    page = read("catalogue/avantcoureur-1762.html").article
    assert "Author not named" in words(page)
    assert "Only through Lalanne 2025" in words(page)
    assert {"../games/1762-cards.html#rule-1762-cards-set", "../timeline.html#claim-set-of-21"} <= {
        a["href"] for a in page("a")
    }


def test_the_comparison_tells_changes_from_gaps(read):
    page = read("compare.html")
    rows = {words(row.th): [*map(words, row("td"))] for row in page.select_one("#side-by-side table")("tr")}
    assert rows["Unable to play"] == [
        "Pass reported",
        "Pass borrowed",
        "Pass reported",
        "Pass reported",
        "Draw attested",
    ]
    assert rows["Materials"][1] == "Not recorded"
    assert "Unable to play a documented change" in words(page.find(id="from-1780-to-today"))
    assert "Compared for 4 players." in words(page.find(id="in-1780-with-partners"))
    assert "Sides from a gap that we filled, in the first game only" in words(page.find(id="in-1780-with-partners"))
    assert "The deal from a gap that we filled" in words(page.find(id="from-1762-to-1770"))


def test_a_rule_through_time_sets_evidence_apart(read):
    rule = read("through-time/stuck.html").find(id="through-stuck")
    assert "Draw 1820" in words(rule.find(class_="domino-first-seen"))
    years = {words(year.dt): [*map(words, year.dd("div"))] for year in rule.dl("div", recursive=False)}
    assert [*years] == sorted(years)
    assert years["1770"][0] == "" and "borrowed" in years["1770"][1]
    assert "The Fortress (a witness only)" in years["1869"][0]


def test_coverage_refuses_a_rule_that_the_game_does_not_play():
    with pytest.raises(UsageError, match="'reserve', which 1762-cards does not have"):
        clauses_for(Passage(source="lalanne-2025", place="part 5", says="", ruleset="1762-cards", rules=("reserve",)))


def test_all_twelve_rules_are_accounted_for(read):
    places = [words(term) for term in read("coverage.html").find(id="lalanne-s-twelve-rules-of-1762")("dt")]
    assert {f"part 5, rule {number}" for number in range(1, 13)} <= set(places)


def test_a_page_can_be_cited(read):
    page = read("1762.html")
    assert page.find("meta", {"name": "citation_title"})["content"] == page.h1.text.removesuffix("#")
    assert re.search(r"version [0-9]+\.[0-9]+", words(page.find(class_="domino-citing")))


def test_the_downloads_open_in_other_tools(site):
    folder = site / "downloads"
    entries = parse_file(folder / "bibliography.bib").entries
    assert entries["strutt-1801"].fields["year"] == "1845"
    assert (
        [*entries] == [item["id"] for item in json.loads((folder / "bibliography.json").read_bytes())] == [*sources()]
    )
    for name, key in (("claims", "id"), ("rules", "anchor")):
        with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = {row[key]: row for row in csv.DictReader(file)}
        assert [*rows] == [row[key] for row in json.loads((folder / f"{name}.json").read_bytes())]
    assert [rows["rule-1762-cards-deal-for-5"][column] for column in ("value", "players")] == ["4 each", "5"]
    assert {row["ruleset"] for row in rows.values()} == set(library.names())
    assert rows["rule-modern-quinientos-hand-bonus"]["value"] == "100, 75, 50, 25"
    for name, examples in (("rule-file", DATA / "rulesets"), ("record", folder / "hands")):
        validator = jsonschema.Draft7Validator(json.loads((folder / f"{name}.schema.json").read_bytes()))
        for example in examples.glob("*.yaml"):
            validator.validate(json.loads(json.dumps(yaml.safe_load(example.read_bytes()))))
