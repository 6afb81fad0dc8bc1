"""What `vlajax retention` does."""

import collections
import dataclasses
import json
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vlajax.errors import VlajaxError, cause_of
from vlajax.evaluation.analysis.parquet import read_episodes
from vlajax.io import writing
from vlajax.progress import progress
from vlajax.report.shortfall import Shortfall
from vlajax.retention import reading, threshold
from vlajax.retention.across import across_groups
from vlajax.retention.analyses import analyse
from vlajax.retention.columns import Columns, language_label
from vlajax.retention.options import MANY_EMPTY, Settings
from vlajax.retention.traces import Traces
from vlajax.store.runs import StoredRun
from vlajax_kernels.sequences import Measure

if TYPE_CHECKING:
    from vlajax.agents.analysis.groups import Group
    from vlajax.evaluation.analysis.results import SuiteResults

VERSION = 1
Figures = Any


@dataclasses.dataclass(frozen=True)
class _Source:
    """The traces of a source, and what a run knows beside them.

    Attributes:
        groups: The traces.
        annotated: Adds the run's notes to a group's figures.
        lacking: What each suite, or each model and benchmark, lacks.
        unit: What the run's records are called.
    """

    groups: list[Traces]
    annotated: Callable[[Figures], Figures] = lambda figures: figures
    lacking: Mapping[str, Shortfall] = dataclasses.field(default_factory=dict)
    unit: str = "episodes"


def measure_retention(
    source: str | os.PathLike[str] | Iterable[Mapping[str, Any]] | Any,
    *,
    measure: Measure = "lcs",
    match_args: bool = False,
    reference: str = "en",
    resamples: int = 999,
    seed: int = 0,
    columns: Mapping[str, str] | None = None,
    group_by: str | Iterable[str] | None = None,
    fail_under: float | None = None,
    max_empty: float = MANY_EMPTY,
    max_missing: float = 0.0,
    html: str | os.PathLike[str] | None = None,
) -> dict[str, Any]:
    """Measures how far traces take the same route in every language. The result is what `--json` prints.

    Args:
        source: A trace file, a run or its folder, a list of dicts, or a table of Arrow, pandas or Polars.
        measure: How alike two traces are: `lcs`, `edit` or `exact`.
        match_args: Whether calls with other arguments are other actions. In a robot run they always are.
        reference: The language that each of the others is compared with.
        resamples: How many resamples the tests and the intervals draw.
        seed: Draws them.
        columns: Your names for any of `task`, `language`, `replicate`, `actions` and `init_state`.
        group_by: The columns that split the traces into groups; by default, any of `model`, `benchmark`,
            `temperature` and `condition`.
        fail_under: The least retention against the reference that passes. `failures` lists what does not.
        max_empty: With `fail_under`, the highest share of empty traces that passes in any language.
        max_missing: With `fail_under`, the highest share of a run's planned episodes that may have no result.
        html: Where to write the figures as a page.
    """
    settings = Settings(measure=measure, reference=language_label(reference), resamples=resamples, seed=seed)
    for name, share in (("--fail-under", fail_under), ("--max-empty", max_empty), ("--max-missing", max_missing)):
        if share is not None and not 0 <= share <= 1:
            raise VlajaxError(f"{name} is a share from 0 to 1, such as 0.8, not {share}.")
    if html is not None and Path(html).suffix.lower() not in (".html", ".htm"):
        raise VlajaxError(f"{html} would be replaced by a web page. Give --html a name that ends in .html.")
    names = group_by.split(",") if isinstance(group_by, str) else group_by
    chosen = Columns(dict(columns or {}), None if names is None else tuple(filter(str.strip, names)))

    source = getattr(source, "path", source) if hasattr(source, "summary") and hasattr(source, "report") else source
    path = Path(source) if isinstance(source, str | os.PathLike) else None
    if path is None:
        found = _Source(reading.read_memory(source, chosen, match_args=match_args))
    elif agents := _agent_groups(path, chosen):
        found = _agent_source(path, agents, match_args=match_args)
    elif (episodes := _open_episodes(path)) is not None:
        found, match_args = _robot_source(path, episodes, chosen), True
    else:
        found = _Source(reading.read_file(path, chosen, match_args=match_args))

    try:
        figures = [found.annotated(own) for _, own in analyse(found.groups, settings, progress)]
    except VlajaxError as error:
        raise VlajaxError(f"{'The traces' if path is None else path}: {error}") from None
    checked = None
    if fail_under is not None:
        checked = threshold.failures(figures, settings.reference, fail_under, max_empty)
        checked += [
            f"{name}: {lacking.lost + lacking.missing:,} of {lacking.planned:,} planned {found.unit} have no result, "
            f"over --max-missing {max_missing:g}. Finish the run, or raise --max-missing."
            for name, lacking in found.lacking.items()
            if lacking.share > max_missing
        ]
    result = {
        "version": VERSION,
        "settings": dataclasses.asdict(settings) | {"match_args": match_args},
        "groups": figures,
        "across_groups": across_groups(figures),
        "incomplete": [f"{name}: {each.sentence(found.unit)}" for name, each in found.lacking.items() if each],
        "failures": checked,
    }
    if html is not None:
        from vlajax.retention.page import render_retention

        writing.write_bytes(Path(html), render_retention(result).encode(errors="replace"))
    return result


def _agent_groups(path: Path, columns: Columns) -> list["Group"]:
    """Those of an agent run, of a joined report or of either's table; none for anything else."""
    if not (path.is_dir() or path.name == "episodes.parquet"):
        return []
    from vlajax.agents.analysis.groups import studies
    from vlajax.agents.analysis.parquet import read_rollouts
    from vlajax.agents.records import KIND
    from vlajax.agents.table import rollout_table

    folder = path if path.is_dir() else path.parent
    if (folder / "run.json").is_file():
        table = rollout_table([run]) if (run := StoredRun.open(folder)).kind == KIND else None
    else:
        table = read_rollouts(folder / "episodes.parquet")
    if table is None:
        return []
    if columns != Columns():
        raise VlajaxError(f"{path} is a run, which has fixed groups and columns. Leave those flags out.")
    groups = [group for study in studies(table) for group in study]
    if not any(group.replied.any() for group in groups):
        raise VlajaxError(f"{path} has no reply yet. The command that started it resumes it.")
    return groups


def _joined_summary(path: Path) -> Figures | None:
    """The summary of a joined report, given its folder or its table. The table has no row for what has not run."""
    folder = path if path.is_dir() else path.parent
    in_report = path.is_dir() or path.name == "episodes.parquet"
    if not in_report or (folder / "run.json").is_file() or not (file := folder / "summary.json").is_file():
        return None
    try:
        summary = json.loads(file.read_bytes())
        Shortfall.of(summary["cells"], (run["settings"] for run in summary["runs"]))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise VlajaxError(f"{file} is damaged ({cause_of(error)}). Join the runs again with vlajax report.") from None
    return summary


def _agent_source(path: Path, groups: list["Group"], *, match_args: bool) -> _Source:
    from vlajax.agents.table import GROUP

    def key(row: Mapping[str, Any]) -> tuple[Any, ...]:
        return tuple(row[name] for name in GROUP)

    unlisted = collections.Counter[tuple[Any, ...]]()
    if summary := _joined_summary(path):
        cells = summary["cells"]
        for cell in cells:
            unlisted[key(cell)] += cell["missing"]
    else:
        cells = [each.keys | each.counts() for each in groups]
    by_study, by_key = collections.defaultdict(list), {key(each.keys): each for each in groups}
    for cell in cells:
        by_study[f"{cell['model']} on {cell['benchmark']}"].append(cell)
    return _Source(
        [traces for each in groups if (traces := each.traces(match_args=match_args))],
        lambda figures: by_key[key(figures["keys"])].add_parse_failures(
            figures, unlisted=unlisted[key(figures["keys"])]
        ),
        {name: Shortfall.of(own) for name, own in by_study.items()},
        "requests",
    )


def _open_episodes(path: Path) -> list["SuiteResults"] | None:
    """The episodes of a run, of a joined report or of either's table; None for a trace file."""
    table = path / "episodes.parquet" if path.is_dir() else path
    is_run = table.name == "episodes.parquet" and table.with_name("run.json").is_file()
    records = None if is_run else read_episodes(table)
    if records is None and not is_run and not path.is_dir():
        return None
    # These load the methods and Orbax, which a trace file has no need to wait for.
    from vlajax.evaluation.analysis.results import from_records, join

    if records is None:
        return join([StoredRun.open(table.parent)])
    try:
        return from_records(records)
    except VlajaxError as error:
        raise VlajaxError(f"{table}: {error}") from None


def _robot_source(path: Path, suites: list["SuiteResults"], columns: Columns) -> _Source:
    from vlajax.evaluation.analysis.routes import Routes
    from vlajax.evaluation.records import KIND

    if columns != Columns():
        raise VlajaxError(f"{path} is a run, which is grouped by method and has fixed columns. Leave those flags out.")
    if summary := _joined_summary(path):
        names = dict.fromkeys(cell["suite"] for cell in summary["cells"])
        lacking = {suite: Shortfall.of_suite(summary, suite) for suite in names}
        # The runs also say whether the policy takes noise, which decides whether one replicate is enough.
        runs = [StoredRun(path, KIND, run["settings"], run["about"], run["environments"]) for run in summary["runs"]]
        suites = [
            dataclasses.replace(each, runs=[run for run in runs if run.settings["suite"] == each.suite])
            for each in suites
        ]
    else:
        lacking = {each.suite: Shortfall.of_records(each.records.values(), each.runs) for each in suites}
    groups, notes = [], {}
    for results in suites:
        routes, own = Routes(results), lacking.get(results.suite)
        groups += routes.groups()
        notes[results.suite] = routes.notes
        if own:
            count = own.lost + own.missing
            routes.notes.append(
                f"Episodes not run yet, or lost to infrastructure errors: {count}. They are in no figure."
            )
    if not groups:
        raise VlajaxError(f"{path} has no finished episode yet. The command that started it resumes it.")
    return _Source(groups, lambda each: each | {"notes": each["notes"] + notes[each["keys"]["suite"]]}, lacking)
