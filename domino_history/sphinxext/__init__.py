"""The book's Sphinx extension. Each module below has one directive or job, and its own `setup`."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx

MODULES = """
    shelf links assets roles notes search citing downloads
    pieces rules vocabulary evidence comparison through_time
    catalogue timeline glossary doubts coverage printables
    replay explorer play measures
"""


def setup(app: "Sphinx") -> None:
    for module in MODULES.split():
        if find_spec(f"{__name__}.{module}"):
            app.setup_extension(f"{__name__}.{module}")
