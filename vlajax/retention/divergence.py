"""The tasks on which languages differ most, with traces to show it."""

from typing import Any

import numpy as np

from vlajax.retention.similarity import Scorer
from vlajax.retention.tally import Tally
from vlajax.retention.traces import Rows, Traces

_TASKS = 5
_REPLICATES = 3


def most_divergent(traces: Traces, tally: Tally, scorer: Scorer) -> list[dict[str, Any]]:
    """The tasks whose cross lies furthest below their within, each in the two languages that agree least."""
    gap = np.round(np.nan_to_num(tally.within - tally.cross), 12)
    found = []
    for task in np.argsort(-gap, kind="stable")[:_TASKS]:
        if gap[task] <= 0:
            break
        rows = np.arange(*np.searchsorted(traces.task.codes, [task, task + 1]))
        sides = [rows[traces.language.codes[rows] == language] for language in tally.furthest[task]]
        state = _most_telling_state(traces, scorer, *sides)
        shown = [row for side in sides for row in side[traces.state.codes[side] == state][:_REPLICATES]]
        found.append(
            {
                "task": traces.task.names[task],
                "init_state": traces.state.names[state],
                "within": float(tally.within[task]),
                "cross": float(tally.cross[task]),
                "traces": [
                    {
                        "language": traces.language.of(row),
                        "replicate": traces.replicate.of(row),
                        "actions": traces.trace(row),
                    }
                    for row in shown
                ],
            }
        )
    return found


def _most_telling_state(traces: Traces, scorer: Scorer, *sides: Rows) -> int:
    """The initial state whose first traces in the two languages are least alike."""
    first, second = (side[traces.length[side] > 0] for side in sides)
    states, *places = np.intersect1d(traces.state.codes[first], traces.state.codes[second], return_indices=True)
    if len(states) == 1:
        return int(states[0])
    return int(states[scorer.pairs(first[places[0]], second[places[1]]).argmin()])
