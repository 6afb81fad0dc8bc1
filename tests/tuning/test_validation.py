import collections
import dataclasses

import jax
import numpy as np
import pytest

import vlajax
from support.toy_oracle import numpy_act, numpy_tokens
from vlajax.devices.rows import DeviceMemoryError, RowMap
from vlajax.interventions.builder import BankBuilder, Place
from vlajax.interventions.sites import Site
from vlajax.interventions.states import read_site
from vlajax.methods.arms import Arm
from vlajax.methods.bundled.all_steps import AllSteps
from vlajax.methods.bundled.random_steps import RandomSteps
from vlajax.methods.bundled.stepwise import Stepwise
from vlajax.methods.labels import Label
from vlajax.testing import toy
from vlajax.tuning import search
from vlajax.tuning.validation import Validation, ValidationStep

STEPS = [ValidationStep(toy.observation(seed), toy.noise(seed), "fr", "levez") for seed in range(4)]


@pytest.fixture(scope="module")
def policy():
    return toy.Toy()


@pytest.fixture(scope="module")
def validation(policy):
    return Validation(policy, STEPS)


@pytest.fixture(scope="module")
def bank(policy):
    return vlajax.build_bank(policy, [toy.observation(seed) for seed in range(10, 22)], site="action@1")


@pytest.mark.slow
@pytest.mark.parametrize("site", ["action@1", "action@3", "language@2", "vision@0"])
def test_the_ceiling_is_the_oracles(policy, validation, site):
    errors = []
    for step in STEPS:
        english, states = numpy_act(policy, *numpy_tokens(policy, step.english), step.noise, site)
        other = numpy_tokens(policy, {**step.english, "prompt": step.prompt})
        plain = numpy_act(policy, *other, step.noise)[0]
        patched = numpy_act(policy, *other, step.noise, site, lambda _, flow, states=states: states[flow])[0]
        errors.append([np.sqrt(np.mean((each - english) ** 2)) for each in (plain, patched)])
    before, after = np.mean(errors, axis=0)
    assert validation.ceiling(Site.parse(site)) == pytest.approx(1 - after / before, abs=1e-4)


def test_a_setting_is_judged_by_the_actions_that_it_would_give(policy, validation, bank):
    aligned, errors = vlajax.align(policy, bank, tau=0), []
    for step in STEPS:
        english, other = policy.infer(step.english, step.noise)["actions"], {**step.english, "prompt": step.prompt}
        errors.append(
            [np.linalg.norm(each.infer(other, step.noise)["actions"] - english) for each in (policy, aligned)]
        )
    before, after = np.mean(errors, axis=0)
    arm = Arm(Label("stepwise"), Stepwise(tau=0), vlajax.MethodContext(policy, bank))
    assert validation.removed_by(arm) == pytest.approx(1 - after / before, abs=1e-4)


def test_a_policy_that_no_language_moves_has_nothing_to_tune(policy):
    with pytest.raises(vlajax.VlajaxError, match="nothing to tune"):
        Validation(policy, [dataclasses.replace(STEPS[0], prompt="lift")])


def test_banks_built_together_equal_those_built_alone(policy):
    def built(*sites):
        builder = BankBuilder(policy, sites, max_gib=1, exact=False)
        builder.add((Place(0, 0, index), step.english, step.noise) for index, step in enumerate(STEPS))
        return builder.finish({})

    together, [alone] = built("language@2", "action@1")[1], built("action@1")
    for name in ("keys", "values", "ratio"):
        np.testing.assert_allclose(getattr(together, name), getattr(alone, name), rtol=1e-4, atol=1e-6)


def test_the_search_is_balanced_and_finds_a_planted_best():
    points = search.spread_out(Stepwise.grid, 12, seed=0)
    assert points[0] == {}
    assert set(collections.Counter(each["tau"] for each in points[1:]).values()) == {3}
    best = {"k": 20, "alpha": 0.2, "tau": 0.75, "beta": 1.0, "p": 25.0}
    assert search.refine(Stepwise.grid, points[0], lambda settings: len(settings.items() & best.items())) == best


def test_random_steps_nudges_at_its_rate_and_is_otherwise_plain(policy, bank):
    context = vlajax.MethodContext(policy, bank, {})
    chance, always = RandomSteps(rate=0.3).policies(context)("fr"), AllSteps().policies(context)("fr")
    seen, noise = [toy.observation(seed, "levez") for seed in range(400)], [toy.noise(0)] * 400
    results, opened, plain = (each.infer_batch(seen, noise) for each in (chance, always, policy))
    assert all(each["gate"] for each in opened)
    assert np.mean([each["gate"] for each in results]) == pytest.approx(0.3, abs=0.06)
    for own, *others in zip(results, plain, opened, strict=True):
        assert np.array_equal(own["actions"], others[int(own["gate"])]["actions"])
    assert [chance.infer(obs, noise[0])["gate"] for obs in seen[:20]] == [each["gate"] for each in results[:20]]


def test_readings_that_do_not_fit_together_are_made_in_smaller_batches(monkeypatch):
    steps = [toy.observation(index) for index in range(5)], [toy.noise(index) for index in range(5)]
    expected, sizes, launch = read_site(toy.Toy(), Site("action", 1), *steps), [], RowMap.launch

    def limited(self, shared, rows):
        if len(rows) > 2:
            raise DeviceMemoryError("full")
        sizes.append(len(rows))
        return launch(self, shared, rows)

    monkeypatch.setattr(RowMap, "launch", limited)
    monkeypatch.setattr(jax, "local_devices", lambda: jax.devices()[:1])
    np.testing.assert_equal(read_site(toy.Toy(), Site("action", 1), *steps), expected)
    assert sizes == [2, 2, 1]
