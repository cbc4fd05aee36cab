"""The title of a generated page, given as a JSON string.

A heading is read as markup, and its words become an anchor. A user's words must do neither, so they are put in later.
"""

import json

from docutils import nodes

from domino_history.sphinxext.registry import BookDirective, Output, directive


@directive("title", has_content=True)
def _title(call: BookDirective) -> Output:
    next(call.state.document.findall(nodes.title))[:] = [nodes.Text(json.loads(call.content[0]))]
    return []
