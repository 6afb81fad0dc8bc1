"""Reads a prompt as one of the known instructions, as a new one made of their phrases, or not at all."""

import functools
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import scipy.special

from vlajax.errors import VlajaxError
from vlajax.interpreter import cache
from vlajax.interpreter.calibration import VERSION, Calibration, best_of
from vlajax.interpreter.encoder import MOST_TOKENS, Encoder
from vlajax.interpreter.evidence import names_another_place, read_out, weigh
from vlajax.interpreter.grammar import parse
from vlajax.interpreter.lexicon import normalised
from vlajax.interpreter.moods import judge_letters, judge_meaning
from vlajax.interpreter.readings import DEFAULT_ENCODER, DEFAULT_THRESHOLD, Reading, Verdict
from vlajax.interpreter.search import Search
from vlajax.store.digests import digest

_PROMPTS_REMEMBERED, _MOST_CHARACTERS = 4096, 16 * MOST_TOKENS
_NOVELTY = 0.5
"""The log odds by which a new instruction is less likely than a known one, before any evidence."""


class _Prepared(NamedTuple):
    encoder: Encoder
    calibration: Calibration
    search: Search


class Interpreter:
    """Interprets prompts for a policy that knows some English instructions. Making one loads nothing.

    Args:
        known: The English instructions.
        encoder: The name of a sentence encoder on the Hugging Face hub, or its folder.
        threshold: The least confidence at which a prompt is understood.

    Attributes:
        fingerprint: Covers everything that decides a reading.
    """

    def __init__(
        self, known: Sequence[str], *, encoder: str = DEFAULT_ENCODER, threshold: float = DEFAULT_THRESHOLD
    ) -> None:
        if isinstance(threshold, bool) or not isinstance(threshold, int | float) or not 0 < threshold <= 1:
            raise VlajaxError(f"threshold is a confidence above 0 and at most 1, so it cannot be {threshold!r}.")
        self.known: tuple[str, ...] = tuple(dict.fromkeys(known))
        self._encoder, self._threshold = str(encoder), float(threshold)
        self._by_letters = {normalised(text): text for text in reversed(self.known)}
        identity = cache.encoder_named(self._encoder).checksum if Path(encoder).is_dir() else self._encoder
        self.fingerprint = f"{digest(VERSION, identity, repr(self._threshold), *self.known):x}"
        self._prepared: _Prepared | None = None
        self._lock, self._remembered = threading.Lock(), functools.lru_cache(_PROMPTS_REMEMBERED)(self._read)

    def prepare(self) -> None:
        """Loads the encoder, encodes the candidates and compiles, so that no later prompt waits for that."""
        self._ready().encoder.warm_up()
        self._read("move it")  # The first reading builds the lexicon's indices.

    def _ready(self) -> _Prepared:
        with self._lock:
            if self._prepared is None:
                encoder = cache.encoder_named(self._encoder)
                for text in self.known:
                    if not (encoder.pieces(plain := parse(text).plain) and encoder.fits(plain)):
                        raise VlajaxError(
                            f"The known instruction {text!r:.80} must have words, and at most {MOST_TOKENS - 2} tokens "
                            "of the encoder's. Reword it, or leave it out."
                        )
                calibration, encode = cache.calibration_of(encoder), functools.partial(cache.encode_known, encoder)
                self._prepared = _Prepared(encoder, calibration, Search(self.known, calibration.space, encode, encoder))
            return self._prepared

    def read(self, prompt: str) -> Reading:
        """Interprets a prompt. The latest few thousand are remembered."""
        return self._remembered(prompt)

    def _read(self, prompt: str) -> Reading:
        if prompt in self.known:
            return Reading(prompt, Verdict.KNOWN, 1.0)
        if len(prompt) > _MOST_CHARACTERS:
            return Reading(None, Verdict.TOO_LONG)
        if verdict := judge_letters(prompt):
            return Reading(None, verdict)
        if same := self._by_letters.get(normalised(prompt)):
            return Reading(same, Verdict.MATCHED, 1.0)
        encoder, calibration, search = self._ready()
        if not encoder.fits(text := search.cleaned(prompt)):
            return Reading(None, Verdict.TOO_LONG)
        if not encoder.knows_letters(text):
            return Reading(None, Verdict.UNREADABLE)
        gloss = search.vocabulary.gloss(encoder.encode([text])[0])
        moods = read_out(calibration.probes.mood, gloss.sentence)
        if verdict := judge_meaning(moods, float(calibration.most_mood), gloss, search.vocabulary):
            return Reading(None, verdict)

        known = search.nearest_known(gloss)
        candidates = [*known, *search.nearest_new(gloss, known)]
        evidence = [weigh(gloss, candidate, search.vocabulary, calibration.probes) for candidate in candidates]
        odds = np.mean([list(map(network.log_odds, evidence)) for network in calibration.networks], axis=0)
        odds[len(known) :] -= _NOVELTY
        best, lead = best_of(odds)
        if names_another_place(gloss, candidates[best], search.vocabulary):
            return Reading(None, Verdict.UNSURE)
        confidence = float(scipy.special.expit(lead + calibration.offset))
        if not confidence >= self._threshold:
            return Reading(None, Verdict.UNSURE, confidence)
        verdict = Verdict.MATCHED if best < len(known) else Verdict.RECOMBINED
        return Reading(candidates[best].instruction.text, verdict, confidence)
