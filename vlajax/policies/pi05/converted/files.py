"""Finds a PyTorch checkpoint's folder, and tells by its files whose it is and whether it can be converted."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path, PurePosixPath

from vlajax.errors import VlajaxError, log
from vlajax.io.documents import read_object
from vlajax.io.shards import FETCH_AGAIN, INDEX, ONE_SHARD, is_shard
from vlajax.policies.lerobot.layout import ADAPTERS, CONFIG, POSTPROCESSOR, PREPROCESSOR, SAVED_POLICY
from vlajax.policies.pi05.converted.description import KIND

METADATA, STATISTICS = "metadata.pt", "norm_stats.json"
UNMERGED = (
    "holds a PEFT adapter, such as LoRA, that is not merged into its weights.\n"
    "Load it in PyTorch, call merge_and_unload(), and save the policy that this returns beside its processors."
)
FAST = "is a π0-FAST checkpoint, which predicts tokens. Only π0.5 and π0, which sample by flow matching, convert."

_MODELS = (ONE_SHARD, INDEX, *ADAPTERS)
_FOLDERS_DEEP = 3


def listed(folder: Path) -> set[str]:
    """A folder's files, with those below it that tell of a checkpoint. A link that leads nowhere counts as missing."""
    patterns = ["*/" * depth + name for depth in range(1, _FOLDERS_DEEP + 1) for name in (*_MODELS, STATISTICS)]
    try:
        paths = [*folder.iterdir(), *folder.glob("params/_METADATA"), *folder.glob(f"assets/**/{STATISTICS}")]
        paths += [path for pattern in patterns for path in folder.glob(pattern)]
        return {path.relative_to(folder).as_posix() for path in paths if path.is_file()}
    except OSError as error:
        raise VlajaxError(f"{folder} cannot be read ({error.strerror}). Check its permissions.") from None


def below(files: Iterable[str], prefix: str) -> set[str]:
    """The files under a prefix, without it."""
    return {name.removeprefix(prefix) for name in files if name.startswith(prefix)}


def policy_prefix(files: Collection[str], shown: str, *, on_hub: bool = False) -> str:
    """Where the policy lies among these files: at the top, or in the folder in which a step of LeRobot's keeps it."""
    folders = {str(PurePosixPath(name).parent) for name in files if PurePosixPath(name).name in _MODELS}
    if "." in folders or not folders:
        return ""
    if SAVED_POLICY in folders:
        return f"{SAVED_POLICY}/"
    # Steps sort as numbers, and LeRobot's link `last` comes after them.
    latest = max(folders, key=lambda name: re.sub(r"\d+", lambda number: number[0].zfill(20), name))
    command = f"vlajax convert-pi05 {Path(shown) / latest} DST"
    if on_hub:
        command = f"hf download {shown} --include '{latest}/*' --local-dir SRC && vlajax convert-pi05 SRC/{latest} DST"
    raise VlajaxError(f"{shown} is not a checkpoint itself, but has some below it. For the latest, run:\n{command}")


def check(files: Collection[str], shown: str) -> None:
    """Refuses, by its files' names, what is not a whole PyTorch checkpoint."""
    if adapter := next((name for name in ADAPTERS if name in files), None):
        raise VlajaxError(f"{shown} has {adapter}, so it {UNMERGED}")
    if ONE_SHARD in files or INDEX in files:
        return
    if f"{KIND}.json" in files:
        raise VlajaxError(f"{shown} is converted already. Use it as pi05:{shown}.")
    if any(name.startswith("params/") for name in files):
        raise VlajaxError(f"{shown} is a JAX checkpoint, which needs no converting. Use its folder as pi05:FOLDER.")
    if any(map(is_shard, files)):
        raise VlajaxError(f"{shown} has shards of weights, and lacks their {INDEX}. {FETCH_AGAIN}")
    if pickled := next((name for name in sorted(files) if re.fullmatch(r"[^/]*model[^/]*\.(bin|pth?)", name)), None):
        raise VlajaxError(f"{shown} has its weights in {pickled}. Save them as {ONE_SHARD}, with safetensors.")
    if CONFIG in files or METADATA in files:
        raise VlajaxError(f"{shown} lacks its weights, {ONE_SHARD}. {FETCH_AGAIN}")
    raise VlajaxError(f"{shown} is not a PyTorch checkpoint: it has no {ONE_SHARD}. Name the folder that does.")


def small_ones(files: Collection[str]) -> list[str]:
    """The files that conversion reads before the weights. A processor's statistics are named after its step."""
    named = (CONFIG, PREPROCESSOR, POSTPROCESSOR, METADATA)
    others = rf"[^/]*(processor|_step_)[^/]*\.safetensors|(.*/)?{STATISTICS}"
    return sorted(name for name in files if name in named or re.fullmatch(others, name))


def weights(files: Collection[str]) -> list[str]:
    """The files that hold the weights."""
    return [ONE_SHARD] if ONE_SHARD in files else [INDEX, *sorted(filter(is_shard, files))]


def is_lerobots(folder: Path, files: Collection[str], shown: str) -> bool:
    """Whether LeRobot saved this π0.5 or π0, and not openpi. It refuses any other kind of model by its config."""
    if CONFIG not in files:
        if PREPROCESSOR in files or POSTPROCESSOR in files:
            raise VlajaxError(f"{shown} has LeRobot's processors, and lacks its {CONFIG}. {FETCH_AGAIN}")
        return False
    config = read_object(folder / CONFIG, FETCH_AGAIN)
    if "type" not in config:
        if config.get("model_type") == "openvla":
            raise VlajaxError(f"{shown} is an OpenVLA checkpoint. Convert it with: vlajax convert-oft {shown} DST")
        if "model_type" in config and not any(name.endswith(STATISTICS) for name in files):
            raise VlajaxError(f"{shown} is a transformers model of the type {config['model_type']!r}, not π0.5 or π0.")
        if "input_features" in config or PREPROCESSOR in files:
            raise VlajaxError(f'{folder / CONFIG} does not name the policy\'s "type", such as "pi05". {FETCH_AGAIN}')
        return False
    if config["type"] in ("pi05", "pi0"):
        return True
    as_it_is = f"In LeRobot's environment, run it as it is: lerobot:{shown}"
    if config["type"] in ("pi0_fast", "pi0fast"):
        raise VlajaxError(f"{shown} {FAST}\n{as_it_is}")
    raise VlajaxError(f"{shown} is a LeRobot policy of the type {config['type']!r}, not π0.5 or π0.\n{as_it_is}")


def follow(folder: Path, shown: str) -> Path:
    """The folder that holds the policy itself."""
    if prefix := policy_prefix(listed(folder), shown):
        log.info("The policy is in the folder %s of %s.", SAVED_POLICY, shown)
    return folder / prefix
