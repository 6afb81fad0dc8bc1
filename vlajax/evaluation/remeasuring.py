"""Keeps the measurements of an extended run as those of a run made in one go.

They are taken in English episodes under the run's first method, and their hotspots hold every other language.
"""

from collections.abc import Mapping

from vlajax.errors import VlajaxError
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.records import EpisodeRecord, RobotRun, whole
from vlajax.languages.controls import is_foreign
from vlajax.store.runs import RunStore

_MEASUREMENTS = frozenset({"ratio", "contrast", "shifts", "action_errors", "refused_languages"})
"""What `add_measurements` adds to a record and to its steps."""


def to_measure_again(plan: Plan, stored: RobotRun, done: Mapping[Episode, EpisodeRecord]) -> list[Episode]:
    """Gives the episodes whose hotspots lack a language. A record holds no observations, so they must run again."""
    foreign, first = set(filter(is_foreign, plan.languages)), next(iter(plan.arms))
    lacking = [
        episode
        for episode, record in done.items()
        if episode.method == first and (measured := _measured_languages(record)) and not foreign <= measured
    ]
    if stored.about.get("unpaired"):
        cause = "its simulator's seeds do not repeat"
    elif stored.about.get("draws_own_noise"):
        cause = "its policy draws its own noise"
    else:
        return lacking
    if lacking and (added := sorted(foreign - set(stored.settings["languages"]))):
        raise VlajaxError(
            f"{stored.path} has hotspots, and measuring them in {', '.join(added)} needs its English episodes to be "
            f"run again. They would not come out as stored, since {cause}. Choose another --out. Nothing was changed."
        )
    return []


def _measured_languages(record: EpisodeRecord) -> set[str]:
    errors = record.get("shifts") or record.get("action_errors")
    return {*(errors["languages"] if errors else ()), *record.get("refused_languages", ())}


def drop_stale_measurements(plan: Plan, store: RunStore, done: Mapping[Episode, EpisodeRecord]) -> None:
    """Stores episodes again without their measurements, if a new method has taken the first place from theirs."""
    first = next(iter(plan.arms))
    for episode, brief in done.items():
        if episode.method != first and _MEASUREMENTS.intersection([*brief, *brief["by_step"]]):
            record = whole(brief)
            by_step = {name: values for name, values in record["by_step"].items() if name not in _MEASUREMENTS}
            kept = {key: value for key, value in record.items() if key not in _MEASUREMENTS}
            store.append([kept | {"by_step": by_step}])
