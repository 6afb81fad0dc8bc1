"""The actions are LeRobot's own, whatever else runs beside them."""

import numpy as np
import pytest

import vlajax
from vlajax.policies.stateful import Memory

pytestmark = pytest.mark.slow
PROMPTS = ("put the bowl on the plate", "把碗放在盘子上", "")
BLIND = ("observation.state", "observation.environment_state")


def actions_of(results):
    return np.stack([result["actions"] for result in results])


@pytest.mark.hub
@pytest.mark.parametrize("size", [(32, 32), (48, 80)])
def test_smolvla_gives_lerobots_actions_from_raw_observations(tiny, loaded, stock, size):
    policy, frames = loaded("smolvla"), tiny.frames(3, size=size)
    noise = [policy.spec.draw_noise(seed) for seed in range(3)]
    expected = [stock("smolvla").chunk(*row) for row in zip(frames, PROMPTS, noise, strict=True)]
    np.testing.assert_array_equal(
        actions_of(policy.infer_batch(list(map(tiny.ours, frames, PROMPTS)), noise)), expected
    )
    assert (policy.spec.stateful, policy.spec.actions_per_query, policy.spec.dtype) == (False, 10, "bfloat16")
    assert np.abs(policy.infer(tiny.ours(frames[0], PROMPTS[1]), noise[0])["actions"] - expected[0]).max() > 1e-3
    as_lerobot_has_it = {
        name: np.moveaxis(a, 2, 0) / np.float32(255) if a.ndim == 3 else a for name, a in frames[0].items()
    }
    np.testing.assert_array_equal(
        policy.infer(as_lerobot_has_it | {"task": PROMPTS[0]}, noise[0])["actions"], expected[0]
    )


@pytest.mark.hub
def test_an_accelerators_batches_agree_with_single_rows_and_shrink_to_fit(tiny, loaded, monkeypatch):
    import torch

    policy, sizes = loaded("smolvla", "[dtype=float32,max_tokens=400]"), []
    observations = list(map(tiny.ours, [*tiny.frames(4), *tiny.frames(1, size=(40, 24))], PROMPTS * 2))
    noise = [policy.spec.draw_noise(seed) for seed in range(5)]
    single, predict = actions_of(policy.infer_batch(observations, noise)), policy._model.network.predict_action_chunk

    def with_room_for_three(batch, noise):
        sizes.append(len(noise))
        if len(noise) > 3:
            raise torch.OutOfMemoryError
        return predict(batch, noise=noise)

    monkeypatch.setenv("VLAJAX_BATCHING", "on")
    monkeypatch.setattr(policy._model.network, "predict_action_chunk", with_room_for_three)
    np.testing.assert_allclose(actions_of(policy.infer_batch(observations, noise)), single, atol=1e-5)
    assert (sizes, policy.spec.dtype) == ([4, 2, 2, 1], "float32")


@pytest.mark.hub
def test_a_prompt_is_refused_exactly_when_lerobot_would_cut_it(tiny, loaded, stock):
    policy, longer, [frame] = loaded("smolvla"), loaded("smolvla", "[dtype=float32,max_tokens=400]"), tiny.frames(1)
    noise, (fits, cut) = (
        policy.spec.draw_noise(0),
        ([word + " on" * count for word in ("go", "do")] for count in (46, 47)),
    )
    assert not np.array_equal(*(stock("smolvla").chunk(frame, prompt, noise) for prompt in fits))
    np.testing.assert_array_equal(*(stock("smolvla").chunk(frame, prompt, noise) for prompt in cut))
    policy.check_prompt(fits[0])
    assert policy.count_tokens(fits[0]) == 48
    with pytest.raises(vlajax.VlajaxError, match=r"49 tokens.*reads 48.*its start.*\[max_tokens=128\]"):
        policy.infer(tiny.ours(frame, cut[0]))
    assert not np.array_equal(*(longer.infer(tiny.ours(frame, prompt), noise)["actions"] for prompt in cut))
    assert longer.spec.fingerprint != policy.spec.fingerprint


def test_act_gives_lerobots_chunk_and_says_that_it_reads_no_language(tiny, loaded, stock):
    policy, [frame] = loaded("act"), tiny.frames(1)
    np.testing.assert_array_equal(policy.infer(tiny.ours(frame))["actions"], stock("act").chunk(frame, ""))
    assert (policy.spec.stateful, policy.spec.noise_shape, policy.spec.actions_per_query) == (False, None, 4)
    assert "reads no language" in " ".join(policy.spec.notes)


def test_pictures_are_brought_to_the_trained_size_where_the_policy_does_not_resize(tiny, loaded, stock):
    from PIL import Image

    [frame] = tiny.frames(1, size=(96, 128))

    def shrunk(picture):
        planes = [Image.fromarray(plane / np.float32(255)) for plane in np.moveaxis(picture, 2, 0)]
        return np.dstack([plane.resize((tiny.SIDE, tiny.SIDE), Image.Resampling.BILINEAR) for plane in planes])

    expected = stock("act").chunk({name: shrunk(a) if a.ndim == 3 else a for name, a in frame.items()}, "")
    np.testing.assert_allclose(loaded("act").infer(tiny.ours(frame))["actions"], expected, atol=1e-4)
    assert np.abs(stock("act").chunk(frame, "") - expected).max() > 1e-3


@pytest.mark.parametrize(
    ("name", "cause"),
    [("diffusion", "the last 2 frames"), ("ensemble", "averages the chunks"), ("tdmpc", "does not know whether")],
)
def test_interleaved_episodes_equal_solo_ones_and_lerobots_own_loop(tiny, loaded, stock, name, cause):
    import torch

    from vlajax.policies.lerobot.policy import step_seed

    policy, seeds, steps = loaded(name), (3, 4), range(5)
    assert (policy.spec.stateful, policy.spec.actions_per_query) == (True, 1)
    assert cause in " ".join(policy.spec.notes)
    frames = {seed: tiny.frames(len(steps), BLIND if name == "tdmpc" else tiny.OURS, seed) for seed in seeds}

    def noise(seed, step):
        return policy.spec.draw_noise(10 * seed + step) if policy.spec.noise_shape else None

    def ask(memory, step):
        return memory.infer(policy, tiny.ours(frames[memory.seed][step]), noise(memory.seed, step))["actions"]

    def own_step(seed, step):
        torch.manual_seed(step_seed(seed, step))
        return stock(name).step(frames[seed][step], noise=noise(seed, step))

    memories, generator = list(map(Memory, seeds)), torch.get_rng_state()
    interleaved = np.swapaxes([[ask(memory, step) for memory in memories] for step in steps], 0, 1)
    assert torch.equal(generator, torch.get_rng_state())
    for seed, together in zip(seeds, interleaved, strict=True):
        memory = Memory(seed)
        np.testing.assert_array_equal([ask(memory, step) for step in steps], together)
        stock(name).policy.reset()
        np.testing.assert_array_equal([own_step(seed, step) for step in steps], together)
        assert not np.array_equal(ask(Memory(seed), 3), together[3])


def test_diffusion_of_one_frame_has_no_state_and_draws_from_its_noise_alone(tiny, checkpoints, loaded, tmp_path):
    policy, frames = loaded("one-frame"), tiny.frames(2, BLIND)
    observations, noise = list(map(tiny.ours, frames)), [policy.spec.draw_noise(seed) for seed in range(2)]
    both = actions_of(policy.infer_batch(observations, noise))
    np.testing.assert_array_equal(actions_of(policy.infer_batch(observations[::-1], noise[::-1])), both[::-1])
    assert (policy.spec.stateful, both.shape) == (False, (2, 3, 7))

    folder = tiny.linked(checkpoints("one-frame"), tmp_path, noise_scheduler_type="DDIM")
    own = tiny.Stock(folder)
    expected = np.concatenate([own.step(frames[0], noise=noise[0]) for _ in range(3)])
    np.testing.assert_array_equal(
        vlajax.load_policy(f"lerobot:{folder}").infer(observations[0], noise[0])["actions"], expected
    )


def test_relative_actions_start_from_their_own_rows_state(tiny, checkpoints, loaded, tmp_path):
    def with_relative_actions(folder):
        for file, name, place in (("pre", "relative", 2), ("post", "absolute", 1)):
            step = {"registry_name": f"{name}_actions_processor", "config": {"enabled": True}}
            tiny.edit(folder / f"policy_{file}processor.json", lambda own, s=step, p=place: own["steps"].insert(p, s))
        return f"lerobot:{folder}"

    frames = tiny.frames(2, BLIND)
    observations, states = list(map(tiny.ours, frames)), np.stack([frame[tiny.STATE][None, :7] for frame in frames])
    plain = actions_of(loaded("blind-act").infer_batch(observations, [np.zeros(0)] * 2))
    policy = vlajax.load_policy(with_relative_actions(tiny.linked(checkpoints("blind-act"), tmp_path / "chunks")))
    np.testing.assert_allclose(
        actions_of(policy.infer_batch(observations, [np.zeros(0)] * 2)), plain + states, atol=1e-6
    )

    ensemble = tiny.linked(checkpoints("blind-act"), tmp_path / "steps", temporal_ensemble_coeff=0.1, n_action_steps=1)
    policy = vlajax.load_policy(with_relative_actions(ensemble))
    firsts = actions_of(Memory(0).infer(policy, obs) for obs in observations)
    np.testing.assert_allclose(firsts, (plain + states)[:, :1], atol=1e-6)
    with pytest.raises(vlajax.VlajaxError, match=r"relative actions.*\[actions_per_query=1\]"):
        vlajax.load_policy(with_relative_actions(tiny.linked(checkpoints("diffusion"), tmp_path / "queue")))


def test_verify_does_not_fail_a_type_that_reads_no_language(loaded):
    result = vlajax.verify(loaded("blind-act"), batch_sizes=[1])
    [prompt] = (check for check in result["checks"] if check["name"] == "prompt changes the actions")
    assert (result["passed"], prompt["passed"]) == (True, None)
    assert "reads no language" in prompt["detail"]
