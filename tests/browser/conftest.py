"""Real Chromium, pointed at the built site under a sub-path."""

import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from domino_history.web.bundling.pyodide import CDN
from tests.browser.cpython import stand_in_for_pyodide
from tests.browser.tables import NO_PAUSES, NO_PREPARED_DEALS


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class HostLikeHandler(QuietHandler):
    """It keeps connections open and lets files be cached, which spares most of a second page's requests."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()


@pytest.fixture(scope="session")
def site_url(site, tmp_path_factory):
    root = tmp_path_factory.mktemp("served")
    (root / "some").mkdir()
    (root / "some" / "where").symlink_to(site, target_is_directory=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(HostLikeHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/some/where/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # The shell opens a page in half the time, and no test is long enough to gain by optimised WebAssembly.
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        chromium = playwright.chromium.launch(executable_path=program, args=["--js-flags=--liftoff-only"])
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def bundle(site, tmp_path_factory):
    shutil.unpack_archive(site / "_static" / "play" / "python.zip", folder := tmp_path_factory.mktemp("bundle"))
    return folder


@pytest.fixture
def give_engine(request, bundle, monkeypatch):
    """A context has Pyodide, unless the test is marked otherwise."""
    if request.node.get_closest_marker("in_cpython"):
        with stand_in_for_pyodide(bundle, monkeypatch) as install:
            yield install
    else:
        yield lambda context: None


@pytest.fixture
def new_page(browser, site, site_url, give_engine):
    """Opens pages, each with its own storage. An error or outside request fails the test, unless `allow` matches it."""
    contexts, problems = [], []
    inside = (site_url, "file:", "data:", "blob:")
    if not any(site.rglob("pyodide.mjs")):  # built without npm
        inside += (CDN,)

    def open_page(allow=None, prepared=False, **options):
        def note(problem):
            if not (allow and re.search(allow, problem)):
                problems.append(problem)

        # The service worker would hide requests from a test that intercepts them. It has tests of its own.
        usual = {"base_url": site_url, "viewport": {"width": 1280, "height": 900}, "service_workers": "block"}
        context = browser.new_context(**usual | options)
        context.set_default_timeout(60_000)
        context.on("console", lambda message: message.type == "error" and note(f"console: {message.text}"))
        context.on("weberror", lambda error: note(f"error: {error.error}"))
        context.on("request", lambda request: request.url.startswith(inside) or note(f"outside: {request.url}"))
        if not prepared:
            context.add_init_script(NO_PREPARED_DEALS)
        give_engine(context)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def visit(new_page):
    """Opens a page whose tables never pause."""

    def open_at(address="play.html", script="", **options):
        page = new_page(**options)
        page.context.add_init_script(f"{{ {NO_PAUSES}; {script} }}")
        page.goto(address)
        return page

    return open_at


@pytest.fixture(scope="session")
def axe():
    """The accessibility violations in a part of a page."""

    def violations(page, selector="html"):
        # Axe's own preloading of style sheets resolves each @import against the page, and so fetches what is not there.
        options = {"resultTypes": ["violations"], "preload": False}
        found = Axe().run(page, context=selector, options=options).response["violations"]
        return [
            f"{fault['id']}: {node['html'][:200]}: {node['failureSummary']}"
            for fault in found
            for node in fault["nodes"]
        ]

    return violations


@pytest.fixture(scope="session")
def overflow():
    """How many pixels a page can be scrolled sideways."""
    return lambda page: page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
