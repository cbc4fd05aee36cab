"""Pieces as SVG elements, with each shape defined once."""

from domino_history.engine import UNSEEN
from domino_history.render.layout import Box, Place
from domino_history.render.looks import HALF, half, style_of
from domino_history.render.markup import Markup, element
from domino_history.rules import Look, Ruleset

MARK = "#e08a1e"


class PieceShapes:
    """Draws pieces in one look, with `<use>`. Pictures on one page can share one copy of the `definitions`."""

    def __init__(self, look: Look | Ruleset, key: str) -> None:
        self._style = style_of(look)
        self._key = key
        self._shapes: dict[str, str] = {}

    def piece(self, halves: tuple[int, int] | None, place: Place, *extra: object, **attributes: object) -> Markup:
        """The near half comes first. With no halves, or `UNSEEN`, the piece lies face down."""
        style, halves = self._style, None if halves == UNSEEN else halves
        body = self.use("face", style.body + style.rule) if halves else self.use("back", style.back)
        marks = [self._half(halves, side, place) for side in (0, 1) if halves and halves[side]]
        return element("g", body, marks, extra, transform=_transform(place), **attributes)

    def _half(self, halves: tuple[int, int], side: int, place: Place) -> Markup:
        number, x, kind = halves[side], HALF * side - HALF // 2, self._style.halves
        is_special = kind == "chinese" and halves == (6, 6)
        # A numeral stays upright, or 6 would be 9. Chinese pips are set from the tip inwards.
        turn = -place.degrees if kind == "numerals" else 180 * side if kind == "chinese" else 0
        name, shape = str(number) * (1 + is_special), half(number, self._style, is_special)
        return self.use(name, shape, x=x, transform=f"rotate({turn} {x} 0)" if turn else None)

    def definitions(self) -> Markup:
        """The shapes that have been used so far."""
        shapes = "".join(f'<g id="{self._key}-{name}">{shape}</g>' for name, shape in self._shapes.items())
        return element("defs", Markup(shapes))

    def use(self, name: str, shape: str, **attributes: object) -> Markup:
        self._shapes[name] = shape
        return Markup(element("use", href=f"#{self._key}-{name}", **attributes).removesuffix("></use>") + "/>")


def units(point: complex) -> tuple[str, str]:
    """A point's x and y as a picture has them."""
    return f"{round(point.real * HALF, 1):g}", f"{round(point.imag * HALF, 1):g}"


def _transform(place: Place) -> str:
    return f"translate({' '.join(units(place.centre))})" + f"rotate({place.degrees})" * bool(place.degrees)


def newest_mark(place: Place) -> Markup:
    return outline(fill="none", stroke=MARK, stroke_width=2.4, class_="dh-newest", transform=_transform(place))


def outline(**attributes: object) -> Markup:
    """The edge of a piece, to mark one or to show where one would go."""
    return element("rect", x=-HALF, y=-HALF // 2, width=2 * HALF, height=HALF, **({"rx": 3} | attributes))


def picture(box: Box, label: str, *children: object, scale: int = 28, **attributes: object) -> Markup:
    """An `svg` element, with `scale` pixels to a half unless a style sheet says otherwise. No label hides it."""
    described = {"role": "img", "aria_label": label} if label else {"aria_hidden": "true"}
    size = {"viewBox": view_box(box), "width": round(box.width * scale), "height": round(box.height * scale)}
    return element("svg", children, **(size | described | attributes))


def view_box(box: Box) -> str:
    return " ".join(f"{length * HALF:g}" for length in (box.left, box.top, box.width, box.height))
