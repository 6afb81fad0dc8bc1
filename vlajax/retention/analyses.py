"""Analyses several groups of traces in turn, and shows progress where that takes long."""

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from vlajax.errors import VlajaxError, log
from vlajax.progress import waiting
from vlajax.retention.estimates import Analysis
from vlajax.retention.options import Settings
from vlajax.retention.pairs import Cells
from vlajax.retention.permutation import check_draws
from vlajax.retention.results import GroupRetention, group_name
from vlajax.retention.traces import Traces

Progress = Callable[[str, int], contextlib.AbstractContextManager[Callable[[int], None]]]
_SECONDS_WORTH_PROGRESS = 5


def _rough_seconds(traces: Traces, settings: Settings) -> float:
    """The time that one core needs, to within a few times. A group that is over a limit is refused here."""
    try:
        cells = Cells.of(traces, np.flatnonzero(traces.length))
        draws = check_draws(cells, settings.resamples)
    except VlajaxError as error:
        raise VlajaxError(f"{group_name(traces.keys)}: {error}" if traces.keys else str(error)) from None
    return 0.01 + 1e-7 * cells.tile_count * cells.width**2 + 4e-9 * draws + 1e-9 * cells.work


def analyse(
    groups: Sequence[Traces], settings: Settings, progress: Progress | None = None
) -> Iterator[tuple[Analysis, GroupRetention]]:
    """Yields each group's analysis and figures. Every group is checked against the limits before the first is begun."""
    seconds = [_rough_seconds(traces, settings) for traces in groups]
    total, done, shown = sum(seconds), 0.0, 0
    with contextlib.ExitStack() as stack:
        advance = None
        if progress and total > _SECONDS_WORTH_PROGRESS:
            log.info("Comparing %s traces for retention.", f"{sum(len(traces.length) for traces in groups):,}")
            advance = stack.enter_context(progress("Retention, %", 100))

        def show(before: float, duration: float, share: float) -> None:
            nonlocal shown
            if advance and (percent := int(100 * (before + duration * share) / total + 1e-6)) > shown:
                advance(percent - shown)
                shown = percent

        for traces, duration in zip(groups, seconds, strict=True):
            with contextlib.nullcontext() if advance else waiting("Comparing traces for retention"):
                analysis = Analysis(traces, settings, functools.partial(show, done, duration))
                figures = analysis.figures()
            done += duration
            show(done, 0, 0)
            yield analysis, figures
