"""The offer of iframe code, which stands just after a table or a replay."""

from docutils import nodes

from domino_history.records.samples import Sample
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective


def embed_code(call: BookDirective, sample: Sample | None = None) -> nodes.Node:
    """Without a sample hand, it is for the table."""
    use_assets(call.env, "embed-code.js")
    return render("embed-code", sample=sample)
