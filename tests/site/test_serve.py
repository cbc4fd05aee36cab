import gzip
import threading
from http.client import HTTPConnection

import pytest

from domino_history.site import serve


@pytest.fixture
def folder(tmp_path):
    site = tmp_path / "le site é"
    (site / "static").mkdir(parents=True)
    for name in ("index.html", "static/a.mjs", "static/a.wasm", ".domino-history", "../beside.txt"):
        (site / name).write_text(name)
    (site / "link.txt").symlink_to(tmp_path / "beside.txt")
    (site / "linked").mkdir()
    (site / "linked" / "index.html").symlink_to(tmp_path / "beside.txt")
    return site


@pytest.fixture
def server(folder, monkeypatch):
    monkeypatch.setattr(serve, "PORTS", (0,))
    with serve.server_for(folder / "index.html") as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def get(server, path, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.getheader("Content-Type"), response.read()


def test_it_serves_the_site_to_this_computer(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/") == (200, "text/html", b"index.html")
    assert get(server, "/static/a.mjs")[:2] == (200, "text/javascript")
    assert get(server, "/static/a.wasm")[:2] == (200, "application/wasm")


@pytest.mark.parametrize(
    "path", ["/../beside.txt", "/%2e%2e/beside.txt", "/link.txt", "/linked/", "/static/", "/.domino-history", "/%00"]
)
def test_it_serves_nothing_else(server, path):
    assert get(server, path)[0] == 404


def test_it_answers_only_to_its_own_name(server):
    assert get(server, "/", Host="localhost:1")[0] == 200
    assert get(server, "/", Host="elsewhere.invalid")[0] == 404


def test_a_port_in_use_is_passed_over(server, folder, monkeypatch):
    monkeypatch.setattr(serve, "PORTS", (server.server_port, 0))
    with serve.server_for(folder) as second:
        assert second.server_port != server.server_port


def test_it_compresses_as_a_host_does_and_sends_a_file_again_only_if_it_has_changed(server, folder):
    def fetch(path, tag=""):
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", path, headers={"Accept-Encoding": "gzip, br", "If-None-Match": tag})
        with connection.getresponse() as response:
            return response.status, gzip.decompress(response.read()), response.getheader("ETag")

    assert fetch("/")[:2] == (200, b"index.html")
    tag = fetch("/static/a.wasm")[2]
    assert fetch("/static/a.wasm", tag)[0] == 304
    (folder / "static" / "a.wasm").write_text("new")
    assert fetch("/static/a.wasm", tag)[:2] == (200, b"new")
