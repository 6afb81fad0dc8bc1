"""Reduces an episode's actions, as they come, to what its record keeps."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from jaxtyping import Float

from vlajax.errors import VlajaxError
from vlajax.scanning.asking import Reply
from vlajax.scanning.records import Outcome


class Tally:
    """Gathers what is kept of each question's replies, which is a few numbers for each step."""

    def __init__(self, questions: int) -> None:
        self.size: int | None = None
        self.refused = np.zeros(questions, bool)
        self.fields: list[dict[str, Any]] = [{} for _ in range(questions)]
        self.gates: list[list[bool]] = [[] for _ in range(questions)]
        self._squares: list[Float[np.ndarray, "step question size"]] = []
        self._english: list[Float[np.ndarray, "step 2 size"]] = []

    @np.errstate(invalid="ignore", over="ignore")  # Actions that are not finite are counted when the report is made.
    def add(self, steps: int, replies: Sequence[Sequence[Reply] | None], name: str) -> None:
        """Takes each question's replies at some more steps, from the policy of this name."""
        sizes = {own[0].actions.shape[-1] for own in replies if own} | ({self.size} if self.size else set())
        if len(sizes) > 1:
            raise VlajaxError(f"{name} gave actions of {sorted(sizes)} values. They must all be of one size.")
        self.size = next(iter(sizes), 0)
        squares, english = np.full((steps, len(replies), self.size), np.nan), np.full((steps, 2, self.size), np.nan)
        for index, own in enumerate(replies):
            if own is None:
                self.refused[index] = True
                continue
            self.fields[index] = self.fields[index] or dict(own[0].fields)
            self.gates[index] += [bool(reply.fields["gate"]) for reply in own if "gate" in reply.fields]
            if own[0].english is not None:
                squares[:, index] = np.mean([(reply.actions - reply.english) ** 2 for reply in own], axis=1)
        if replies[0]:
            english[:] = [(reply.actions.mean(axis=0), reply.actions.var(axis=0)) for reply in replies[0]]
        self._squares.append(squares.astype(np.float32))
        self._english.append(english)

    def arrays(self) -> tuple[Float[np.ndarray, "step question size"], Float[np.ndarray, "step 2 size"]]:
        """The squares and the English actions' moments. A prompt that was refused at any step has NaN at all."""
        squares, english = (
            np.concatenate(
                [
                    part if part.size else np.full((*part.shape[:2], self.size or 0), np.nan, part.dtype)
                    for part in parts
                ]
            )
            for parts in (self._squares, self._english)
        )
        squares[:, self.refused] = np.nan
        return squares, np.full_like(english, np.nan) if self.refused[0] else english

    def outcome(self, index: int, instruction: str) -> Outcome:
        """What became of a question, which a method made of this instruction."""
        fields, refused = self.fields[index], bool(self.refused[index])
        understood = False if refused else fields.get("understood")
        return {
            "instruction": instruction,
            "told": None if refused or fields["told"] is None else str(fields["told"]),
            "understood": None if understood is None else bool(understood),
            "refused": refused,
            "gate_rate": float(np.mean(self.gates[index])) if self.gates[index] else None,
        }
