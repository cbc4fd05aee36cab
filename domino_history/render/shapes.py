"""Pieces as SVG elements, with each shape defined once."""

from domino_history.render.layout import Box, Place
from domino_history.render.looks import HALF, STYLES, pips
from domino_history.render.markup import Markup, element
from domino_history.rules import Look


class PieceShapes:
    """Draws pieces in one look, with `<use>`. Pictures on one page can share one copy of the `definitions`."""

    def __init__(self, look: Look, key: str) -> None:
        self.look = look
        self._key = key
        self._shapes: dict[str, str] = {}

    def piece(self, halves: tuple[int, int] | None, place: Place, *extra: object, **attributes: object) -> Markup:
        """The near half comes first. With no halves, the piece lies face down."""
        style, centre = STYLES[self.look], place.centre * HALF
        dots = [
            self._use(str(number), f"<path {pips(number, self.look)}/>", f' x="{x}"')
            for number, x in zip(halves or (0, 0), (-HALF // 2, HALF // 2), strict=True)
            if number
        ]
        body = self._use("face", style.face) if halves else self._use("back", style.back)
        transform = f"translate({centre.real:g} {centre.imag:g})" + f"rotate({place.degrees})" * bool(place.degrees)
        return element("g", body, dots, extra, transform=transform, **attributes)

    def definitions(self) -> Markup:
        """The shapes that have been used so far."""
        shapes = "".join(f'<g id="{self._key}-{name}">{shape}</g>' for name, shape in self._shapes.items())
        return element("defs", Markup(shapes))

    def _use(self, name: str, shape: str, position: str = "") -> Markup:
        self._shapes[name] = shape
        return Markup(f'<use href="#{self._key}-{name}"{position}/>')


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
