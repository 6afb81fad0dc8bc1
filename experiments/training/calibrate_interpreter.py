"""Fits the interpreter's bundled calibrations, and writes them to `vlajax/interpreter/data`."""

import logging
from pathlib import Path

import tyro

from vlajax.interpreter.encoder import Encoder
from vlajax.interpreter.fitting import Fitter
from vlajax.interpreter.readings import DEFAULT_ENCODER
from vlajax.languages.bert import MINILM

DATA = Path(__file__).parents[2] / "vlajax/interpreter/data"


def main(encoders: tuple[str, ...] = (DEFAULT_ENCODER, MINILM), out: Path = DATA) -> None:
    """Prints, for each encoder, the share of held-out orders that it finds when 5% of the near misses pass.

    Args:
        encoders: Their names on the Hugging Face hub, or their folders.
        out: The folder for the calibrations.
    """
    logging.basicConfig(format="%(message)s")
    logging.getLogger("vlajax").setLevel(logging.INFO)
    for encoder in map(Encoder, encoders):
        calibration = Fitter(encoder).fit()
        (out / f"{encoder.checksum}.safetensors").write_bytes(calibration.to_bytes())
        print(f"{encoder.name}: {calibration.found:.1%}")


if __name__ == "__main__":
    tyro.cli(main)
