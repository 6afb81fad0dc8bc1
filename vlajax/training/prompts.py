"""Swaps a training step's prompt for a translation."""

import collections
import hashlib
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np

from vlajax.errors import VlajaxError, require_count
from vlajax.languages.codes import parse_languages
from vlajax.languages.controls import is_foreign
from vlajax.languages.instructions import InstructionTable
from vlajax.languages.placing import spelling
from vlajax.policies.prompts import unboxed
from vlajax.suites.registry import load_suite

_LIBERO = ("libero_spatial", "libero_object", "libero_goal", "libero_10")


class TrainingPrompt(str):
    """A prompt that remembers its English. openpi's transforms drop unknown keys, but pass the prompt on as it is."""

    __slots__ = ("english",)
    english: str

    @classmethod
    def of(cls, text: str, english: str) -> Self:
        """Makes a prompt of `text`, which is a translation of `english`."""
        prompt = cls(text)
        prompt.english = english
        return prompt


def prompt_of(data: Mapping[str, Any]) -> str:
    """A step's prompt, which a data set may hold as bytes or in an array."""
    prompt = unboxed(data.get("prompt"))
    if not isinstance(prompt, str | bytes):
        raise VlajaxError(
            f"A training step with the keys {', '.join(data)} has no prompt as text. Set prompt_from_task=True in the "
            "data config, and keep prompt in its repack transform."
        )
    return prompt.decode() if isinstance(prompt, bytes) else prompt


class TranslatePrompts:
    """An openpi transform for `repack_transforms`, which only training runs.

    The draw is a hash of the seed and the step's arrays. So it is the same for any number of loader processes and
    after a resume, and a step keeps its language from one epoch to the next.

    Args:
        translations: For each English prompt, those that may replace it, each as likely as the others. Case and
            punctuation of the English do not count. An empty list keeps a prompt; one that is not listed is an error.
        rate: The share of steps that get a translation.
        seed: Changes the draw.

    >>> translate = vlajax.training.TranslatePrompts({"open the drawer": ["ouvre le tiroir"]}, rate=1)
    >>> translate({"prompt": "Open the drawer."})
    {'prompt': 'ouvre le tiroir'}
    """

    def __init__(self, translations: Mapping[str, Sequence[str]], *, rate: float = 0.9, seed: int = 0) -> None:
        if not 0 <= rate <= 1:
            raise VlajaxError(f"rate is a share of the steps from 0 to 1, so it cannot be {rate}.")
        require_count("The seed", seed, least=0)
        self.rate, self.seed = rate, seed
        self.translations: dict[str, tuple[str, ...]] = {}
        for english, texts in translations.items():
            if isinstance(texts, str | Mapping) or not all(isinstance(text, str) and text.strip() for text in texts):
                raise VlajaxError(f"The translations of {english!r} must be a list of texts, not {texts!r:.80}.")
            self.translations[spelling(english)] = (*self.translations.get(spelling(english), ()), *texts)

    def __repr__(self) -> str:
        return f"TranslatePrompts({len(self.translations)} prompts, rate={self.rate}, seed={self.seed})"

    @classmethod
    def for_suites(
        cls,
        suites: str | Sequence[str] = _LIBERO,
        *,
        languages: str | Iterable[str] | None = None,
        instructions: str | os.PathLike[str] | None = None,
        rate: float = 0.9,
        seed: int = 0,
        instructions_language: str | None = None,
    ) -> Self:
        """Makes the transform from the translations that `evaluate` would use.

        Args:
            suites: The suites whose prompts are translated; by default, the four of openpi's LIBERO data set.
            languages: The languages to translate into; by default, the nine bundled ones, or those of `instructions`.
            instructions: A file of your own, in place of the bundled model-translated ones.
            rate: The share of steps that get a translation. At 0.9, English and nine languages are equally likely.
            seed: Changes the draw.
            instructions_language: The language of `instructions`, for a file that names none.
        """
        loaded_suites = [
            load_suite(name.strip()) for name in (suites.split(",") if isinstance(suites, str) else suites)
        ]
        tables = [
            InstructionTable(suite.name, suite.tasks, instructions, language=instructions_language)
            for suite in loaded_suites
        ]
        if len({table.placed for table in tables}) > 1:
            raise VlajaxError(
                f"{instructions} does not say which suite each row is for. Add a suite column, or name one suite."
            )
        asked = None if languages is None else parse_languages(languages, with_controls=False)
        translations: dict[str, dict[str, str]] = collections.defaultdict(dict)
        for suite, table in zip(loaded_suites, tables, strict=True):
            codes = [code for code in asked or table.default_languages() if is_foreign(code)]
            if not codes:
                raise VlajaxError(f"{suite.name} has no language but English here. Add one, or leave the suite out.")
            for row in table.select(range(len(suite.tasks)), codes):
                translations[suite.tasks[row.task].english][row.language] = row.instruction
        return cls({english: list(texts.values()) for english, texts in translations.items()}, rate=rate, seed=seed)

    def __call__(self, data: Mapping[str, Any]) -> dict[str, Any]:
        """Returns a copy of a training step with its prompt in the language drawn."""
        english = prompt_of(data)
        if (texts := self.translations.get(spelling(english))) is None:
            raise VlajaxError(
                f"The training prompt {english!r} has no translations. Add its suite to TranslatePrompts.for_suites, "
                "or list it in TranslatePrompts({english: [translations]})."
            )
        checksum = hashlib.sha256(f"{self.seed} {english}".encode())
        for array in _arrays(data):
            checksum.update(array.tobytes())
        whether, which = np.frombuffer(checksum.digest()[:8], "<u4").tolist()
        text = texts[which % len(texts)] if texts and whether < self.rate * 2**32 else english
        return {**data, "prompt": TrainingPrompt.of(text, english)}


def _arrays(data: Mapping[str, Any]) -> list[np.ndarray]:
    arrays = []
    for _, value in sorted(data.items()):
        if isinstance(value, Mapping):
            arrays += _arrays(value)
        elif (array := np.asarray(value)).dtype.kind in "biuf":
            arrays.append(array)
    return arrays
