"""Answers `pi05:` on a checkpoint that has yet to be converted, before openpi is imported."""

import shlex
from pathlib import Path

from vlajax.errors import VlajaxError
from vlajax.io import hub
from vlajax.io.shards import ONE_SHARD
from vlajax.policies.lerobot.layout import SAVED_POLICY, name_of
from vlajax.policies.pi05.converted import files


def refuse_pytorch(location: str) -> None:
    """Gives the command that converts a PyTorch checkpoint, or what may be the name of one on the hub."""
    path = Path(location).expanduser()
    folders = (path.parent,) if path.suffix == ".safetensors" else (path, path / SAVED_POLICY)
    for folder in folders if location else ():
        pattern = ONE_SHARD if (folder / "params").is_dir() else "*model*.safetensors"
        if weights := next((file.name for file in sorted(folder.glob(pattern))), None):
            # These name the cause where converting would not help, as for another type of policy.
            files.is_lerobots(folder, names := files.listed(folder), str(folder))
            files.check(names, str(folder))
            converted = f"{name_of(folder, folder.resolve().name).replace('/', '-')}-jax"
            raise VlajaxError(
                f"{folder} is a PyTorch checkpoint: it holds {weights}. Convert it once, and then write "
                f"{shlex.quote(f'pi05:{converted}')}:\nvlajax convert-pi05 {shlex.join([str(folder), converted])}"
            )
    if hub.is_name(location) and not path.parent.exists():
        raise VlajaxError(
            f"The checkpoint {location} is not a folder. If it is a model on the Hugging Face hub, convert it once, "
            f"and then write pi05:{path.name}-jax:\nvlajax convert-pi05 {location} {path.name}-jax"
        )
