"""Interprets a list of prompts with no policy, for `vlajax interpret`."""

from collections.abc import Sequence
from typing import TypedDict

from vlajax.methods.interpreting.policy import Reader, reason_for
from vlajax.progress import progress
from vlajax.report.tables import Table, decimal


class Row(TypedDict):
    """What a policy would be told for a prompt. `told` is None for one that is not understood."""

    prompt: str
    told: str | None
    reason: str
    confidence: float


def interpret_all(reader: Reader, prompts: Sequence[str]) -> list[Row]:
    """Gives a row for each prompt, in order."""
    if not set(prompts) <= set(reader.interpreter.known):
        reader.interpreter.prepare()  # It shows progress of its own.
    rows: list[Row] = []
    with progress("Prompts", len(prompts)) as advance:
        for prompt in prompts:
            reading = reader.read(prompt)
            confidence = float(reading.confidence)
            rows.append(
                {"prompt": prompt, "told": reading.told, "reason": reason_for(reading), "confidence": confidence}
            )
            advance(1)
    return rows


def table(rows: Sequence[Row]) -> Table:
    """Lays the rows out for a reader."""
    cells = [
        [row["prompt"], row["told"] or "(not understood)", row["reason"], decimal(row["confidence"], ".2f")]
        for row in rows
    ]
    understood = f"Understood: {sum(row['told'] is not None for row in rows):,} of {len(rows):,}."
    return Table("", ["Prompt", "The policy is told", "Reason", "Confidence"], cells, [understood], words=[1, 2])
