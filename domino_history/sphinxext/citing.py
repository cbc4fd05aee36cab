"""What each page needs for "Cite this page", and for the meta tags that reference managers read."""

from importlib.metadata import version

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config


def _set_version(app: Sphinx, config: Config) -> None:
    config.version = config.release = version("domino-history")


def _add_title(app: Sphinx, page: str, template: str, context: dict[str, object], tree: nodes.document | None) -> None:
    """The theme's own titles are HTML."""
    if tree:
        context["cited_title"] = app.env.titles[page].astext()


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _set_version)
    app.connect("html-page-context", _add_title)
