"""Which tokens are language, how they are padded, and prompts that would be cut."""

import numpy as np
import pytest
from openpi import transforms
from openpi.models import tokenizer as openpi_tokenizer

import vlajax
from vlajax.policies.prompts import own_tokens
from vlajax.testing import tiny_pi05
from vlajax.testing.tiny_pi05 import TinyConfig, observation, stock_policy, train_config


def tiny(**settings):
    return vlajax.from_openpi(stock_policy(train_config(TinyConfig(**settings))))


@pytest.mark.parametrize("state_in_prompt", [False, True])
def test_the_language_tokens_spell_the_instruction_and_nothing_else(state_in_prompt):
    policy, pieces = tiny(discrete_state_input=state_in_prompt), openpi_tokenizer.PaligemmaTokenizer()._tokenizer
    texts = [row.instruction for row in vlajax.load_instructions(suite="libero_goal")]
    for seed, text in enumerate([*texts, "", "State: 1 2, Task"]):
        inputs = policy.prepare(observation(seed, text))
        spelled = pieces.decode(inputs["tokenized_prompt"][inputs["language"]].tolist())
        # The template's space fuses with the first word, and its comma is another token after a word than alone.
        assert spelled.strip().removesuffix(",") == text


def test_what_a_prompt_shares_with_the_template_is_taken_off_only_once():
    assert own_tokens(np.array([1, 9, 9, 9]), np.array([1, 9])).tolist() == [False, False, True, True]
    assert own_tokens(np.array([1, 5, 9]), np.array([1, 9])).tolist() == [False, True, False]
    assert not own_tokens(np.array([1, 9]), np.array([1, 9])).any()


def test_the_state_picks_no_bucket_and_never_outgrows_the_count():
    policy, rng = tiny(discrete_state_input=True), np.random.default_rng(0)
    for words in range(0, 40, 3):
        prompt, lengths, buckets = "bowl " * words, set(), set()
        for state in (np.full(8, -9.0), np.full(8, 9.0), *rng.uniform(-1, 1, (5, 8))):
            mask = policy.prepare({**observation(0, prompt), "observation/state": state})["tokenized_prompt_mask"]
            lengths.add(mask.sum())
            buckets.add(len(mask))
        assert len(lengths) > 1
        assert len(buckets) == 1
        assert max(lengths) == policy.count_tokens(prompt)


def test_a_prompt_that_just_fits_is_read_and_one_token_more_is_refused():
    policy = tiny(max_token_len=8)
    assert policy.prepare(observation())["tokenized_prompt_mask"].tolist() == [True] * 8
    with pytest.raises(vlajax.VlajaxError, match="has 9 tokens, and openpi would cut it to 8"):
        policy.infer(observation(prompt=f"{tiny_pi05.ENGLISH} bowl"))
    with pytest.raises(vlajax.VlajaxError, match="has at least 2056 tokens"):
        policy.check_prompt("bowl " * 5000)


def test_a_tokenizer_that_hides_its_cut_may_not_fill_every_position():
    class Own:
        def tokenize(self, prompt, state=None):
            codes = [1, *prompt.encode(), 2][:32]
            return np.pad(codes, (0, 32 - len(codes))), np.arange(32) < len(codes)

    source = stock_policy()
    chain = source._input_transform.transforms
    chain = [
        transforms.TokenizePrompt(Own()) if isinstance(each, transforms.TokenizePrompt) else each for each in chain
    ]
    source._input_transform = transforms.compose(chain)
    policy = vlajax.from_openpi(source)
    assert policy.prepare(observation(prompt="a" * 29))["language"].sum() == 29
    with pytest.raises(vlajax.VlajaxError, match="has at least 32 tokens"):
        policy.check_prompt("a" * 31)


def test_every_prompt_that_would_be_cut_is_named_before_any_episode(tmp_path):
    policy = tiny(discrete_state_input=True)
    (tmp_path / "long.csv").write_text(f"task,de,it\n2,{'bowl ' * 170},bowl\n3,bowl,{'bowl ' * 300}\n")
    with pytest.raises(vlajax.VlajaxError, match="2 prompts cannot be used") as caught:
        vlajax.evaluate(policy, instructions=tmp_path / "long.csv", tasks=[2, 3], out=tmp_path / "run")
    assert "Task 2 in de: The prompt has 2" in str(caught.value)
    assert "Task 3 in it: The prompt has 3" in str(caught.value)
    assert "with the longest state, and openpi would cut it to 200" in str(caught.value)
    assert not (tmp_path / "run").exists()
    with pytest.raises(vlajax.VlajaxError, match="Task 4 in en: The prompt has"):
        vlajax.collect_bank(tiny(max_token_len=4), tasks=[4])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"prompt": 3}, "must be text, not int"),
        ({"observation/state": np.zeros(9)}, r"input transforms fail .* \(9,\)"),
        ({"observation/image": np.zeros((224, 224, 4), np.uint8)}, r"must be \[height, width, 3\]"),
    ],
)
def test_a_bad_observation_is_refused_with_its_cause(policy, change, message):
    with pytest.raises(vlajax.VlajaxError, match=message):
        policy.infer(observation() | change)


def test_a_state_that_the_users_own_transform_writes_into_the_prompt_is_not_language():
    source = stock_policy()

    def with_state(data):
        return data | {"prompt": f"{data['prompt']}#{data['observation/state'][0] > 5:d}"}

    source._input_transform = transforms.compose([with_state, source._input_transform])
    policy = vlajax.from_openpi(source)
    for value in (0, 9):
        inputs = policy.prepare(observation() | {"observation/state": np.full(8, value)})
        assert np.flatnonzero(inputs["language"]).tolist() == [1, 2, 3, 4, 5, 6]
