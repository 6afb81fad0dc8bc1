"""What the groups say together: how much the model matters, and whether its rank depends on the temperature."""

import collections
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from vlajax.retention.results import AcrossGroups, GroupRetention, ModelShare, RankedModel, Ranking, TemperatureRankings

_ROUNDING = 1e-12


def _retention(group: GroupRetention) -> float | None:
    return group["retention"]


def _raw_similarity(group: GroupRetention) -> float | None:
    return group["corrections"][0]["figure"]


def _model_share(groups: Sequence[GroupRetention]) -> ModelShare:
    models = [group["keys"].get("model") for group in groups]
    count = len(set(models))

    def between_models(figure: Callable[[GroupRetention], float | None]) -> float | None:
        values = np.array([figure(group) for group in groups])
        means = {model: values[[other == model for other in models]].mean() for model in set(models)}
        between = sum((means[model] - values.mean()) ** 2 for model in models)
        return float(between / np.sum((values - values.mean()) ** 2)) if np.ptp(values) > _ROUNDING else None

    retention = raw = chance = None
    if 2 <= count < len(groups):
        retention, raw = between_models(_retention), between_models(_raw_similarity)
        chance = (count - 1) / (len(groups) - 1)
        reason = "the groups' figures do not vary" if None in (retention, raw) else None
    else:
        reason = "it needs two models" if count < 2 else "each model has one group, so nothing else can vary"
    return ModelShare(retention=retention, raw=raw, by_chance=chance, groups=len(groups), models=count, reason=reason)


def _ranking(models: Sequence[str], values: Sequence[float], coldest_values: Sequence[float]) -> Ranking:
    """Ranks the models by their values, and gives Kendall's τ-b with their values at the lowest temperature."""
    ranked = [
        RankedModel(model=model, value=value, rank=1 + sum(other > value + _ROUNDING for other in values))
        for model, value in zip(models, values, strict=True)
    ]
    a, b = (np.sign(np.round(np.subtract.outer(side, side), 12)) for side in (coldest_values, values))
    tau = float(np.sum(a * b) / np.sqrt(np.sum(a * a) * np.sum(b * b))) if a.any() and b.any() else None
    return Ranking(models=sorted(ranked, key=lambda model: model["rank"]), kendall_tau=tau)


def _rankings(groups: Sequence[GroupRetention]) -> tuple[list[TemperatureRankings], str | None]:
    """Models are ranked only on the settings that all of them have at every temperature, or the mix would decide."""
    by_setting: dict[Any, dict[Any, GroupRetention]] = collections.defaultdict(dict)
    for group in groups:
        setting = dict(group["keys"])
        model, temperature = setting.pop("model", None), setting.pop("temperature", None)
        if model is not None and temperature is not None:
            by_setting[temperature, model][tuple(setting.items())] = group
    temperatures, models = (list(dict.fromkeys(key[side] for key in by_setting)) for side in (0, 1))
    temperatures.sort(key=lambda temperature: (isinstance(temperature, str), temperature))
    complete = [model for model in models if all((temperature, model) in by_setting for temperature in temperatures)]
    if len(temperatures) < 2 or len(complete) < 2:
        return [], "it needs two models that have a retention at each of at least two temperatures"
    cells = [by_setting[temperature, model] for temperature in temperatures for model in complete]
    shared = [setting for setting in cells[0] if all(setting in cell for cell in cells)]
    if not shared:
        return [], "no benchmark and condition has a retention for every model at every temperature"

    def means(temperature: Any, figure: Callable[[GroupRetention], float | None]) -> list[float]:
        values = [[figure(by_setting[temperature, model][setting]) for setting in shared] for model in complete]
        return np.array(values).mean(axis=1).tolist()

    rankings = [
        TemperatureRankings(
            temperature=temperature,
            settings=len(shared),
            retention=_ranking(complete, means(temperature, _retention), means(temperatures[0], _retention)),
            raw=_ranking(complete, means(temperature, _raw_similarity), means(temperatures[0], _raw_similarity)),
            model_variance_share=_model_share([row for row in groups if row["keys"]["temperature"] == temperature]),
        )
        for temperature in temperatures
    ]
    left_out = [model for model in models if model not in complete]
    return rankings, f"left out, for lack of some temperature: {', '.join(left_out)}" if left_out else None


def across_groups(groups: Sequence[GroupRetention]) -> AcrossGroups:
    """The models' share of the variance and their rankings, over the groups that have a retention."""
    measured = [group for group in groups if group["retention"] is not None]
    rankings, note = _rankings(measured)
    return AcrossGroups(model_variance_share=_model_share(measured), rankings=rankings, rankings_note=note)
