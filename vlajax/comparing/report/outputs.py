"""Writes a comparison's files: its JSON, its page, and its tables and figures for a paper."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from vlajax.comparing.pairs import Pair
from vlajax.comparing.report import details, episodes, findings, tables
from vlajax.comparing.report.chart import chart
from vlajax.comparing.schema import Comparison
from vlajax.comparing.stored import PAGE, SUMMARY
from vlajax.evaluation.report.evidence import joined
from vlajax.io import writing
from vlajax.report import export, html
from vlajax.report.blocks import Block, Findings, Heading, Text
from vlajax.report.shortfall import Shortfall
from vlajax.report.tables import Table

_HOW = (
    "A difference is worked out within each task and then averaged over the tasks, so every task weighs the same. Its "
    "p-value comes from flipping the signs of the tasks' differences. Holm's p corrects it for the number of "
    "languages in a language's row, and for the number of later runs in a row for several languages. A difference that "
    "is not significant does not show that the runs are equal: its interval says how large it may be."
)
_PAIRED = (
    "Paired runs are compared on the episodes for which both have a result. These start from the same initial state."
)
_UNPAIRED = (
    "Unpaired runs are compared by each task's mean in each run, with equal weights for the languages. Chance in the "
    "initial states does not cancel, so the intervals are wider than those of paired runs."
)


def write_outputs(comparison: Comparison, pairs: Sequence[Pair], out: Path) -> None:
    """Writes the files, and removes those that an earlier comparison exported and this one does not."""
    blocks, runs = list(_blocks(comparison, pairs)), comparison["runs"]
    lost, missing = sum(run["lost"] for run in runs), sum(run["missing"] for run in runs)
    lacking = Shortfall(sum(run["episodes"] for run in runs) + lost + missing, lost, missing)
    writing.write_json(out / SUMMARY, comparison)  # It marks the folder as a comparison's, so it comes first.
    html.write(out / PAGE, f"vlajax comparison: {', '.join(run['label'] for run in runs)}", blocks)
    export.supersede(out, export.listed(out), export.write(out, blocks, lacking=lacking))


def _blocks(comparison: Comparison, pairs: Sequence[Pair]) -> Iterator[Block]:
    first, *later = (run["label"] for run in comparison["runs"])
    yield Heading(f"{joined(later)} against {first}, on {comparison['suite']}", 1)
    yield from (Text(warning, "warning") for warning in findings.warnings(comparison))
    more = findings.further(comparison, later[0]) if len(later) == 1 else ()
    yield Findings([*findings.headline(comparison), *more])
    yield from (Text(note, "note") for note in [*findings.caveats(comparison), *comparison["notes"]])
    yield Heading("Differences in success")
    yield from (chart(comparison), tables.main(comparison))
    if len(later) > 1:
        yield Heading("Each later run in words")
        for run in later:
            yield Findings([*findings.of_pair(comparison, run), *findings.further(comparison, run)])
    yield from episodes.section(pairs)
    sections = {
        "The tasks that differ most": [t for n, run in enumerate(later, 2) for t in details.tasks(comparison, run, n)],
        "Success in each run": [*details.side_by_side(comparison), *tables.by_language(comparison)],
        "Wrong tasks": tables.wrong_tasks(comparison),
        "The language gap": tables.gaps(comparison),
        "The route": [*tables.routes(comparison), *details.route_agreement(comparison)],
    }
    for title, shown in sections.items():
        if shown:
            yield Heading(title)
            yield from shown
    yield Heading("The runs, and how they are compared")
    yield _runs(comparison)
    yield Text(_HOW)
    yield from map(Text, dict.fromkeys(_PAIRED if pair.paired else _UNPAIRED for pair in pairs))
    absent = (row for key in ("wrong_tasks", "routes") for row in comparison[key] if row["difference"] is None)
    yield from (Text(reason, "note") for reason in dict.fromkeys(row["reason"] for row in absent) if reason)


def _runs(comparison: Comparison) -> Table:
    rows = [
        [
            *(run["label"], run["policy"], run["fingerprint"][:12], ", ".join(run["folders"]), str(run["seed"])),
            *(f"{count:,}" for count in (run["episodes"], run["lost"] + run["missing"])),
        ]
        for run in comparison["runs"]
    ]
    header = ["Run", "Policy", "Fingerprint", "Folder", "Evaluation seed", "Episodes", "Without a result"]
    return Table("", header, rows, words=[1, 2, 3], layout="wide")
