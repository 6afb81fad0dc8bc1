"""What the groups say together: how much the model matters, and whether its rank depends on the temperature."""

import collections
from collections.abc import Sequence
from typing import Any

import numpy as np

from vlajax.retention.estimates import Figures

_FIGURES = {"retention": lambda group: group["retention"], "raw": lambda group: group["corrections"][0]["figure"]}


def _model_share(groups: Sequence[Figures]) -> Figures:
    """η²: the share of the groups' sum of squares that lies between the models' means."""
    models = [group["keys"].get("model") for group in groups]
    count, about = len(set(models)), {"groups": len(groups), "models": len(set(models))}
    if count < 2 or count == len(groups):
        lack = "it needs two models" if count < 2 else "each model has one group, so nothing else can vary"
        return dict.fromkeys([*_FIGURES, "by_chance"]) | about | {"reason": lack}
    shares = {}
    for name, figure in _FIGURES.items():
        values = np.array([figure(group) for group in groups])
        means = {model: values[[each == model for each in models]].mean() for model in set(models)}
        between = sum((means[model] - values.mean()) ** 2 for model in models)
        shares[name] = float(between / np.sum((values - values.mean()) ** 2)) if np.ptp(values) > 1e-12 else None
    reason = "the groups' figures do not vary" if None in shares.values() else None
    return shares | {"by_chance": (count - 1) / (len(groups) - 1)} | about | {"reason": reason}


def _kendall(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Kendall's τ-b."""
    a, b = (np.sign(np.round(np.subtract.outer(each, each), 12)) for each in (first, second))
    return float(np.sum(a * b) / np.sqrt(np.sum(a * a) * np.sum(b * b))) if a.any() and b.any() else None


def _rankings(groups: Sequence[Figures]) -> tuple[list[Figures], str | None]:
    """Models are ranked only on the settings that all of them have at every temperature, or the mix would decide."""
    held: dict[Any, dict[Any, Figures]] = collections.defaultdict(dict)
    for group in groups:
        keys = dict(group["keys"])
        model, temperature = keys.pop("model", None), keys.pop("temperature", None)
        if model is not None and temperature is not None:
            held[temperature, model][tuple(keys.items())] = group
    temperatures, models = (list(dict.fromkeys(key[side] for key in held)) for side in (0, 1))
    temperatures.sort(key=lambda each: (isinstance(each, str), each))
    complete = [model for model in models if all((temperature, model) in held for temperature in temperatures)]
    if len(temperatures) < 2 or len(complete) < 2:
        return [], "it needs two models that have a retention at each of at least two temperatures"
    cells = [held[temperature, model] for temperature in temperatures for model in complete]
    shared = [setting for setting in cells[0] if all(setting in cell for cell in cells)]
    if not shared:
        return [], "no benchmark and condition has a retention for every model at every temperature"

    def means(temperature: Any, name: str) -> list[float]:
        return [
            float(np.mean([_FIGURES[name](held[temperature, model][each]) for each in shared])) for model in complete
        ]

    rankings = []
    for temperature in temperatures:
        ranking: Figures = {"temperature": temperature, "settings": len(shared)}
        for name in _FIGURES:
            values = means(temperature, name)
            ranked = [
                {"model": model, "value": value, "rank": 1 + sum(other > value + 1e-12 for other in values)}
                for model, value in zip(complete, values, strict=True)
            ]
            ranking[name] = {
                "models": sorted(ranked, key=lambda each: each["rank"]),
                "kendall_tau": _kendall(means(temperatures[0], name), values),
            }
        own = [group for group in groups if group["keys"]["temperature"] == temperature]
        rankings.append(ranking | {"model_variance_share": _model_share(own)})
    left_out = [model for model in models if model not in complete]
    return rankings, f"left out, for lack of some temperature: {', '.join(left_out)}" if left_out else None


def across_groups(groups: Sequence[Figures]) -> Figures:
    """Both figures, for the retention and for the raw similarity, over the groups that have a retention."""
    measured = [group for group in groups if group["retention"] is not None]
    rankings, reason = _rankings(measured)
    return {"model_variance_share": _model_share(measured), "rankings": rankings, "rankings_note": reason}
