"""What a comparison says of its runs, beside the figures."""

from collections.abc import Iterator, Sequence

from vlajax.comparing.compatibility import method_changes, other_changes
from vlajax.comparing.pairs import Pair, Side
from vlajax.comparing.schema import PairEntry, RunEntry
from vlajax.evaluation.report.problems import problems
from vlajax.languages.instructions import MODEL_TRANSLATED


def run_entry(side: Side) -> RunEntry:
    """Says what a run is, and how complete it is."""
    lacking = side.results.shortfall()
    return {
        "label": side.label,
        "folders": [str(shard.path) for shard in side.run.shards],
        "policy": side.results.about.get("policy_name", ""),
        "fingerprint": side.run.shards[0].settings["policy"],
        "seed": side.seed,
        "episodes": len(side.counted),
        "lost": lacking.lost,
        "missing": lacking.missing,
    }


def pair_entry(pair: Pair) -> PairEntry:
    """Says how a later run is compared with the first, and what else differs between them."""
    first, later = pair.first.run, pair.later.run
    why = f"{first.label} and {later.label} are compared unpaired, because {pair.why_unpaired}."
    return {
        "run": later.label,
        "against": first.label,
        "paired": pair.paired,
        "why_unpaired": None if pair.paired else why,
        "same_policy": first.shards[0].settings["policy"] == later.shards[0].settings["policy"],
        "left_out": list(pair.left_out()),
        "other_settings": method_changes(first, later),
        "warnings": list(other_changes(first, later)),
    }


def warnings(sides: Sequence[Side]) -> list[str]:
    """Returns the warnings that head each run's own report."""
    return [f"The report of {side.label} warns: {problem}" for side in sides for problem in problems(side.results)]


def notes(sides: Sequence[Side]) -> list[str]:
    """Returns each note on the policies and the instructions once, after its runs' labels unless all runs have it."""
    by_run = {side.label: list(_notes(side)) for side in sides}
    holders = {note: [run for run in by_run if note in by_run[run]] for lines in by_run.values() for note in lines}
    return [note if len(runs) == len(sides) else f"{', '.join(runs)}: {note}" for note, runs in holders.items()]


def _notes(side: Side) -> Iterator[str]:
    about = side.results.about
    yield from about.get("policy_notes", ())
    if translated := [code for code, source in about.get("sources", {}).items() if source == MODEL_TRANSLATED]:
        yield f"The instructions in {', '.join(translated)} are model-translated."
    yield from about.get("caveats", ())
