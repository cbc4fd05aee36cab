"""How soon a change is measured, in the laboratory and by `compare`: `python -m benchmarks.measuring [SITE]`."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.rows import HEADING, Row

CHANGES = {
    "1762-cards": ("deal=4", "stuck=draw"),
    "1780-twenty-eight": ("stuck=draw-and-pass",),
    "1914-matadore": ("deal=5",),
    "modern-six-love": ("deal=6",),
    "modern-mexican-train": ("deal=9",),
}

# Each clock stops in the frame that shows the result. The worker's replies are timed too.
CHANGE = """async (fragment) => {
  const lab = document.querySelector("[data-domino-lab]"), start = performance.now(), waits = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const [sent, { action }] = [performance.now(), JSON.parse(message.request)];
    const answered = () => waits.push(performance.now() - sent);
    if (action === "advance") this.addEventListener("message", answered, { once: true });
    post.call(this, message);
  };
  const until = async (isShown) => {
    while (!isShown()) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  const blocks = () => lab.querySelector("[data-figure=blocked]").dataset.low, before = blocks();
  location.hash = fragment;
  const first = await until(() => blocks() && blocks() !== before);
  return { first, last: await until(() => lab.matches("[data-state=measured]")), waits };
}"""


def _row(work: str, times: list[float], target: float | None = None) -> Row:
    measured = f"{median(times):,.0f} ms; the worst of {len(times)}, {max(times):,.0f}"
    return Row(work, measured, "", f"{target:,} ms" if target else "", not target or max(times) <= target)


def on_the_command_line() -> Iterator[Row]:
    times = []
    for game, changes in CHANGES.items():
        what_ifs = (word for change in changes for word in ("--set", change))
        command = [sys.executable, "-m", "domino_history", "compare", game, *what_ifs, "--measure", "--json"]
        with TemporaryDirectory() as cache:
            environment, started = os.environ | {"XDG_CACHE_HOME": cache}, perf_counter()
            with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
                assert process.stderr and any(b"%" in line for line in process.stderr)
                times.append((perf_counter() - started) * 1000)
                process.send_signal(signal.SIGINT)
                process.communicate()
    yield _row("`compare --measure`: first figures, with nothing compiled", times, 2000)


def in_the_laboratory(site: str | None = None) -> Iterator[Row]:
    from benchmarks.browser import chromium, served  # needs Playwright

    found = []
    with served(site) as address, chromium() as browser:
        for game, changes in CHANGES.items():
            page = browser.new_page(viewport={"width": 375, "height": 812})
            page.goto(f"{address}lab.html#ruleset={game}")
            page.wait_for_selector("[data-state=measured]", timeout=120_000)
            found.append(page.evaluate(CHANGE, "&set=".join([f"ruleset={game}", *changes])))
            page.close()
    yield _row("Laboratory: first figures after a change", [each["first"] for each in found], 1000)
    yield _row("Laboratory: final figures", [each["last"] for each in found])
    yield _row("Laboratory: one slice of play", [wait for each in found for wait in each["waits"]], 100)


if __name__ == "__main__":
    print(HEADING, *in_the_laboratory(*sys.argv[1:]), sep="\n")
