import dataclasses
import gc
import re
import zlib
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support import remembering
from support.interpreting import scripted_interpreter
from support.remembering import SPEC, STATE, Diary, diary
from support.served import PYTHONPATH, Echo, serving
from vlajax.evaluation import records
from vlajax.policies.base import PolicyUnavailableError
from vlajax.policies.remote import protocol
from vlajax.policies.stateful import Memory, from_stateful
from vlajax.store.runs import RunStore

STUDY = {"tasks": "0,4", "episodes": 2, "replicates": 2, "languages": "en,zh", "animations": False}
OBS = {STATE: np.zeros(8), "prompt": "lift"}


def evaluate(policy, out, **options):
    """Gives the first action of each step, by episode."""
    vlajax.evaluate(policy, **{**STUDY, **options}, out=out)
    latest = records.latest_records(RunStore(out).stored())
    return {episode: records.whole(record)["by_step"]["actions"][:, 0] for episode, record in latest.items()}


def assert_same(first, second):
    assert first.keys() == second.keys()
    for episode, actions in first.items():
        np.testing.assert_array_equal(actions, second[episode])


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    return evaluate(diary(), tmp_path_factory.mktemp("stateful") / "run", batch_size=1)


def test_each_episode_takes_its_own_steps_in_order_also_beside_refusals(alone):
    assert len(alone) == 16
    for episode, actions in alone.items():
        np.testing.assert_array_equal(actions[:, 3], np.arange(len(actions)))
        assert (len(actions) == 3) == ((episode.task, episode.language) == (4, "zh"))
        drawn = np.random.default_rng(int(actions[0, 4])).uniform(-1, 1, (len(actions), 2, 2))
        np.testing.assert_array_equal(actions[:, :2], drawn[:, 0])


def test_the_batch_size_changes_nothing_and_memories_are_freed(alone, tmp_path):
    assert_same(evaluate(diary(), tmp_path / "run", batch_size=7), alone)
    gc.collect()
    assert not remembering.LIVE


def test_the_seed_follows_the_episode_and_not_its_language_or_method(alone, tmp_path):
    ran = evaluate(diary(), tmp_path / "run", methods="en-cot,py:support.remembering:RebuildingMethod")
    seeds = {(episode[1:4], actions[0, 4]) for episode, actions in {**alone, **ran}.items()}
    assert len(seeds) == len({seed for _, seed in seeds}) == 8
    rebuilt = {episode._replace(method="none"): actions for episode, actions in ran.items() if "py:" in episode.method}
    assert_same(rebuilt, alone)


def test_the_number_of_workers_changes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", PYTHONPATH)
    study = {"suite": remembering.Walk(), "tasks": "0", "languages": "en,empty"}
    one, two = (evaluate(diary(), tmp_path / str(count), workers=count, **study) for count in (1, 2))
    assert [actions[:, 3].tolist() for actions in one.values()] == [[0, 1, 2, 3, 4, 5]] * 8
    assert_same(one, two)


def test_under_interpret_every_language_has_the_english_episodes(alone, tmp_path):
    with scripted_interpreter():
        ran = evaluate(diary(), tmp_path / "run", methods="interpret", languages="zh")
    english = {episode: actions for episode, actions in alone.items() if episode.language == "en"}
    assert_same({episode._replace(language="en", method="none"): actions for episode, actions in ran.items()}, english)


def test_episodes_through_a_server_equal_the_local_ones(alone, tmp_path):
    with serving(diary()) as address:
        assert_same(evaluate(address, tmp_path / "run", batch_size=5), alone)


def test_a_connection_that_breaks_within_an_episode_is_not_taken_up_with_an_empty_memory():
    with serving(diary()) as address:
        policy, memory = vlajax.load_policy(address), Memory(5)
        assert memory.infer(policy, OBS)["actions"][0, 3:5].tolist() == [0, 5]
    with serving(diary(), port=int(address.rpartition(":")[2])):
        with pytest.raises(PolicyUnavailableError, match="broke within an episode"):
            memory.infer(policy, OBS)
        assert Memory(5).infer(policy, OBS)["actions"][0, 3] == 0


def test_an_earlier_client_refuses_only_a_stateful_server(monkeypatch):
    with serving(diary()) as stateful, serving(Echo()) as plain:
        monkeypatch.setattr(protocol, "VERSION", 1)
        assert not vlajax.load_policy(plain).spec.stateful
        with pytest.raises(vlajax.VlajaxError, match="Upgrade vlajax"):
            vlajax.load_policy(stateful)


def test_own_calls_are_one_episode_until_reset_and_others_do_not_disturb_it():
    policy = diary()
    first = policy.infer(OBS)["actions"]
    Memory(9).infer(policy, OBS)
    second = policy.infer(OBS)["actions"]
    once = zlib.crc32(bytes(32) + b"lift")
    assert (first[0, 3:6].tolist(), second[0, 3:6].tolist()) == (
        [0, 0, once],
        [1, 0, zlib.crc32(bytes(32) + b"lift", once)],
    )
    policy.reset(7)
    assert policy.infer(OBS)["actions"][0, 3:6].tolist() == [0, 7, once]
    with pytest.raises(vlajax.VlajaxError, match="more than one observation"):
        policy.infer_batch([OBS, OBS], [SPEC.draw_noise(0)] * 2)


@pytest.mark.parametrize(
    ("policy", "options", "cause"),
    [
        (remembering.Rebuilding(diary()), {}, "stateful=True"),
        (diary(), {"methods": "py:support.remembering:RebuildingMethod[times=2]"}, "more than one observation"),
        (diary(), {"hotspots": True}, "is stateful: it would take each question for the next step"),
    ],
    ids=["hidden in another policy", "asked twice", "hotspots"],
)
def test_what_would_mix_or_repeat_steps_is_refused(policy, options, cause, tmp_path):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        evaluate(policy, tmp_path / "run", **options)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (lambda seed: 1 / 0, r"start\(\) of diary fails at HERE \(ZeroDivisionError"),
        (lambda seed: None, r"start\(\) of diary at HERE returns NoneType"),
        (lambda seed: lambda obs: obs["absent"], r"act\(\) of diary fails at HERE \(KeyError"),
        (lambda seed: lambda obs: np.zeros(7), r"act\(\) of diary at HERE returns the shape \(7,\)"),
        (lambda seed: lambda obs: np.zeros((1, 7)), r"at HERE returns the shape \(1, 7\).*\(2\) rows"),
        (lambda seed: lambda obs: {"actions": np.zeros((2, 7))}, "at HERE returns dict"),
        (lambda seed: lambda obs: [[0], [0, 1]], "at HERE returns list"),
        (
            lambda seed: lambda obs: np.zeros((2, 4)),
            r"\(act at HERE\) gave actions of shape \(2, 4\).*7 values.*tabletop",
        ),
    ],
)
def test_a_fault_in_the_users_code_names_its_file_and_line(start, cause, tmp_path):
    place = re.escape(f"{__file__}:{start.__code__.co_firstlineno}")
    with pytest.raises(vlajax.VlajaxError, match=cause.replace("HERE", place)):
        evaluate(from_stateful(start, SPEC), tmp_path / "run")


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "stateful.md").read_text("utf-8")
    (tmp_path / "drifting.py").write_text(re.search("```python(.*?)```", page, re.DOTALL)[1])
    monkeypatch.syspath_prepend(tmp_path)
    ran = evaluate("py:drifting:drifting", tmp_path / "run", tasks="0", episodes=1, replicates=1)
    np.testing.assert_array_equal(*ran.values())  # It reads no prompt, so its two languages are paired to the bit.


def test_bad_arguments_are_refused():
    with pytest.raises(vlajax.VlajaxError, match="takes a function"):
        from_stateful(SPEC, Diary)
    with pytest.raises(vlajax.VlajaxError, match="actions_per_query"):
        from_stateful(Diary, dataclasses.replace(SPEC, actions_per_query=0))
