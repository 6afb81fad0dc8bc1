from pathlib import Path

import jax
import numpy as np
import pytest

import vlajax
from support.served import ask, connected, programs_of, serving
from vlajax.languages import bundled
from vlajax.serving import warmup

THAI = "วางบล็อกสีแดงบนจาน"


def test_a_bank_adds_the_gate_and_the_similarity_and_no_request_compiles(bank_path, tabletop_observations):
    policy, bank = vlajax.load_policy("mini"), vlajax.load_bank(bank_path)
    rows = [{**tabletop_observations[row.task], "prompt": row.instruction} for row in vlajax.load_instructions()]
    with serving(policy, bank=bank_path, method="stepwise[alpha=0.5,k=3]") as address, connected(address) as client:
        compiled = programs_of(policy)
        replies = [ask(client, obs) for obs in rows]
        assert programs_of(policy) == compiled > 0
    local = vlajax.align(policy, bank, alpha=0.5, k=3)
    for obs, reply in zip(rows, replies, strict=True):
        for key, value in local.infer(obs).items():
            np.testing.assert_array_equal(reply[key], value, strict=True)
    assert {bool(reply["gate"]) for reply in replies} == {True, False}
    assert replies[0]["similarity"].shape == (3,)


def test_centred_is_served_with_the_language_guessed(mini, bank_path, tabletop_observations):
    english = tabletop_observations[0]
    with serving(mini, bank=bank_path, method="centred") as address, connected(address) as client:
        reply = ask(client, {**english, "prompt": THAI})
    assert (reply["language"], reply["nearest"], reply["gate"]) == ("th", english["prompt"], True)
    np.testing.assert_array_equal(reply["actions"], mini.infer(english)["actions"])


@pytest.mark.slow
def test_served_centred_logs_only_real_requests_and_compiles_for_none(bank_path, tabletop_observations, caplog):
    caplog.set_level("INFO", "vlajax")
    policy, prompts = vlajax.load_policy("mini"), [row.instruction for row in vlajax.load_instructions()]
    with serving(policy, bank=bank_path, method="centred") as address, connected(address) as client:
        compiled = programs_of(policy)
        assert "centred replaces" not in caplog.text
        replies = [ask(client, {**tabletop_observations[0], "prompt": prompt}) for prompt in prompts * 2]
        assert programs_of(policy) == compiled
    assert 2 * caplog.text.count("centred replaces") == sum(reply["gate"] for reply in replies) > 0


@pytest.mark.slow
@pytest.mark.hub
def test_served_centred_leaves_stop_orders_and_english_alone_unless_told_otherwise(mini, tabletop_observations):
    tuned, negation = Path(__file__).parents[1] / "stored/tuning-v1", f"不要{bundled.rows('tabletop')[0]['zh']}"
    prompts = ("stop", "don't move", "grab a red cube", "หยุด", negation)
    requests = [{**tabletop_observations[0], "prompt": prompt} for prompt in prompts]
    with serving(mini, tuned=tuned, method="centred") as address, connected(address) as client:
        for obs in requests:
            reply = ask(client, obs)
            assert not reply["gate"]
            assert reply["reason"]
            np.testing.assert_array_equal(reply["actions"], mini.infer(obs)["actions"])
    with serving(mini, tuned=tuned, method="centred[guess=always]") as address, connected(address) as client:
        assert ask(client, requests[-1])["gate"]


def test_a_bank_of_another_policy_is_refused(bank_path):
    with pytest.raises(vlajax.VlajaxError, match="another"):
        vlajax.serve("mini", suite="libero_goal", bank=bank_path, port=0)


@pytest.mark.parametrize(("most", "sizes"), [(1, [1]), (16, [1, 2, 4, 8, 16]), (6, [1, 2, 4, 6])])
def test_an_accelerator_warms_every_batch_that_it_pads_to(monkeypatch, most, sizes):
    monkeypatch.delenv("VLAJAX_BATCHING")
    monkeypatch.setattr(jax, "default_backend", lambda: "gpu")
    assert warmup.batch_sizes(most) == sizes
