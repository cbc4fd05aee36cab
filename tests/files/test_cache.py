import os
import shutil
import time

from domino_history.files import cache
from domino_history.files.cache import fingerprint


def test_a_fingerprint_follows_contents_names_and_settings_but_not_the_folder(tmp_path):
    def of(folder, *settings):
        return fingerprint((tmp_path / folder).rglob("*"), *settings)

    (here := tmp_path / "here").mkdir()
    (here / "a").write_text("12")
    (here / "b").write_text("3")
    shutil.copytree(here, tmp_path / "there")
    assert of("here") == of("there")
    seen = {of("here"), of("here", "a setting")}
    (here / "a").write_text("1")
    (here / "b").write_text("23")
    seen.add(of("here"))
    (here / "b").rename(here / "c")
    assert len({*seen, of("here")}) == 4


def test_only_entries_that_have_long_gone_unused_are_pruned(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda name: tmp_path / name)
    (tmp_path / "kind" / "old folder").mkdir(parents=True)
    for name, days in {"old folder/code": 0, "old folder": 31, "old": 31, "old but used": 31, "recent": 29}.items():
        (path := tmp_path / "kind" / name).touch()
        os.utime(path, (time.time() - days * 86_400,) * 2)
    cache.prune(cache.cache_entry("kind", "old but used").parent)
    assert sorted(path.name for path in (tmp_path / "kind").iterdir()) == ["old but used", "recent"]
