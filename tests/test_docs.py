"""The examples in the README and the manual, run as a reader would: in the order of the page, in an empty folder.

- A `yaml` block whose first line is `# NAME.yaml` is saved under that name.
- A `python` block is run. One that is written as a session, with `>>>`, must give the answers that it shows.
- In a `console` block, each `$ domino-history …` is run, and must print the lines shown beneath it, however they are
  spaced; `…` stands for what is left out. A command that is meant to fail ends with `# exits with N`. `book` is left to
  browser/test_user_games.py, since it takes a minute.
"""

import doctest
import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "book" / "manual").glob("*.md"))]


def examples(text):
    """The language, text and first line of each block that can be run."""
    blocks = (token for token in MarkdownIt().parse(text) if token.type == "fence")
    return [
        (b.info.strip(), b.content, b.map[0] + 1) for b in blocks if b.info.strip() in ("yaml", "python", "console")
    ]


def run_page(text, name):
    namespace = {"__name__": "__main__"}
    for language, content, line in examples(text):
        if language == "python":
            run_python(content, namespace, name, line)
        elif language == "console":
            for example in re.split(r"^\$ ", content, flags=re.MULTILINE)[1:]:
                run_command(*example.split("\n", 1))
        elif named := re.match(r"# (\S+\.yaml)\n", content):
            Path(named[1]).write_text(content, encoding="utf-8")


def run_python(code, namespace, name, line):
    if not code.startswith(">>>"):
        exec(compile("\n" * line + code, name, "exec"), namespace)
        return
    session = doctest.DocTestParser().get_doctest(code, namespace, name, name, line)
    assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session, clear_globs=False).failed
    namespace.update(session.globs)


def run_command(command, shown):
    if not command.startswith("domino-history") or command.startswith("domino-history book"):
        return
    failure = re.search(r"# exits with (\d+)$", command)
    done = subprocess.run(
        command,
        shell=True,
        env=os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"], "COLUMNS": "80"},
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert done.returncode == (int(failure[1]) if failure else 0), f"{command}\n{done.stdout}"
    assert "Traceback" not in done.stdout
    rest = " ".join(done.stdout.split())
    for passage in filter(None, (" ".join(part.split()) for part in re.split("[\n…]", shown))):
        assert passage in rest, f"{command}\n{done.stdout}"
        rest = rest.partition(passage)[2]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", [p for p in PAGES if examples(p.read_text(encoding="utf-8"))], ids=lambda p: p.name)
def test_the_examples_work(page):
    run_page(page.read_text(encoding="utf-8"), str(page))


@pytest.mark.parametrize(
    "wrong",
    [
        "```console\n$ domino-history show nonsense\n```",
        "```console\n$ domino-history list\nmodern-draw\n1762-cards\n```",
        "```console\n$ domino-history list  # exits with 1\n```",
        "```python\nassert 1762 > 1780\n```",
        "```python\n>>> 6 + 4\n11\n```",
    ],
)
def test_a_wrong_example_is_caught(wrong):
    with pytest.raises(AssertionError):
        run_page(wrong, "page")
