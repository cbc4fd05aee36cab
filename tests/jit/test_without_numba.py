"""Each run is a process in which Numba, llvmlite and NumPy cannot be imported."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

import domino_history as dh
from domino_history.text import say

LIBRARIES = ("numba", "llvmlite", "numpy")
NOTICE = say("analysis.uncompiled") + "\n"
ABSENT = f"import sys; sys.modules.update(dict.fromkeys({LIBRARIES}))"
BROKEN = "import sys; sys.modules['llvmlite'] = None"

# Whether a run is long goes by the clock, so the tests settle it. Two cores bring in the worker processes.
SET_UP = """
import json, domino_history as dh
from domino_history.analysis import simulation, solver
from domino_history.jit import compiler
simulation.cores = lambda: 2
compiler.LOADING = compiler.COMPILING = {wait}
"""


def run(block, wait, script, tmp_path):
    """From a file with no guard for `__main__`, as a user might write it."""
    path = tmp_path / "script.py"
    path.write_text(block + SET_UP.format(wait=wait) + script)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, path], capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return done.stdout, done.stderr


@pytest.mark.parametrize("block", [ABSENT, BROKEN], ids=["absent", "broken"])
def test_long_runs_give_the_same_figures_and_one_notice(block, tmp_path):
    script = """
hands = dh.simulate("1914-block", 300, bots=["tactician", "random"])
matches = dh.simulate("1762-cards", matches=5, jobs=1)
print(json.dumps([hands.as_json(), matches.as_json(), dh.Hand("1801-strutt", seed=1).suggest().code]))
"""
    out, err = run(block, 0, script, tmp_path)
    assert json.loads(out) == [
        dh.simulate("1914-block", 300, bots=["tactician", "random"]).as_json(),
        dh.simulate("1762-cards", matches=5).as_json(),
        dh.Hand("1801-strutt", seed=1).suggest().code,
    ]
    assert err == NOTICE


def test_the_solver_searches_the_same_nodes(tmp_path):
    script = """
solver.solutions._SMALL, solver.searcher._SLICE = 10, 100
print([dh.solve(dh.Hand("1914-block", seed=seed)).as_json() for seed in range(3)])
"""
    (plain, notice), (compiled, silence) = (run(block, 0, script, tmp_path) for block in (ABSENT, ""))
    assert (plain, notice, silence) == (compiled, NOTICE, "")


def test_short_commands_work_in_silence(tmp_path):
    match = dh.Match("1914-block", seed=1)
    match.deal()
    match.save(tmp_path / "position.yaml")
    script = f"""
from domino_history.cli.app import run
assert run(["simulate", "1762-cards", "--hands", "20", "--json"]) == 0
assert run(["solve", {str(tmp_path / "position.yaml")!r}, "--json"]) == 0
"""
    out, err = run(ABSENT, 1e9, script, tmp_path)
    assert out == run("", 1e9, script, tmp_path)[0]
    assert NOTICE not in err


def test_a_worker_that_dies_costs_no_trial(tmp_path):
    script = """
from domino_history.analysis import batches
batches.serve.__module__ = "no_such_module"
print(json.dumps(dh.simulate("1914-block", 100).as_json()))
"""
    assert json.loads(run(ABSENT, 0, script, tmp_path)[0]) == dh.simulate("1914-block", 100).as_json()


@pytest.mark.parametrize(
    ("system", "machine", "other", "has_wheels"),
    [
        ("linux", "x86_64", {}, True),
        ("linux", "aarch64", {"python_version": "3.15"}, True),
        ("darwin", "arm64", {}, True),
        ("win32", "AMD64", {}, True),
        ("win32", "ARM64", {"python_version": "3.12"}, True),
        ("win32", "ARM64", {}, False),
        ("win32", "ARM64", {"python_version": "3.15"}, False),
        ("win32", "x86", {}, False),
        ("darwin", "x86_64", {}, False),
        ("linux", "i686", {}, False),
        ("linux", "armv7l", {}, False),
        ("freebsd14", "arm64", {}, False),
        ("linux", "x86_64", {"platform_version": "#1-Alpine SMP PREEMPT_DYNAMIC"}, False),
        ("linux", "x86_64", {"python_version": "3.16"}, False),
        ("linux", "x86_64", {"implementation_name": "pypy"}, False),
    ],
)
def test_numba_is_required_only_where_it_has_wheels(system, machine, other, has_wheels):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    usual = {"implementation_name": "cpython", "python_version": "3.11", "platform_version": "#1 SMP"}
    environment = usual | {"sys_platform": system, "platform_machine": machine} | other
    markers = [each.marker for each in map(Requirement, project["dependencies"]) if each.name in LIBRARIES]
    assert {marker.evaluate(environment) for marker in markers} == {has_wheels}
