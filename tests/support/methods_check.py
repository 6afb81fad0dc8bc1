"""What `centred`, hotspots and ceilings must do on any policy, whatever its weights."""

import dataclasses
import unittest

import numpy as np
import pytest

import vlajax
from benchmarks import cost
from vlajax.interventions.sharing import Sharing
from vlajax.interventions.shifts import measure_shifts
from vlajax.interventions.sites import Site
from vlajax.languages import bundled
from vlajax.methods.base import MethodContext
from vlajax.methods.bundled.centred import Centred
from vlajax.methods.retrieval.policy import RetrievingPolicy
from vlajax.methods.retrieval.retriever import MatchSettings, Retriever
from vlajax.tuning.validation import Validation, ValidationStep


def check(policy, obs):
    rows, noise = bundled.rows("libero_goal"), policy.spec.draw_noise(0)
    english, french = ([row[language] for row in rows[6:9]] for language in ("en", "fr"))
    kept = {key: np.stack([obs[key]]) for key in policy.spec.observation_keys}
    bank = dataclasses.replace(cost.random_bank(policy, steps=1), observations=kept, origin={"instructions": english})

    # A "language" whose calibration is English itself has no offset, so each instruction must find itself.
    same = {"fr": [(row["en"], row["en"]) for row in rows[:3]]}
    centred = RetrievingPolicy(policy, Retriever(policy, bank, same, MatchSettings(layer=1)), "fr")
    for text in english:
        assert centred.infer({**obs, "prompt": text})["nearest"] == text
    result = centred.infer({**obs, "prompt": french[0]}, noise)
    assert np.array_equal(result["actions"], policy.infer({**obs, "prompt": result["nearest"]}, noise)["actions"])

    # Random weights know no language, so centred must warn, and must guess nothing.
    calibration = {code: [(row["en"], row[code]) for row in bundled.rows("libero_object")] for code in ("zh", "ko")}
    with unittest.TestCase().assertLogs("vlajax", "WARNING") as logged:
        guessing = Centred(layer=1, guess=True).policies(MethodContext(policy, bank, calibration))("fr")
    assert sum("is poor" in line for line in logged.output) == 1
    result = guessing.infer({**obs, "prompt": french[1]})
    assert (result["gate"], result["reason"]) == (False, "this policy's matching is poor")

    heard = {**obs, "prompt": english[1]}
    shift, error = measure_shifts(policy, [heard], [noise], [english[1], french[1]])
    assert shift.shape == (1, 2, policy.layout.layers)
    assert (shift[0, 0].max(), error[0, 0]) == (0, 0)
    assert min(shift[0, 1].min(), error[0, 1]) > 0

    last = Site("action", policy.layout.layers)
    assert Validation(policy, [ValidationStep(heard, noise, "fr", french[1])]).ceiling(last) == pytest.approx(
        1, abs=0.01
    )


def assert_sharing_changes_no_bit(policy, banks, observations):
    """Rows under no method, an open gate and a closed one give in one program what each gives in its own."""
    policies = [policy, *(vlajax.align(policy, bank, tau=tau) for bank in banks for tau in (0, 1.5))]
    sharing, noise = Sharing(policies), policy.spec.draw_noise(0)
    assert len({sharing.group(each) for each in policies}) == 1
    for obs in observations:
        together = sharing.launch(policies, [obs] * len(policies), [noise] * len(policies)).result()
        np.testing.assert_equal(together, [each.infer(obs, noise) for each in policies])
        assert not np.array_equal(together[0]["actions"], together[1]["actions"])
