"""Tells, by names alone, the kind of checkpoint that vlajax runs from the others. `config.json` does not."""

import re
from collections.abc import Collection

from vlajax.errors import VlajaxError
from vlajax.io.shards import FETCH_AGAIN, INDEX, ONE_SHARD, is_shard
from vlajax.policies.oft.checkpoint import KIND, STATISTICS, TOKENIZER
from vlajax.policies.oft.tensors import HEAD, STATE

CONFIG, PREPROCESSOR = "config.json", "preprocessor_config.json"

_FILM = "uses FiLM (OFT+), in which the instruction modulates the vision backbones. Use one trained without --use_film."
_DIFFUSION = "has a diffusion head. Use one trained with the L1 head (--use_l1_regression)."
_LORA = (
    "holds a LoRA adapter that is not merged into its weights. "
    "Merge it first, with openvla-oft's vla-scripts/merge_lora_weights_and_save.py."
)


def _part_files(files: Collection[str], part: str) -> list[str]:
    """The `.pt` files in which the reference code would look for a part."""
    return sorted(name for name in files if re.fullmatch(rf"[^/.]*{part}[^/]*checkpoint[^/]*\.pt", name))


def check_files(files: Collection[str], shown: str) -> dict[str, str]:
    """Refuses a list of files that is not a whole checkpoint of the right kind. Gives the `.pt` file of each part."""
    has_weights = INDEX in files or any(map(is_shard, files))
    if f"{KIND}.json" in files and not has_weights:
        raise VlajaxError(f"{shown} is converted already. Use it as oft:{shown}.")
    for part, problem in (("vision_backbone", _FILM), ("noisy_action_projector", _DIFFUSION)):
        if matches := _part_files(files, part):
            raise VlajaxError(f"{shown} ({matches[0]}) {problem}")
    if not has_weights and any(name.startswith("pytorch_model") for name in files):
        raise VlajaxError(f"{shown} has its weights in .bin files. Save them with safe_serialization=True.")
    # The published checkpoints keep a merged adapter in its own folder. One at the top is applied by transformers.
    if "adapter_config.json" in files or (not has_weights and any(name.startswith("lora_adapter/") for name in files)):
        raise VlajaxError(f"{shown} {_LORA}")
    if not has_weights:
        raise VlajaxError(f"{shown} is not an OpenVLA-OFT checkpoint: it has no {INDEX}. Name the folder that does.")
    parts = {part: _part_files(files, part) for part in (HEAD, STATE)}
    lacking = {
        HEAD: "is plain OpenVLA, which predicts discrete tokens, or another model. Use one with the L1 head",
        STATE: "does not read the robot's state. Use one trained with --use_proprio",
    }
    for part, matches in parts.items():
        if not matches:
            raise VlajaxError(f"{shown} has no {part}--STEP_checkpoint.pt, so it {lacking[part]}.")
        if len(matches) > 1:
            raise VlajaxError(f"{shown} has {' and '.join(matches)}. Keep only the one that belongs to its weights.")
    wanted = [CONFIG, PREPROCESSOR, TOKENIZER, STATISTICS, ONE_SHARD if ONE_SHARD in files else INDEX]
    if missing := [name for name in wanted if name not in files]:
        raise VlajaxError(f"{shown} lacks {', '.join(missing)}. {FETCH_AGAIN}")
    return {part: matches[0] for part, matches in parts.items()}


def needed_files(files: Collection[str], shown: str) -> list[str]:
    """The files of a checkpoint that conversion reads."""
    read = {CONFIG, PREPROCESSOR, TOKENIZER, STATISTICS, INDEX, *check_files(files, shown).values()}
    return sorted(name for name in files if name in read or is_shard(name))


def check_tensors(names: Collection[str], shown: str) -> None:
    """Refuses FiLM, a diffusion head or unmerged LoRA by the tensors' names, where the files look ordinary."""
    signs = {r"\.blocks\.\d+\.(scale|shift|block)\.": _FILM, r"noise_predictor\.": _DIFFUSION, r"\.lora_": _LORA}
    for sign, problem in signs.items():
        if tensor := next((name for name in names if re.search(sign, name)), None):
            raise VlajaxError(f"{shown} ({tensor}) {problem}")
