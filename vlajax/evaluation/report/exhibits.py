"""The tables and figures of a run, by name. The page and the exported files both take them from here."""

import dataclasses
from collections.abc import Collection
from pathlib import Path
from typing import Self

from matplotlib.figure import Figure

from vlajax.evaluation.analysis import hotspots
from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.report import figures, method_tables, paper, run_tables, tuning, wording
from vlajax.methods.labels import CENTRED, Label
from vlajax.report import export
from vlajax.report.shortfall import Shortfall
from vlajax.report.tables import Table

_TUNING, _PUBLISHED = "tuning-", "published"
# Every name that `Exhibits.of` can give, but for the gates'. By these, exported files are told from a user's own.
_NAMES = (
    *("success", "between-methods", "controls", "tests", "tests-by-language", "routes", "methods", "claims"),
    *("ratio", "hotspots", "phases", "tuning-ceilings", "tuning-finalists", "tuning-settings"),
)


@dataclasses.dataclass(frozen=True)
class Exhibits:
    """Those of one suite. One that the run has nothing for is left out."""

    tables: dict[str, Table]
    figures: dict[str, Figure]

    @classmethod
    def of(cls, results: SuiteResults, summary: wording.Figures) -> Self:
        """Makes them all."""
        suite, counted, bank = results.suite, results.counted(), results.about("bank")
        tables = {
            "success": method_tables.success(summary, suite),
            "between-methods": method_tables.between_methods(summary, suite),
            "controls": method_tables.controls(summary, suite),
            "tests": run_tables.comparisons(summary, suite, pooled=True),
            "tests-by-language": run_tables.comparisons(summary, suite, pooled=False),
            "routes": run_tables.routes(summary, suite),
        }
        stepped = [method for method in results.methods if Label.parse(method).name != CENTRED]
        drawn = {
            "success": figures.success(wording.main_table(summary, suite)),
            "ratio": figures.ratio(counted, bank and bank["median_ratio"]),
            **{f"gate-{method}": figures.gate(counted, method, results.languages) for method in stepped},
        }
        if len(results.methods) > 1:
            tables["methods"] = method_tables.methods(summary, suite)
        if paper.applies(summary, suite):
            tables["claims"] = paper.claims_table(summary, suite)
        for found in wording.of_suite(summary, "hotspots", suite):
            tables |= hotspots.tables(found)
            drawn["hotspots"] = hotspots.figure(found)
        if tuned := results.about("tuning"):
            tables |= {_TUNING + name: table for name, table in tuning.tables(tuned).items()}
            drawn |= {_TUNING + name: figure for name, figure in tuning.figures(tuned).items()}
        return cls(
            {name: table for name, table in tables.items() if table.rows},
            {name: figure for name, figure in drawn.items() if figure},
        )

    def write(self, folder: Path, suite: str, lacking: Shortfall) -> set[Path]:
        """Exports them all, and gives the files' paths."""
        written = set()
        for name, table in self.tables.items():
            written |= export.write(folder, {f"{suite}-{name}": table}, {}, _lacking_in(name, lacking))
        for name, figure in self.figures.items():
            written |= export.write(folder, {}, {f"{suite}-{name}": figure}, _lacking_in(name, lacking))
        return written


def _lacking_in(name: str, lacking: Shortfall) -> Shortfall | None:
    """A tuning's exhibits do not rest on the run's episodes."""
    return None if name.startswith(_TUNING) else lacking


def across_suites(summary: wording.Figures) -> dict[str, Table]:
    """The tables of all suites together."""
    compared = any(paper.applies(summary, suite) for suite in wording.suites(summary))
    return {_PUBLISHED: paper.published_table(summary)} if compared else {}


def exported_files(folder: Path, groups: Collection[tuple[str, str]]) -> set[Path]:
    """The files in a folder that were exported for any of these pairs of a suite and a method."""
    names = {f"{suite}-{name}" for suite, method in groups for name in (*_NAMES, f"gate-{method}")}
    found = export.existing(folder, names)
    # The table of all suites never comes alone, so a lone file of that name is the user's.
    return found | export.existing(folder, [_PUBLISHED]) if found else found
