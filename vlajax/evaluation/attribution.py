"""What the steps of an episode depend on, as a run stores it beside the episode's animation. It imports no JAX."""

import base64
import dataclasses
from pathlib import Path
from typing import Any

import numpy as np
from jaxtyping import Float

from vlajax.errors import VlajaxError, cause_of
from vlajax.io import manifest

_KIND, _VERSION = "attribution", 1
_DECIMALS = 5
_CURE = "Delete that folder, and run vlajax replay for the episode again."
_ROUGH = (
    "The estimate comes from a few random backward passes, and at a single step a share can be off by 30 percentage "
    "points or more. For exact shares, run vlajax replay with --exact."
)


@dataclasses.dataclass(frozen=True)
class View:
    """The vision tokens that come from one camera, or from one other array of the observation.

    Attributes:
        name: The observation key.
        shares: Each token's share at each measured step. The shares of all views together sum to 1.
        grid: The rows and columns of patches, which cover the whole frame, row by row from its top left. It is None
            if the tokens are not patches.
        labels: The name of each token that is not a patch.
        frames: A small WebP picture for each measured step, or none at all. With a grid, it is the picture as the
            policy saw it, after any crop, flip or padding.
    """

    name: str
    shares: Float[np.ndarray, "step token"]
    grid: tuple[int, int] | None = None
    labels: tuple[str, ...] = ()
    frames: tuple[bytes, ...] = ()


@dataclasses.dataclass(frozen=True)
class Attribution:
    """How the gradient of the actions is shared among the words, and among the vision tokens, at steps of an episode.

    A token x has the weight ‖∂a/∂x‖², and a word has the sum of its tokens' weights. The shares of a step are all 0
    if its gradient is 0 or not finite.

    Attributes:
        prompt: What the policy was told.
        steps: The indices of the measured steps, in rising order. A long episode is measured at only some.
        words: The prompt as the policy's tokenizer spells it. A word keeps the space before it, so they join with "".
        word_shares: Each word's share of the instruction's weight. The template and the padding are left out.
        views: The shares of the vision tokens.
        ratio: The sensitivity ratio r, which weighs the words against the vision tokens.
        without_method: The episode's method, unless that is `none`. The gradient is always that of the policy alone.
        policy_note: What a reader must know of this policy's tokens, if anything.
        exact: Whether the weights come from the whole Jacobian, and not from an estimate with a few random probes.
    """

    prompt: str
    steps: tuple[int, ...]
    words: tuple[str, ...]
    word_shares: Float[np.ndarray, "step word"]
    views: tuple[View, ...]
    ratio: Float[np.ndarray, " step"]
    without_method: str | None = None
    policy_note: str = ""
    exact: bool = False

    def explanation(self) -> str:
        """The sentences that must be shown with the shares."""
        sentences = [
            "The shares show how strongly the actions of a step respond to a small change in each word, and in each "
            f"part of the scene. They are {'' if self.exact else 'estimated '}shares of the squared gradient, and sum "
            "to 100% over the words and again over the scene. A gradient shows what the actions are sensitive to at "
            "that step, not what caused the outcome.",
            "" if self.exact else _ROUGH,
            self.policy_note,
        ]
        if self.without_method is not None:
            sentences.append(
                f"This is the gradient of the policy without the method {self.without_method}, for the words shown and "
                "the observations of this episode. Any change that the method makes inside the policy is not in it."
            )
        return " ".join(filter(None, sentences))


def folder_of(animation: Path) -> Path:
    """Returns where the attribution of an episode is kept, given the path of its animation."""
    return animation.with_suffix("")


def save(animation: Path, attribution: Attribution) -> None:
    """Stores an attribution beside the path of its episode's animation."""

    def stored(value: Any) -> Any:
        if dataclasses.is_dataclass(value):
            return {name: stored(field) for name, field in vars(value).items()}
        if isinstance(value, np.ndarray):
            return value.astype(float).round(_DECIMALS).tolist()
        if isinstance(value, tuple):
            return list(map(stored, value))
        return base64.b64encode(value).decode() if isinstance(value, bytes) else value

    manifest.write(folder_of(animation), _KIND, _VERSION, stored(attribution))


def is_stored(animation: Path) -> bool:
    """Returns whether the episode whose animation has this path has an attribution."""
    return (folder_of(animation) / f"{_KIND}.json").is_file()


def load(animation: Path) -> Attribution | None:
    """Reads the attribution beside the path of an episode's animation, or returns None if there is none.

    Raises:
        VlajaxError: If it is damaged, or of a later format.
    """
    if not is_stored(animation):
        return None
    folder, names = folder_of(animation), tuple(field.name for field in dataclasses.fields(Attribution))
    content = manifest.read(folder, _KIND, _VERSION, names, _CURE)
    try:
        steps, words = tuple(map(int, content["steps"])), tuple(map(str, content["words"]))
        return Attribution(
            prompt=str(content["prompt"]),
            steps=steps,
            words=words,
            word_shares=np.array(content["word_shares"], float).reshape(len(steps), len(words)),
            views=tuple(_view(view, len(steps)) for view in content["views"]),
            ratio=np.array(content["ratio"], float).reshape(len(steps)),
            without_method=content["without_method"],
            policy_note=str(content["policy_note"]),
            exact=bool(content["exact"]),
        )
    except (ValueError, KeyError, TypeError) as error:
        raise VlajaxError(f"The attribution in {folder} is damaged ({cause_of(error)}).\n{_CURE}") from None


def _view(content: dict[str, Any], steps: int) -> View:
    rows, columns = map(int, content["grid"] or (1, len(content["labels"])))
    frames = tuple(base64.b64decode(frame, validate=True) for frame in content["frames"])
    if len(frames) not in (0, steps):
        raise ValueError(f"{len(frames)} frames for {steps} steps")
    shares = np.array(content["shares"], float).reshape(steps, rows * columns)
    grid = (rows, columns) if content["grid"] else None
    return View(str(content["name"]), shares, grid, tuple(map(str, content["labels"])), frames)
