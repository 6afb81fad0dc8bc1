"""An interpreter that looks prompts up in the bundled table, so that tests of what surrounds it need no encoder."""

import contextlib
import functools
from unittest import mock

import numpy as np

import vlajax
from vlajax.interpreter.readings import Reading, Verdict
from vlajax.languages import bundled
from vlajax.store.digests import digest

RED, BLUE = (bundled.rows("tabletop")[task] for task in (0, 4))
ENGLISH = [row["en"] for row in bundled.rows("tabletop")]
STOP, NEGATION, SMALL_TALK, UNSURE = "halt!", "do not touch it", "nice weather", "plie la serviette"
LONG = "ได้โปรด " * 240 + "ทำงานแรก"
"""It is too long for the policies, and means the first known instruction."""
MISSING_ENCODER = "no/such-encoder"
_VERDICTS = {STOP: Verdict.STOP, "stop": Verdict.STOP, NEGATION: Verdict.NEGATED, SMALL_TALK: Verdict.NO_ORDER}


@functools.cache
def _meanings():
    """Arabic is left out, so that a run has a language that is not understood."""
    rows = (row for suite in bundled.SUITES for row in bundled.rows(suite))
    return {row[language]: row["en"] for row in rows for language in bundled.LANGUAGES if language != "ar"}


class Scripted:
    """Its subclass's `made` holds every instance. Each lists the prompts that it was `asked`."""

    rules = "1"

    def __init__(self, known, *, encoder, threshold):
        self.known, self.encoder, self.threshold = tuple(known), encoder, threshold
        self.fingerprint = f"{digest(self.rules, encoder, str(threshold), *known):x}"
        self.prepared, self.asked = False, []
        self.made.append(self)

    def prepare(self):
        if self.encoder == MISSING_ENCODER:
            raise vlajax.VlajaxError(f"Fetch {self.encoder}.")
        self.prepared = True

    def read(self, prompt):
        self.asked.append(prompt)
        if prompt in self.known:
            return Reading(prompt, Verdict.KNOWN, 1.0)
        self.prepare()
        if (meaning := self.known[0] if prompt == LONG else _meanings().get(prompt)) in self.known:
            return Reading(meaning, Verdict.MATCHED, 0.9)
        return Reading(None, _VERDICTS.get(prompt, Verdict.UNSURE), 0.1)


@contextlib.contextmanager
def scripted_interpreter():
    kind = type("Scripted", (Scripted,), {"made": []})
    with mock.patch("vlajax.methods.interpreting.policy.Interpreter", kind):
        yield kind


def check_matched_prompts_give_the_english_actions(policy, obs, suite):
    """To the bit, in any language or at any length, with noise or without, alone or in a batch with others."""
    rows, noise = bundled.rows(suite)[:2], policy.spec.draw_noise(3)
    with scripted_interpreter():
        interpreting = vlajax.interpret(policy, [row["en"] for row in rows])
    meanings = {LONG: rows[0]["en"], rows[1]["th"]: rows[1]["en"], rows[1]["en"]: rows[1]["en"]}
    for prompt, english in meanings.items():
        interpreting.check_prompt(prompt)
        for given in (None, noise):
            result = interpreting.infer({**obs, "prompt": prompt}, given)
            assert result["told"] == english
            np.testing.assert_array_equal(result["actions"], policy.infer({**obs, "prompt": english}, given)["actions"])
    batch = interpreting.infer_batch([{**obs, "prompt": prompt} for prompt in meanings], [noise] * 3)
    assert not np.array_equal(batch[0]["actions"], batch[1]["actions"]), "the policy must read its prompt"
    np.testing.assert_array_equal(batch[1]["actions"], result["actions"])
    np.testing.assert_array_equal(batch[2]["actions"], result["actions"])
