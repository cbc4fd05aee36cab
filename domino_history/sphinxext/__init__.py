"""The book's Sphinx extension: its directives and roles, and a domain for the links between them."""

from importlib import import_module
from pkgutil import walk_packages

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from domino_history.sphinxext import (
    assets,
    chapters,
    domain,
    embeds,
    fragments,
    moved,
    navigation,
    notes,
    registry,
    roles,
    search,
)
from domino_history.sphinxext.directives import catalogue, downloads, licences, play, same_deal


def setup(app: Sphinx) -> ExtensionMetadata:
    for module in walk_packages(__path__, f"{__name__}."):
        import_module(module.name)  # which enters its directives and roles in the registry
    for name, directive in registry.DIRECTIVES.items():
        app.add_directive(f"domino-{name}", directive)
    for name, role in registry.ROLES.items():
        app.add_role(name, role)
    app.add_role_to_domain("std", "term", registry.BookRole(roles.term), override=True)
    app.add_config_value("domino_with", "", "env")
    app.add_transform(notes.NumberNotes)
    app.add_post_transform(catalogue.ListBacklinks)
    app.add_post_transform(fragments.JoinFragments)
    for part in (domain, assets, chapters, embeds, moved, navigation, search):
        part.setup(app)
    app.connect("build-finished", downloads.write_downloads)
    app.connect("build-finished", licences.write_licences)
    app.connect("build-finished", play.write_python)
    app.connect("env-before-read-docs", same_deal.read_first)
    return {"parallel_read_safe": True}
