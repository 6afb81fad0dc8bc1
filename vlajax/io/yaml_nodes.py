"""Reads YAML from its parser's events, so that no tag is run, `no` stays Norwegian and limits apply while parsing."""

from collections.abc import Iterator

import yaml

from vlajax.errors import VlajaxError
from vlajax.io.nodes import Node, Size
from vlajax.io.text import visible

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_MERGE = "<<"


class _Composer:
    """Builds nodes from events. libyaml's own composer recurses in C, where deep nesting can crash the process."""

    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events, self._size = events, Size()
        self._anchors: dict[str | None, Node] = {}

    def children(self, depth: int) -> Iterator[Node]:
        """Yields the nodes up to the end of the present list, mapping or file."""
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                yield self._node(event, depth + 1)
            elif isinstance(event, yaml.CollectionEndEvent):
                return

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        place = f"line {event.start_mark.line + 1}"  # type: ignore[union-attr]
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise VlajaxError(f"{place}: the alias *{event.anchor} refers to no complete value above it. Mend it.")
            self._count_again(self._anchors[event.anchor], depth)
            return self._anchors[event.anchor]
        if isinstance(event, yaml.ScalarEvent):
            self._size.add(1, len(event.value))
            is_null = event.tag.endswith(":null") if event.tag else event.implicit[0] and event.value in _NULLS
            node = Node(place, "" if is_null else visible(event.value))
        else:
            self._size.add(1, levels=depth)
            children, is_list = tuple(self.children(depth)), isinstance(event, yaml.SequenceStartEvent)
            node = Node(place, items=children) if is_list else Node(place, pairs=_pairs(children))
        self._anchors[event.anchor] = node
        return node

    def _count_again(self, node: Node, depth: int) -> None:
        """Counts an alias towards the limits as all that it stands for."""
        self._size.add(1 + len(node.pairs), len(node.text or "") + sum(len(key) for key, _ in node.pairs), levels=depth)
        for child in node.children:
            self._count_again(child, depth + 1)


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
    """Returns a list of the file's documents."""
    try:
        return Node("the file", items=tuple(_Composer(yaml.parse(text, Loader=_LOADER)).children(depth=0)))
    except yaml.YAMLError as error:
        raise VlajaxError(f"it is not valid YAML: {' '.join(str(error).split())}") from None
