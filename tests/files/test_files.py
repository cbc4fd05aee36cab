import sys

import pytest

from domino_history.errors import FileError
from domino_history.files import collecting_faults, reading, save, tree

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


def parse(content):
    with collecting_faults():
        return reading.parse(content, "f")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "f:1: the file is empty"),
        ("a: 1\n---\nb: 2", "f:3: a second document"),
        ("[" * 22 + "]" * 22, "f:1: nested more deeply than the limit"),
        ("[" * 100_000, "f:1: .*nest"),
        (LAUGHS, "f:7: with its aliases expanded"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "f:2: with its aliases expanded"),
        ("a: &a [*a]", r"f:1: \*a names nothing"),
        ("a: 1\nA: 2", "f:2: the key 'A' is repeated"),
        ("? [a]\n: 1", "f:1: a key must be plain text"),
        ("[" + "x," * tree.MAX_NODES + "]", "f: the file passes the limit of 1,000,000 values"),
        ('a: 1\nb: "\\U00110000"', "f:2: not valid YAML"),
        ('a: 1\nb: "\\UFFFFFFFF"', "f:2: not valid YAML"),
        (f"%YAML 1.{'1' * 5000}\n---\na: 1", "f:1: not valid YAML"),
        ("a:\n\tb: 1", "f:2: a tab is used as indent"),
        ("a:\n  b: 1\n  \tc: 2", "f:3: a tab is used as indent"),
        ("a: 1\nnote: He says: pass\n", "f:2: text with a colon in it must be quoted"),
        ("- note: As follows:\r\n  b: 1", "f:1: text with a colon in it must be quoted"),
        ("a: b  # c: d\n  e: f", "f:2: not valid YAML"),
        ("#" * (tree.MAX_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(content, message, either_parser):
    with pytest.raises(FileError, match=message):
        parse(content)


def test_aliases_work_and_tags_do_nothing():
    assert parse("a: &x [1]\nb: *x\nc: !!python/name:os.system d") == {"a": ["1"], "b": ["1"], "c": "d"}


def test_the_largest_record_is_inside_the_limits():
    pieces = "".join(f"  - {a}-{b}\n" for a in range(16) for b in range(a + 1))
    hand = f"- stock:\n{pieces}  moves:\n{pieces}" + "  - draw\n" * 70
    assert len(parse(hand * 1000)) == 1000


def test_a_save_keeps_what_is_there(tmp_path):
    path = tmp_path / "é.yaml"
    save(path, "first")
    with pytest.raises(FileError, match="already there"):
        save(path, "second")
    assert path.read_text() == "first"
    save(path, "third", replace=True)
    assert [p.read_text() for p in tmp_path.iterdir()] == ["third"]


def test_an_interrupted_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    save(tmp_path / "a", "old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(FileError, match="No space left"):
        save(tmp_path / "a", "new", replace=True)
    assert [p.read_text() for p in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(sys.platform == "win32", reason="its permissions and links work otherwise")
def test_a_replaced_file_stays_private_and_linked(tmp_path):
    private, link = tmp_path / "private", tmp_path / "link"
    private.touch(0o600)
    link.symlink_to(private)
    save(link, "new", replace=True)
    assert (private.read_text(), private.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o600, True)
