"""Each run is a process of its own, with a cache folder of its own, compiling a small function."""

import os
import shutil
import subprocess
import sys
from functools import cache

import pytest

from domino_history.engine.kernel.packing import add_plays
from domino_history.engine.kernel.rng import MASK_63, product, scramble
from domino_history.files import PACKAGE
from domino_history.jit.compiler import compiled
from domino_history.jit.native import to_native

SCRIPT = """
from domino_history.jit.compiler import compiled
from helper import double

def entry(number):
    return double(number) + 1

print(compiled(entry).is_cached, compiled(entry)(20))
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    (tmp_path / "helper.py").write_text("def double(number):\n    return 2 * number\n")
    places = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "HOME": str(tmp_path / "cache")}
    return lambda folder=tmp_path: subprocess.Popen(
        [sys.executable, "-B", "script.py"], cwd=folder, env=os.environ | places, stdout=subprocess.PIPE, text=True
    )


def said(process):
    return process.communicate()[0].strip()


def test_code_is_compiled_once_heals_when_damaged_and_follows_its_sources(start, tmp_path):
    together = [start(), start()]
    assert [said(process).split()[1] for process in together] == ["41", "41"]
    [code] = tmp_path.rglob("*.nbc")
    written = code.stat().st_mtime_ns
    assert (said(start()), code.stat().st_mtime_ns) == ("True 41", written)

    code.write_bytes(code.read_bytes()[:500] + bytes(200) + code.read_bytes()[700:])
    assert [said(start()), said(start())] == ["False 41", "True 41"]

    (tmp_path / "helper.py").write_text("def double(number):\n    return 3 * number\n")
    assert said(start()) == "False 61"
    assert {path.name for path in tmp_path.iterdir()} == {"cache", "helper.py", "script.py"}


def test_the_same_sources_in_another_place_are_not_compiled_again(start, tmp_path):
    for install in ("one", "other"):
        shutil.copytree(PACKAGE, tmp_path / install / PACKAGE.name)
        for name in ("script.py", "helper.py"):
            shutil.copy(tmp_path / name, tmp_path / install)
    assert [said(start(tmp_path / install)) for install in ("one", "other")] == ["False 41", "True 41"]
    assert len([*tmp_path.rglob("*.nbc")]) == 1


def test_it_works_with_nowhere_to_keep_a_cache(start, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert said(start()) == "False 41"


def test_settings_meant_for_other_programs_do_not_stop_it(start, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    monkeypatch.setenv("NUMBA_CACHE_LOCATOR_CLASSES", "InTreeCacheLocator")
    assert [said(start()), said(start())] == ["False 41", "True 41"]
    assert not (tmp_path / "__pycache__").exists()


def arithmetic(moves, bits):
    found = add_plays(moves, 1, 1, 6, bits & 0xFFFF)
    return found, bits.bit_count(), bits.bit_length(), product(bits, MASK_63 - 4), scramble(bits)


@pytest.mark.parametrize("bits", [0, 1, 0b1011, 0b1111000, 0xFFFF, 0x8000, MASK_63])
def test_the_stand_ins_agree_with_python(bits):
    plain, native = [0] * 20, to_native([0] * 20)
    answers = arithmetic(plain, bits)
    assert compiled(arithmetic)(native, bits) == answers
    assert list(native[: answers[0]]) == plain[: answers[0]]


@cache  # once collected, Numba's functions leave dead proxies, over which a Sphinx extension trips
def a_programs_own():
    numba = pytest.importorskip("numba")
    larger = numba.njit(lambda a, b: max(a, b))
    return larger, numba.njit(lambda a: larger(a, 3) + 1)


def test_a_programs_own_numba_functions_still_compile_after_ours():
    larger, caller = a_programs_own()
    assert compiled(arithmetic)(to_native([0] * 20), 0b1011) == arithmetic([0] * 20, 0b1011)
    assert (caller(5), larger(1, 2)) == (6, 2)
