"""Citations in prose: a numeral in the sentence, and the notes in small type where the passage ends."""

from itertools import count, groupby

from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.transforms import SphinxTransform

from domino_history.sphinxext.markup import anchor, raw, render


class Note(nodes.Inline, nodes.Element):
    """Holds a `citation`, and the `claim` that makes it or None."""


class SetNotes(SphinxTransform):
    default_priority = 700  # before the citations are counted

    def apply(self, **_: object) -> None:
        numbers, told = count(1), set()
        for _section, notes in groupby(list(self.document.findall(Note)), key=lambda note: _block(note).parent):
            numbered = {next(numbers): note for note in notes}
            last = _block(numbered[max(numbered)])
            last.parent.insert(last.parent.index(last) + 1, render("notes", notes=numbered))
            for number, note in numbered.items():
                claim, target = note["claim"], Markup()
                if claim and claim.chapter == self.env.docname and claim.id not in told:
                    told.add(claim.id)
                    target = anchor(f"told-{claim.id}", claim.text)
                _close_up(note)
                mark = (
                    '<sup class="domino-mark" {0}><a href="#note-{1}" aria-label="Note {1}" title="{2}">{1}</a></sup>'
                )
                note.replace_self(raw(Markup(mark).format(target, number, note["citation"])))


def _block(node: nodes.Element) -> nodes.Element:
    """The paragraph, list or table of a section that holds the node."""
    return node if isinstance(node.parent, nodes.section | nodes.document) else _block(node.parent)


def _close_up(note: Note) -> None:
    """A numeral follows its sentence with no space, so that it cannot begin a line."""
    siblings, index = note.parent.children, note.parent.index(note)
    while index and isinstance(text := siblings[index - 1], nodes.Text):
        index -= 1
        note.parent[index] = nodes.Text(text.rstrip())
        if text.strip():
            break


def setup(app: Sphinx) -> None:
    app.add_transform(SetNotes)
