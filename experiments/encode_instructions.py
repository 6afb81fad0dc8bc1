"""Writes the text encoder's outputs for every bundled instruction, so that `mini` needs no download for them."""

from pathlib import Path

import safetensors.numpy
import tyro

from vlajax.languages import bundled
from vlajax.policies.mini import encoder


def main(out: Path = Path("vlajax/policies/mini/data")) -> None:
    """Writes one file a suite, keyed by the instruction's text."""
    for suite in bundled.SUITES:
        texts = [row[language] for row in bundled.rows(suite) for language in bundled.LANGUAGES]
        encodings = {text: encoder.run_encoder(text) for text in texts}
        safetensors.numpy.save_file(encodings, out / f"encodings-{suite}.safetensors")
        print(f"{suite}: {len(texts)} instructions, of at most {max(map(len, encodings.values()))} tokens")


if __name__ == "__main__":
    tyro.cli(main)
