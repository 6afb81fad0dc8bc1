"""Writes the text encoder's outputs for every bundled instruction, so that `mini` needs no download for them."""

import json
from pathlib import Path

import safetensors.numpy
import tyro

from vlajax.languages import bundled, controls
from vlajax.policies.mini import encoder


def main(out: Path = Path("vlajax/policies/mini/data")) -> None:
    """Writes a file for each suite, one for the paraphrases of `mini`'s own suites, and one with all texts' tokens."""
    files = {
        suite: [row[language] for row in bundled.rows(suite) for language in bundled.LANGUAGES]
        for suite in bundled.SUITES
    }
    paraphrases = [*controls.bundled_paraphrases("tabletop"), *controls.bundled_paraphrases("libero_goal")]
    files["paraphrases"] = [text for wordings in paraphrases for text in wordings]
    tokens = {text: encoder.run_tokenizer(text) for texts in files.values() for text in texts}
    (out / "tokens.json").write_text(json.dumps(tokens, ensure_ascii=False, sort_keys=True) + "\n", "utf-8")
    for suite, texts in files.items():
        encodings = {text: encoder.run_encoder(text) for text in texts}
        safetensors.numpy.save_file(encodings, out / f"encodings-{suite}.safetensors")
        print(f"{suite}: {len(texts)} instructions, of at most {max(map(len, encodings.values()))} tokens")


if __name__ == "__main__":
    tyro.cli(main)
