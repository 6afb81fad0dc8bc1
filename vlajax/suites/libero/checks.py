"""Finds the faults of BDDL files that can be seen without LIBERO. It would pass over many of them in silence."""

import difflib
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from vlajax.errors import VlajaxError, bullets
from vlajax.suites.base import Sensors
from vlajax.suites.libero.bddl import Fact, Problem, read_problem
from vlajax.suites.libero.task_files import TaskFiles

# How many arguments each takes. A goal may also have other predicates, of one or two.
_START_PREDICATES = {"on": 2, "in": 2, "open": 1, "close": 1, "turnon": 1, "turnoff": 1}


def written(fact: Fact) -> str:
    """A fact as a BDDL file has it."""
    return f"({' '.join(fact)})"


def hint(name: str, known: Collection[str]) -> str:
    """Offers the nearest known names, as a sentence to append."""
    nearest = difflib.get_close_matches(name, known)
    return f" Did you mean {' or '.join(nearest)}?" if nearest else ""


def _faults(problem: Problem) -> Iterator[str]:
    if not problem.language:
        yield "it has no instruction. Add one, as in (:language put the bowl on the plate)."
    if not problem.goal:
        yield "it has no goal. Add one, as in (:goal (And (On akita_black_bowl_1 plate_1)))."
    declared = problem.things.keys() | problem.regions.keys()
    for fact in (*problem.start, *problem.goal):
        if len(fact) - 1 != _START_PREDICATES.get(fact[0], 1 if len(fact) == 2 else 2):
            yield f"{written(fact)} has the wrong number of arguments."
        for name in fact[1:]:
            if name not in declared:
                has_twin = name.rpartition("_")[0] in problem.things.values()
                cure = " Things of one kind share a line: plate_1 plate_2 - plate" if has_twin else hint(name, declared)
                yield f"{written(fact)} names {name}, which is none of its objects, fixtures and regions.{cure}"
    for fact in problem.start:
        if fact[0] not in _START_PREDICATES:
            yield f"LIBERO cannot start from {written(fact)}. Under :init it knows {', '.join(_START_PREDICATES)}."
    placed = {name for fact in problem.start if fact[0] in ("on", "in") for name in fact[1:2]}
    for name in problem.placed_things:
        if name not in placed:
            yield f"{name} has no place to start. Add (On {name} REGION) under :init."


def refuse(faults: Sequence[tuple[Path, str]]) -> None:
    """Raises one error for all the faults, whose messages each begin with their file. A shared fault is listed once."""
    by_text: dict[str, list[Path]] = {}
    for path, message in faults:
        by_text.setdefault(message.removeprefix(str(path)), []).append(path)
    lines = [f"{first}{f' (and {len(rest)} more)' if rest else ''}{text}" for text, (first, *rest) in by_text.items()]
    if lines:
        raise VlajaxError(lines[0] if len(lines) == 1 else f"The task files have these faults:\n{bullets(lines)}")


def checked_problems(paths: Sequence[Path]) -> list[Problem]:
    """Reads BDDL files, and lists the faults of all of them in one error."""
    problems, faults = [], []
    for path in paths:
        try:
            problems.append(read_problem(path))
        except VlajaxError as error:
            faults.append((path, str(error)))
        else:
            faults += [(path, f"{path}: {fault}") for fault in dict.fromkeys(_faults(problems[-1]))]
    refuse(faults)
    return problems


def require_scene(tasks: Sequence[TaskFiles], sensors: Sensors) -> None:
    """Refuses a task in another scene than the one whose poses the policy reads. Rows of poses carry no names."""
    expected = set(sensors.things)
    for files in tasks if expected else ():
        things = set(read_problem(files.problem).things)
        if things != expected:
            differences = {"has no": expected - things, "also has": things - expected}
            how = " and ".join(f"{verb} {', '.join(sorted(names))}" for verb, names in differences.items() if names)
            raise VlajaxError(
                f"The policy knows one scene only, and {files.problem} has another: it {how}. "
                "Pick tasks in the policy's scene with --tasks, or use a policy that reads pictures."
            )
