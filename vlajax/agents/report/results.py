"""One model's results on one benchmark, from which every section of the report is drawn."""

import functools
from collections.abc import Collection
from typing import TypeVar

import pyarrow as pa
import pyarrow.compute as pc

from vlajax.agents.analysis.cells import Cell
from vlajax.agents.analysis.effects import ConditionEffect
from vlajax.agents.analysis.groups import ALL, OTHERS
from vlajax.agents.analysis.summary import AgentSummary, BenchmarkInfo, RuleInGroup
from vlajax.agents.conditions import BASELINE, Variant
from vlajax.agents.table import SCHEMA
from vlajax.report.tables import PARSE_FAILURES, Table, without_columns
from vlajax.retention.links import Links
from vlajax.retention.results import LanguageRetention

_Row = TypeVar("_Row", Cell, ConditionEffect)
NO_TRACE = "No trace, %"
TOKENS_IN, TOKENS_OUT = "Prompt tokens", "Reply tokens"
TRANSLATE_RATE, OBEYS = "Others call Translate, %", "Obeys the condition, %"
RELIANCE, TRANSLATE_CHANGE = "Baseline calls Translate, %", "Change in calling Translate"
CUT, EMPTY, PARTLY_READ = "Cut at a limit", "Empty", "Has an unknown call, %"
_SCAFFOLD_COLUMNS = {
    *(PARSE_FAILURES, TOKENS_IN, TOKENS_OUT, TRANSLATE_RATE, OBEYS, RELIANCE, TRANSLATE_CHANGE),
    *(CUT, EMPTY, PARTLY_READ),
}


class BenchmarkResults:
    """The summary's entries for one model and benchmark, by variant and language, and the table of all rollouts."""

    def __init__(self, summary: AgentSummary, info: BenchmarkInfo, rollouts: pa.Table) -> None:
        names = {"model": info["model"], "benchmark": info["benchmark"]}.items()

        def keyed(rows: list[_Row]) -> dict[tuple[Variant, str], _Row]:
            rows = [row for row in rows if names <= row.items()]
            return {(Variant(row["condition"], row["temperature"]), row["language"]): row for row in rows}

        self.info, self.reference, self.rollouts = info, info["reference"], rollouts
        self.title = f"{info['model']} on {info['benchmark']}"
        self.explorer = f"rollouts-{summary['studies'].index(info) + 1}"
        self.benchmarks_on_page = len(summary["studies"])
        self.belongs = (pc.field("model") == info["model"]) & (pc.field("benchmark") == info["benchmark"])
        self.score_heading = info["measure"].replace("accuracy", "Accuracy")
        self.cells, self.effects = keyed(summary["cells"] + summary["pooled"]), keyed(summary["effects"])
        self.retention = {
            Variant(group["keys"]["condition"], group["keys"]["temperature"]): group
            for group in summary["retention"]
            if names <= group["keys"].items()
        }
        self.runs = [run for run in summary["runs"] if names <= run["settings"].items()]
        self.is_own = any(run["settings"].get("own_agent") for run in self.runs)
        self.is_scored = any(cell["score"] is not None for cell in self.cells.values())
        self.variants = list(dict.fromkeys(variant for variant, _ in self.cells))
        self.languages = list(dict.fromkeys(code for _, code in self.cells if code not in (ALL, OTHERS)))
        self.rules: dict[Variant, list[RuleInGroup]] = {variant: [] for variant in self.variants}
        for row in summary["rules"]:
            if names <= row.items():
                self.rules[Variant(row["condition"], row["temperature"])].append(row)

    @property
    def baseline(self) -> Variant:
        """The baseline that the conditions are compared with; the coldest, if there are several."""
        paired = [Variant(BASELINE, variant.temperature) for variant in self.variants if variant.condition != BASELINE]
        return min(paired, key=Variant.order) if paired else self.variants[0]

    def name(self, variant: Variant) -> str:
        """A variant's condition, followed by its temperature if several were run."""
        several = len({other.temperature for other in self.variants}) > 1
        return f"{variant.condition}, T={variant.temperature:g}" if several else variant.condition

    def link(self, variant: Variant) -> Links:
        """Makes the links from a variant's figures to its rollouts."""
        return Links(self.explorer, self.name(variant) if len(self.variants) > 1 else "")

    def file_name(self, table: str, variant: Variant) -> str:
        """What a variant's table is called when it is exported."""
        return f"{table}-{self.name(variant).replace(', T=', '-t')}"

    def under(self, variant: Variant) -> str:
        """The words that end the title of a variant's table. There are none if no other variant was run."""
        return f" under {self.name(variant)}" if len(self.variants) > 1 else ""

    @functools.cached_property
    def task_names(self) -> dict[str, str]:
        """Each task's prompt in the reference language."""
        rows = self.rollouts.select(["model", "benchmark", "task", "language", "instruction"])
        rows = rows.filter(self.belongs & (pc.field("language") == self.reference) & pc.field("instruction").is_valid())
        return dict(zip(rows["task"].to_pylist(), rows["instruction"].to_pylist(), strict=True))

    def has_only_cross(self, variant: Variant) -> bool:
        """Whether the traces can be compared across languages but not within one, as with a single replicate."""
        group = self.retention.get(variant)
        return group is not None and group["within"] is None and group["cross"] is not None

    def fitted(self, table: Table, score_columns: Collection[int] = ()) -> Table:
        """Leaves out the columns that mean nothing for a user's own agent, and those of a score that it lacks."""
        if not self.is_own:
            return table
        scores = [] if self.is_scored else [table.header[index] for index in score_columns]
        return without_columns(table, {*_SCAFFOLD_COLUMNS, *scores})

    def by_language(self, variant: Variant) -> list[Cell]:
        """A variant's cell for each language."""
        return [cell for key, cell in self.cells.items() if key[0] == variant and key[1] not in (ALL, OTHERS)]

    def language_retention(self, variant: Variant, language: str) -> LanguageRetention | None:
        """A language's retention against the reference, if the language has any reply."""
        rows = self.retention[variant]["languages"] if variant in self.retention else []
        return next((row for row in rows if row["language"] == language), None)


def by_benchmark(summary: AgentSummary, rollouts: pa.Table | None = None) -> list[BenchmarkResults]:
    """The results of each model on each benchmark. Only the page needs the `rollouts`."""
    return [BenchmarkResults(summary, info, rollouts or SCHEMA.empty_table()) for info in summary["studies"]]
