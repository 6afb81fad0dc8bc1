import math
import re

import jax
import numpy as np
import pytest

import vlajax
from vlajax.devices.rows import DeviceMemoryError
from vlajax.interventions import frames
from vlajax.interventions.frames import Query, answer_frames
from vlajax.interventions.intervened import separate
from vlajax.interventions.prefixes import KeptPrefixes, read_site_by_prompt, read_words
from vlajax.interventions.sites import Site
from vlajax.interventions.states import read_site
from vlajax.testing import tiny_oft, toy

PROMPTS = ["lift", "a prompt of the next length", "levez", ""]
SHORT = ["lift", "levez", "heben"]


def toy_frames(count):
    return [(toy.observation(seed), np.stack([toy.noise(seed), toy.noise(100 + seed)])) for seed in range(count)]


def compiled(policy, obs, prompts):
    """The text of the optimised program, and how many padded lengths it has."""
    asked = frames._Queries(list(map(Query, prompts)), 0)
    frame = frames._Prepared(policy, obs, asked)
    arguments = policy.params, frame.row, policy.spec.draw_noise(0)[None], asked.schedule(frame.lengths)[0], asked.kinds
    return jax.jit(frames.frame_pass, static_argnums=0).lower(policy, *arguments).compile().as_text(), len(
        frame.lengths
    )


@pytest.mark.slow
def test_on_an_accelerators_code_path_every_query_gets_what_infer_gives(toy_policy, monkeypatch):
    policy, given = toy_policy, toy_frames(3)
    bank = vlajax.build_bank(policy, [toy.observation(seed) for seed in range(8)])
    policies = [policy, vlajax.align(policy, bank, tau=0), vlajax.align(policy, bank, tau=2)]
    asked = [(each, prompt, index % 2) for each in policies for index, prompt in enumerate(PROMPTS)]
    with monkeypatch.context() as batching:
        batching.setenv("VLAJAX_BATCHING", "on")
        answers = answer_frames(toy.Toy(), given, [Query(text, draw, separate(each)[1]) for each, text, draw in asked])
    for (obs, noise), own in zip(given, answers, strict=True):
        for (each, prompt, draw), answer in zip(asked, own, strict=True):
            expected = each.infer({**obs, "prompt": prompt}, noise[draw])
            np.testing.assert_allclose(answer.actions, expected["actions"], atol=1e-4)
            assert answer.gate == expected.get("gate")
    unmoved = [index for index, answer in enumerate(answers[0]) if answer.shift.max() < 1e-5]
    assert unmoved == [0, 2 * len(PROMPTS)], "the first query, and the same behind a closed gate"
    assert {answer.gate for answer in answers[0]} == {None, True, False}


@pytest.mark.parametrize(
    "ask",
    [
        lambda policy, obs, noise: answer_frames(policy, [(obs, noise[None])], list(map(Query, SHORT))),
        lambda policy, obs, noise: vlajax.contrast(policy, obs, SHORT, noise),
        lambda policy, obs, noise: read_site_by_prompt(policy, Site("action", 1), [obs], [noise], SHORT),
        lambda policy, obs, noise: read_words(policy, 0, obs, SHORT),
    ],
    ids=["a scan", "the contrast", "a site", "the words"],
)
def test_the_scene_is_read_once_for_all_prompts_of_a_length(ask):
    seen = []

    class Watched(toy.Toy):
        def embed(self, params, inputs):
            jax.debug.callback(lambda scene: seen.append(scene.shape), inputs["scene"])
            return super().embed(params, inputs)

    ask(Watched(), toy.observation(0), toy.noise(0))
    jax.effects_barrier()
    assert seen == [(8, 6)]


def test_prompts_that_share_a_frame_have_the_states_that_each_has_alone(toy_policy):
    site, obs, noise = Site("language", 1), toy.observation(0), toy.noise(0)
    alone = read_site(toy_policy, site, [{**obs, "prompt": text} for text in PROMPTS[:3]], [noise] * 3)
    expected = np.array([value for _, value in alone])
    [together] = read_site_by_prompt(toy_policy, site, [obs], [noise], PROMPTS[:3])
    np.testing.assert_allclose(together, expected, atol=1e-5)
    words = read_words(toy_policy, 1, obs, PROMPTS[:3] * 23)
    np.testing.assert_allclose([own.mean(axis=0) for own in words], np.tile(expected[:, 0, 0], (23, 1)), atol=1e-5)


def test_prompts_of_one_length_by_chance_need_no_program_of_their_own():
    traces = []

    class Watched(toy.Toy):
        def embed(self, params, inputs):
            traces.append(1)
            return super().embed(params, inputs)

    policy = Watched()
    for prompts in (["lift", "levez"], ["lift", "push"]):
        answer_frames(policy, toy_frames(1), list(map(Query, prompts)))
    assert len(traces) == 1


def test_kept_prefixes_give_the_same_actions_and_stay_within_their_memory():
    prepared = []

    class Watched(toy.Toy):
        def prepare(self, obs):
            prepared.append(obs["prompt"])
            return super().prepare(obs)

    policy, steps = Watched(), {text: (toy.observation(seed, text), toy.noise(seed)) for seed, text in enumerate(SHORT)}
    aligned = vlajax.align(policy, vlajax.build_bank(policy, [obs for obs, _ in steps.values()]), k=2, tau=0)
    prefix = jax.eval_shape(policy.embed, policy.params, policy.prepare(toy.observation(0)))
    kept = KeptPrefixes(policy, 2 * sum(leaf.size * leaf.dtype.itemsize for leaf in jax.tree.leaves(prefix)))
    prepared.clear()
    chunks = [kept.actions(steps, separate(each)[1]) for each in (policy, aligned)]
    assert prepared == [*SHORT, SHORT[2]]
    for each, own in zip((policy, aligned), chunks, strict=True):
        expected = [each.infer(*step)["actions"] for step in steps.values()]
        np.testing.assert_allclose([policy.finish(None, chunk) for chunk in own], expected, atol=1e-5)


@pytest.mark.slow
def test_a_padding_that_depends_on_the_frame_keeps_each_answer_with_its_frame():
    class Varying(toy.Toy):
        def prepare(self, obs):
            return super().prepare({**obs, "prompt": obs["prompt"] + "!" * 6 * bool(obs["scene"][0, 0] > 0.15)})

    policy, given = Varying(), toy_frames(3)
    assert len({len(policy.prepare({**obs, "prompt": "levez"})["letters"]) for obs, _ in given}) == 2
    for (obs, noise), own in zip(given, answer_frames(policy, given, [Query("lift"), Query("levez")]), strict=True):
        np.testing.assert_allclose(
            own[1].actions, policy.infer({**obs, "prompt": "levez"}, noise[0])["actions"], atol=1e-5
        )


def test_fewer_frames_are_taken_at_once_if_the_device_is_full(monkeypatch):
    policy, sizes = toy.Toy(), []

    def small_device(policy, part, asked, abreast):
        sizes.append(len(part))
        if len(part) > 2:
            raise DeviceMemoryError("full")
        return part

    monkeypatch.setattr(frames, "_answer", small_device)
    assert answer_frames(policy, range(5), [Query("lift")]) == [0, 1, 2, 3, 4]
    assert sizes == [5, 4, 2, 2, 1]


@pytest.mark.cpu
@pytest.mark.slow
def test_oft_runs_its_vision_towers_once_for_prompts_of_two_lengths():
    policy, obs, sizes = tiny_oft.random_policy(dtype="float32"), tiny_oft.observation(), tiny_oft.TINY
    text, lengths = compiled(policy, obs, [tiny_oft.ENGLISH, "lift", tiny_oft.THAI])
    # The first product of a tower's MLP has a row for each token of the two cameras. One of them is inside a loop.
    patches = (224 // sizes.patch) ** 2
    wanted = (2 * (patches + 1 + sizes.registers), sizes.dino[2]), (2 * patches, sizes.siglip[2])
    shapes = [list(map(int, shape.split(","))) for shape in re.findall(r"= f32\[([\d,]+)\]\S* dot\(", text)]
    products = [{math.prod(shape[:-1]), shape[-1]} for shape in shapes]  # The compiler may transpose them.
    assert lengths == 2
    assert [products.count(set(product)) for product in wanted] == [1, 1]
