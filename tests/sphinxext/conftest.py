from functools import cache
from pathlib import Path

import pytest
from bs4 import BeautifulSoup


def pytest_collection_modifyitems(items):
    for item in items:
        if "site" in item.fixturenames and item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.xdist_group("site"))


@pytest.fixture(scope="session")
def read(site):
    """A page of the whole book, parsed."""
    return cache(lambda name: BeautifulSoup((site / name).read_text(encoding="utf-8"), "lxml"))
