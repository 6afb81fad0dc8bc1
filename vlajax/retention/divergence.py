"""The tasks on which languages differ most, with traces to show it."""

import numpy as np

from vlajax.retention.results import DivergentTask, ShownTrace
from vlajax.retention.similarity import Scorer
from vlajax.retention.tally import Tally
from vlajax.retention.traces import Rows, Traces

_TASKS = 5
_REPLICATES = 3


def most_divergent(traces: Traces, tally: Tally, scorer: Scorer) -> list[DivergentTask]:
    """The tasks whose cross lies furthest below their within, with traces in the two languages that agree least."""
    gap = np.round(np.nan_to_num(tally.within - tally.cross), 12)
    widest = np.argsort(-gap, kind="stable")[:_TASKS]
    return [_with_traces(task, traces, tally, scorer) for task in widest if gap[task] > 0]


def _with_traces(task: int, traces: Traces, tally: Tally, scorer: Scorer) -> DivergentTask:
    rows = np.arange(*np.searchsorted(traces.task.codes, [task, task + 1]))
    sides = [rows[traces.language.codes[rows] == language] for language in tally.furthest[task]]
    state = _least_alike_state(traces, scorer, *sides)
    shown = [
        ShownTrace(language=traces.language.of(row), replicate=traces.replicate.of(row), actions=traces.trace(row))
        for side in sides
        for row in side[traces.state.codes[side] == state][:_REPLICATES]
    ]
    within, cross = float(tally.within[task]), float(tally.cross[task])
    return DivergentTask(
        task=traces.task.names[task], init_state=traces.state.names[state], within=within, cross=cross, traces=shown
    )


def _least_alike_state(traces: Traces, scorer: Scorer, *sides: Rows) -> int:
    """The initial state whose first traces in the two languages are least alike."""
    first, second = (side[traces.length[side] > 0] for side in sides)
    states, *places = np.intersect1d(traces.state.codes[first], traces.state.codes[second], return_indices=True)
    if len(states) == 1:
        return int(states[0])
    return int(states[scorer.pairs(first[places[0]], second[places[1]]).argmin()])
