"""What an agent's run records of each rollout beside its trace: the prompt, the arguments, the reply and any error."""

from collections.abc import Sequence
from typing import Any

import pyarrow as pa

from vlajax.agents.conditions import translates
from vlajax.agents.records import EMPTY, FAILED, TRUNCATED
from vlajax.languages.bundled import ENGLISH
from vlajax.report.explorer import Detail, Field
from vlajax.retention import links
from vlajax.retention.recorded import Recorded, RolloutId

CALLS_TRANSLATE, EMPTY_REPLY = "calls Translate", "empty reply"
_MARKS = {TRUNCATED: links.CUT, EMPTY: EMPTY_REPLY}


class RecordedRollouts(Recorded):
    """One group's rows of the table of rollouts."""

    def __init__(self, rows: pa.Table) -> None:
        tasks, replicates, languages = (rows[name].to_pylist() for name in ("task", "replicate", "language"))
        ids = map(RolloutId, tasks, [None] * len(rows), map(str, replicates), languages)
        self._row = {labels: row for row, labels in enumerate(ids)}
        self._columns = dict(zip(rows.column_names, rows.columns, strict=True))
        self._statuses = rows["status"].to_pylist()
        prompts = zip(tasks, languages, rows["instruction"].to_pylist(), strict=True)
        super().__init__({(task, language): prompt for task, language, prompt in prompts if prompt})

    def _value(self, rollout: RolloutId, column: str) -> Any:
        """A table from an earlier release lacks some columns."""
        return self._columns[column][self._row[rollout]].as_py() if column in self._columns else None

    def lost(self) -> Sequence[RolloutId]:
        """The rollouts whose request failed, or in which the user's agent raised an error."""
        return [labels for labels, row in self._row.items() if self._statuses[row] == FAILED]

    def remarks(self, rollout: RolloutId) -> Sequence[str]:
        """Says whether the reply was cut, empty or unreadable, and whether it calls Translate."""
        remarks = [mark] if (mark := _MARKS.get(self._statuses[self._row[rollout]])) else []
        if is_unread := self._value(rollout, "parse_failure"):
            remarks.append(links.PARSE_FAILURE)
        # Nothing that a user's own agent returns is parsed, and its tools are its own.
        if is_unread is not None and translates(self._value(rollout, "actions")):
            remarks.append(CALLS_TRANSLATE)
        return remarks

    def detail(self, rollout: RolloutId) -> Detail:
        """The calls with their arguments, and the texts that the rollout has."""
        is_parsed = self._value(rollout, "parse_failure") is not None
        texts = [
            ("Translation given to the agent", "translation", ENGLISH),
            ("Answer", "answer", ""),
            ("Error", "error", ENGLISH),
            ("Whole reply" if is_parsed else "What the agent returned", "text", ""),
        ]
        fields = [Field(label, text, code) for label, column, code in texts if (text := self._value(rollout, column))]
        prefix = "cut_" if self._value(rollout, "cut_actions") else ""
        if (actions := self._value(rollout, f"{prefix}actions")) is None:
            return Detail(fields)
        return Detail(fields, list(zip(actions, self._value(rollout, f"{prefix}arguments"), strict=True)))
