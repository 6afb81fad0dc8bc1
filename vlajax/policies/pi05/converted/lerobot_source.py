"""Reads how a LeRobot π0.5 or π0 behaves from its config and processors, and refuses what conversion does not cover."""

import re
from pathlib import Path

import numpy as np

from vlajax.errors import VlajaxError, log
from vlajax.io import writing
from vlajax.io.documents import read_object
from vlajax.io.shards import FETCH_AGAIN
from vlajax.policies.lerobot.layout import ACTION, CONFIG, STATE
from vlajax.policies.pi05.converted import files, releases
from vlajax.policies.pi05.converted import lerobot_processors as processors
from vlajax.policies.pi05.converted.description import FromLerobot, Scaling, Sizes
from vlajax.policies.pi05.converted.fields import Fields
from vlajax.policies.pi05.converted.tensors import IMAGE_SIDE

ASSET_ID = "lerobot"

_MOST_CAMERAS = 3
_OPENPI_EPS = 1e-6
_FIXED = {"n_obs_steps": 1, "image_resolution": [IMAGE_SIDE, IMAGE_SIDE], "min_period": 4e-3, "max_period": 4.0}
_SWITCHES = {
    "use_relative_actions": "relative actions",
    "use_visual_memory": "a memory of earlier frames",
    "use_proprioceptive_memory": "a memory of earlier states",
}
_READ = (
    *("type", "input_features", "output_features", "dtype", "chunk_size", "n_action_steps", "num_inference_steps"),
    *("max_state_dim", "max_action_dim", "rtc_config", "use_peft"),
)
# The tensors or the processors decide these, or they matter only to training, to speed or to the hub.
_NO_EFFECT = re.compile(
    r"(optimizer|scheduler|time_sampling|compile)_\w+|paligemma_variant|action_expert_variant|normalization_mapping"
    r"|tokenizer_max_length|empty_cameras|gradient_checkpointing|freeze_vision_encoder|train_expert_only|device|use_amp"
    r"|push_to_hub|repo_id|private|tags|license|pretrained_path"
)
# No release up to 0.4.4 writes these. Neither does 0.5.0, so their absence proves nothing.
_LATER = (
    *_SWITCHES,
    *("relative_exclude_joints", "action_feature_names", "pretrained_revision", "text_tokenizer_name"),
    *("memory_frames", "memory_stride", "memory_temporal_attention_every", "rtc_training_max_delay"),
    "trust_remote_code",
)


class LerobotSource:
    """All of a LeRobot checkpoint but its weights, checked as it is made."""

    asset_id = ASSET_ID

    def __init__(self, folder: Path, shown: str, release: str | None) -> None:
        config = Fields(read_object(folder / CONFIG, FETCH_AGAIN), str(folder / CONFIG), shown)
        self._config, self._pi05 = config, config.values["type"] == "pi05"
        steps = processors.read(folder, shown, pi05=self._pi05)
        _check_config(config)
        tokenizer, self._padded = steps[processors.TOKENIZER].settings, config.count("max_action_dim", 32)
        _check_tokenizer(tokenizer, config)
        renamed = _renamed(steps.get(processors.RENAME))
        chunk, actions_per_query = config.count("chunk_size", 50), config.count("n_action_steps", 50)
        if actions_per_query > chunk:
            raise config.wrong("n_action_steps", f"at most the chunk_size of {chunk}")
        self._behaviour = FromLerobot(
            cameras=_cameras(config, renamed),
            renamed=renamed,
            state=self._scaling(steps[processors.NORMALIZER], "input_features", STATE),
            actions=self._scaling(steps[processors.UNNORMALIZER], "output_features", ACTION),
            chunk=chunk,
            actions_per_query=actions_per_query,
            flow_steps=config.count("num_inference_steps", 10),
            max_token_len=tokenizer.count("max_length", 512),
            dtype="bfloat16" if config.values.get("dtype") in ("bfloat16", "torch.bfloat16") else "float32",
            release=release,
            has_later_fields=any(name in config.values for name in _LATER),
        )

    def _scaling(self, step: processors.Step, group: str, feature: str) -> Scaling:
        declared = self._config.inner(group)
        length = _shape(declared.inner(feature), rank=1)[0] if feature in declared.values else self._padded
        scaling = processors.scaling(step, feature, length)
        found = len(scaling.first)
        # LeRobot cuts the actions to the declared length, and never reads the state's.
        if found > self._padded or (feature == ACTION and length not in (found, self._padded)):
            raise VlajaxError(
                f"{step.settings.place} has statistics for {found} values of {feature}, and {CONFIG} for "
                f"{length}, padded to {self._padded}. Use the processors that were saved with these weights."
            )
        return scaling

    def behaviour(self, sizes: Sizes) -> FromLerobot:
        """How LeRobot fed and read the model that has these sizes."""
        if sizes.pi05 != self._pi05:
            raise self._config.wrong("type", f"{'pi05' if sizes.pi05 else 'pi0'}, as its tensors are")
        if sizes.action_dim != self._padded:
            raise self._config.wrong("max_action_dim", f"{sizes.action_dim}, as in its tensors")
        return self._behaviour

    def write_assets(self, assets: Path) -> None:
        """Writes the statistics in openpi's format, for training there."""
        statistics = {"state": _for_openpi(self._behaviour.state), "actions": _for_openpi(self._behaviour.actions)}
        writing.write_json(assets / ASSET_ID / files.STATISTICS, {"norm_stats": statistics})

    def explain(self, destination: Path) -> None:
        """Says what was assumed, and how the policy differs from one of openpi's."""
        behaviour = self._behaviour
        if behaviour.release is None:
            log.info("%s", releases.assumption(has_later_fields=behaviour.has_later_fields))
        elif behaviour.has_later_fields and releases.conventions(behaviour.release).early:
            log.warning("--lerobot says %s, but a release after 0.5.0 wrote %s.", behaviour.release, self._config.place)
        prompt = "always has the state in its prompt" if self._pi05 else "leaves its prompt as it is typed"
        log.info(
            "pi05:%s is fed as in LeRobot, which differs from openpi's own preprocessing. It %s, resizes pictures with "
            "no antialiasing, and normalises the state by %s and the actions by %s.",
            destination,
            prompt,
            behaviour.state.mode,
            behaviour.actions.mode,
        )


def _check_config(config: Fields) -> None:
    if config.is_on("use_peft"):
        raise VlajaxError(
            f"{config.place} has use_peft, so it {files.UNMERGED}\nIf these are merged weights, set use_peft to false."
        )
    for name, meaning in _SWITCHES.items():
        if config.is_on(name):
            raise config.uncovered(f"it has {meaning} ({name})")
    if config.values.get("rtc_config") is not None and config.inner("rtc_config").is_on("enabled", default=True):
        raise config.uncovered("it has real-time chunking (RTC is enabled in rtc_config)")
    for name, fixed in _FIXED.items():
        if (value := config.values.get(name, fixed)) != fixed:
            raise config.uncovered(f"its {name} is {value!r} and not {fixed}")
    if (state := config.count("max_state_dim", 32)) != (actions := config.count("max_action_dim", 32)):
        raise config.uncovered(f"its max_state_dim of {state} is not its max_action_dim of {actions}")
    if str(config.values.get("dtype")).removeprefix("torch.") not in ("None", "float32", "bfloat16", "float16"):
        raise config.wrong("dtype", "float32 or bfloat16")
    config.check_unknown({*_READ, *_FIXED, *_LATER, *filter(_NO_EFFECT.fullmatch, config.values)})


def _check_tokenizer(settings: Fields, config: Fields) -> None:
    """PaliGemma's is gated on the hub, so people name a copy of their own, and a folder's name proves nothing."""
    name = settings.values.get("tokenizer_name")
    if name == "tokenizer":  # From 0.7, LeRobot saves a copy under this name, and the config says of which.
        name = config.values.get("text_tokenizer_name", name)
    if "paligemma" in str(name).lower():
        return
    if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", str(name)) and not Path(str(name)).is_dir():
        raise settings.uncovered(f"it uses the tokenizer {name} and not PaliGemma's")
    log.warning(
        "%s names the tokenizer %r. It is taken for a copy of PaliGemma's, with which the converted policy tokenises.",
        settings.place,
        name,
    )


def _renamed(step: processors.Step | None) -> dict[str, str]:
    if step is None:
        return {}
    renamed = step.settings.inner("rename_map")
    if odd := [old for old, new in renamed.values.items() if not isinstance(new, str)]:
        raise renamed.wrong(odd[0], "the name of a feature")
    return dict(renamed.values)


def _shape(feature: Fields, rank: int) -> list[int]:
    shape = feature.values.get("shape")
    if not isinstance(shape, list) or len(shape) != rank or not all(type(size) is int and size > 0 for size in shape):
        raise feature.wrong("shape", f"a list of {rank} size{'s' if rank > 1 else ''}")
    return shape


def _cameras(config: Fields, renamed: dict[str, str]) -> dict[str, tuple[int, int]]:
    features, cameras = config.inner("input_features"), {}
    for name in features.values:
        feature = features.inner(name)
        if not isinstance(kind := feature.values.get("type"), str) or not re.fullmatch("[A-Z_]+", kind):
            raise feature.wrong("type", "a kind of feature, such as VISUAL or STATE")
        if kind == "VISUAL":
            shape = _shape(feature, rank=3)
            cameras[name] = (shape[1], shape[2]) if shape[0] in (1, 3) else (shape[0], shape[1])
    # LeRobot adds these names for `empty_cameras`, and masks them unless a camera is renamed to one.
    real = [name for name in cameras if not re.search(r"\.empty_camera_\d+$", name) or name in renamed.values()]
    if not real:
        raise config.wrong("input_features", "the policy's inputs, with at least one camera")
    if len(real) > _MOST_CAMERAS:
        raise config.uncovered(f"it has {len(real)} cameras ({', '.join(real)}) where openpi's model has three")
    return cameras


def _for_openpi(scaling: Scaling) -> dict[str, list[float]]:
    """Both of openpi's pairs of statistics, each of which gives this map, since openpi chooses by the model's type.

    openpi adds 1e-6 to what it divides by. A constant column is moved by as much, so that it gets LeRobot's value.
    """
    first, second = np.array(scaling.first), np.array(scaling.second)
    if scaling.mode == "MEAN_STD":
        mean, std = first, second
        q01, q99 = (np.where(std == 0, mean - _OPENPI_EPS / 2, mean + sign * std) for sign in (-1, 1))
    else:
        q01, q99 = first, second
        mean, std = np.where(q01 == q99, q01 + _OPENPI_EPS, (q01 + q99) / 2), (q99 - q01) / 2
    return {"mean": mean.tolist(), "std": std.tolist(), "q01": q01.tolist(), "q99": q99.tolist()}
