"""What `vlajax retention` does."""

import dataclasses
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vlajax.files import writing
from vlajax.files.errors import VlajaxError, log
from vlajax.report.parquet import read_episodes
from vlajax.retention import reading, threshold
from vlajax.retention.across import across_groups
from vlajax.retention.columns import Columns, language_label
from vlajax.retention.estimates import MANY_EMPTY, Analysis, Figures, Settings
from vlajax.retention.traces import Traces
from vlajax.runs.store import StoredRun
from vlajax.workflows.progress import progress
from vlajax_kernels.sequences import Measure

if TYPE_CHECKING:
    from vlajax.report.agents.groups import Group
    from vlajax.report.results import SuiteResults

VERSION = 1
_TRACES_WORTH_PROGRESS = 200_000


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
        html: Where to write the figures as a page.
    """
    settings = Settings(measure=measure, reference=language_label(reference), resamples=resamples, seed=seed)
    for name, share in (("--fail-under", fail_under), ("--max-empty", max_empty)):
        if share is not None and not 0 <= share <= 1:
            raise VlajaxError(f"{name} is a share from 0 to 1, such as 0.8, not {share}.")
    if html is not None and Path(html).suffix.lower() not in (".html", ".htm"):
        raise VlajaxError(f"{html} would be replaced by a web page. Give --html a name that ends in .html.")
    names = group_by.split(",") if isinstance(group_by, str) else group_by
    chosen = Columns(dict(columns or {}), None if names is None else tuple(filter(str.strip, names)))

    source = getattr(source, "path", source) if hasattr(source, "summary") and hasattr(source, "report") else source
    path = Path(source) if isinstance(source, str | os.PathLike) else None
    notes: dict[str, list[str]] = {}
    agents: list[Group] = []
    if path is None:
        groups = reading.read_memory(source, chosen, match_args=match_args)
    elif agents := _agent_groups(path, chosen):
        groups = [traces for each in agents if (traces := each.traces(match_args=match_args))]
    elif (episodes := _open_episodes(path)) is not None:
        (groups, notes), match_args = _robot_traces(path, episodes, chosen), True
    else:
        groups = reading.read_file(path, chosen, match_args=match_args)

    figures = _analyse(groups, settings, "The traces" if path is None else str(path))
    if agents:
        figures = [each.add_parse_failures(own) for each, own in zip(agents, figures, strict=True)]
    for group in figures:
        group["notes"] += notes.get(group["keys"].get("suite"), [])
    checked = None if fail_under is None else threshold.failures(figures, settings.reference, fail_under, max_empty)
    result = {
        "version": VERSION,
        "settings": dataclasses.asdict(settings) | {"match_args": match_args},
        "groups": figures,
        "across_groups": across_groups(figures),
        "failures": checked,
    }
    if html is not None:
        from vlajax.report.page import render_retention

        writing.write_bytes(Path(html), render_retention(result).encode(errors="replace"))
    return result


def _agent_groups(path: Path, columns: Columns) -> list["Group"]:
    """Those with any reply, of an agent run, of a joined report or of either's table; none for anything else."""
    if not (path.is_dir() or path.name == "episodes.parquet"):
        return []
    from vlajax.agents.records import KIND
    from vlajax.agents.table import rollout_table
    from vlajax.report.agents.groups import studies
    from vlajax.report.agents.parquet import read_rollouts

    folder = path if path.is_dir() else path.parent
    if (folder / "run.json").is_file():
        table = rollout_table([run]) if (run := StoredRun.open(folder)).kind == KIND else None
    else:
        table = read_rollouts(folder / "episodes.parquet")
    if table is None:
        return []
    if columns != Columns():
        raise VlajaxError(f"{path} is a run, which has fixed groups and columns. Leave those flags out.")
    if not (groups := [group for study in studies(table) for group in study if group.replied.any()]):
        raise VlajaxError(f"{path} has no reply yet. The command that started it resumes it.")
    return groups


def _open_episodes(path: Path) -> list["SuiteResults"] | None:
    """The episodes of a run, of a joined report or of either's table; None for a trace file."""
    table = path / "episodes.parquet" if path.is_dir() else path
    is_run = table.name == "episodes.parquet" and table.with_name("run.json").is_file()
    records = None if is_run else read_episodes(table)
    if records is None and not is_run and not path.is_dir():
        return None
    # These load the methods and Orbax, which a trace file has no need to wait for.
    from vlajax.report.results import from_records, join

    if records is None:
        return join([StoredRun.open(table.parent)])
    try:
        return from_records(records)
    except VlajaxError as error:
        raise VlajaxError(f"{table}: {error}") from None


def _robot_traces(
    path: Path, suites: list["SuiteResults"], columns: Columns
) -> tuple[list[Traces], dict[str, list[str]]]:
    """The groups, and each suite's notes."""
    from vlajax.report.routes import Routes

    if columns != Columns():
        raise VlajaxError(f"{path} is a run, which is grouped by method and has fixed columns. Leave those flags out.")
    groups, notes = [], {}
    for results in suites:
        routes = Routes(results)
        groups += routes.groups()
        lacking = len(results.records) - len(results.counted())
        note = f"Episodes not run yet, or lost to infrastructure errors: {lacking}. They are in no figure."
        notes[results.suite] = routes.notes + [note] * bool(lacking)
    if not groups:
        raise VlajaxError(f"{path} has no finished episode yet. The command that started it resumes it.")
    return groups, notes


def _analyse(groups: list[Traces], settings: Settings, source: str) -> list[Figures]:
    def figures(traces: Traces) -> Figures:
        try:
            return Analysis(traces, settings).figures()
        except VlajaxError as error:
            where = f" ({threshold.group_name({'keys': traces.keys})})" if traces.keys else ""
            raise VlajaxError(f"{source}{where}: {error}") from None

    total = sum(len(each.length) for each in groups)
    if total < _TRACES_WORTH_PROGRESS:
        return [figures(each) for each in groups]
    log.info("Comparing %s traces.", f"{total:,}")
    found = []
    with progress("Traces", total) as advance:
        for each in groups:
            found.append(figures(each))
            advance(len(each.length))
    return found
