import gc
import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from domino_history.rules import VOCABULARY, library
from domino_history.rules.game import revised
from domino_history.rules.rule import read_values

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command that a test starts would compile the package again
gc.set_threshold(50_000)  # thousands of collected tests, Numba and Sphinx make a large heap to search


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


def mixture(rng, **given):
    """A playable mixture of values from the whole vocabulary, but for those that are given."""
    limits = {"deal": (1, 7), "matching": (3, 9), "wild": (3, 9), "reserve": (1, 9), "match": (1, 9), "ends": (3, 8)}
    limits |= {"stuck": (1, 3), "later-doubles": (1, 3), "paid-by": (0, 20), "redeal": (4, 6)}

    def any_value(name, term):
        form = term.forms[0] if term.is_optional and rng.random() < 0.5 else rng.choice(term.forms)
        numbers = [rng.randint(*limits.get(name, (2, 5))) for _ in range(3)]
        if "{0}-{1}" in form.pattern:
            numbers[:2] = rng.randint(1, 3), rng.randint(1, 3)
        return form.pattern.replace("(s)", "s").format(*numbers, series="7, 0, 3", pieces="3-1 2-2")

    low, high = rng.randint(0, 1), rng.choice([3, 6, 6, 9, 12, 15])
    fixed = {"set": rng.choice([f"{low}-{low} to {high}-{high}"] * 4 + ["chinese"])}
    fixed["players"] = rng.choice([2, 3, 4, 4, 6, 12] if high > 3 else [2, 3, 4])
    fixed |= given
    game, again = library.game("modern-draw"), VOCABULARY
    values = {}
    while True:  # only a rule that is blamed is chosen again, or the values with many contradictions would be rare
        values |= {name: any_value(name, VOCABULARY[name]) for name in again if name not in fixed} | fixed
        ruleset = revised(game.unchecked(fixed["players"]), read_values(values))
        again = [name for name, _ in ruleset.contradictions()]
        if not again:
            return ruleset
        again += rng.sample(list(VOCABULARY), 8)


@pytest.fixture(scope="session")
def any_rules():
    return mixture
