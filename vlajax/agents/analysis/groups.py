"""The table of rollouts, cut into studies and their groups, as arrays over task, language and replicate."""

import dataclasses
import functools
from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from jaxtyping import Bool, Float

from vlajax.agents.conditions import Arm, translates
from vlajax.agents.records import FAILED
from vlajax.agents.table import GROUP, MISSING
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import in_order
from vlajax.retention.traces import Labels, Traces, run_starts, split_groups

Cube = Float[np.ndarray, "task language replicate"]
"""NaN marks a rollout that has no such value."""
OTHERS, ALL = "others", "all"


def _labels(column: pa.ChunkedArray) -> Labels:
    coded = column.combine_chunks().dictionary_encode(null_encoding="encode")
    return Labels(coded.indices.to_numpy(), coded.dictionary.to_pylist())


def _stretches(table: pa.Table, names: tuple[str, ...]) -> Iterator[pa.Table]:
    starts = run_starts(*(_labels(table[name]).codes for name in names)).tolist()
    return (table.slice(start, end - start) for start, end in zip(starts, [*starts[1:], len(table)], strict=True))


def numbers(column: pa.ChunkedArray) -> Float[np.ndarray, " row"]:
    """A null becomes NaN."""
    return column.cast(pa.float64()).to_numpy()


def mean(values: np.ndarray) -> float | None:
    """Of the values that there are."""
    return float(np.nanmean(values)) if np.isfinite(values).any() else None


def by_task(cube: Cube) -> Float[np.ndarray, " task"]:
    """The mean of each task that has any value."""
    counts = np.isfinite(cube).sum(axis=(1, 2))
    return np.nansum(cube, axis=(1, 2))[counts > 0] / counts[counts > 0]


@dataclasses.dataclass(frozen=True)
class Axes:
    """What the groups of one model and benchmark share, so that their cubes pair up."""

    tasks: tuple[str, ...]
    languages: tuple[str, ...]
    replicates: int

    @property
    def reference(self) -> str:
        """English, or the first language where a benchmark has none."""
        return ENGLISH if ENGLISH in self.languages else self.languages[0]

    def places(self, language: str) -> list[int]:
        """Those of one language, of all, or of all but the reference."""
        pooled = {ALL: self.languages, OTHERS: set(self.languages) - {self.reference}}
        return [index for index, code in enumerate(self.languages) if code in pooled.get(language, [language])]


class Group:
    """The rollouts of one model on one benchmark, under one condition at one temperature."""

    def __init__(self, rows: pa.Table, axes: Axes) -> None:
        self.rows, self.axes = rows, axes
        self.keys: dict[str, Any] = {name: rows[name][0].as_py() for name in GROUP}
        self.arm = Arm(self.keys["condition"], self.keys["temperature"])
        held = {"task": axes.tasks, "language": axes.languages}
        task, language = (pc.index_in(rows[name], pa.array(own)).to_numpy() for name, own in held.items())
        self._place = task, language, rows["replicate"].to_numpy()
        self.languages = [axes.languages[index] for index in np.unique(language)]
        self.replied: Bool[np.ndarray, " row"] = ~(self.has_status(FAILED) | self.has_status(MISSING))

    def has_status(self, status: str) -> Bool[np.ndarray, " row"]:
        """Which rows have it."""
        return pc.equal(self.rows["status"], status).to_numpy()

    def counts(self) -> dict[str, int]:
        """How many requests have a reply, have failed and are not sent yet, under the keys that a cell has for them."""
        rows = {"episodes": self.replied, "errors": self.has_status(FAILED), "missing": self.has_status(MISSING)}
        return {key: int(own.sum()) for key, own in rows.items()}

    def among(self, language: str) -> Bool[np.ndarray, " row"]:
        """The rows of a language, or of `all` or `others`."""
        return np.isin(self._place[1], self.axes.places(language))

    def cube(self, values: Float[np.ndarray, " row"]) -> Cube:
        """Puts each row's value in its place."""
        cube = np.full((len(self.axes.tasks), len(self.axes.languages), self.axes.replicates), np.nan)
        cube[self._place] = values
        return cube

    @functools.cached_property
    def uses(self) -> dict[str, Float[np.ndarray, " row"]]:
        """For each tool that is called, whether each readable reply calls it."""
        actions = self.rows["actions"].combine_chunks()
        calls, row = _labels(pa.chunked_array([actions.flatten()])), pc.list_parent_indices(actions).to_numpy()
        return {
            name: self.unused + (np.bincount(row[calls.codes == code], minlength=len(actions)) > 0)
            for code, name in enumerate(calls.names)
        }

    @functools.cached_property
    def unused(self) -> Float[np.ndarray, " row"]:
        """0 for each readable reply. Of the others it is not known what they call."""
        return np.where(numbers(self.rows["readable"]) == 1, 0, np.nan)

    @property
    def translated(self) -> Float[np.ndarray, " row"]:
        """Whether each readable reply calls Translate."""
        return next((used for name, used in self.uses.items() if translates([name])), self.unused)

    def parse_failure_rate(self, language: str) -> float | None:
        """Over the replies."""
        return mean(numbers(self.rows["parse_failure"])[self.among(language)])

    def traces(self, *, match_args: bool = False) -> Traces | None:
        """Those of the replies. A request that failed says nothing of the model, so it is not an empty trace."""
        rows = self.rows.select(["task", "replicate", "language", "actions", "arguments"]).filter(self.replied)
        if not len(rows):
            return None
        actions = pc.list_flatten(rows["actions"]).cast(pa.large_string())
        if match_args:
            opener, closer, nothing = (pa.scalar(each, pa.large_string()) for each in ("(", ")", ""))
            actions = pc.binary_join_element_wise(actions, opener, pc.list_flatten(rows["arguments"]), closer, nothing)
        identity = {name: _labels(rows[name]) for name in ("task", "replicate", "language")}
        identity["state"] = Labels(np.zeros(len(rows), np.int32), [None])
        length = pc.list_value_length(rows["actions"]).to_numpy()
        [traces] = split_groups({}, identity, length, _labels(actions), lambda row: f"rollout {row + 1}")
        return dataclasses.replace(traces, keys=self.keys)

    def add_parse_failures(self, retention: dict[str, Any], *, unlisted: int = 0) -> dict[str, Any]:
        """Puts their rate beside the retention of the group, and of each language.

        `unlisted` counts the requests that were not sent and have no row, as in an `episodes.parquet`.
        """
        languages = [
            row | {"parse_failure_rate": self.parse_failure_rate(row["language"])} for row in retention["languages"]
        ]
        lacking = int(np.sum(~self.replied)) + unlisted
        note = [f"Requests that failed or are not sent yet: {lacking:,}. They are in no figure."] * bool(lacking)
        rate = self.parse_failure_rate(ALL)
        return retention | {"parse_failure_rate": rate, "languages": languages, "notes": retention["notes"] + note}


def studies(table: pa.Table) -> list[list[Group]]:
    """For each model and benchmark, its groups with the baselines first. The table is sorted by `GROUP`."""
    found = []
    for rows in _stretches(table, GROUP[:2]):
        tasks, languages = (pc.unique(rows[name]).to_pylist() for name in ("task", "language"))
        axes = Axes(tuple(tasks), in_order(languages), pc.max(rows["replicate"]).as_py() + 1)
        found.append(sorted((Group(each, axes) for each in _stretches(rows, GROUP)), key=lambda each: each.arm.order()))
    return found
