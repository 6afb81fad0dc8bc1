"""Turns what holds at each simulator step into an episode's trace, its hand's path and the tasks that it completed."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

# The order of events that fall on the same step.
_REACH, _RELEASE, _GRASP, _FACT = range(4)
PHASES = ("approach", "grasp", "carry", "place")


class Moment(NamedTuple):
    """What holds after one simulator step.

    Attributes:
        hand: The end effector's position.
        near: The things within the hand's reach.
        held: The things that it holds.
        facts: What is true of the scene, such as `on(bowl,plate)`.
        tasks: The other tasks whose goals are met.
    """

    hand: Iterable[float]
    near: Iterable[str] = ()
    held: Iterable[str] = ()
    facts: Iterable[str] = ()
    tasks: Iterable[int] = ()


class EventLog:
    """Notes when each thing begins to hold. What holds from the start is no event.

    Args:
        start: The moment before the first action.
        patience: For how many steps something must stop holding to have stopped. Contacts flicker.
    """

    def __init__(self, start: Moment, patience: int = 1) -> None:
        self._patience = patience
        self._path: list[tuple[float, ...]] = []
        self._spells: dict[tuple[int, str], list[list[int]]] = {}
        self._first_done: dict[int, int] = {}
        self.note(start)

    def note(self, moment: Moment) -> None:
        """Records what holds after the next simulator step."""
        now, held = len(self._path), list(moment.held)
        self._path.append(tuple(moment.hand))
        for kind, names in ((_REACH, [*moment.near, *held]), (_GRASP, held), (_FACT, moment.facts)):
            for name in names:
                spells = self._spells.setdefault((kind, name), [])
                if not spells or now - spells[-1][1] > self._patience:
                    spells.append([now, now])
                spells[-1][1] = now
        for task in moment.tasks:
            self._first_done.setdefault(int(task), now)

    def _events(self) -> list[tuple[int, str]]:
        events = []
        for (kind, name), spells in self._spells.items():
            for first, last in spells:
                if first:
                    events.append((first, kind, {_REACH: f"reach({name})", _GRASP: f"grasp({name})"}.get(kind, name)))
                if kind == _GRASP and last + 1 < len(self._path):
                    events.append((last + 1, _RELEASE, f"release({name})"))
        timed = [(step, name) for step, _, name in sorted(events)]
        # A hand that hovers at the edge of reach has still arrived only once.
        return [event for event, before in zip(timed, [(0, ""), *timed], strict=False) if event[1] != before[1]]

    def route(self) -> dict[str, Any]:
        """The fields of an `Outcome` that say how the episode went."""
        done = tuple(task for task, step in self._first_done.items() if step)
        events = self._events()
        timed = {"trace": tuple(name for _, name in events), "event_steps": tuple(step for step, _ in events)}
        return {**timed, "path": np.array(self._path, np.float32), "other_tasks": done}


def phases(trace: Sequence[str], event_steps: Sequence[int], sim_steps: Iterable[int]) -> list[str]:
    """The phase after each number of simulator steps, by whether the hand holds a thing and has reached one."""

    def phase(now: int) -> str:
        held, arrived = set(), False
        for name in (name for name, step in zip(trace, event_steps, strict=True) if step <= now):
            kind, _, thing = name.partition("(")
            if kind == "grasp":
                held.add(thing)
            elif kind == "release":
                held.discard(thing)
            arrived = kind == "reach" or (arrived and kind not in ("grasp", "release"))
        return PHASES[2 + arrived] if held else PHASES[arrived]

    return [phase(now) for now in sim_steps]
