"""A user's bot, named as `FILE.py:FUNCTION`. Only the command line can name code, so only this layer loads any."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache, wraps
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from domino_history.bots.interface import Bot, checked_name
from domino_history.engine import Move, View
from domino_history.errors import BotError, Fault, FileError, UsageError, unknown
from domino_history.text import say


def named_bot(text: str) -> Bot:
    """A built-in bot's name, or a function from a file."""
    file, _, name = text.strip().rpartition(":")
    if text.strip().lower().endswith(".py"):
        raise UsageError(say("terminal.bot.no-function", file=text.strip()))
    if not file.lower().endswith(".py"):
        return checked_name(text)
    functions = {key: each for key, each in vars(_module(file)).items() if callable(each)}
    if name not in functions:
        raise FileError(Fault(unknown("function", name, functions), file))

    @wraps(functions[name])
    def bot(view: View) -> Move:
        with redirect_stdout(sys.stderr):  # what it prints must not get into the results
            move: Move = functions[name](view)
        return move

    bot.__name__ = name
    return bot


@cache
def _module(file: str) -> ModuleType:
    """As when it is run as a script, it can import its neighbours; but its `__name__` is not `__main__`."""
    path = Path(file).absolute()
    spec = spec_from_file_location(f"bots_in_{path.stem}", path)
    if not (path.is_file() and spec and spec.loader):
        raise FileError(Fault(say("terminal.bot.no-file"), file))
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(path.parent))
    try:
        with redirect_stdout(sys.stderr):
            spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        line = error.lineno if isinstance(error, SyntaxError) and error.filename == str(path) else _line(error, path)
        cause = traceback.format_exception_only(error)[-1].strip()
        raise FileError(Fault(say("terminal.bot.not-loaded", error=cause), file, line or 0)) from None
    return module


@contextmanager
def placing_errors(bots: str) -> Iterator[None]:
    """Give a bot's exception the line of its file at which it was raised."""
    try:
        yield
    except BotError as error:
        error.faults.pop()  # how to repeat it in Python
        for file in (text.strip().rpartition(":")[0] for text in bots.split(",")):
            if line := error.__cause__ and file and _line(error.__cause__, Path(file).absolute()):
                error.faults[0] = error.faults[0]._replace(file=file, line=line)
        raise


def _line(error: BaseException, path: Path) -> int | None:
    frames = traceback.extract_tb(error.__traceback__)
    return next((frame.lineno for frame in reversed(frames) if frame.filename == str(path)), None)
