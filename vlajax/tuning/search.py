"""Which sites and settings `vlajax tune` tries."""

import dataclasses
from collections.abc import Callable
from typing import Any

import numpy as np

from vlajax.interventions.sites import Site
from vlajax.interventions.transforms import NudgeSettings
from vlajax.policies.alignable import Layout

GRID: dict[str, tuple[Any, ...]] = {
    "alpha": (0.2, 0.4, 0.6, 0.8, 1.0),
    "tau": (0.0, 0.25, 0.5, 0.75),
    "beta": (1.0, 10.0, 100.0),
    "k": (1, 5, 20),
    "p": (25.0, 50.0, 75.0),
}
Score = Callable[[NudgeSettings], float]


def candidate_sites(layout: Layout) -> list[Site]:
    """Action and language tokens at every quarter of the depth, and vision tokens at half of it."""
    quarters = [layout.layers * quarter // 4 for quarter in range(5)]
    sites = [Site("action", max(layer, 1)) for layer in quarters[1:]]
    sites += [*(Site("language", layer) for layer in quarters[:-1]), Site("vision", quarters[2])]
    return list(dict.fromkeys(sites))


def spread_out(count: int, seed: int) -> list[NudgeSettings]:
    """The defaults, and `count` points of the grid among which each setting takes its values equally often."""
    rng = np.random.default_rng(seed)
    columns = {name: [own[index % len(own)] for index in rng.permutation(count)] for name, own in GRID.items()}
    points = [NudgeSettings(**{name: own[row] for name, own in columns.items()}) for row in range(count)]
    return list(dict.fromkeys([NudgeSettings(), *points]))


def along(settings: NudgeSettings, name: str) -> list[NudgeSettings]:
    """The settings with one of them at each of its values."""
    return [dataclasses.replace(settings, **{name: value}) for value in GRID[name]]


def refine(settings: NudgeSettings, score: Score) -> NudgeSettings:
    """Moves each setting in turn to its best value. A tie keeps the value that it has."""
    for name in GRID:
        settings = max([settings, *along(settings, name)], key=score)
    return settings
