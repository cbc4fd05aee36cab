"""The button that keeps the whole book for reading offline."""

from domino_history.sphinxext.registry import BookDirective, Output, directive


@directive("keep-book", assets=("keep-book.js",))
def _keep_book(call: BookDirective) -> Output:
    return call.render()
