"""Decorators that make a function a directive or a role, whose errors are reported at its place in the chapter."""

from collections.abc import Callable, Iterable
from typing import Any

from docutils import nodes
from sphinx.util.docutils import ReferenceRole, SphinxDirective

from domino_history.errors import DominoError, UsageError
from domino_history.rules import Game
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.games import all_games, game_named
from domino_history.sphinxext.markup import render
from domino_history.text import say

Output = nodes.Node | Iterable[nodes.Node]


class BookDirective(SphinxDirective):
    final_argument_whitespace = True
    assets: tuple[str, ...] = ()
    """The files of `static/` that it needs on its page."""

    def make(self) -> Output:
        raise NotImplementedError

    def render(self, **values: object) -> nodes.Node:
        """The template that is named like this directive, which it has as `directive`."""
        return render(self.name.removeprefix("domino-"), directive=self, **values)

    def run(self) -> list[nodes.Node]:
        use_assets(self.env, *self.assets)
        try:
            made = self.make()
            return [made] if isinstance(made, nodes.Node) else list(made)
        except DominoError as error:
            raise self.error(str(error)) from None

    @property
    def game(self) -> Game:
        """The game that the first argument names."""
        return game_named(self.config, self.arguments[0])

    @property
    def games(self) -> list[Game]:
        """The games that the arguments name."""
        return [game_named(self.config, name) for name in " ".join(self.arguments).split()]

    @property
    def all_games(self) -> list[Game]:
        return all_games(self.config)

    def section(self, anchor: str, title: str, *content: nodes.Node) -> nodes.section:
        """A section that stands in the page's table of contents."""
        section = nodes.section("", nodes.title(title, title), *content, ids=[anchor])
        self.state.document.set_id(section)
        return section


class BookRole(ReferenceRole):
    """Takes `target`, or `the words to show <target>`."""

    def __init__(self, make: Callable[["BookRole"], nodes.Node]) -> None:
        self.make = make

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            return [self.make(self)], []
        except DominoError as error:
            message = self.inliner.reporter.error(str(error), line=self.lineno)
            return [self.inliner.problematic(self.rawtext, self.rawtext, message)], [message]

    def title_or(self, default: str) -> str:
        return self.title if self.has_explicit_title else default


DIRECTIVES: dict[str, type[BookDirective]] = {}
ROLES: dict[str, BookRole] = {}


def directive(name: str, arguments: int = 0, **settings: Any) -> Callable[[Callable[[BookDirective], Output]], None]:
    """Make a function `{domino-NAME}`. The settings are those of a docutils directive, such as `has_content`."""

    def register(make: Callable[[BookDirective], Output]) -> None:
        DIRECTIVES[name] = type(name, (BookDirective,), {"make": make, "required_arguments": arguments, **settings})

    return register


def template_directive(name: str, arguments: int = 0, **values: object) -> None:
    """Make the template `NAME.html`, with these values, the directive `{domino-NAME}`."""
    directive(name, arguments)(lambda call: call.render(**values))


def role(name: str) -> Callable[[Callable[[BookRole], nodes.Node]], None]:
    """Make a function the role `{NAME}`."""
    return lambda make: ROLES.update({name: BookRole(make)})


def split_at_colon(text: str, example: str) -> tuple[str, str]:
    first, _, second = " ".join(text.split()).partition(": ")
    if not second:
        raise UsageError(say("site.mistake.syntax", text=text, examples=[repr(example)]))
    return first, second
