from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id) -> Path:
    """The whole book, built once however many workers run the tests."""
    from domino_history.sphinxext.site.build import build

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
        monkeypatch.setattr("domino_history.files.parser._FAST_LOADER", None)
