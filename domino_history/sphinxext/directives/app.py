"""An interactive part of the book, which Python drives in the reader's browser."""

from domino_history.files import PACKAGE
from domino_history.sphinxext.assets import use_assets
from domino_history.sphinxext.markup import render
from domino_history.sphinxext.registry import BookDirective, Output, directive

APP_ASSETS = ("play/app.css", "play/start.js")


@directive("app", arguments=1, assets=APP_ASSETS)
def _app(call: BookDirective) -> Output:
    """The template `KIND.html`, with the styles `KIND.css` and `KIND-*.css`."""
    kind, styles = call.arguments[0], PACKAGE / "web" / "static" / "play"
    for path in (*styles.glob(f"{kind}.css"), *sorted(styles.glob(f"{kind}-*.css"))):
        use_assets(call.env, f"play/{path.name}")
    return render(kind, directive=call)
