"""What a converted checkpoint says of itself: the model's sizes, and how its source fed and read the model."""

import dataclasses
from pathlib import Path
from typing import Any, Literal

from vlajax.errors import VlajaxError, cause_of
from vlajax.io import manifest

KIND, VERSION = "pi05-checkpoint", 1
PARAMS, ASSETS = "params", "assets"
CONVERT_AGAIN = "Convert it again: vlajax convert-pi05 SRC DST"


@dataclasses.dataclass(frozen=True, kw_only=True)
class GemmaSizes:
    """The sizes of one of the two experts, under the names of openpi's `gemma.Config`."""

    width: int
    depth: int
    mlp_dim: int
    num_heads: int
    num_kv_heads: int
    head_dim: int


@dataclasses.dataclass(frozen=True, kw_only=True)
class VisionSizes:
    """The sizes of SigLIP, under the names of openpi's. `patch` is a patch's side in pixels."""

    width: int
    depth: int
    mlp_dim: int
    num_heads: int
    patch: int


@dataclasses.dataclass(frozen=True, kw_only=True)
class Sizes:
    """All that decides the shapes of the weights. `action_dim` is the padded size of the actions and of the state."""

    pi05: bool
    vocabulary: int
    action_dim: int
    language: GemmaSizes
    expert: GemmaSizes
    vision: VisionSizes


PUBLISHED = Sizes(
    pi05=True,
    vocabulary=257_152,
    action_dim=32,
    language=GemmaSizes(width=2048, depth=18, mlp_dim=16_384, num_heads=8, num_kv_heads=1, head_dim=256),
    expert=GemmaSizes(width=1024, depth=18, mlp_dim=4096, num_heads=8, num_kv_heads=1, head_dim=256),
    vision=VisionSizes(width=1152, depth=27, mlp_dim=4304, num_heads=16, patch=14),
)


@dataclasses.dataclass(frozen=True, kw_only=True)
class Scaling:
    """How LeRobot normalises one feature.

    Attributes:
        mode: LeRobot's name for it: `IDENTITY`, `MEAN_STD`, `MIN_MAX`, `QUANTILES` or `QUANTILE10`.
        first: The mean, or else the value that becomes -1, for each column. `IDENTITY` has -1.
        second: The standard deviation, or else the value that becomes 1. `IDENTITY` has 1.
        eps: What LeRobot adds to a standard deviation, and what it takes for a range of zero.
    """

    mode: str
    first: tuple[float, ...]
    second: tuple[float, ...]
    eps: float


@dataclasses.dataclass(frozen=True, kw_only=True)
class FromLerobot:
    """The behaviour of a LeRobot policy, from its config and its saved processors.

    Attributes:
        cameras: Every camera feature in the model's order, with its height and width in training.
        renamed: The preprocessor's map from a data set's names to the model's.
        state: The normalisation of `observation.state`, whose length is that of the state.
        actions: The same for the actions.
        chunk: How many actions are sampled at once.
        actions_per_query: How many of them are run.
        flow_steps: How many steps the sampler takes.
        max_token_len: The longest prompt.
        dtype: The precision that the config asks for.
        release: The release of LeRobot that trained it, if the user has named it.
        has_later_fields: Whether the config has fields that no release up to 0.4.4 writes.
    """

    kind: Literal["lerobot"] = "lerobot"
    cameras: dict[str, tuple[int, int]]
    renamed: dict[str, str]
    state: Scaling
    actions: Scaling
    chunk: int
    actions_per_query: int
    flow_steps: int
    max_token_len: int
    dtype: str
    release: str | None
    has_later_fields: bool


@dataclasses.dataclass(frozen=True, kw_only=True)
class FromOpenpi:
    """The behaviour of one of openpi's PyTorch policies, which lies in its training config.

    Attributes:
        config: The config's name in openpi, or `MODULE:NAME`.
        assumed: Whether neither the user nor the source named that config.
        model: Those of `action_horizon`, `max_token_len` and `discrete_state_input` that the source records.
        data: The switches of the data config that the source records, such as `extra_delta_transform`.
    """

    kind: Literal["openpi"] = "openpi"
    config: str
    assumed: bool
    model: dict[str, Any]
    data: dict[str, bool] = dataclasses.field(default_factory=dict)


@dataclasses.dataclass(frozen=True, kw_only=True)
class Description:
    """A converted checkpoint's manifest.

    Attributes:
        source: A name for the source that does not tell where it lay.
        sizes: The model's.
        behaviour: How the source fed and read the model.
        asset_id: The folder under `assets` that holds `norm_stats.json`.
    """

    source: str
    sizes: Sizes
    behaviour: FromLerobot | FromOpenpi
    asset_id: str


def is_converted(folder: Path) -> bool:
    """Whether `convert-pi05` wrote this folder."""
    return (folder / f"{KIND}.json").exists()


def write(folder: Path, description: Description, tensors: dict[str, Any]) -> None:
    """Writes the manifest of a folder that is otherwise complete. `tensors` accounts for those of the source."""
    content = {**dataclasses.asdict(description), "tensors": tensors, "files": manifest.checksums(folder)}
    manifest.write(folder, KIND, VERSION, content)


def read(folder: Path) -> Description:
    """Reads the manifest, and no other file."""
    fields = manifest.read(folder, KIND, VERSION, ("source", "sizes", "behaviour", "asset_id"), CONVERT_AGAIN)
    try:
        fields |= {"sizes": _sizes(fields["sizes"]), "behaviour": _behaviour(fields["behaviour"])}
        return Description(**fields)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise VlajaxError(f"{folder / KIND}.json is damaged ({cause_of(error)}).\n{CONVERT_AGAIN}") from None


def check_files(folder: Path) -> None:
    """Refuses a folder in which a file has changed. Orbax answers some damage with tracebacks from its own threads."""
    files = manifest.read(folder, KIND, VERSION, ("files",), CONVERT_AGAIN)["files"]
    manifest.check_files(folder, KIND, files, CONVERT_AGAIN)


def _sizes(stored: dict[str, Any]) -> Sizes:
    parts: dict[str, Any] = {name: GemmaSizes(**stored[name]) for name in ("language", "expert")}
    parts["vision"] = VisionSizes(**stored["vision"])
    return Sizes(**stored | parts)


def _behaviour(stored: dict[str, Any]) -> FromLerobot | FromOpenpi:
    if stored["kind"] == "openpi":
        return FromOpenpi(**stored)
    parts: dict[str, Any] = {"cameras": {name: tuple(shape) for name, shape in stored["cameras"].items()}}
    for name in ("state", "actions"):
        parts[name] = Scaling(**stored[name] | {part: tuple(stored[name][part]) for part in ("first", "second")})
    return FromLerobot(**stored | parts)
