"""Finds a checkpoint in a folder or on the Hugging Face hub, from which it is fetched into the hub's own cache."""

import re
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from vlajax.errors import VlajaxError, cause_of, log

_SECONDS_TO_ANSWER = 30

Fetch = Callable[[Sequence[str]], Path]
"""Downloads some of a model's files, and gives the folder that they are in."""


def is_name(location: str) -> bool:
    """Whether a location has the form `OWNER/NAME` of a model on the hub."""
    return bool(re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", location, re.ASCII))


def locate(location: str, weights: str, needed: Callable[[Collection[str], Fetch], Sequence[str]]) -> tuple[Path, str]:
    """Gives the folder of a checkpoint, and a name for it that does not tell where it lies.

    Args:
        location: A folder, or `OWNER/NAME` on the hub.
        weights: The name of a file by which the user knows the right folder.
        needed: Chooses the files to download from the hub's list. It may fetch small ones to look at, and it refuses a
            checkpoint of the wrong kind, which so costs no large download.
    """
    if location and (folder := Path(location).expanduser()).is_dir():
        cached = re.search(r"/models--([^/]+)/snapshots/[^/]+$", folder.resolve().as_posix())
        return folder, cached[1].replace("--", "/") if cached else folder.resolve().name
    if not Path(location).exists() and is_name(location):
        return _download(location, needed), location
    raise VlajaxError(
        f"{location!r} is not a folder. Name the one that holds {weights}, or a model on the hub as OWNER/NAME."
    )


def _download(name: str, needed: Callable[[Collection[str], Fetch], Sequence[str]]) -> Path:
    import huggingface_hub

    def fetch(files: Sequence[str]) -> Path:
        try:
            return Path(huggingface_hub.snapshot_download(name, allow_patterns=list(files)))
        except Exception as error:
            raise VlajaxError(
                f"The download of {name} failed ({cause_of(error)}).\n"
                "Check the network and the room under HF_HOME. The same command keeps the files that have arrived."
            ) from error

    try:
        model = huggingface_hub.model_info(name, timeout=_SECONDS_TO_ANSWER)
    except Exception as error:  # The hub's failures share no base class across its releases.
        return _cached(name, error)
    files = needed([file.rfilename for file in model.siblings or ()], fetch)
    log.info("Fetching %s into the Hugging Face cache, which HF_HOME moves.", name)
    return fetch(files)


def _cached(name: str, failure: Exception) -> Path:
    import huggingface_hub

    try:
        # With no pattern, later releases refuse a copy that lacks any of the model's files.
        folder = huggingface_hub.snapshot_download(name, local_files_only=True, allow_patterns="config.json")
    except Exception:
        raise VlajaxError(
            f"{name} is not a folder here, and the Hugging Face hub does not give it ({cause_of(failure)}).\n"
            "Check the name and the network, or download the checkpoint and name its folder."
        ) from failure
    log.warning("The hub does not give %s (%s), so the copy in its cache is used.", name, cause_of(failure))
    return Path(folder)
