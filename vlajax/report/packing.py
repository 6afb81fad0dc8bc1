"""Packs explorers into the compressed JSON that `templates/data.js` reads, within the page's budget of bytes.

The index holds every item's columns, and is unpacked when the page opens. The details come in chunks, and each
animation alone, so that the browser unpacks only what the reader opens.
"""

import base64
import functools
import gzip
import json
import math
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Float, Shaped

from vlajax.report.explorer import Attribution, Column, Detail, Explorer, Media

BUDGET, MEDIA_BUDGET = 20_000_000, 8_000_000
"""The bytes that all explorers of a page may take together, and how many of those may be animations."""
_CHUNK, _TRIAL_CHUNKS = 250, 6


class Fidelity(NamedTuple):
    """The most points of a path, the parts in which its extent is measured, and the most characters and events."""

    points: int
    parts: int
    characters: int
    events: int


FIDELITIES = (
    Fidelity(200, 1000, 20_000, 1000),
    Fidelity(48, 250, 2000, 200),
    Fidelity(24, 120, 400, 60),
    Fidelity(0, 0, 400, 60),
)
"""The first at which the details fit is used. If none does, the later items have no details."""


class Packed(NamedTuple):
    """What an explorer lists, its parts in base64, and sentences on what was left out to keep the page small."""

    noun: str
    parts: dict[str, str]
    omissions: list[str]


def pack(explorer: Explorer, folder: Path, share: float = 1) -> Packed:
    """Packs an explorer for a page in a folder, into its share of the budget."""
    media = _pack_media(explorer, share * MEDIA_BUDGET)
    columns = _compressed([_column(column, explorer.size) for column in explorer.columns])
    twins = _compressed([[label, _offsets(indices, explorer.size)] for label, indices in explorer.twins.items()])
    parts = {"columns": columns, "twins": twins, **media}
    chunks, fidelity = _pack_details(explorer, folder, share * BUDGET - sum(map(len, parts.values())))
    omissions = _omissions(explorer, fidelity, _CHUNK * len(chunks), len(media))
    about = {
        "noun": explorer.noun,
        "size": explorer.size,
        "chunk": _CHUNK,
        "identity": list(explorer.identity),
        "caption": list(explorer.caption),
        "series": list(explorer.series.items()),
        "commandNote": explorer.command_note,
        "hasDetails": explorer.detail is not None,
        "media": [int(index) for index in explorer.media],
        "notes": [*explorer.notes, *omissions],
    }
    details = {f"details-{number}": chunk for number, chunk in enumerate(chunks)}
    return Packed(explorer.noun, {"about": _compressed(about), **parts, **details}, omissions)


def _omissions(explorer: Explorer, fidelity: Fidelity, detailed: int, filmed: int) -> list[str]:
    items, total = f"{explorer.noun}s", explorer.total or len(explorer.columns[0].values)
    said = []
    if explorer.size < total:
        said.append(f"it lists {explorer.size:,} of the {total:,} {items}")
    if fidelity != FIDELITIES[0]:
        paths = f"any path is thinned to {fidelity.points} points" if fidelity.points else "it draws no paths"
        said.append(
            f"{paths}, texts are cut after {fidelity.characters:,} characters, and events after {fidelity.events}"
        )
    if explorer.detail and detailed < explorer.size:
        said.append(f"only the first {detailed:,} {items} have their details")
    if filmed < len(explorer.media):
        said.append(f"it holds the animations of {filmed:,} of the {len(explorer.media):,} {items} that have one")
    return [f"To keep this page small, {clause}." for clause in said]


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def _webp_url(webp: bytes) -> str:
    return f"data:image/webp;base64,{_base64(webp)}"


def _compressed(value: Any) -> str:
    return _base64(gzip.compress(json.dumps(value, separators=(",", ":"), allow_nan=False).encode(), 6, mtime=0))


def _column(column: Column, size: int) -> dict[str, Any]:
    """Gives the distinct values in order, and each item's place among them, so that sorting compares integers."""
    values = column.values[:size]
    values = values.to_pylist() if hasattr(values, "to_pylist") else np.asarray(values, object).tolist()
    order = {value: place for place, value in enumerate(column.labels)}
    if column.kind == "tags":
        values = [tuple(map(str, tags)) if tags is not None and len(tags) else None for tags in values]
    elif column.kind == "number":
        values = [None if value is None or math.isnan(value) else round(value, column.digits) for value in values]
    distinct = sorted({*values} - {None}, key=lambda value: (order.get(value, len(order)), _natural(value)))
    places = {value: place for place, value in enumerate(distinct)}
    form = f"z.{column.digits}f" if column.kind == "number" else ""
    return {
        **{name: getattr(column, name) for name in ("key", "title", "kind", "language", "shown")},
        "values": distinct if column.kind == "tags" else [format(value, form) for value in distinct],
        "codes": [places.get(value, -1) for value in values],
        "labels": [[str(value), label] for value, label in column.labels.items()],
        "tones": [[str(value), tone] for value, tone in column.tones.items()],
    }


def _natural(value: Any) -> tuple[float, str]:
    """Puts numbers in their order, also those written as text, and before other texts."""
    if isinstance(value, str) and value.isdecimal() and len(value) < 16:
        return int(value), value
    return (value, "") if isinstance(value, int | float) else (math.inf, str(value))


def _offsets(twins: Any, size: int) -> list[int]:
    """Gives how far off each twin is, or 0 for none. These repeat, so they compress far better than indices."""
    indices = np.asarray(twins, int)[:size]
    return np.where((indices >= 0) & (indices < size), indices - np.arange(size), 0).tolist()


def _pack_details(explorer: Explorer, folder: Path, budget: float) -> tuple[list[str], Fidelity]:
    if not (detail_of := explorer.detail) or not explorer.size:
        return [], FIDELITIES[0]
    count = math.ceil(explorer.size / _CHUNK)

    @functools.cache
    def located(path: Path) -> list[str]:
        return [Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()]

    @functools.cache
    def chunk(number: int, fidelity: Fidelity) -> str:
        indices = range(number * _CHUNK, min((number + 1) * _CHUNK, explorer.size))
        return _compressed([_detail(detail_of(index), fidelity, located) for index in indices])

    def fits(fidelity: Fidelity) -> bool:
        trials = {count * trial // _TRIAL_CHUNKS for trial in range(_TRIAL_CHUNKS)}
        return 1.1 * count * sum(len(chunk(number, fidelity)) for number in trials) / len(trials) <= budget

    # The trials can misjudge the rest, so a fidelity is kept only once every chunk has fitted.
    chunks: list[str] = []
    for fidelity in FIDELITIES:
        if fidelity == FIDELITIES[-1] or fits(fidelity):
            chunks, left = [], budget
            while len(chunks) < count and (left := left - len(packed := chunk(len(chunks), fidelity))) >= 0:
                chunks.append(packed)
            if len(chunks) == count:
                break
    return chunks, fidelity


def _detail(detail: Detail, fidelity: Fidelity, located: Callable[[Path], list[str]]) -> list[Any]:
    def cut(text: str) -> str:
        more = len(text) - fidelity.characters
        return f"{text[: fidelity.characters]} [… and {more:,} more characters]" if more > 0 else text

    events = detail.events
    kept = [cut(each) if isinstance(each, str) else list(map(cut, each)) for each in (events or ())[: fidelity.events]]
    return [
        [[field.label, cut(field.text), field.language] for field in detail.fields],
        None if events is None else [kept, len(events) - len(kept)],
        _path(detail.path, fidelity) if detail.path is not None and fidelity.points else None,
        [[name, _series(values)] for name, values in detail.series.items()],
        [word if isinstance(word, str) else located(word) for word in detail.command],
    ]


def _path(path: Float[np.ndarray, "point 3"], fidelity: Fidelity) -> list[Any] | None:
    """Gives the count of points, an exponent, and each axis's moves in whole multiples of two to that power."""
    points = np.asarray(path, float)
    if not np.isfinite(points).all():
        points = points[np.isfinite(points).all(axis=1)]
    if not len(points):
        return None
    if len(points) > fidelity.points:
        points = points[np.arange(fidelity.points) * (len(points) - 1) // (fidelity.points - 1)]
    extent = float(np.abs(points - points[0]).max()) or 1.0
    exponent = math.ceil(math.log2(max(extent, 1e-9 * abs(points[0]).max()) / fidelity.parts))
    grid = np.rint(np.ldexp(points, -exponent)).astype(np.int64)
    grid[1:] = grid[1:] - grid[:-1]
    return [len(path), exponent, *grid.T.tolist()]


def _series(values: Shaped[np.ndarray, " step"]) -> str | list[float | None]:
    if values.dtype == bool:
        return (values.astype(np.uint8) + ord("0")).tobytes().decode()
    return [float(f"{value:.3g}") if math.isfinite(value) else None for value in values.tolist()]


def _pack_media(explorer: Explorer, budget: float) -> dict[str, str]:
    packed = {}
    for index, read in explorer.media.items():
        if (budget := budget - len(part := _media(read()))) < 0:
            break
        packed[f"media-{index}"] = part
    return packed


def _media(media: Media) -> str:
    animation, attribution = media
    return _compressed([animation and _webp_url(animation), attribution and _attribution(attribution)])


def _attribution(attribution: Attribution) -> dict[str, Any]:
    def ten_thousandths(shares: Float[np.ndarray, "step token"]) -> Sequence[Sequence[int]]:
        return np.rint(np.nan_to_num(shares) * 10_000).astype(int).tolist()

    cameras = [
        {
            **camera._asdict(),
            "frames": list(map(_webp_url, camera.frames)),
            "shares": ten_thousandths(camera.shares),
            "totals": ten_thousandths(camera.shares.sum(axis=1)),
        }
        for camera in attribution.cameras
    ]
    return {**vars(attribution), "word_shares": ten_thousandths(attribution.word_shares), "cameras": cameras}
