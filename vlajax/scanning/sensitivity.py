"""r, the contrast and the hotspots of a scan's sensitivity episodes."""

import collections
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from vlajax.evaluation.analysis.schema import SuiteHotspots
from vlajax.interventions import hotspots
from vlajax.interventions.contrast import DRAWS_OWN_NOISE, TOO_FEW_INSTRUCTIONS
from vlajax.languages.controls import is_foreign
from vlajax.scanning.gaps import EpisodeGaps
from vlajax.scanning.records import StoredScan
from vlajax.scanning.schema import Sensitivity

_NO_EPISODE = "No sensitivity episode has been measured. --sensitivity-episodes sets their number."
_ONLY_ACTIONS = "The policy gave only actions, so r and the shift of the hidden state are not measured."
_NOT_FINITE = "The {} is not finite in some sensitivity episode, so it is left out."


class SampledEpisode(NamedTuple):
    """The steps of a sensitivity episode at which r is measured."""

    task: int
    episode: int
    gap: Float[np.ndarray, "step language"]
    contrast: Float[np.ndarray, " step"]
    ratio: Float[np.ndarray, " step"] | None
    shift: Float[np.ndarray, "step language layer"] | None

    @classmethod
    def of(cls, episode: EpisodeGaps) -> "SampledEpisode":
        """Takes them from an episode that has them."""
        record = episode.record
        kept = episode.steps % record["sampled"] == 0
        rows = episode.steps[kept] // record["sampled"]
        ratio, shift = (record["ratio"][rows], record["shift"][rows]) if "ratio" in record else (None, None)
        return cls(record["task"], record["episode"], episode.gap[kept, 0], episode.contrast[kept], ratio, shift)


def why_not(run: StoredScan, episodes: list[SampledEpisode]) -> dict[str, str]:
    """For each of `ratio`, `shift` and `contrast` that some episode lacks, the reason."""
    if not episodes:
        return dict.fromkeys(("ratio", "shift", "contrast"), _NO_EPISODE)
    reasons: dict[str, str] = {}
    if any(episode.ratio is None for episode in episodes):
        reasons |= dict.fromkeys(("ratio", "shift"), _ONLY_ACTIONS)
    elif not all(np.isfinite(np.asarray(episode.ratio)).all() for episode in episodes):
        reasons |= dict.fromkeys(("ratio", "shift"), _NOT_FINITE.format("gradient"))
    if run.about["draws_own_noise"]:
        reasons["contrast"] = DRAWS_OWN_NOISE
    elif len(run.settings["other_instructions"]) < 2:
        reasons["contrast"] = f"{TOO_FEW_INSTRUCTIONS} The data set has one."
    elif not all(np.isfinite(episode.contrast).all() for episode in episodes):
        reasons["contrast"] = _NOT_FINITE.format("contrast")
    return reasons


def means(run: StoredScan, episodes: list[SampledEpisode], reasons: dict[str, str]) -> list[Sensitivity]:
    """Each task's r and contrast."""
    by_task = collections.defaultdict(list)
    for episode in episodes:
        by_task[episode.task].append(episode)

    def mean(task: int, name: str) -> float | None:
        return None if name in reasons else float(np.mean([getattr(each, name).mean() for each in by_task[task]]))

    return [
        {
            "task": run.settings["tasks"][str(task)],
            "task_index": task,
            "ratio": mean(task, "ratio"),
            "contrast": mean(task, "contrast"),
        }
        for task in by_task
    ]


def find_hotspots(run: StoredScan, episodes: list[SampledEpisode], reasons: dict[str, str]) -> SuiteHotspots | str:
    """Analyses the languages that have a gap in every episode, or says why there is nothing to analyse."""
    if not episodes:
        return _NO_EPISODE
    if "shift" in reasons and "contrast" in reasons:
        return "Hotspots need the hidden states or the contrast."
    measured = np.all([np.isfinite(episode.gap).all(axis=0) for episode in episodes], axis=0)
    languages = {
        index: code for index, code in enumerate(run.settings["languages"]) if is_foreign(code) and measured[index]
    }
    if not (columns := list(languages)):
        return "Hotspots need a language besides English that has a gap in every sensitivity episode."
    shifts = [
        hotspots.Shifts(
            episode.task,
            None if episode.shift is None or "shift" in reasons else episode.shift[:, columns],
            episode.gap[:, columns],
            None if "ratio" in reasons else episode.ratio,
            [""] * len(episode.gap),  # Recordings have no events, from which the phases of a task would follow.
            None if "contrast" in reasons else episode.contrast,
        )
        for episode in episodes
    ]
    figures = hotspots.analyse(shifts, list(languages.values()), ())
    return {"suite": run.about["data_name"], **figures, "not_measured": reasons}
