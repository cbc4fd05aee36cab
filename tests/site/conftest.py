import pytest

from domino_history.files import DATA
from domino_history.site import build, source_tree


@pytest.fixture
def booklet(tmp_path, monkeypatch):
    """A book of two pages in place of the real one, with a cache of its own."""
    book = tmp_path / "un livre à lire"
    book.mkdir()
    config = (DATA / "book" / "_config.yml").read_text(encoding="utf-8")
    (book / "_config.yml").write_text(config + "\nexclude_patterns: [catalogue, printables]\n", encoding="utf-8")
    (book / "_toc.yml").write_text("format: jb-book\nroot: index\nparts:\n- chapters:\n  - file: chapter\n")
    (book / "index.md").write_text("# Front\n")
    (book / "chapter.md").write_text("# Chapter\n\nFirst words.\n")
    monkeypatch.setattr(source_tree, "BOOK", book)
    monkeypatch.setattr(build, "BOOK", book)
    monkeypatch.setattr(build, "cache_folder", lambda name: tmp_path / "cache é" / name)
    return book
