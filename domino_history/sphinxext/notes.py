"""Citations in prose: a numeral in the sentence, and the notes in small type where the passage ends."""

from itertools import count, groupby

from docutils import nodes
from markupsafe import Markup
from sphinx.transforms import SphinxTransform

from domino_history.archive.claims import Claim
from domino_history.archive.sources import Citation, Status
from domino_history.sphinxext.markup import anchor, render


class Note(nodes.Inline, nodes.Element):
    """Holds a `citation`, and the `claim` that makes it or None."""


class NumberNotes(SphinxTransform):
    """Docutils' footnotes would not share an entry, or show a claim's status."""

    default_priority = 700  # before the citations are counted

    def apply(self, **_: object) -> None:
        self.anchored: set[str] = set()
        numbers, notes = count(1), list(self.document.findall(Note))
        touching = {note: _strip_space_before(note) for note in notes}
        for _section, passage in groupby(notes, key=lambda note: _block(note).parent):
            numbered = {next(numbers): note for note in passage}
            last = _block(numbered[max(numbered)])
            last.parent.insert(last.parent.index(last) + 1, render("notes", notes=_merged(numbered)))
            for number, note in numbered.items():
                mark = {"target": self._target(note["claim"]), "touches": touching[note], "citation": note["citation"]}
                note.replace_self(render("note-mark", number=number, **mark))

    def _target(self, claim: Claim | None) -> Markup:
        """The timeline links to the place where a claim's own chapter first tells it."""
        if not claim or claim.chapter != self.env.docname or claim.id in self.anchored:
            return Markup()
        self.anchored.add(claim.id)
        return anchor(f"told-{claim.id}", claim.text)


def _merged(notes: dict[int, Note]) -> dict[tuple[Status | None, Citation], dict[int, Claim | None]]:
    """Notes that read alike share an entry."""
    merged: dict[tuple[Status | None, Citation], dict[int, Claim | None]] = {}
    for number, note in notes.items():
        claim = note["claim"]
        merged.setdefault((claim and claim.status, note["citation"]), {})[number] = claim
    return merged


def _block(node: nodes.Element) -> nodes.Element:
    """The paragraph, list or table of a section that holds the node."""
    return node if isinstance(node.parent, nodes.section | nodes.document) else _block(node.parent)


def _strip_space_before(note: Note) -> bool:
    """Remove the space before a note, so that it cannot begin a line. Returns whether it then touches another."""
    for index in reversed(range(note.parent.index(note))):
        before = note.parent[index]
        if not isinstance(before, nodes.Text):
            return isinstance(before, Note)
        note.parent[index] = nodes.Text(before.rstrip())
        if before.strip():
            break
    return False
