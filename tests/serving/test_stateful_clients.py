import contextlib

import numpy as np
import pytest

import vlajax
from support import commands, remembering, vla_eval_client
from support.remembering import STATE, Diary, diary
from support.served import ask, connected, refusal, serving
from vlajax.policies.remote import protocol


@pytest.fixture(scope="module")
def address():
    with serving(diary(), method="py:support.remembering:RebuildingMethod") as listening:
        yield listening


def request(value=0.0, prompt="lift", **more):
    return {STATE: np.full(8, value), "prompt": prompt, **more}


def step_and_seed(client, **more):
    return ask(client, request(**more))["actions"][0, 3:5].tolist()


def test_clients_that_share_batches_with_a_failing_one_each_get_their_own_episode(address):
    random, oracles = np.random.default_rng(0), [Diary(0) for _ in range(4)]
    with contextlib.ExitStack() as stack:
        clients = [stack.enter_context(connected(address)) for _ in oracles]
        for _ in range(10):
            sent = {index: request(random.normal()) for index in random.permutation(4)[:3]}
            with connected(address) as rude:
                for index, obs in sent.items():
                    clients[index].send(protocol.pack(obs))
                assert "remembering.py:" in refusal(rude, protocol.pack(request(prompt="break")))
            for index, obs in sent.items():
                np.testing.assert_array_equal(protocol.unpack(clients[index].recv(60))["actions"], oracles[index](obs))


def test_a_request_can_start_a_new_episode_on_its_connection(address):
    with connected(address) as client:
        resets = [None, False, True, None, 40, np.False_, np.int64(0)]
        seen = [step_and_seed(client, **{protocol.RESET: reset}) for reset in resets]
        assert seen == [[0, 0], [1, 0], [0, 1], [1, 1], [0, 40], [1, 40], [0, 0]]
        assert "whole number" in refusal(client, protocol.pack(request(**{protocol.RESET: "yes"})))


def test_a_refusal_ends_the_episode_so_that_no_queued_action_follows_it(address):
    with connected(address) as client:
        assert [step_and_seed(client)[0] for _ in range(3)] == [0, 1, 2]
        with pytest.raises(vlajax.VlajaxError, match="text frame"):
            ask(client, request(prompt="碗"))
        assert step_and_seed(client)[0] == 0


def test_a_client_that_leaves_frees_its_memory(address):
    with connected(address) as client:
        ask(client, request(**{protocol.RESET: 1234}))
        assert any(episode.seed == 1234 for episode in list(remembering.LIVE))
    commands.wait_until(lambda: all(episode.seed != 1234 for episode in list(remembering.LIVE)), 60)


def test_each_of_vla_evals_episodes_has_a_memory_and_a_seed_of_its_own(address):
    obs, seeds = vla_eval_client.observation(), []
    with vla_eval_client.runner(address) as runner:
        assert "no episode is under way" in runner.error(obs)
        for episode in (0, 1, 0):
            runner.start(episode=episode)
            actions = np.array([runner.act(obs) for _ in range(5)])
            assert actions[:, 3].tolist() == [0, 0, 1, 1, 2]
            seeds.append(actions[0, 4])
    assert seeds[0] == seeds[2] != seeds[1]
