"""Measures which words and which vision tokens the steps of a replayed episode depend on."""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from jaxtyping import Bool, Float, UInt8
from PIL import Image

from vlajax.errors import VlajaxError
from vlajax.evaluation.attribution import Attribution, View
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import EpisodeRecord
from vlajax.interventions.intervened import separate
from vlajax.interventions.sensitivity import Sensitivity, labelled, measure
from vlajax.interventions.words import words_of
from vlajax.methods.base import NONE
from vlajax.policies.alignable import AlignablePolicy, Camera
from vlajax.policies.base import Observation, look_up
from vlajax.store.digests import digest
from vlajax.suites.observations import is_picture

Picture = UInt8[np.ndarray, "height width 3"]
_FRAME_SIDE, _FRAME_QUALITY = 128, 50
# Another program or processor rounds otherwise, most of all in bfloat16. Other inputs move the actions far more.
_MOST_ACTION_ERROR = 0.05


def attribute(
    policy: AlignablePolicy,
    record: EpisodeRecord,
    observations: Sequence[Observation],
    scenes: Sequence[Picture],
    *,
    seed: int,
    most_steps: int,
    exact: bool = False,
) -> Attribution:
    """Measures the gradient of the policy, under no method, with the episode's own prompt and noise.

    Args:
        policy: The run's policy.
        record: The whole record of an episode of at least one step.
        observations: What the policy observed at each step.
        scenes: A picture of each step, which is shown beside vision tokens that are not patches.
        seed: The run's seed.
        most_steps: The largest number of steps to measure. They are spread evenly from the first to the last.
        exact: Whether to use the whole Jacobian, and not the estimate with which a run measures r.

    Raises:
        VlajaxError: If the episode had no method, and yet the policy does not give its recorded actions.
    """
    steps = np.linspace(0, record["steps"] - 1, min(most_steps, record["steps"])).round().astype(int).tolist()
    prompt = record["instruction"] if (told := record.get("told")) is None else told
    seen = [{**observations[step], "prompt": prompt} for step in steps]
    noise_seed = Episode.of(record).noise_seed(seed)
    noise = [policy.spec.draw_noise(digest(noise_seed, step)) for step in steps]
    measured = measure(policy, seen, noise, exact=exact)
    if record["method"] == NONE:
        _check_actions(policy, seen, measured, record["by_step"]["actions"][steps])

    tokens = [labelled(policy, obs, step) for obs, step in zip(seen, measured, strict=True)]
    weights = [np.asarray(each.norms, float) ** 2 for each in tokens]
    pieces = [[each.text[index] for index in np.flatnonzero(each.language)] for each in tokens]
    cameras = [each.cameras or _unnamed(np.asarray(each.vision)) for each in tokens]
    outlines = [[(camera.name, len(camera.positions)) for camera in each] for each in cameras]
    if any(each != pieces[0] for each in pieces) or any(each != outlines[0] for each in outlines):
        raise VlajaxError(f"The words or the cameras that {policy.spec.name} reads change within the episode.")

    words, owners = words_of(pieces[0])
    in_word = np.eye(len(words))[owners]
    word_weights = np.array([row[np.asarray(each.language)] for row, each in zip(weights, tokens, strict=True)])
    return Attribution(
        prompt=prompt,
        steps=tuple(steps),
        words=tuple(words),
        word_shares=_shares(word_weights) @ in_word,
        views=_views(policy, seen, [scenes[step] for step in steps], cameras, weights),
        ratio=np.nan_to_num(np.array([step.ratio for step in measured], float), posinf=0),
        without_method=None if record["method"] == NONE else record["method"],
        policy_note=separate(policy)[0]._note_on_tokens,
        exact=exact,
    )


def _check_actions(
    policy: AlignablePolicy,
    seen: Sequence[Observation],
    measured: Sequence[Sensitivity],
    recorded: Float[np.ndarray, "step chunk size"],
) -> None:
    """Takes the median step, since rounding can flip a gripper's sign at a few."""
    errors = [
        np.linalg.norm(np.asarray(policy.finish(policy.prepare(obs), np.asarray(step.actions)))[: len(sent)] - sent)
        / max(float(np.linalg.norm(sent)), 1e-6)
        for obs, step, sent in zip(seen, measured, recorded, strict=True)
        if np.isfinite(sent).all()
    ]
    if errors and not (error := np.median(errors)) <= _MOST_ACTION_ERROR:
        raise VlajaxError(
            f"{policy.spec.name} does not give the recorded actions again (they differ by {error:.0%}), so its "
            "gradient would not be that of the episode. Use the run's policy code and the run's renderer."
        )


def _unnamed(vision: Bool[np.ndarray, " token"]) -> tuple[Camera, ...]:
    return (Camera("vision tokens", np.flatnonzero(vision), None),) if vision.any() else ()


def _shares(weights: Float[np.ndarray, "step token"]) -> Float[np.ndarray, "step token"]:
    total = weights.sum(axis=1, keepdims=True)
    return np.divide(weights, total, out=np.zeros_like(weights), where=np.isfinite(total) & (total > 0))


def _views(
    policy: AlignablePolicy,
    seen: Sequence[Observation],
    scenes: Sequence[Picture],
    cameras: Sequence[Sequence[Camera]],
    weights: Sequence[Float[np.ndarray, " token"]],
) -> tuple[View, ...]:
    if not cameras[0]:
        return ()
    positions = [np.concatenate([camera.positions for camera in each]) for each in cameras]
    shares = _shares(np.array([row[places] for row, places in zip(weights, positions, strict=True)]))
    ends = np.cumsum([len(camera.positions) for camera in cameras[0]])
    contents, views = [policy.camera_contents(obs) for obs in seen], list[View]()
    for (name, places, grid), own in zip(cameras[0], np.split(shares, ends[:-1], axis=1), strict=True):
        shown: list[Any] = [given.get(name, look_up(obs, name)) for given, obs in zip(contents, seen, strict=True)]
        if grid is None:
            labels = tuple(map(str, contents[0].get(name, (f"token {number}" for number in range(len(places))))))
            view = View(name, own, labels=labels, frames=() if views else tuple(map(_small, scenes)))
        else:
            is_known = all(map(is_picture, shown)) and [camera.name for camera in cameras[0]].count(name) == 1
            frames = tuple(map(_small, shown)) if is_known else ()
            view = View(name, own, (int(grid[0]), int(grid[1])), frames=frames)
        if (named := int(np.prod(grid or len(view.labels)))) != len(places):
            raise VlajaxError(
                f"{name} has {len(places)} tokens, and {type(policy).__name__} gives it {named} patches or names. "
                "Make label_tokens and camera_contents agree."
            )
        views.append(view)
    return tuple(views)


def _small(picture: Picture) -> bytes:
    image, file = Image.fromarray(np.ascontiguousarray(picture)), io.BytesIO()
    image.thumbnail((_FRAME_SIDE, _FRAME_SIDE))
    image.save(file, "webp", quality=_FRAME_QUALITY)
    return file.getvalue()
