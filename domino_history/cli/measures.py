"""`compare --measure`: what the differences between rulesets do to the game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from domino_history.cli.figures import in_words
from domino_history.cli.terminal import Screen, table
from domino_history.rules import Ruleset
from domino_history.text import listed

if TYPE_CHECKING:
    from domino_history.analysis.studies import Effect, Study

NARROWEST_TABLE = 70


def study_of(pairs: Sequence[tuple[Ruleset, Ruleset]], seed: int) -> "Study":
    from domino_history.analysis.studies import measure
    from domino_history.cli.progress import progress

    with progress("Measuring") as advance:
        return measure(pairs, seed, progress=advance)


def tell_study(out: Screen, study: "Study") -> None:
    from domino_history.analysis.studies import METRICS

    out.heading("What the changes do", "bold underline")
    for effect in study.effects:
        _tell_effect(out, effect)
    out.say()
    for name, metric in METRICS.items():
        if any(name in effect.differences for effect in study.effects):
            out.say(f"{metric.label}: {metric.meaning}.", "dim", lead="- ")
    out.heading(f"{study.method} A share changes by percentage points.", "dim")


def _tell_effect(out: Screen, effect: "Effect") -> None:
    from domino_history.analysis.studies import METRICS

    out.heading(f"From {effect.before.ruleset.label} to {effect.after.ruleset.label}")
    out.say(effect.seating or f"Both for {effect.before.ruleset.players} players.", "yellow" * bool(effect.seating))
    out.say(f"Changed: {listed([rule.name for rule in effect.rules] or ['nothing that bears on play'])}.")
    out.say()
    rows = table("", "Before", "After", "Change", "95% interval", justify="right")
    for name, difference in effect.differences.items():
        metric = METRICS[name]
        before, after = (metric.written(game.figures[name].mean, fine=True) for game in (effect.before, effect.after))
        change, interval = in_words(difference, share=metric.share, change=True)
        if out.columns >= NARROWEST_TABLE:
            rows.add_row(metric.label, before, after, change, interval)
        else:
            out.say(f"{metric.label}: {before} to {after}")
            out.say(f"change {change} ({interval})", "dim", indent=2)
    if rows.rows:
        out.draw(rows)
    if effect.caveat:
        out.heading(effect.caveat, "yellow")
