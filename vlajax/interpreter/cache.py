"""Keeps what is slow to compute: encoders in memory, and calibrations and candidates on the disk."""

import functools
from collections.abc import Callable, Sequence
from importlib import resources
from pathlib import Path

import numpy as np
import safetensors
import safetensors.numpy

from vlajax.devices.compilation import cache_folder
from vlajax.errors import VlajaxError, log
from vlajax.interpreter.calibration import VERSION, Calibration
from vlajax.interpreter.encoder import Encoded, Encoder
from vlajax.interpreter.fitting import NEAR_MISSES_PASSED, Fitter
from vlajax.io.writing import write_bytes
from vlajax.progress import progress
from vlajax.store.digests import digest

_UNREADABLE = (OSError, TypeError, KeyError, safetensors.SafetensorError)


def _folder(encoder: Encoder) -> Path:
    return cache_folder() / "interpreter" / f"{encoder.checksum}-{VERSION}"


def _keep(write: Callable[[], None]) -> None:
    try:
        write()
    except VlajaxError:
        _warn_once(cache_folder())


@functools.cache
def _warn_once(folder: Path) -> None:
    log.warning("interpret cannot write to %s, so it will prepare again next time. Set XDG_CACHE_HOME.", folder)


@functools.lru_cache(2)
def encoder_named(name: str) -> Encoder:
    """One encoder serves every list of instructions."""
    return Encoder(name)


@functools.lru_cache(2)
def calibration_of(encoder: Encoder) -> Calibration:
    """An encoder's calibration is bundled, or else is fitted once."""
    bundled = resources.files("vlajax.interpreter") / "data" / f"{encoder.checksum}.safetensors"
    path = _folder(encoder) / "calibration.safetensors"
    try:
        return Calibration.load((bundled if bundled.is_file() else path).read_bytes())
    except _UNREADABLE:
        log.info("Calibrating interpret for %s. This is done once, and can take 20 minutes.", encoder.name)
    content = Fitter(encoder).fit().to_bytes()
    _keep(lambda: write_bytes(path, content))
    calibration = Calibration.load(content)
    finding = "On hard examples, %s finds %.0f%% of the orders when %.0f%% of the near misses pass."
    log.info(finding, encoder.name, 100 * calibration.found, 100 * NEAR_MISSES_PASSED)
    return calibration


def encode_known(encoder: Encoder, texts: Sequence[str]) -> list[Encoded]:
    """Encodes each text once for all time. Each runs alone, so that its states do not depend on its neighbours."""
    paths = {text: _folder(encoder) / f"{digest(text):032x}.safetensors" for text in texts}
    states = {text: stored for text, path in paths.items() if (stored := _read(path)) is not None}
    if missing := [text for text in paths if text not in states]:
        with progress("Preparing the candidates", len(missing)) as advance:
            for text in missing:
                states[text] = np.ascontiguousarray(encoder.encode([text], advance)[0].states)
                _keep(functools.partial(write_bytes, paths[text], safetensors.numpy.save({"states": states[text]})))
    return [Encoded(encoder.pieces(text), states[text]) for text in texts]


def _read(path: Path) -> np.ndarray | None:
    try:
        return safetensors.numpy.load(path.read_bytes())["states"]
    except _UNREADABLE:
        return None
