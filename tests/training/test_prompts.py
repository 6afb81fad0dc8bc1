import collections
import pickle

import numpy as np
import pytest

import vlajax
from vlajax.training import TranslatePrompts

ENGLISH = "turn on the stove"


def prompts(transform, prompt=ENGLISH, count=4000):
    return [transform({"prompt": prompt, "images": {"top": np.int64([index])}})["prompt"] for index in range(count)]


@pytest.mark.parametrize("rate", [0, 0.3, 0.9, 1])
def test_prompts_are_swapped_at_the_rate_and_evenly_among_their_own_translations(rate):
    counts = collections.Counter(prompts(TranslatePrompts.for_suites(rate=rate)))
    rows = vlajax.load_instructions(suite="libero_goal", tasks=[7])
    expected = {row.instruction: 1 - rate if row.language == "en" else rate / 9 for row in rows}
    assert counts.keys() == {text for text, share in expected.items() if share}
    for text, share in expected.items():
        assert abs(counts[text] / 4000 - share) <= 4 * (share * (1 - share) / 4000) ** 0.5


def test_a_loader_process_draws_the_same_and_another_seed_does_not():
    transform, other = (TranslatePrompts.for_suites("libero_goal", languages="zh,th", seed=seed) for seed in (0, 1))
    drawn = prompts(transform, count=50)
    assert drawn == prompts(pickle.loads(pickle.dumps(transform)), count=50) != prompts(other, count=50)
    assert len(set(drawn)) == 3


@pytest.mark.parametrize("prompt", ["Lift it.", b"Lift it.", np.asarray("Lift it.")], ids=type)
def test_the_rest_of_a_step_and_the_english_are_kept(prompt):
    step = {"prompt": prompt, "state": np.ones(3)}
    swapped = TranslatePrompts({"lift it": ["heb es"]}, rate=1)(step)
    assert (swapped["prompt"], swapped["prompt"].english) == ("heb es", "Lift it.")
    assert swapped["state"] is step["state"]
    assert step["prompt"] is prompt


def test_a_file_is_used_only_for_the_suite_that_it_is_for(tmp_path):
    (file := tmp_path / "mine.csv").write_text("task;de\n" + "".join(f"{task};Aufgabe {task}\n" for task in range(10)))
    assert set(prompts(TranslatePrompts.for_suites("libero_goal", instructions=file, rate=1), count=5)) == {"Aufgabe 7"}
    with pytest.raises(vlajax.VlajaxError, match="Add a suite column"):
        TranslatePrompts.for_suites(instructions=file)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: TranslatePrompts.for_suites()({"prompt": "fold the shirt"}), "has no translations"),
        (lambda: TranslatePrompts.for_suites()({"task_index": 3}), "prompt_from_task=True"),
        (lambda: TranslatePrompts.for_suites(rate=90), "from 0 to 1"),
        (lambda: TranslatePrompts.for_suites(languages="en"), "no language but English"),
        (lambda: TranslatePrompts({"lift": "heb"}), "must be a list"),
    ],
)
def test_what_would_quietly_train_on_the_wrong_text_is_refused(call, cause):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        call()
