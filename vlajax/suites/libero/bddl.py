"""Reads a BDDL file as LIBERO does, without importing LIBERO, and says where a broken one is wrong."""

import dataclasses
import re
from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError
from vlajax.io.text import reading, visible, whole_text

Fact = tuple[str, ...]
"""A predicate and its arguments, such as `("on", "bowl_1", "plate_1")`."""

_MOST_BYTES = 2**20
_MOST_DEPTH = 32
_SCENE_SECTIONS = (":regions", ":fixtures", ":objects", ":obj_of_interest", ":scene_properties", ":init")
_SECTIONS = ("problem", ":domain", ":requirements", ":language", *_SCENE_SECTIONS, ":goal")
_NUMBER = r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?"
# LIBERO passes a rotation to Python's `eval`, so nothing but arithmetic may get that far.
_ANGLE_TERM = rf"({_NUMBER}|[-+]?(np\.)?pi)"
_ANGLE = rf"{_ANGLE_TERM}([-+*/]{_ANGLE_TERM})*"


class _Group(list[Any]):
    """The words and groups between two brackets."""

    line = 1

    def fault(self, message: str) -> VlajaxError:
        return VlajaxError(f"line {self.line}: {message}")

    def words(self, what: str) -> tuple[str, ...]:
        if any(isinstance(item, _Group) for item in self):
            raise self.fault(f"LIBERO cannot read brackets inside {what}.")
        return tuple(self)

    def groups(self, start: int = 0) -> list["_Group"]:
        for item in self[start:]:
            if not isinstance(item, _Group) or not item:
                raise self.fault(f"{item or '()'} stands where something in brackets should.")
        return self[start:]


@dataclasses.dataclass(frozen=True)
class Region:
    """A place on a thing. One on a table or the floor has ranges, and one on an object is a part of its model."""

    target: str
    ranges: tuple[tuple[float, ...], ...] = ()


@dataclasses.dataclass(frozen=True)
class Problem:
    """What a BDDL file says, in lower case, as LIBERO reads it.

    Attributes:
        name: Picks the room, such as `libero_tabletop_manipulation`.
        language: The instruction; empty if the file has none.
        fixtures: The kind of each thing that cannot move, the table included.
        objects: The kind of each thing that can.
        regions: By full name, such as `main_table_plate_region`.
        start: The facts under `:init`.
        goal: The facts that must all hold.
    """

    name: str
    language: str
    fixtures: dict[str, str]
    objects: dict[str, str]
    regions: dict[str, Region]
    start: tuple[Fact, ...]
    goal: tuple[Fact, ...]

    @property
    def things(self) -> dict[str, str]:
        """The kind of each fixture and object."""
        return self.fixtures | self.objects

    @property
    def placed_things(self) -> dict[str, str]:
        """`things` without the table or the floor, which is a part of the room."""
        surfaces = {region.target for region in self.regions.values() if region.ranges} & self.fixtures.keys()
        return {name: kind for name, kind in self.things.items() if name not in surfaces}

    def _meaning(self, name: str) -> Hashable:
        """What a name refers to. Things of one kind look alike, so each is known by where it starts."""
        if region := self.regions.get(name):
            return region.ranges, self._meaning(region.target) if region.target in self.things else None
        kinds = self.things
        if list(kinds.values()).count(kinds.get(name, "")) < 2:
            return kinds.get(name)
        places = [fact[-1] for fact in self.start if fact[1:2] == (name,)]
        return kinds[name], tuple((place, self.regions.get(place)) for place in places)

    def agrees_on(self, facts: Iterable[Fact], other: "Problem") -> bool:
        """Whether both tasks are in the same room, and the facts name the same things and places in both."""
        names = {name for fact in facts for name in fact[1:]}
        return self.name == other.name and all(self._meaning(name) == other._meaning(name) for name in names)

    def renaming(self, original: "Problem") -> dict[str, str] | None:
        """What each name of another task is called here, if this is that task with other objects in their places."""
        old, new = [*original.things, *original.regions], [*self.things, *self.regions]
        if len(old) != len(new):
            return None
        names = dict(zip(old, new, strict=True))
        pairs = ((original.start, self.start), (original.goal, self.goal))
        return names if all(renamed(theirs, names) == set(ours) for theirs, ours in pairs) else None


def renamed(facts: Iterable[Fact], names: Mapping[str, str]) -> set[Fact]:
    """The facts, with some things and places called by other names."""
    return {(predicate, *(names.get(name, name) for name in arguments)) for predicate, *arguments in facts}


def _numbered_tokens(path: Path) -> list[tuple[int, str]]:
    lines = enumerate(visible(whole_text(path)).split("\n"), start=1)
    tokens = [(n, token) for n, line in lines for token in re.findall(r"[()]|[^\s()]+", line.partition(";")[0])]
    for number, token in tokens:
        if control := re.search(r"[\x00-\x1f\x7f-\x9f]", token):
            raise VlajaxError(f"line {number} has the control character {control[0]!r}. Remove it.")
    return tokens


def read_tokens(path: Path) -> list[str]:
    """The words and brackets of a BDDL file, without the comments and white space that its parser ignores."""
    with reading(path, most_bytes=_MOST_BYTES):
        return [token for _, token in _numbered_tokens(path)]


def _definition(tokens: list[tuple[int, str]]) -> _Group:
    open_groups = [_Group()]
    for line, token in tokens:
        if token == "(":
            group = _Group()
            group.line = line
            open_groups[-1].append(group)
            open_groups.append(group)
            if len(open_groups) > _MOST_DEPTH:
                raise group.fault(f"more than {_MOST_DEPTH} brackets are open.")
        elif token != ")":
            if token.lower() in _SECTIONS[1:] and len(open_groups) > 3 and not open_groups[-1]:
                raise open_groups[2].fault("a bracket is not closed. A semicolon hides the rest of its line.")
            open_groups[-1].append(token.lower())
        elif len(open_groups) > 1:
            open_groups.pop()
        else:
            raise VlajaxError(f"line {line}: a bracket closes that was never opened. Look for an extra one above.")
    if len(open_groups) > 1:
        raise open_groups[-1].fault("a bracket is not closed. The file may be cut.")
    [top] = open_groups
    if len(top) != 1 or not isinstance(top[0], _Group) or top[0][:1] != ["define"]:
        raise VlajaxError("a BDDL file holds one (define ...), with nothing before or after it.")
    return top[0]


def _sections(definition: _Group) -> dict[str, _Group]:
    """Like LIBERO, passes over the sections that other tools add."""
    sections: dict[str, _Group] = {}
    for group in definition.groups(1):
        if group[0] in _SECTIONS and sections.setdefault(group[0], group) is not group:
            raise group.fault(f"{group[0]} is there twice, and LIBERO would read only one.")
    return sections


def _kinds(section: _Group) -> dict[str, str]:
    """Reads `plate_1 plate_2 - plate`. As in LIBERO, a kind's last list is its only one."""
    by_kind, names, words = {}, list[str](), iter(section.words(section[0])[1:])
    for word in words:
        if word != "-":
            names.append(word)
        elif kind := next(words, None):
            by_kind[kind], names = names, []
    if names:
        raise section.fault(f"{names[-1]} has no kind. Write it as in: plate_1 - plate")
    return {name: kind for kind, names in by_kind.items() for name in names}


def _numbers(group: _Group, count: int, pattern: str = _NUMBER) -> tuple[str, ...]:
    words = group.words("a list of numbers")
    if len(words) != count or not all(re.fullmatch(pattern, word) for word in words):
        raise group.fault(f"({' '.join(words)}) should be {count} numbers.")
    return words


def _region(group: _Group) -> tuple[str, Region]:
    target, ranges = None, []
    for attribute in group.groups(1):
        if attribute[0] == ":target" and len(attribute) == 2:
            target = attribute.words(":target")[1]
        elif attribute[0] not in (":ranges", ":yaw_rotation", ":rgba") or len(attribute) != 2:
            raise attribute.fault("a region has only :target, :ranges, :yaw_rotation and :rgba, each with one value.")
        elif attribute[0] == ":ranges":
            ranges += [tuple(map(float, _numbers(box, 4))) for box in attribute.groups(1)[0].groups()]
        elif attribute[0] == ":rgba":
            _numbers(attribute.groups(1)[0], 4)
        else:
            for angles in attribute.groups(1)[0].groups():
                _numbers(angles, 2, _ANGLE)
    if target is None or not isinstance(group[0], str):
        raise group.fault("a region needs a name and a target, as in (top_side (:target wooden_cabinet_1)).")
    return f"{target}_{group[0]}", Region(target, tuple(ranges))


def _facts(groups: list[_Group]) -> tuple[Fact, ...]:
    return tuple(group.words("a fact, so it has no Or, Not or inner And") for group in groups)


def _goal(section: _Group) -> tuple[Fact, ...]:
    goals = section.groups(1)
    if len(goals) > 1:
        raise section.fault("LIBERO would check only the first of these goals. Put them all in one (And ...).")
    return _facts(goals[0].groups(1) if goals and goals[0][0] == "and" else goals)


def read_problem(path: Path) -> Problem:
    """Reads a BDDL file, and refuses one whose form is wrong. Whether its names exist is not checked."""
    with reading(path, most_bytes=_MOST_BYTES):
        sections = {name: _Group([name]) for name in _SECTIONS} | _sections(_definition(_numbered_tokens(path)))
        if len(sections["problem"]) != 2:
            raise VlajaxError("it names no room. Begin it as in: (define (problem LIBERO_Tabletop_Manipulation)")
        if sections[":domain"][1:] not in ([], ["robosuite"]):
            raise sections[":domain"].fault("LIBERO's domain is (:domain robosuite), so this is not one of its tasks.")
        language = " ".join(sections[":language"].words("an instruction")[1:])
        return Problem(
            name=sections["problem"].words("the problem")[1],
            language=re.sub(r'^"([^"]*)"$', r"\1", language).strip(),
            fixtures=_kinds(sections[":fixtures"]),
            objects=_kinds(sections[":objects"]),
            regions=dict(map(_region, sections[":regions"].groups(1))),
            start=_facts(sections[":init"].groups(1)),
            goal=_goal(sections[":goal"]),
        )
