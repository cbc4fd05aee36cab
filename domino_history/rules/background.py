"""What a rule file says of a game besides its rules: its other names, and where it was played."""

from dataclasses import dataclass

from domino_history.archive.sources import Citation
from domino_history.text import say


@dataclass(frozen=True)
class OtherName:
    name: str
    citation: Citation | None = None
    language: str = ""
    """A BCP 47 tag, by which a browser chooses the font and a screen reader the voice."""

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Place:
    name: str
    regions: tuple[str, ...]
    """The headings under which the index files it. The first is its place in the picture of the family."""
    published: bool = False
    """This is only where its rules were published: no source says where it was played."""
    citation: Citation | None = None
    note: str = ""

    def __str__(self) -> str:
        """`Paris`, or `published in London`."""
        return say("finder.place", place=self)
