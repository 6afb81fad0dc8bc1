"""Puts a converted checkpoint's weights into openpi's model."""

from pathlib import Path

import jax.numpy as jnp
from openpi.models import model as openpi_model
from openpi.models import pi0
from openpi.models.tokenizer import PaligemmaTokenizer

from vlajax.errors import VlajaxError, cause_of
from vlajax.policies.pi05 import install
from vlajax.policies.pi05.converted import description
from vlajax.policies.pi05.converted.model import PytorchConfig


def check_tokenizer(folder: Path, vocabulary: int) -> None:
    """Refuses a tokenizer with more tokens than the model, since JAX would read the last row for each of the others."""
    try:
        tokens = len(PaligemmaTokenizer()._tokenizer)
    except Exception as error:  # Each file system has errors of its own.
        raise VlajaxError(
            f"openpi cannot load its tokenizer ({cause_of(error)}).\n{folder} needs {install.tokenizer_hint()}"
        ) from error
    if tokens > vocabulary:
        raise VlajaxError(
            f"{folder} has a vocabulary of {vocabulary:,} tokens, and {install.tokenizer_path()} has {tokens:,}. "
            "Put the SentencePiece model that it was trained with there. OPENPI_DATA_HOME moves that place."
        )


def restore(folder: Path, config: PytorchConfig) -> pi0.Pi0:
    """The model with its weights in the config's precision. openpi's own loader would round them to bfloat16."""
    description.check_files(folder)
    try:
        params = openpi_model.restore_params(folder / description.PARAMS, dtype=jnp.dtype(config.dtype))
        return config.load(params, remove_extra_params=False)
    except Exception as error:  # Orbax raises anything up to a bare Exception.
        cure = install.moved_pins() or description.CONVERT_AGAIN
        if "RESOURCE_EXHAUSTED" in str(error):
            cure = "Free the device's memory" + (", or add [dtype=bfloat16]." if config.dtype == "float32" else ".")
        raise VlajaxError(f"openpi cannot load the weights in {folder} ({cause_of(error)}).\n{cure}") from error
