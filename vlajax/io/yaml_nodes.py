"""Reads YAML from its parser's events, so that no tag is run, `no` stays Norwegian and limits apply while parsing."""

from collections.abc import Iterator
from typing import NamedTuple

import yaml

from vlajax.errors import VlajaxError
from vlajax.io.invisible import visible
from vlajax.io.nodes import Node, Size

MOST_LEVELS = 100
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_MERGE = "<<"


class _Anchored(NamedTuple):
    """A node that an alias may repeat, with how much it holds and how many levels deep it is."""

    node: Node
    size: Size
    levels: int


class _Composer:
    """Builds nodes from events. libyaml's own composer recurses in C, where deep nesting can crash the process."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events, self._size = events, Size()
        self._anchors: dict[str | None, _Anchored] = {}

    def children(self, depth: int) -> tuple[tuple[Node, ...], int]:
        """Returns the nodes up to the end of the present list, mapping or file, and the depth of the deepest."""
        nodes, deepest = [], 0
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node, levels = self._node(event, depth)
                nodes.append(node)
                deepest = max(deepest, levels)
            elif isinstance(event, yaml.CollectionEndEvent):
                break
        return tuple(nodes), deepest

    def _node(self, event: yaml.NodeEvent, depth: int) -> tuple[Node, int]:
        place, size = f"line {event.start_mark.line + 1}", self._size  # type: ignore[union-attr]
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise VlajaxError(f"{place}: the alias *{event.anchor} refers to no complete value above it. Mend it.")
            node, repeated, levels = self._anchors[event.anchor]
            size.add(repeated.values, repeated.characters)
            _check_levels(depth + levels)
            return node, levels
        values, characters, child_levels = size.values, size.characters, 0
        if isinstance(event, yaml.ScalarEvent):
            size.add(1, len(event.value))
            is_null = event.tag.endswith(":null") if event.tag else event.implicit[0] and event.value in _NULLS
            node = Node(place, "" if is_null else visible(event.value))
        else:
            size.add(1)
            _check_levels(depth + 1)
            children, child_levels = self.children(depth + 1)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Node(place, items=children) if is_list else Node(place, pairs=_pairs(children))
        if event.anchor:
            anchored_size = Size(size.values - values, size.characters - characters)
            self._anchors[event.anchor] = _Anchored(node, anchored_size, child_levels + 1)
        return node, child_levels + 1


def _check_levels(levels: int) -> None:
    if levels > MOST_LEVELS:
        raise VlajaxError(f"it is nested too deeply, past {MOST_LEVELS} levels. Save it as a plain list of rows.")


def _pairs(children: tuple[Node, ...]) -> tuple[tuple[str, Node], ...]:
    """A mapping's own keys replace those that `<<` merges in, and an earlier merged mapping replaces a later one."""
    pairs = [(key.text or "", value) for key, value in zip(children[::2], children[1::2], strict=True)]
    direct, merged = [pair for pair in pairs if pair[0] != _MERGE], []
    taken = {key for key, _ in direct}
    for source in (item for key, value in pairs if key == _MERGE for item in value.items or [value]):
        if source.text is not None or source.items:
            raise VlajaxError(f"{source.place}: {_MERGE} can merge only mappings. Give it an alias such as *name.")
        merged += [pair for pair in source.pairs if pair[0] not in taken]
        taken.update(key for key, _ in source.pairs)
    return (*merged, *direct)


def read_yaml(text: str) -> Node:
    """Returns a list of the file's documents. An alias counts towards the limits as all that it stands for."""
    try:
        documents, _ = _Composer(yaml.parse(text, Loader=_LOADER)).children(depth=0)
    except yaml.YAMLError as error:
        raise VlajaxError(f"it is not valid YAML: {' '.join(str(error).split())}") from None
    return Node("the file", items=documents)
