"""Opens the sources of `vlajax retention` and `vlajax traces`: files, rows in memory, a robot's run or an agent's."""

import dataclasses
import functools
import itertools
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from vlajax.errors import VlajaxError, cause_of
from vlajax.io.rows import PARQUET_ENDINGS
from vlajax.options import Names
from vlajax.report.shortfall import Shortfall
from vlajax.retention.collector import Collector
from vlajax.retention.columns import Columns
from vlajax.retention.grouping import report_written
from vlajax.retention.measure import Source
from vlajax.retention.path_pattern import PathPattern
from vlajax.retention.readers.registry import load_reader
from vlajax.retention.reading import IN_MEMORY, Notes, read_files, read_memory
from vlajax.retention.reading_options import ReadingOptions, name_of
from vlajax.retention.recorded import Recorded
from vlajax.retention.sources import RUN_TABLE, expand, is_run, not_alone

if TYPE_CHECKING:
    from vlajax.evaluation.analysis.results import SuiteResults
    from vlajax.evaluation.records import EpisodeRecord

_Result = TypeVar("_Result")


def with_source(
    options: ReadingOptions,
    of_run: Callable[[Source], _Result],
    of_rows: Callable[[Collector, Notes, str], _Result],
    *,
    needs_labels: bool,
) -> _Result:
    """Reads the sources, and returns what one of two functions makes of them. Their errors get the sources' name."""
    group_by = None if options.group_by is None else _names(options.group_by)
    columns = Columns(dict(options.columns or {}), group_by, PathPattern(options.path) if options.path else None)
    for reference in _names(options.reader or ()):
        load_reader(reference)
    gathered = Collector(
        columns, match_args=options.match_args, needs_labels=needs_labels, skip_unreadable=options.skip_unreadable
    )
    data, run = _listed(options.source), None
    if not (paths := _paths(data)):
        name, notes = IN_MEMORY, read_memory(data, gathered)
    else:
        name, sources = name_of(paths), expand(paths)
        runs = {os.path.realpath(path): path for path in sources if _is_run(path)}
        if runs and len({*map(os.path.realpath, sources)}) > 1:
            raise not_alone(min(runs.values()))
        if runs:
            run = _read_run(min(runs.values()), columns, match_args=options.match_args)
        else:
            notes = read_files(sources, name, gathered)
    try:
        report_written(gathered)
        return of_run(run) if run else of_rows(gathered, notes, name)
    except VlajaxError as error:
        raise VlajaxError(f"{name}: {error}") from None


def _names(names: Names) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, names.split(",") if isinstance(names, str) else names)))


def _listed(data: Any) -> Any:
    """Turns an iterator of paths, such as `Path.glob` gives, into a list. One of rows is still read row by row."""
    if not isinstance(data, Iterator):
        return data
    head = list(itertools.islice(data, 1))
    return [*head, *data] if _paths(head) else itertools.chain(head, data)


def _paths(data: Any) -> list[Path]:
    """Returns the paths that a source names, or none if it is rows or a table."""
    items = data if isinstance(data, list | tuple) else [data]
    paths = []
    for item in items:
        is_finished_run = hasattr(item, "summary") and hasattr(item, "report")
        if not isinstance(path := getattr(item, "path", item) if is_finished_run else item, str | os.PathLike):
            return []
        paths.append(Path(path))
    return paths


def _is_run(path: Path) -> bool:
    """Whether a path is the folder of a run or of a joined report, or such a one's table of episodes."""
    if path.is_dir() or (path.name == RUN_TABLE and (path.parent / "run.json").is_file()):
        return is_run(path if path.is_dir() else path.parent)
    if path.suffix.lower() not in PARQUET_ENDINGS:
        return False
    from vlajax.io.arrow import parquet_metadata

    metadata = parquet_metadata(path)
    return b"vlajax_version" in metadata or (path.name == RUN_TABLE and b"vlajax_agent_version" in metadata)


def _read_run(path: Path, columns: Columns, *, match_args: bool) -> Source:
    """Each kind of run imports its reader only here, so that a trace file need not wait for JAX or Orbax."""
    if columns != Columns():
        raise VlajaxError(f"{path} is a run, which has fixed groups and columns. Leave those flags out.")
    folder = path if path.is_dir() else path.parent if path.name == RUN_TABLE else None
    joined = _joined_summary(folder) if folder else {}
    if folder:
        from vlajax.agents.analysis.traces import open_agent_source

        if source := open_agent_source(folder, joined, match_args=match_args):
            if not source.groups:
                raise VlajaxError(f"{path} has no reply yet. The command that started it resumes it.")
            return source
    from vlajax.evaluation.analysis.traces import open_episodes, robot_source

    table = path / RUN_TABLE if path.is_dir() else path
    rows = None if folder and (folder / "run.json").is_file() else _episodes(table)
    suites = open_episodes(table, rows)
    recorded = functools.cache(lambda name: _instructions(next(each for each in suites if each.suite == name)))
    return dataclasses.replace(robot_source(path, suites, joined), recorded=lambda each: recorded(each.keys["suite"]))


def _instructions(results: "SuiteResults") -> Recorded:
    """Each task's instruction in each language. A table of episodes has only the prompts, as a method left them."""
    from vlajax.evaluation.episodes import instruction_label

    given = {label: text for run in results.runs for label, text in run.settings["instructions"].items()}
    prompts: dict[tuple[str, str], str] = {}
    for episode, record in sorted(results.counted().items(), key=lambda item: results.methods.index(item[0].method)):
        text = given.get(instruction_label(episode.task, episode.language), record["instruction"])
        prompts.setdefault((str(episode.task), episode.language), text)
    return Recorded(prompts)


def _episodes(table: Path) -> "list[EpisodeRecord] | None":
    """The rows of a run's table of episodes, or None for any other file."""
    from vlajax.io.arrow import parquet_metadata

    if b"vlajax_version" not in parquet_metadata(table):
        return None
    from vlajax.evaluation.analysis.parquet import read_episodes

    return read_episodes(table)


def _joined_summary(folder: Path) -> dict[str, Any]:
    """The summary of a joined report, whose table has no row for what has not run. It is empty for other folders."""
    if (folder / "run.json").is_file() or not (file := folder / "summary.json").is_file():
        return {}
    try:
        summary = json.loads(file.read_bytes())
        Shortfall.of(summary["cells"])  # This fails if a cell lacks its counts.
        runs = [{key: run[key] for key in ("settings", "about", "environments")} for run in summary["runs"]]
        return {"cells": summary["cells"], "runs": runs}
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise VlajaxError(f"{file} is damaged ({cause_of(error)}). Join the runs again with vlajax report.") from None
