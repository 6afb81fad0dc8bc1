"""The section on the rollouts that are lost or cut, which may be more common in one language than in another."""

import functools
from collections.abc import Iterator

from vlajax.agents.report.results import BenchmarkResults
from vlajax.agents.report.serving import counts_by_language
from vlajax.report.blocks import Block, Heading
from vlajax.report.tables import Table
from vlajax.retention.links import CUT, LOST

_NOTE = (
    "A lost rollout ended in an error. It is in no figure, and the same command runs it again. A cut rollout reached "
    "the limit on its length. The last column has the commonest causes, each with its count."
)


def sentences(results: BenchmarkResults) -> Iterator[str]:
    """Says how many rollouts of each language are lost, and how many are cut."""
    if where := counts_by_language(results, lambda cell: cell["errors"]):
        yield f"Lost rollouts, which are in no figure: {where}."
    if where := counts_by_language(results, lambda cell: cell["truncated"]):
        yield f"Rollouts that were cut at a limit: {where}."


def section(results: BenchmarkResults) -> Iterator[Block]:
    """A table with a row for each variant and language that has a lost or a cut rollout."""
    rows = []
    for variant in results.variants:
        for cell in results.by_language(variant):
            if cell["errors"] or cell["truncated"]:
                link = functools.partial(results.link(variant), language=cell["language"])
                counts = (
                    link(f"{cell['episodes'] + cell['errors']:,}"),
                    link(f"{cell['errors']:,}", cell["errors"], outcome=LOST),
                    link(f"{cell['truncated']:,}", cell["truncated"], remarks=CUT),
                )
                causes = "; ".join(f"{cause} ({count:,})" for cause, count in cell.get("causes", {}).items())
                rows.append([cell["language"], results.name(variant), *counts, causes])
    if rows:
        header = ["Language", "Condition", "Rollouts", "Lost", "Cut", "Causes"]
        yield Heading("Rollouts that did not finish")
        yield Table("Lost and cut rollouts", header, rows, [_NOTE], words=[1, 5])
