"""Arranges a page's blocks: what has nothing to say is left out, and each section is made one that folds."""

import dataclasses
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from vlajax.report.blocks import Block, Findings, Folded, Gallery, Heading, Listing, Text, unfolded
from vlajax.report.explorer import Explorer, Map

_SECTION_LEVEL = 3


class Fold(NamedTuple):
    """A section: its title, what a link calls it, its blocks, and whether it starts unfolded."""

    title: str
    anchor: str
    blocks: Sequence[Block]
    opened: bool


def arranged(blocks: Iterable[Block]) -> list[Block | Fold]:
    """Returns the blocks that have something to show, with those under a section's heading gathered in a `Fold`."""
    page, anchors, is_first = list[Block | Fold](), set[str](), True
    for heading, body in _by_heading(_with_content(blocks)):
        if heading and heading.level == _SECTION_LEVEL:
            opened = is_first or heading.opened or _warns(body) or any(isinstance(block, Map) for block in body)
            page.append(Fold(heading.text, _free_anchor(heading.text, anchors), body, opened))
            is_first = False
        else:
            page += [heading, *body] if heading else body
            is_first = True
    return page


def _with_content(blocks: Iterable[Block]) -> list[Block]:
    """Goes from the end, so that a heading is judged by what remains under it."""
    kept: list[Block] = []
    for block in reversed(list(blocks)):
        match block:
            case Heading(level=level) if level > 1 and (
                not kept or (isinstance(kept[-1], Heading) and kept[-1].level <= level)
            ):
                pass
            case Findings(sentences=[]) | Listing(rows=[]) | Gallery(animations=[]) | Explorer(size=0):
                pass
            case Map() if not block.rows.labels:
                pass
            case Folded():
                if inner := _with_content(block.blocks):
                    kept.append(dataclasses.replace(block, blocks=inner, opened=block.opened or _warns(inner)))
            case _:
                kept.append(block)
    return kept[::-1]


def _by_heading(blocks: Iterable[Block]) -> Iterator[tuple[Heading | None, list[Block]]]:
    heading, body = None, list[Block]()
    for block in blocks:
        if isinstance(block, Heading) and block.level <= _SECTION_LEVEL:
            yield heading, body
            heading, body = block, []
        else:
            body.append(block)
    yield heading, body


def _warns(blocks: Iterable[Block]) -> bool:
    return any(isinstance(block, Text) and block.style == "warning" for block in unfolded(blocks))


def _free_anchor(title: str, taken: set[str]) -> str:
    wanted = re.sub(r"[^a-z0-9]+", "-", title.lower()).strip("-") or "section"
    anchors = itertools.chain([wanted], (f"{wanted}-{number}" for number in itertools.count(2)))
    taken.add(anchor := next(anchor for anchor in anchors if anchor not in taken))
    return anchor
