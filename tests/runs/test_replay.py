"""`replay` films the episode that was asked for, as it was recorded, or says why it cannot."""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import vlajax
from support import planted_policy, planted_runs, planted_suite
from support.sweeps import Wanderer
from vlajax.evaluation import attribution
from vlajax.evaluation.analysis.results import join
from vlajax.evaluation.records import whole
from vlajax.evaluation.report import clips
from vlajax.policies.mini import policy as mini_policy
from vlajax.runs.episode_choice import choose_episodes
from vlajax.runs.replay_options import ReplayOptions
from vlajax.store.runs import RunStore, StoredRun

STORED = Path(__file__).parents[1] / "stored"
QUICK = {"tasks": [0], "languages": "en,th", "episodes": 2, "sensitivity_episodes": 0, "animations": False}
NAMES = {"task_names": {"0": "open the door", "1": "open the door wide", "2": "shut the box"}}


@pytest.fixture(scope="module")
def original(mini, bank_path, tmp_path_factory):
    changes = {"sensitivity_episodes": 2, "animations": True, "methods": "none,stepwise", "bank": bank_path}
    return vlajax.run_episodes(mini, **QUICK | changes, out=tmp_path_factory.mktemp("replay"))


@pytest.fixture(autouse=True)
def one_mini(mini, monkeypatch):
    """Each copy of `mini` would trace its backward pass again."""
    monkeypatch.setattr(mini_policy, "load", {"tabletop": mini}.__getitem__)


@pytest.fixture
def run(original, tmp_path):
    return shutil.copytree(original, tmp_path / "run", ignore=shutil.ignore_patterns("clips"))


def records_of(folder):
    return {episode: whole(record) for episode, record in join([StoredRun.open(folder)])[0].counted().items()}


def rewrite(folder, language, change):
    """A later record of an episode replaces the earlier one."""
    with RunStore(folder) as store:
        store.append([each | change(each) for each in records_of(folder).values() if each["language"] == language])


def edit_manifest(folder, part, **changes):
    content = json.loads((folder / "run.json").read_bytes())
    (folder / "run.json").write_text(json.dumps(content | {part: content[part] | changes}))


def outcome(episode):
    special = {(2, 0, "zh", "none"): planted_runs.LOST, (2, 1, "zh", "none"): planted_runs.MISSING}
    failed = episode.language == "empty" or (episode.language, episode.task, episode.init_state) == ("zh", 1, 1)
    return special.get((episode.task, episode.init_state, episode.language, episode.method), not failed)


def chosen(**options):
    results = planted_runs.results(outcome, NAMES, languages=("en", "zh", "empty"), methods=("none", "stepwise"))
    episodes = choose_episodes(results, ReplayOptions("unused", **options))
    return [(each.task, each.init_state, each.language, each.method) for each in episodes]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [(1, 1, "zh", "none"), (1, 1, "en", "none")]),
        ({"method": "Stepwise", "language": "Chinese"}, [(1, 1, "zh", "stepwise"), (1, 1, "en", "none")]),
        ({"task": " Open the door."}, [(0, 0, "en", "none")]),
        ({"task": "box", "language": "empty", "init_state": 1}, [(2, 1, "empty", "none"), (2, 1, "en", "none")]),
    ],
)
def test_the_first_failure_that_matches_is_chosen_with_its_english_twin(options, expected):
    assert chosen(**options) == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"task": "open"}, r"(?s)2 tasks match 'open'.*1: open the door wide"),
        ({"task": 7}, r"(?s)no task '7'.*2: shut the box"),
        ({"language": "th"}, "no language th. Give --language one of these: en, zh, empty"),
        ({"language": "zh,en"}, "one language"),
        ({"init_state": 2}, "no initial state 2. Give --init-state one of these: 0 to 1"),
        ({"method": "centred"}, "no method centred.*none, stepwise"),
        ({"task": 2, "language": "zh", "method": "none"}, f"lost to .*{planted_runs.CAUSE}"),
        ({"task": 2, "language": "zh", "method": "none", "init_state": 1}, "has not been run yet"),
    ],
)
def test_an_episode_that_cannot_be_filmed_is_refused_with_the_cause(options, message):
    with pytest.raises(vlajax.VlajaxError, match=message):
        chosen(**options)


def test_the_command_films_both_twins_and_writes_the_report(run, run_command, capsys):
    run_command("replay", run, "--task", "red block", "--language", "th", "--init-state", 1, "--method", "none")
    printed = capsys.readouterr().out
    twins = {key: each for key, each in records_of(run).items() if (key.init_state, key.method) == (1, "none")}
    assert set(run.glob("clips/*.webp")) == {clips.path_of(run, episode) for episode in twins}
    for episode, record in twins.items():
        path = clips.path_of(run, episode)
        assert str(path) in printed
        with Image.open(path) as film:
            assert film.n_frames == record["steps"] + 1
        assert "".join(attribution.load(path).words).strip() == record["instruction"]
    assert f"Report: {run / 'report.html'}" in printed


def test_the_gradient_is_that_of_the_episodes_own_observations_and_noise(run):
    thai, english = vlajax.replay(run, language="th", init_state=1, method="stepwise", report=False).films
    np.testing.assert_allclose(english.attribution.ratio, records_of(run)[english.episode]["by_step"]["ratio"], 1e-3)
    assert (english.attribution.without_method, thai.attribution.without_method) == (None, "stepwise")
    [things] = english.attribution.views
    assert things.labels[things.shares.mean(axis=0).argmax()] in ("red block", "plate")
    [few] = vlajax.replay(run, language="en", init_state=1, method="none", attribution_steps=2, report=False).films
    assert few.attribution.steps == (0, english.attribution.steps[-1])
    np.testing.assert_allclose(few.attribution.word_shares, english.attribution.word_shares[[0, -1]], atol=1e-4)


def test_the_gradient_is_that_of_what_the_policy_was_told(run):
    rewrite(run, "th", lambda record: {"told": "put the blue ball in the box"})
    film = vlajax.replay(run, language="th", method="stepwise", report=False).films[0]
    assert "".join(film.attribution.words) == " put the blue ball in the box"
    with pytest.raises(vlajax.VlajaxError, match=r"film is saved.*does not give the recorded actions"):
        vlajax.replay(run, language="th", method="none", policy="mini", report=False)


def test_eval_stores_the_attribution_of_its_animations(original):
    films = list(original.glob("clips/*.webp"))
    assert sorted(str(attribution.load(film).without_method) for film in films) == ["None", "None", "stepwise"]


def test_a_fault_in_the_attribution_costs_eval_nothing_else(mini, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(type(mini), "camera_contents", lambda self, obs: 1 / 0)
    options = QUICK | {"episodes": 1, "animations": True, "sensitivity_episodes": 1}
    folder = vlajax.run_episodes(mini, **options, out=tmp_path)
    assert [path.suffix for path in folder.glob("clips/*")] == [".webp", ".webp"]
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: {"sim_steps": 1}, r"after \d+ actions, and the recorded one \w+ after 1 actions"),
        (lambda record: {"path": record["path"] + 0.1}, "the hand left its recorded path"),
        (lambda record: {"path": None, "actions": ["wave"]}, "its events are not the recorded ones"),
    ],
)
def test_an_episode_that_does_not_play_out_as_recorded_gets_no_film(run, change, message, caplog):
    rewrite(run, "en", change)
    with pytest.raises(vlajax.VlajaxError, match=message):
        vlajax.replay(run, language="en", attribution=False, report=False)
    assert not (run / "clips").exists()
    assert len(vlajax.replay(run, language="th", attribution=False, report=False).films) == 1
    assert "task 0 in English" in caplog.text


def test_another_simulator_or_policy_is_refused_before_anything_is_written(run, mini):
    only_actions = Wanderer(fingerprint=mini.spec.fingerprint)
    for options, message in [
        ({"policy": Wanderer()}, "another policy"),
        ({"policy": only_actions}, "no gradients"),
        ({"suite": "libero_goal"}, "of the suite tabletop, not of libero_goal"),
    ]:
        with pytest.raises(vlajax.VlajaxError, match=message):
            vlajax.replay(run, **options)
    edit_manifest(run, "settings", simulator={"tabletop": "0"})
    with pytest.raises(vlajax.VlajaxError, match='tabletop: was "0", now "1"'):
        vlajax.replay(run)
    assert not (run / "clips").exists()


def test_other_weights_of_mini_get_a_film_and_not_the_bundled_weights_gradient(run):
    edit_manifest(run, "settings", policy="fine-tuned")
    assert [film.attribution for film in vlajax.replay(run, language="th", report=False).films] == [None, None]


@pytest.mark.parametrize(("name", "message"), [("agent-run-v1", "an agent's run"), ("scan-v1", "is a scan")])
def test_other_kinds_of_run_are_refused(name, message):
    with pytest.raises(vlajax.VlajaxError, match=message):
        vlajax.replay(STORED / name)


def test_a_run_of_the_first_release_is_filmed(tmp_path):
    folder = shutil.copytree(STORED / "run-v1", tmp_path / "run")
    films = vlajax.replay(folder, task="red block", language="th", report=False).films
    assert [film.attribution.prompt for film in films] == ["วางบล็อกสีแดงบนจาน", "put the red block on the plate"]


def test_a_refused_prompt_is_filmed_as_a_still_without_a_gradient(run, caplog):
    refused = {"steps": 0, "sim_steps": 0, "success": False, "understood": False, "told": None, "by_step": {}}
    rewrite(run, "th", lambda record: refused | {"actions": [], "path": record["path"][:1]})
    thai, english = vlajax.replay(run, language="th", report=False).films
    assert (thai.path.is_file(), thai.attribution, english.attribution.steps[0]) == (True, None, 0)
    assert "was not understood" in caplog.text


def test_a_report_that_is_in_use_or_has_own_sections_is_left_alone(run, caplog):
    def section(given):
        yield vlajax.Text("My own words")

    options = {"attribution": False, "language": "th"}
    with RunStore(run):
        made = vlajax.replay(run, **options)
    assert (made.report, made.films[0].path.is_file()) == (None, True)
    report = vlajax.replay(run, **options, sections=[section]).report
    assert vlajax.replay(run, **options).report is None
    assert "My own words" in report.read_text("utf-8")
    assert "in use by another" in caplog.text
    assert f"vlajax report {run} --sections" in caplog.text


def test_a_film_goes_into_the_shard_that_holds_its_episode_also_if_that_was_reused(tmp_path):
    policy = Wanderer(noise_shape=None)
    options = QUICK | {"methods": "none,en-cot"}
    shards = [vlajax.run_episodes(policy, **options, shard=f"{n}/2", out=tmp_path / str(n)) for n in range(2)]
    episode = next(key for key, record in records_of(shards[1]).items() if "reused_from" in record)
    wanted = {name: getattr(episode, name) for name in ("init_state", "language", "method")}
    with pytest.raises(vlajax.VlajaxError, match="lacks the shards 1/2"):
        vlajax.replay(shards[0], **wanted)
    assert vlajax.replay(shards, **wanted, report=False).films[0].path == clips.path_of(shards[1], episode)


def test_a_replayed_film_stays_when_the_run_is_extended(tmp_path):
    options = QUICK | {"animations": True, "out": tmp_path}
    picked = set(vlajax.run_episodes(Wanderer(), **options).glob("clips/*.webp"))
    asked = {film.path for film in vlajax.replay(tmp_path, language="th", init_state=1, report=False).films}
    vlajax.run_episodes(Wanderer(), **options | {"episodes": 3, "animations": False})
    assert picked - asked
    assert set(tmp_path.glob("clips/*.webp")) == asked


def test_code_that_a_run_names_is_imported_only_when_the_user_names_it(tmp_path, monkeypatch):
    (tmp_path / "strangers_suite.py").write_text("")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    planted_runs.store(Path("run"), lambda episode: True, {"suite_reference": "py:strangers_suite:make[n=2]"})
    with pytest.raises(vlajax.VlajaxError, match=r"vlajax replay run --suite 'py:strangers_suite:make\[n=2\]'"):
        vlajax.replay("run")
    planted_runs.store(Path("named"), lambda episode: True, suite="py:strangers_suite:make")
    with pytest.raises(vlajax.VlajaxError, match="does not say where its suite"):
        vlajax.replay("named")
    assert "strangers_suite" not in sys.modules


@pytest.mark.slow
def test_a_simulator_of_the_users_own_is_filmed_once_it_is_named(tmp_path):
    suite = "py:support.planted_suite:suite"
    options = QUICK | {"languages": "en,de", "instructions": planted_suite.write_german(tmp_path), "workers": 1}
    folder = vlajax.run_episodes(planted_policy.Alignable(), suite=suite, **options, out=tmp_path / "run")
    with pytest.raises(vlajax.VlajaxError, match=f"--suite {suite}"):
        vlajax.replay(folder)
    with pytest.raises(vlajax.VlajaxError, match='max_sim_steps: was "8", now "9"'):
        vlajax.replay(folder, suite=f"{suite}[max_steps=9]")
    made = vlajax.replay(folder, language="de", suite=suite, policy=planted_policy.Alignable(), report=False)
    assert [film.attribution.prompt for film in made.films] == ["falte das Handtuch", "fold the towel"]
