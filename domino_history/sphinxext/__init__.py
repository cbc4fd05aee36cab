"""The book's Sphinx extension: its directives and roles, and a domain for the links between them."""

from importlib import import_module

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from domino_history.sphinxext import assets, domain, fragments, notes, registry, roles, search
from domino_history.sphinxext.directives import catalogue, downloads, play, replay, same_deal

#: The other modules whose directives and roles enter the registry as they are imported.
MODULES = {
    "directives": ("archive", "comparison", "coverage", "explorer", "pieces", "rules", "through_time", "title"),
    "measures": ("aliases", "charts", "roles", "solved_move"),
}


def setup(app: Sphinx) -> ExtensionMetadata:
    for package, modules in MODULES.items():
        for module in modules:
            import_module(f"{__name__}.{package}.{module}")
    for name, directive in registry.DIRECTIVES.items():
        app.add_directive(f"domino-{name}", directive)
    for name, role in registry.ROLES.items():
        app.add_role(name, role)
    app.add_role_to_domain("std", "term", registry.BookRole(roles.term), override=True)
    app.add_config_value("domino_with", "", "env")
    app.add_transform(notes.NumberNotes)
    app.add_post_transform(catalogue.ListBacklinks)
    app.add_post_transform(fragments.JoinFragments)
    for part in (domain, assets, search):
        part.setup(app)
    for write in (downloads.write_downloads, replay.copy_records, play.write_python):
        app.connect("build-finished", write)
    app.connect("doctree-resolved", same_deal.write_pairs)
    return {"parallel_read_safe": True}
