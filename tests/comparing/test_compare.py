"""The figures of `vlajax compare`, from stored runs with chosen outcomes, against plain NumPy."""

import itertools
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import vlajax
from support import planted_runs
from support.planted_runs import LOST, MISSING, store

STORED = Path(__file__).parents[1] / "stored"
LANGUAGES, METHODS = ("en", "zh", "th"), ("none", "stepwise")
DESIGN = {"tasks": 8, "episodes": 6, "languages": LANGUAGES, "methods": METHODS}
SHAPE = (8, 6, 3, 2)  # Task, initial state, language, method.


def _outcomes(won):
    return lambda e: won[e.task, e.init_state, LANGUAGES.index(e.language), METHODS.index(e.method)]


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """Two runs on tasks of unequal difficulty. The later one gains 40 points in Chinese under no method."""
    folder, rng = tmp_path_factory.mktemp("planted"), np.random.default_rng(0)
    chance, luck = rng.uniform(0.1, 0.6, (8, 1, 1, 1)), rng.random(SHAPE)
    gain = np.zeros((3, 2))
    gain[1, 0] = 0.4
    first, later = luck < chance, np.where(rng.random(SHAPE) < 0.2, rng.random(SHAPE), luck) < chance + gain
    store(folder / "a", _outcomes(first), **DESIGN)
    store(folder / "b", _outcomes(later), **DESIGN, policy="later")
    return folder, first.astype(float), later.astype(float)


def _assert_as_numpy(row, by_task, most=1):
    flipped = np.array(list(itertools.product((1, -1), repeat=len(by_task)))) @ by_task
    interval = stats.t.interval(0.95, len(by_task) - 1, by_task.mean(), stats.sem(by_task))
    assert row["difference"] == pytest.approx(by_task.mean(), abs=1e-12)
    assert row["interval"] == pytest.approx(np.clip(interval, -most, most))
    assert row["p_value"] == pytest.approx(np.mean(np.abs(flipped) >= abs(by_task.sum()) - 1e-9))


def _row(rows, language, method="none", **more):
    wanted = {"language": language, "method": method, **more}
    [row] = [row for row in rows if wanted.items() <= row.items()]
    return row


def test_a_planted_difference_comes_back_through_the_command_as_json_and_nothing_is_written(
    planted, run_command, capsys
):
    folder, first, later = planted
    run_command("compare", folder / "a", folder / "b", "--json")
    rows = json.loads(capsys.readouterr().out)["comparisons"]
    assert [(row["method"], row["language"]) for row in rows] == list(itertools.product(METHODS, LANGUAGES))
    for row in rows:
        place = (..., LANGUAGES.index(row["language"]), METHODS.index(row["method"]))
        _assert_as_numpy(row, (later - first)[place].mean(axis=1))
        assert (row["first"], row["later"]) == pytest.approx((first[place].mean(), later[place].mean()))
        assert (row["run"], row["paired"], row["tasks"], row["episodes"]) == ("b", True, 8, [48, 48])
    [found] = [row for row in rows if row["p_holm"] < 0.05]
    assert (found["language"], found["method"], found["p_holm"]) == ("zh", "none", 3 * found["p_value"])
    assert all(low < 0.4 < high for low, high in (found["interval"], found["interval_these_tasks"]))
    assert not list(Path.cwd().iterdir())


def test_pooled_success_the_gap_the_route_and_each_task_are_those_of_numpy(planted):
    folder, first, later = planted
    found, change = vlajax.compare_runs(folder / "a", folder / "b"), (later - first)[..., 0]
    _assert_as_numpy(_row(found["pooled"], "others"), change[..., 1:].mean(axis=(1, 2)))
    _assert_as_numpy(_row(found["pooled"], "all languages"), change.mean(axis=(1, 2)))
    _assert_as_numpy(_row(found["gaps"], "others"), (change[..., :1] - change[..., 1:]).mean(axis=(1, 2)), most=2)
    _assert_as_numpy(_row(found["gaps"], "zh"), (change[..., 0] - change[..., 1]).mean(axis=1), most=2)
    assert [row["difference"] for row in found["tasks"][:8]] == pytest.approx(change.mean(axis=(1, 2)))
    assert _row(found["success"], "zh", run="b")["success"] == pytest.approx(later[..., 1, 0].mean())

    # A planted trace has two events, and only the second tells a success from a failure.
    before, after = (np.where(run[..., 1:, 0] == run[..., :1, 0], 1, 0.5) for run in (first, later))
    _assert_as_numpy(_row(found["routes"], "others", measure="route_similarity"), (after - before).mean(axis=(1, 2)))
    alike = _row(found["route_agreement"], "others", only_successes=False)
    assert alike["similarity"] == pytest.approx(np.where(change[..., 1:] == 0, 1, 0.5).mean())
    assert _row(found["route_agreement"], "others", only_successes=True)["similarity"] == 1
    for row in (_row(found["routes"], "others", measure="path_distance"), *found["wrong_tasks"]):
        assert row["difference"] is None
        assert row["reason"]


def test_wrong_tasks_and_paths_are_compared_and_harm_stands_beside_the_gain(tmp_path, monkeypatch, run_command, capsys):
    plain = planted_runs.record
    for name, drift in (("a", 0.0), ("b", 0.25)):

        def record(episode, outcome, drift=drift):
            strays = bool(drift) and episode.language == "zh"
            path = np.array([[0, drift * strays, 0], [1, drift * strays, 0]], np.float32)
            return plain(episode, outcome) | {"other_tasks": [0] if strays and episode.task >= 6 else [], "path": path}

        monkeypatch.setattr(planted_runs, "record", record)
        store(tmp_path / name, lambda e, name=name: name == "b" or e.language == "en", tasks=8, policy=name)
    found = vlajax.compare_runs(tmp_path / "a", tmp_path / "b")
    _assert_as_numpy(_row(found["wrong_tasks"], "zh"), np.arange(8) // 6)
    assert _row(found["routes"], "others", measure="path_distance")["difference"] == pytest.approx(0.25)
    alike = [_row(found["route_agreement"], code, only_successes=False)["path_distance"] for code in ("en", "others")]
    assert alike == pytest.approx([0, 0.25])
    run_command("compare", "a", "b")
    [sentence] = [line for line in capsys.readouterr().out.splitlines() if line.startswith("Run b succeeds more")]
    assert "the same on each of the 8 tasks; 95% interval for these tasks only" in sentence
    assert "wrong task in 12.5% and 0.0% of episodes" in sentence


def test_only_what_both_runs_have_is_compared_and_the_rest_is_named(planted, tmp_path):
    folder, first, later = planted
    lacking = {(0, 0, "zh"): LOST, (1, 2, "zh"): MISSING}

    def outcome(e):
        return lacking.get((e.task, e.init_state, e.language), e.language == "empty" or _outcomes(later)(e))

    store(tmp_path / "c", outcome, tasks=7, episodes=4, languages=("en", "zh", "empty"))
    found = vlajax.compare_runs(folder / "a", tmp_path / "c")
    change = (later - first)[:7, :4, 1, 0]
    change[0, 0] = change[1, 2] = np.nan
    assert [(row["language"], row["method"]) for row in found["comparisons"]] == [("en", "none"), ("zh", "none")]
    _assert_as_numpy(found["comparisons"][1], np.nanmean(change, axis=1))
    assert found["pairs"][0]["left_out"] == [
        (
            "Of the 288 episodes of a, 234 are left out, because c did not run method stepwise or language th or "
            "task 7 or initial states 4, 5, and has no result to match 2 more."
        ),
        "Of the 82 episodes of c, 28 are left out, because a did not run language empty.",
    ]
    assert (found["runs"][1]["lost"], found["runs"][1]["missing"], len(found["warnings"])) == (1, 1, 2)


def test_controls_are_compared_apart_from_the_languages(tmp_path):
    for name in "ab":
        store(
            tmp_path / name, lambda e, name=name: (name, e.language) != ("b", "empty"), languages=("en", "zh", "empty")
        )
    found = vlajax.compare_runs(tmp_path / "a", tmp_path / "b")
    assert [(row["language"], row["difference"]) for row in found["controls"]] == [("empty", -1)]
    assert [row["difference"] for row in [*found["comparisons"], *found["pooled"], *found["gaps"]]] == [0] * 6


@pytest.mark.parametrize(
    ("more", "cause"),
    [({"seed": 1}, "different seeds (0 and 1)"), ({"about": {"unpaired": True}}, "in c, a seed did not repeat")],
)
def test_runs_that_start_differently_are_compared_unpaired_on_all_their_episodes(planted, tmp_path, more, cause):
    folder, first, later = planted
    store(tmp_path / "c", _outcomes(later), **DESIGN | more)
    store(tmp_path / "short", _outcomes(later), **DESIGN | more | {"episodes": 3})
    found = vlajax.compare_runs(folder / "a", tmp_path / "c", tmp_path / "short")
    whole, short = (_row(found["comparisons"], "zh", run=run) for run in ("c", "short"))
    assert cause in found["pairs"][0]["why_unpaired"]
    assert not any(row["paired"] for row in found["comparisons"])
    _assert_as_numpy(whole, (later - first)[..., 1, 0].mean(axis=1))
    assert short["difference"] == pytest.approx(later[:, :3, 1, 0].mean() - first[..., 1, 0].mean())
    assert short["episodes"] == [48, 24]
    assert all(row["similarity"] is None and "not paired" in row["reason"] for row in found["route_agreement"])


def test_runs_with_no_initial_state_in_common_or_other_resets_are_unpaired(tmp_path, monkeypatch):
    for name, state in (("a", 0), ("b", 1)):
        store(tmp_path / name, lambda e, state=state: (e.init_state != state and MISSING) or bool(state))
    plain = planted_runs.record
    monkeypatch.setattr(planted_runs, "record", lambda *given: plain(*given) | {"reset_seed": 7})
    found = vlajax.compare_runs(tmp_path / "a", tmp_path / "b", store(tmp_path / "c", lambda e: True))
    assert "no initial state in common" in found["pairs"][0]["why_unpaired"]
    assert "reset with different seeds" in found["pairs"][1]["why_unpaired"]
    assert {row["difference"] for row in found["comparisons"]} == {1}


def test_a_run_with_more_replicates_does_not_seem_to_stray_further_from_english(tmp_path):
    for name, replicates in (("a", 1), ("b", 2)):
        store(tmp_path / name, lambda e: e.replicate == 0, replicates=replicates)
    route = vlajax.compare_runs(tmp_path / "a", tmp_path / "b")["routes"][0]
    assert (route["first"], route["later"]) == (1, 1)


@pytest.mark.parametrize("policy", ["later", "planted"], ids=["two policies", "a server that keeps its fingerprint"])
def test_shards_are_joined_into_their_runs(planted, tmp_path, policy):
    folder, first, later = planted
    shards = [
        store(tmp_path / f"{name}-{number}", _outcomes(won), **DESIGN, policy=fingerprint, shard=f"{number}/3")
        for name, won, fingerprint in (("a", first, "planted"), ("b", later, policy))
        for number in range(3)
    ]
    assert vlajax.compare_runs(*shards)["comparisons"] == vlajax.compare_runs(folder / "a", folder / "b")["comparisons"]
    assert "Absent shards: 2/3" in vlajax.compare_runs(*shards[:-1])["warnings"][0]
    assert [len(run["folders"]) for run in vlajax.compare_runs(*shards[1:])["runs"]] == [2, 3]
    with pytest.raises(vlajax.VlajaxError, match="not clear which shards belong together"):
        vlajax.compare_runs(*shards[:3], shutil.copytree(shards[0], tmp_path / "a-7"))
    with pytest.raises(vlajax.VlajaxError, match="the 3 folders are shards of one run"):
        vlajax.compare_runs(*shards[:3])


def test_each_later_run_is_compared_with_the_first_under_a_label_of_its_own(tmp_path):
    folders = [
        store(tmp_path / name, lambda e, states=states: e.init_state < states, tasks=8, episodes=4, policy=name)
        for name, states in (("1000/eval", 1), ("2000/eval", 2), ("best", 4))
    ]
    found = vlajax.compare_runs(*folders)
    rows = [row for row in found["pooled"] if row["language"] == "all languages"]
    assert [(row["against"], row["run"], row["difference"], row["p_holm"]) for row in rows] == [
        ("1000/eval", "2000/eval", 0.25, 4 / 2**8),
        ("1000/eval", "best", 0.75, 4 / 2**8),
    ]
    assert [run["label"] for run in vlajax.compare_runs(*folders, labels="x, y,z")["runs"]] == ["x", "y", "z"]


def test_other_settings_of_a_method_and_another_simulator_are_flagged_but_another_bank_is_not(tmp_path):
    def run(name, alpha, site, **more):
        folder = store(tmp_path / name, lambda e: True, {"bank": {"site": site}}, methods=METHODS, bank=name, **more)
        manifest = json.loads((folder / "run.json").read_text())
        manifest["settings"]["methods"]["stepwise"] = {"alpha": alpha}
        (folder / "run.json").write_text(json.dumps(manifest))
        return folder

    runs = run("a", 0.8, "action@1"), run("b", 0.8, "action@1"), run("c", 0.5, "action@2", simulator={"mujoco": "3.3"})
    alike, unlike = vlajax.compare_runs(*runs)["pairs"]
    assert (alike["other_settings"], alike["warnings"], list(unlike["other_settings"])) == ({}, [], ["stepwise"])
    assert "alpha is 0.8 in a and 0.5 in c; the bank's site is action@1 in a" in unlike["other_settings"]["stepwise"]
    assert "mujoco is not set in a and 3.3 in c" in unlike["warnings"][0]


def test_runs_of_earlier_releases_give_the_stored_comparison_which_may_gain_keys(tmp_path, monkeypatch):
    def assert_holds(stored, now):
        if isinstance(stored, dict):
            for key, value in stored.items():
                assert_holds(value, now[key])
        elif isinstance(stored, list):
            for pair in zip(stored, now, strict=True):
                assert_holds(*pair)
        elif isinstance(stored, float):
            assert now == pytest.approx(stored, abs=1e-5)
        else:
            assert now == stored or (isinstance(stored, str) and stored.endswith("."))  # Sentences may be reworded.

    names = ("run-v1", "half-done-run-v1", "contrast-run-v1")
    shutil.copytree(STORED / "comparison-v1", tmp_path / "out")
    monkeypatch.chdir(STORED)
    vlajax.compare_runs(*names, out=tmp_path / "out")
    assert_holds(
        *(json.loads((out / "comparison.json").read_bytes()) for out in (STORED / "comparison-v1", tmp_path / "out"))
    )
