"""Turns a LIBERO episode into a trace."""

from typing import Any


class EventLog:
    """Notes each grasp and release, and each part of the task's goal as it comes true."""

    def __init__(self, env: Any) -> None:
        self._env = env
        self._held: list[str] = []
        self._met = self._goals_met()
        self.trace: list[str] = []

    def _goals_met(self) -> list[str]:
        goals = [goal for goal in self._env.parsed_problem["goal_state"] if self._env._eval_predicate(goal)]
        return [f"{predicate}({','.join(arguments)})" for predicate, *arguments in goals]

    def _touched_by_both_fingers(self) -> list[str]:
        model, contact = self._env.sim.model, self._env.sim.data._data.contact
        fingers = self._env.robots[0].gripper.important_geoms
        roots = []
        for side in ("left_finger", "right_finger"):
            geoms = {model.geom_name2id(name) for name in fingers[side]}
            pairs = zip(contact.geom1.tolist(), contact.geom2.tolist(), strict=True)
            others = [b if a in geoms else a for a, b in pairs if a in geoms or b in geoms]
            roots.append(set(model.body_rootid[model.geom_bodyid[others]].tolist()))
        return [name for name, body in self._env.obj_body_id.items() if body in roots[0] & roots[1]]

    def update(self) -> None:
        """Looks at the simulation, which it leaves as it is."""
        held, met = self._touched_by_both_fingers(), self._goals_met()
        self.trace += [f"release({name})" for name in self._held if name not in held]
        self.trace += [f"grasp({name})" for name in held if name not in self._held]
        self.trace += [goal for goal in met if goal not in self._met]
        self._held, self._met = held, met
