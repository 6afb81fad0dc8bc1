"""Reads from a LIBERO simulation what `EventLog` notes, and leaves the simulation as it is."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from vlajax.suites.events import Moment
from vlajax.suites.libero.bddl import Fact, read_problem, renamed
from vlajax.suites.libero.task_files import TaskFiles

PATIENCE = 5
_REACH_METRES = 0.08


def other_goals(tasks: Sequence[TaskFiles], index: int) -> dict[int, set[Fact]]:
    """The goals of the suite's other tasks that mean the same in this task's scene, and are not its own."""
    problems = {i: read_problem(task.problem) for i, task in enumerate(tasks) if task.scene == tasks[index].scene}
    own, own_original = problems[index], tasks[index].original
    goals = {}
    for i, other in problems.items():
        # LIBERO-PRO's `_object` suites replace other things in each task, so their goals compare as stock ones.
        if own_original and (original := tasks[i].original):
            if own_original.agrees_on(original.goal, original):
                goals[i] = renamed(original.goal, own.renaming(own_original) or {})
        elif own.agrees_on(other.goal, other):
            goals[i] = set(other.goal)
    return {i: goal for i, goal in goals.items() if goal != set(own.goal)}


class Watcher:
    """Watches one task's scene: the goals of all its tasks, its drawers, doors and knobs, and what is put on what."""

    def __init__(self, env: Any, others: Mapping[int, set[Fact]]) -> None:
        self._env = env
        self._own_goal: set[Fact] = set(map(tuple, env.parsed_problem["goal_state"]))
        testable = set(filter(self._can_test, set[Fact]().union(*others.values())))
        self._goals = {task: goal for task, goal in others.items() if goal <= testable}
        self._opened: set[str] = set()
        self._always = sorted(self._own_goal.union(*self._goals.values()))
        self._always += [fact for fact in self._switches() if fact not in self._always]
        model = env.sim.model
        solid = np.flatnonzero(model.geom_contype | model.geom_conaffinity)
        self._thing_of = {body: name for name, body in env.obj_body_id.items()}
        self._root_of = model.body_rootid[model.geom_bodyid]
        self._geoms = solid[np.isin(self._root_of[solid], list(self._thing_of))]
        named = env.robots[0].gripper.important_geoms
        self._fingers = [{model.geom_name2id(name) for name in named[side]} for side in ("left_finger", "right_finger")]

    def _switches(self) -> list[Fact]:
        """Whatever can open or turn on. A thing with several such parts is watched by its parts."""
        env, facts = self._env, []
        for name, thing in {**env.objects_dict, **env.fixtures_dict}.items():
            if hasattr(thing, "turn_on"):
                facts += [("turnon", name)]
            elif hasattr(thing, "is_open"):
                sites = [key for key, site in env.object_sites_dict.items() if site.parent_name == name and site.joints]
                facts += [
                    (verb, part) for part in (sites if len(thing.joints) > 1 else [name]) for verb in ("open", "close")
                ]
        return list(filter(self._can_test, facts))

    def _can_test(self, fact: Fact) -> bool:
        """Some of LIBERO's objects have a predicate's method without the ranges that it reads, and some lack it."""
        try:
            self._env._eval_predicate(fact)
        except (KeyError, NotImplementedError, ValueError, AttributeError, TypeError, AssertionError):
            return False
        return True

    def _touching(self) -> list[tuple[int, int]]:
        contact = self._env.sim.data._data.contact
        pairs = list(zip(contact.geom1.tolist(), contact.geom2.tolist(), strict=True))
        return pairs + [(b, a) for a, b in pairs]

    def _stacked(self, touching: Sequence[tuple[int, int]]) -> set[Fact]:
        """What may be on what. LIBERO's test of it is slow, and needs the two to touch."""
        things = {(self._thing_of.get(self._root_of[a]), self._thing_of.get(self._root_of[b])) for a, b in touching}
        movable = self._env.objects_dict
        return {("on", a, b) for a, b in things if a in movable and b in movable and a != b}  # type: ignore[misc]

    def begin(self) -> Moment:
        """Forgets the last episode, and reads the scene at the start of a new one."""
        self._opened.clear()
        return self.look()

    def look(self) -> Moment:
        """Reads the hand's position, what it touches and which facts are true now."""
        env, touching = self._env, self._touching()
        hand = env.sim.data.site_xpos[env.robots[0].eef_site_id]
        close = np.linalg.norm(env.sim.data.geom_xpos[self._geoms] - hand, axis=1) < _REACH_METRES
        left, right = ({self._root_of[b] for a, b in touching if a in finger} for finger in self._fingers)
        true = {fact for fact in self._stacked(touching).union(self._always) if env._eval_predicate(fact)}
        # A shut drawer starts just outside LIBERO's range for closed, and any bump would count as closing it.
        self._opened |= {fact[1] for fact in true if fact[0] == "open"}
        events = [fact for fact in true if fact[0] != "close" or fact[1] in self._opened or fact in self._own_goal]
        return Moment(
            hand=hand,
            near=[self._thing_of[root] for root in set(self._root_of[self._geoms[close]])],
            held=[self._thing_of[root] for root in left & right if root in self._thing_of],
            facts=[f"{verb}({','.join(things)})" for verb, *things in events],
            tasks=[task for task, goal in self._goals.items() if goal <= true],
        )
