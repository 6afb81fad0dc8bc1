"""Fetches a checkpoint from the Hugging Face hub, into the hub's own cache."""

from pathlib import Path

import huggingface_hub

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.policies.oft import variants

_SECONDS_TO_ANSWER = 30


def download(name: str) -> Path:
    """Gives the folder of `OWNER/NAME`. Its list of files is checked first, so a wrong kind costs no download."""
    try:
        model = huggingface_hub.model_info(name, timeout=_SECONDS_TO_ANSWER)
    except Exception as error:  # The hub's failures share no base class across its releases.
        return _cached(name, error)
    needed = variants.needed_files([file.rfilename for file in model.siblings or ()], name)
    log.info("Fetching %s into the Hugging Face cache, which HF_HOME moves.", name)
    try:
        return Path(huggingface_hub.snapshot_download(name, allow_patterns=needed))
    except Exception as error:
        raise VlajaxError(
            f"The download of {name} failed ({cause_of(error)}).\n"
            "Check the network and the room under HF_HOME. The same command keeps the files that have arrived."
        ) from error


def _cached(name: str, failure: Exception) -> Path:
    try:
        folder = huggingface_hub.snapshot_download(name, local_files_only=True, allow_patterns=variants.CONFIG)
    except Exception:
        raise VlajaxError(
            f"{name} is not a folder here, and the Hugging Face hub does not give it ({cause_of(failure)}).\n"
            "Check the name and the network, or download the checkpoint and name its folder."
        ) from failure
    log.warning("The hub does not give %s (%s), so the copy in its cache is used.", name, cause_of(failure))
    return Path(folder)
