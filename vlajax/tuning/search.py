"""Which sites and settings `vlajax tune` tries."""

from collections.abc import Callable
from typing import Any

import numpy as np

from vlajax.interventions.sites import Site
from vlajax.methods.base import Grid
from vlajax.policies.alignable import Layout

Settings = dict[str, Any]
"""The settings that differ from a method's defaults."""


def candidate_sites(layout: Layout) -> list[Site]:
    """Action and language tokens at every quarter of the depth, and vision tokens at half of it."""
    quarters = [layout.layers * quarter // 4 for quarter in range(5)]
    sites = [Site("action", max(layer, 1)) for layer in quarters[1:]]
    sites += [*(Site("language", layer) for layer in quarters[:-1]), Site("vision", quarters[2])]
    return list(dict.fromkeys(sites))


def spread_out(grid: Grid, count: int, seed: int) -> list[Settings]:
    """The defaults, and `count` points of the grid among which each setting takes its values equally often.

    A grid of one setting needs only the defaults, since `refine` tries all of its values.
    """
    rng = np.random.default_rng(seed)
    columns = {name: [values[index % len(values)] for index in rng.permutation(count)] for name, values in grid.items()}
    return [{}, *({name: columns[name][row] for name in grid} for row in range(count if len(grid) > 1 else 0))]


def refine(grid: Grid, settings: Settings, score: Callable[[Settings], float]) -> Settings:
    """Moves each setting in turn to its best value. A tie keeps the value that it has."""
    for name, values in grid.items():
        settings = max([settings, *(settings | {name: value} for value in values)], key=score)
    return settings
