"""The site's styles, scripts and page layout. A page loads only the scripts that its directives ask for."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment

from domino_history.archive.bibliography import own_citation
from domino_history.sphinxext.domain import book_domain
from domino_history.sphinxext.markup import say
from domino_history.text import template

HERE = Path(__file__).parent
STATIC = (HERE / "static", HERE.with_name("web") / "static")
STYLES = ("palette.css", "theme.css", "icons.css", "evidence.css", "pages.css", "print.css")
#: Other extensions load these on every page. Each is kept only where the page has the markup that needs it.
_NEEDED_BY = {
    'class="cell ': ("mystnb",),
    'class="sd-': ("sphinx-design",),
    'class="sd-tab': ("design-tabs",),
    'class="highlight': ("copybutton", "clipboard"),
}
_KEY = re.compile(r'"((?:book|common|embed|evidence|finder|offline|site|viewer)\.(?!js"|html")[\w.-]+)"')


def use_assets(env: BuildEnvironment, *names: str) -> None:
    """Load these files of `static/` on the page that is being read."""
    book_domain(env).data["assets"].setdefault(env.docname, []).extend(names)


def _configure(app: Sphinx, config: Config) -> None:
    """Add our folders, in new lists because Sphinx's default ones would outlive this build."""
    config.html_static_path = [*config.html_static_path, *map(str, STATIC)]
    config.templates_path = [str(HERE / "theme"), *config.templates_path]


@cache
def _entries_for(script: str) -> dict[str, str]:
    """The entries of the catalogue that one of our scripts names, found as xgettext would find them."""
    source = "".join(path.read_text("utf-8") for folder in STATIC for path in folder.glob(script))
    return {key: template(key) for key in _KEY.findall(source)}


def entries_for(scripts: Iterable[str]) -> dict[str, str]:
    return {key: text for name in scripts for key, text in _entries_for(name).items()}


def _add_to_page(app: Sphinx, page: str, template_name: str, context: dict[str, object], doctree: object) -> None:
    context.update(say=say, citation=own_citation())
    names = dict.fromkeys(book_domain(app.env).data["assets"].get(page, ()))
    entries = entries_for(("site.js", "offline.js", *names))
    app.add_js_file(None, body=htmlsafe_json_dumps(entries), type="application/json", id="domino-text")
    for name in names:
        if name.endswith(".css"):
            app.add_css_file(name, priority=850)
        else:
            app.add_js_file(name, loading_method="defer")


def _drop_unneeded(app: Sphinx, page: str, template_name: str, context: dict[str, Any], doctree: object) -> None:
    body = context.get("body", "")
    unneeded = [name for markup, names in _NEEDED_BY.items() if markup not in body for name in names]
    for files in (context["css_files"], context["script_files"]):
        files[:] = [file for file in files if not any(name in str(file.filename) for name in unneeded)]


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("html-page-context", _add_to_page, priority=400)  # before the theme tries out its templates
    app.connect("html-page-context", _drop_unneeded, priority=900)
    for name in STYLES:
        app.add_css_file(name, priority=800)
    app.add_js_file("moved.js", loading_method="defer")
    for name in ("site.js", "offline.js", "words.js"):
        app.add_js_file(name, loading_method="defer")
