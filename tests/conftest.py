from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from domino_history.errors import UsageError
from domino_history.rules import VOCABULARY, library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id) -> Path:
    """The whole book, built once however many workers run the tests."""
    from domino_history.site.build import build

    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "built").exists():
            build(shared / "site")
            (shared / "built").touch()
    return shared / "site"


@pytest.fixture(params=["installed", "browser"])
def either_parser(request, monkeypatch):
    """The browser has PyYAML without its C parser."""
    if request.param == "browser":
        monkeypatch.setattr("domino_history.files.dialect.LIBYAML", None)


def mixture(rng):
    """A playable mixture of values from the whole vocabulary."""
    numbers = {"deal": (1, 7), "matching": (3, 9), "wild": (3, 9), "reserve": (1, 9), "match": (1, 9)}
    while True:
        values = {
            name: rng.choice(term.forms).pattern.replace("(s)", "s").format(rng.randint(*numbers.get(name, (2, 5))))
            for name, term in VOCABULARY.items()
            if name not in ("set", "players")
        }
        low, high = rng.randint(0, 1), rng.choice([3, 6, 6, 9, 12, 15])
        values |= {"set": f"{low}-{low} to {high}-{high}", "players": rng.choice([2, 3, 4, 4, 6, 12])}
        try:
            return library.game("modern-draw").ruleset(what_if=values)
        except UsageError:
            continue


@pytest.fixture(scope="session")
def any_rules():
    return mixture
