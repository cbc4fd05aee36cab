"""The book's Sphinx extension. Each module below has one job, and its own `setup`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx

MODULES = "games links assets roles notes search citing"
DIRECTIVES = """
    title pieces rules vocabulary evidence comparison through_time
    catalogue timeline glossary gaps coverage printables downloads
    replay explorer same_deal play
"""
MEASURES = "aliases roles charts verdict"


def setup(app: "Sphinx") -> None:
    for package, modules in {"": MODULES, ".directives": DIRECTIVES, ".measures": MEASURES}.items():
        for module in modules.split():
            app.setup_extension(f"{__name__}{package}.{module}")
