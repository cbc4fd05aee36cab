"""The service worker, on small copies of the built site, with a server that is really stopped."""

import gzip
import json
import shutil
import threading
from collections import Counter
from functools import partial
from http.server import ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from domino_history.rules import library
from domino_history.site.offline import BUILD, FILES, WORKER, write_offline
from domino_history.web.bundling import pyodide
from tests.browser.conftest import QuietHandler
from tests.browser.tables import NO_PAUSES, TABLE, play, settled

pytestmark = pytest.mark.xdist_group("site")

PAGES = ("index", "about", "china", "origin", "offline", "play", "lab", "tap", "record", "games/1914-block")
SLOW = 120_000
EDITIONS = "[document.querySelector('[name=edition]').content, edition]"
LATE = "fetch('_static/play/late.mjs').then((response) => response.text())"


class Host:
    """Serves a folder, notes what is asked for, and fails for the files in `broken`."""

    def __init__(self, root):
        self.root, self.port, self.asked, self.broken, self.caching = root, 0, [], set(), "max-age=600"
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/"

    def start(self):
        host = self

        class Handler(QuietHandler):
            def do_GET(self):
                path = urlsplit(self.path).path
                host.asked.append(path)
                self.send_error(503) if path.rpartition("/")[2] in host.broken else super().do_GET()

            def end_headers(self):
                self.send_header("Cache-Control", host.caching)
                self.send_header("Access-Control-Allow-Origin", "*")
                super().end_headers()

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self.server = Server(("127.0.0.1", self.port), partial(Handler, directory=self.root))
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture
def host(tmp_path):
    host = Host(tmp_path)
    yield host
    host.stop()


@pytest.fixture
def publish(site, tmp_path):
    """Puts a small book on the host. Its `edition` shows in two pages, a script, and a file that is loaded late."""

    def put(edition, at="book", engine=False):
        book = tmp_path / at
        if not (book / "_static").exists():
            unused = (
                "same-deal",
                "openings",
                "locales",
                "*.map",
                "*.ttf",
                *(() if engine else (*pyodide.FILES, "python.zip")),
            )
            shutil.copytree(site / "_static", book / "_static", ignore=shutil.ignore_patterns(*unused))
            (book / "_static" / "play" / "pyodide").mkdir(exist_ok=True)
            (book / "games").mkdir()
        for name in (f"{page}.html" for page in PAGES):
            mark = f'<meta name="edition" content="{edition}">' * (name in ("index.html", "about.html"))
            (book / name).write_text((site / name).read_text("utf-8").replace("</head>", f"{mark}</head>"), "utf-8")
        script = (site / "_static" / "site.js").read_text("utf-8")
        (book / "_static" / "site.js").write_text(f'{script}const edition = "{edition}";', "utf-8")
        (book / "_static" / "play" / "late.mjs").write_text(edition)
        write_offline(book, library.games())
        return book

    return put


@pytest.fixture
def page(new_page, host):
    page = new_page(allow="outside: http://127|Failed to load", service_workers="allow", base_url=f"{host.url}book/")
    page.context.add_init_script(f"{{ {NO_PAUSES} }}")
    return page


def visit(page, address, level=""):
    """Opens a page without a table, and waits until all that it asks for is kept."""
    page.goto(address)
    page.evaluate("(level) => domino.offline.keep({ level })", level)


def kept_files(page):
    keys = """async () => {
      const [name] = await caches.keys();
      return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
    }"""
    return Counter(page.evaluate(keys))


@pytest.fixture
def with_engine(site):
    if not (site / "_static" / "play" / "pyodide").exists():
        pytest.skip("built without npm")


def test_after_one_visit_to_a_table_everything_is_played_offline(with_engine, publish, host, page):
    publish("one", engine=True)
    host.caching = "no-store"  # the browser's own cache is no help
    wasm = []
    page.on("response", lambda response: response.url.endswith(".wasm") and wasm.append(response))
    page.goto("games/1914-block.html#play-1914-block")
    play(page, moves=1)
    page.wait_for_selector("[data-kept=tables]", timeout=SLOW)
    engine = [path for path in host.asked if "/pyodide/" in path or path.endswith("python.zip")]
    assert len(engine) == len(set(engine)) == 6
    assert host.asked.index("/book/lab.html") > max(map(host.asked.index, engine))
    # It is watched as it arrives, and then compiled from the stored copy.
    assert [(each.status, "domino-arriving" in each.headers) for each in wasm] == [(200, True), (200, False)]
    host.stop()

    page.reload()
    expect(page.locator(f"{TABLE} .dh-line [data-step]").first).to_be_attached(timeout=SLOW)
    page.goto("play.html#ruleset=modern-mexican-train")
    assert play(page, moves=2) == "your-turn"
    page.wait_for_selector("[data-kept=tables]", timeout=SLOW)
    for name in ("lab", "tap", "record"):
        page.goto(f"{name}.html")
        assert settled(page, "[data-app]") != "failed"
    assert page.goto("china.html").status == 503
    page.get_by_role("link", name="Every game can still be played").click()
    page.wait_for_url("**/book/play.html")


def test_pyodide_from_its_cdn_is_kept_too(with_engine, publish, host, page, tmp_path_factory, monkeypatch):
    book, cdn = publish("one", engine=True), Host(tmp_path_factory.mktemp("cdn"))
    (book / "_static" / "play" / "pyodide").rename(cdn.root / "full")
    monkeypatch.setattr(pyodide, "CDN", f"{cdn.url}full/")
    (book / "_static" / "play" / "runtime.mjs").write_text(f'export const PYODIDE = "{pyodide.CDN}", BUILD = "";')
    write_offline(book, library.games())
    cdn.caching = "no-store"
    try:
        page.goto("play.html")
        page.wait_for_selector("[data-kept=tables]", timeout=SLOW)
    finally:
        cdn.stop()
    assert sorted(cdn.asked) == sorted(f"/full/{name}" for name in pyodide.FILES)
    host.stop()
    page.reload()
    page.wait_for_selector("[data-kept=tables]", timeout=SLOW)
    assert settled(page) == "your-turn"


def test_a_games_page_that_was_not_kept_leads_to_its_table(publish, host, page, axe):
    publish("one")
    visit(page, "index.html")
    assert [path for path in host.asked if "/play/" in path] == []
    host.stop()
    page.goto("games/1914-block.html")
    assert page.inner_text("h1") == "This page is not on your device" and axe(page) == []
    expect(page.get_by_role("link")).to_have_count(0)

    host.start()
    visit(page, "index.html", "tables")
    host.stop()
    page.context.add_init_script("window.WebAssembly = undefined")  # this copy has no engine
    for asked, reached in (("#evidence", "#ruleset=1914-block"), ("#game=abc&table=1914-block", "#game=abc")):
        page.goto(f"games/1914-block.html{asked}")
        assert page.url == f"{host.url}book/play.html{reached}"


def test_the_button_keeps_the_whole_book_through_a_failure_and_an_update(publish, host, page, axe):
    book = publish("one")
    size = sum(file["size"] for file in json.loads((book / FILES).read_bytes())["files"].values())
    status, button = page.locator("[data-keep-book] [role=status]"), page.locator("[data-keep-book] button")
    host.broken = {"origin.html"}
    page.goto("offline.html")
    expect(button).to_have_text(f"Keep the whole book ({-(-size // 10**6)} MB)", timeout=SLOW)
    button.click()
    expect(status).to_contain_text("stopped before the end", timeout=SLOW)
    assert 0 < page.evaluate("document.querySelector('[data-keep-book] progress').value") < 1
    host.broken = set()
    button.click()
    expect(status).to_contain_text("The whole book is kept", timeout=SLOW)
    assert axe(page, "[data-keep-book]") == []

    (book / "new.html").write_text("<h1>New</h1>")
    publish("two")
    host.asked.clear()
    visit(page, "china.html")
    changed = ("index.html", "about.html", "new.html", "_static/site.js", "_static/play/late.mjs", FILES)
    checks = (f"/book/{BUILD}", f"/book/{WORKER}")
    assert sorted(path for path in host.asked if path not in checks) == sorted(f"/book/{name}" for name in changed)
    host.stop()
    assert [page.goto(name).status for name in ("new.html", "origin.html", "about.html")] == [200] * 3
    assert page.evaluate(EDITIONS) == ["two", "two"]

    page.goto("offline.html")
    page.get_by_role("button", name="Remove this copy").click()
    expect(status).to_contain_text("The copy is removed", timeout=SLOW)
    assert "/book/origin.html" not in kept_files(page) and "/book/play.html" in kept_files(page)


def test_a_new_build_shows_at_once_while_an_open_tab_keeps_to_the_old(publish, host, page):
    publish("one")
    visit(page, "index.html", "tables")
    publish("two")
    other = page.context.new_page()
    visit(other, "index.html")
    assert other.evaluate(EDITIONS) == ["two", "two"] and other.evaluate(LATE) == "two"
    stopper = page.context.new_cdp_session(other)
    stopper.send("ServiceWorker.enable")
    stopper.send("ServiceWorker.stopAllWorkers")  # as a browser does whenever they are idle
    assert page.evaluate(LATE) == "one"

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    assert page.evaluate(EDITIONS) == ["two", "two"]
    visit(page, "china.html")
    assert max(kept_files(page).values()) == 1


def test_a_tab_that_needs_a_file_of_a_build_that_has_gone_reloads(publish, page):
    publish("one")
    visit(page, "index.html")
    publish("two")
    with page.expect_navigation():
        page.evaluate(f"void {LATE}.then((text) => (localStorage.got = text), () => {{}})")
    assert page.evaluate(EDITIONS) == ["two", "two"] and page.evaluate("localStorage.got") is None


@pytest.mark.parametrize("fault", ["late.mjs", "site.js", "not yet uploaded"])
def test_an_update_that_is_cut_short_leaves_the_old_build_whole(publish, host, page, fault):
    script = publish("one") / "_static" / "site.js"
    old = script.read_bytes()
    visit(page, "index.html", "tables")
    publish("two")
    host.broken = {fault}
    if fault == "not yet uploaded":
        script.write_bytes(old)
    page.context.add_init_script("addEventListener('error', (event) => event.preventDefault())")
    page.goto("index.html", wait_until="commit")
    if fault == "late.mjs":
        page.wait_for_load_state()
        assert page.evaluate("domino.offline.keep({}).then(() => 'kept', () => 'failed')") == "failed"
    else:
        page.wait_for_function(f"typeof edition === 'string' && {EDITIONS}.join() === 'one,one'")
        page.wait_for_load_state()
    host.stop()
    page.goto("index.html")
    assert page.evaluate(EDITIONS) == ["one", "one"] and page.evaluate(LATE) == "one"

    host.broken = set()
    publish("two")
    host.start()
    visit(page, "index.html")
    host.stop()
    page.reload()
    assert page.evaluate(EDITIONS) == ["two", "two"] and page.evaluate(LATE) == "two"


def test_what_a_host_adds_or_puts_in_the_books_place_is_shown(publish, host, page):
    book = publish("one")
    visit(page, "index.html", "tables")
    (book / "china.html").write_text("<h1>Altered</h1>")
    (book / "mine.html").write_text("<h1>Mine</h1>")
    assert [page.goto(name).text() for name in ("china.html", "mine.html")] == ["<h1>Altered</h1>", "<h1>Mine</h1>"]
    shutil.rmtree(book)
    book.mkdir()
    (book / "play.html").write_text("<h1>Another site</h1>")
    assert page.goto("play.html").text() == "<h1>Another site</h1>"


def test_a_book_within_anothers_path_has_its_own_files_and_saved_games(publish, host, page):
    games = """async (text) => {
      const storage = new (await import("./_static/play/storage.mjs")).GameStorage("");
      if (text) storage.save(text);
      return Object.values(storage.contents.texts).sort();
    }"""
    publish("outer")
    publish("inner", at="book/within")
    visit(page, "index.html", "tables")
    page.evaluate("localStorage['domino-history:game:1-2'] = 'from version 1'")
    page.evaluate(games, "outer")
    visit(page, "within/index.html", "tables")
    assert page.evaluate(games, "inner") == ["from version 1", "inner"]
    publish("newer")
    visit(page, "index.html")
    host.stop()
    for address, edition in (("within/", "inner"), ("./", "newer")):
        page.goto(address)
        assert page.evaluate(EDITIONS) == [edition, edition] and page.evaluate(LATE) == edition
    assert page.evaluate(games, "") == ["from version 1", "outer"]


def test_the_book_can_go_on_a_home_screen(publish, host, page):
    publish("one")
    page.goto("games/1914-block.html")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == [] and found["manifest"]["scope"] == f"{host.url}book/"
    assert found["manifest"]["id"] == found["manifest"]["startUrl"] == f"{host.url}book/play.html"
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert [page.evaluate(width, f"../{icon['src']}") for icon in json.loads(found["data"])["icons"]] == [192, 512]


def test_what_a_table_keeps_comes_with_its_engine_to_at_most_5_5_megabytes(with_engine, site):
    """From the largest game's page, compressed as a host would."""
    largest = max((site / "games").iterdir(), key=lambda path: path.stat().st_size)
    names = json.loads((site / FILES).read_bytes())["tables"]
    files = largest, site / FILES, site / WORKER, *(site / name for name in names)
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 5_500_000
