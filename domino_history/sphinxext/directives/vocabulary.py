"""{domino-vocabulary}: every rule that a rule file can give, with its values, for the manual."""

from sphinx.application import Sphinx

from domino_history.rules import VOCABULARY
from domino_history.sphinxext.markup import showing


def setup(app: Sphinx) -> None:
    app.add_directive("domino-vocabulary", showing("vocabulary", lambda _: {"terms": VOCABULARY.values()}))
