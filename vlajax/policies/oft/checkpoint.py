"""A converted checkpoint: its files, and how it is loaded."""

import dataclasses
import hashlib
from pathlib import Path
from typing import Any

from vlajax.devices.compilation import keep_compiled_programs
from vlajax.errors import VlajaxError, cause_of, log
from vlajax.io import arrays, manifest
from vlajax.io.documents import read_object
from vlajax.policies.oft import sharding
from vlajax.policies.oft import statistics as data_statistics
from vlajax.policies.oft.config import Config
from vlajax.policies.oft.network import weight_shapes
from vlajax.policies.oft.policy import Oft
from vlajax.policies.oft.prompter import Prompter

KIND, VERSION = "checkpoint", 1
WEIGHTS, SIZES, TOKENIZER, STATISTICS = "weights", "sizes.json", "tokenizer.json", "dataset_statistics.json"
_CONVERT = "Make one with: vlajax convert-oft SRC DST"

# From the OpenVLA-OFT paper (arXiv 2502.19645), by the name of the checkpoint.
_PUBLISHED_NAME = "openvla-7b-oft-finetuned-libero-"
_PUBLISHED_SUCCESS = {
    "spatial": {"libero_spatial": 0.976},
    "object": {"libero_object": 0.984},
    "goal": {"libero_goal": 0.979},
    "10": {"libero_10": 0.945},
    "spatial-object-goal-10": {
        "libero_spatial": 0.977,
        "libero_object": 0.98,
        "libero_goal": 0.961,
        "libero_10": 0.953,
    },
}


def load(
    location: str,
    suite: str | None,
    *,
    dtype: str = "bfloat16",
    center_crop: bool = True,
    statistics: str | None = None,
    devices: int | None = None,
) -> Oft:
    """Loads `oft:LOCATION`, as `vlajax.load_policy` describes it. The quick checks come first."""
    folder = _folder(location)
    header = manifest.read(folder, KIND, VERSION, ("source", "weights_checksum", "files"), _CONVERT)
    by_key = data_statistics.read(folder / STATISTICS, _CONVERT)
    chosen = data_statistics.choose(by_key, statistics or data_statistics.key_for_suite(by_key, suite), folder)
    log.info("Loading %s with the statistics of %s.", location, chosen.key)
    # Orbax answers some damage with tracebacks from its own threads, so it never gets to see any.
    manifest.check_files(folder, KIND, header["files"], _CONVERT)
    config = Config.from_json(read_object(folder / SIZES, _CONVERT))
    keep_compiled_programs()
    policy = Oft(
        config,
        _restore(folder, sharding.placed(weight_shapes(config), devices, config.llama.width)),
        Prompter(folder / TOKENIZER, config, _CONVERT),
        chosen,
        checksum=f"{header['weights_checksum']} {hashlib.sha256((folder / TOKENIZER).read_bytes()).hexdigest()}",
        dtype=dtype,
        center_crop=center_crop,
    )
    by_name = {_PUBLISHED_NAME + ending: rates for ending, rates in _PUBLISHED_SUCCESS.items()}
    published = by_name.get(str(header["source"]).rpartition("/")[2], {})
    policy.spec = dataclasses.replace(
        policy.spec, name=f"{policy.spec.name} ({header['source']})", published_success=tuple(published.items())
    )
    return policy


def _folder(location: str) -> Path:
    if not location:
        raise VlajaxError("oft: names no checkpoint. Write oft:FOLDER.")
    folder = Path(location).expanduser()
    if not (folder / f"{KIND}.json").exists() and (folder / "config.json").exists():
        raise VlajaxError(
            f"{folder} has not been converted. Do that once, and then write oft:DST:\nvlajax convert-oft {folder} DST"
        )
    return folder


def _restore(folder: Path, target: dict[str, Any]) -> dict[str, Any]:
    try:
        return arrays.restore(folder / WEIGHTS, target)
    except Exception as error:  # Orbax raises anything up to a bare Exception.
        cure = _CONVERT
        if "RESOURCE_EXHAUSTED" in str(error):
            cure = (
                "Give JAX more of the device (XLA_PYTHON_CLIENT_MEM_FRACTION=0.9), or split the weights over several: "
                f"'oft:{folder}[devices=2]'"
            )
        raise VlajaxError(f"The weights in {folder} cannot be loaded ({cause_of(error)}).\n{cure}") from error
