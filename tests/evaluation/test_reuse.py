"""No episode is run twice, and a reused one has the record that running it gives."""

import contextlib
import json
import shutil
from unittest import mock

import numpy as np
import pytest

import vlajax
from support import planted_policy, planted_runs, planted_suite
from support.interpreting import ENGLISH, RED, scripted_interpreter
from support.sweeps import QUICK, Wanderer, journal_of, keep_lines, lines_of, marks, steps_run, unmarked
from vlajax.evaluation import duplicates, reuse, runner
from vlajax.evaluation.analysis.results import join
from vlajax.evaluation.analysis.summary import summarise
from vlajax.evaluation.assignments import backlog_of, episodes_to_run
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.planning import make_plan
from vlajax.policies.base import OWN_NOISE
from vlajax.store.runs import RunStore, StoredRun

REFUSING = "interpret[not_understood=refuse]"
STUDY = QUICK | {
    "languages": "en,ar,th,wrong-task",
    "methods": f"none,en-cot,interpret,{REFUSING},interpret[leave-out]",
}
SMALL = QUICK | {"languages": "en,th", "methods": "none,interpret"}
COUNTS = ("reused", "identical_pairs", "notes")


class Glossary(vlajax.Method):
    def prompt(self, instruction, language, context):
        return instruction.replace(RED["th"], RED["en"])


class Mirrored(vlajax.Method):
    """It changes the actions and keeps the spec, so that only the object tells it from the policy."""

    def policies(self, context):
        mirrored = Wanderer()
        mirrored.answer = lambda obs, noise: {"actions": -context.policy.answer(obs, noise)["actions"]}
        return lambda language: mirrored


class Talkative(Wanderer):
    """It has its own fields of the names that a rewriting adds, as a server's policy may."""

    def answer(self, obs, noise):
        return super().answer(obs, noise) | {"told": obs["prompt"].upper(), "understood": False, "gate": True}


@pytest.fixture(autouse=True)
def interpreter():
    with scripted_interpreter():
        yield


@contextlib.contextmanager
def without_reuse():
    with mock.patch.object(duplicates, "_repeats", return_value=False):
        yield


def reused_and_run(policy, folder, **study):
    """The journal of a run, once it has been compared with that of running every episode."""
    journal = journal_of(vlajax.run_episodes(policy, **study, out=folder / "reused"))
    with without_reuse():
        every = journal_of(vlajax.run_episodes(policy, **study, out=folder / "every"))
    assert not marks(every)
    assert unmarked(journal) == every
    return journal


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    policy = Wanderer()
    with scripted_interpreter():
        return vlajax.evaluate(policy, **STUDY, replicates=2, out=tmp_path_factory.mktemp("reuse")), policy.queries


def figures(value):
    if isinstance(value, dict):
        return {key: figures(each) for key, each in value.items() if key not in COUNTS}
    return list(map(figures, value)) if isinstance(value, list) else value


def test_a_reused_run_has_the_records_and_figures_of_running_every_episode(run, tmp_path):
    finished, queries = run
    journal = journal_of(finished.path)
    with without_reuse():
        every = vlajax.evaluate(policy := Wanderer(), **STUDY, replicates=2, out=tmp_path)
    assert unmarked(journal) == journal_of(every.path)
    assert figures(finished.summary) == figures(every.summary)
    assert queries == steps_run(journal) < policy.queries / 2
    assert {mark[:2]: mark[2:] for mark in marks(journal) if mark[1] in ("en-cot", "interpret", REFUSING)} == {
        **{
            (code, method): (code, "none")
            for code in ("en", "wrong-task")
            for method in ("en-cot", "interpret", REFUSING)
        },
        ("th", "interpret"): ("en", "none"),
        ("th", REFUSING): ("en", "none"),
        ("ar", "interpret"): ("ar", "none"),  # It is not understood, and is passed on.
    }


def test_the_table_the_summary_and_the_page_count_what_was_reused(run):
    finished, _ = run
    journal, summary = journal_of(finished.path), finished.summary
    for row in finished.episodes.to_pylist():
        key = tuple(row[name] for name in ("suite", "task", "init_state", "replicate", "language", "method"))
        assert row["reused_from"] == journal[key].get("reused_from")
    reused = sum("reused_from" in record for record in journal.values())
    assert sum(cell["reused"] for cell in summary["cells"]) == reused
    page = finished.report.read_text("utf-8")
    assert f"Of the 160 episodes, {reused} are reused" in page
    assert "every pair is an episode and its own reused copy" in page
    tests = {(t["language"], t["method"], t["against"]): t for t in summary["comparisons"] if t["measure"] == "success"}
    assert tests["th", "interpret", "en"]["identical_pairs"] == tests["ar", "interpret", "none"]["identical_pairs"] == 8
    assert tests["th", "interpret", "none"]["identical_pairs"] == tests["th", "none", "en"]["identical_pairs"] == 0
    # With two replicates, a route is compared with English under other noise, and so never with its own source.
    assert [routes["all"]["identical_pairs"] for routes in summary["routes"]] == [0] * 5
    assert "are reused" in vlajax.measure_retention(finished.path)["groups"][0]["notes"][-1]


def test_with_one_replicate_the_routes_say_how_many_pairs_are_an_episode_and_its_own_copy(tmp_path):
    [results] = join([StoredRun.open(vlajax.run_episodes(Wanderer(), **SMALL, out=tmp_path))])
    plain, interpreted = (routes["all"] for routes in summarise([results])["routes"])
    assert (plain["episodes"], plain["identical_pairs"]) == (4, 0)
    assert (interpreted["episodes"], interpreted["identical_pairs"], interpreted["path_distance"]) == (4, 4, 0)


def test_copies_in_more_languages_narrow_no_interval_and_lower_no_p():
    def pooled(languages):
        won = {"none": 0, "centred": 1}
        results = planted_runs.results(
            lambda e: (e.task + e.init_state) % 3 > 0 if e.language == "en" or won[e.method] else e.init_state < e.task,
            tasks=7,
            episodes=4,
            languages=languages,
            methods=tuple(won),
        )
        for episode, record in results.records.items():
            if episode.method == "centred":
                record["reused_from"] = {"language": "en", "method": "none"}
        summary = summarise([results])
        [test] = (t for t in summary["comparisons"] if (t["measure"], t["language"], t["against"]) == key)
        row = summary["other_languages"][1]
        return row["reused"], [*row["interval"], *row["interval_these_tasks"], *row["change_interval"]], test

    key = ("success", "others", "none")
    (few, intervals, test), (many, same, again) = pooled(("en", "zh")), pooled(("en", "zh", "fr", "ko", "th"))
    assert (few, many) == (28, 112)
    assert same == pytest.approx(intervals)
    assert (again["p_value"], again["p_value_these_tasks"]) == (test["p_value"], test["p_value_these_tasks"])


@pytest.mark.slow
def test_the_methods_that_read_a_bank_are_reused_only_where_they_leave_the_policy_alone(mini, bank_path, tmp_path):
    methods = "none,stepwise,average-shift,centred,centred[leave-out]"
    study = QUICK | {"languages": "en,zh,th", "methods": methods, "episodes": 1, "sensitivity_episodes": 1}
    journal = reused_and_run(mini, tmp_path, **study, bank=bank_path)
    found = marks(journal)
    assert {("en", "average-shift", "en", "none"), ("th", "centred", "en", "none")} <= found
    assert ("th", "centred[leave-out]", "zh", "centred[leave-out]") in found
    assert {mark[:2] for mark in found if "centred" not in mark[1]} == {("en", "average-shift")}
    assert {key[4:] for key, record in journal.items() if "ratio" in record["by_step"]} == {("en", "none")}


def test_a_users_method_is_reused_if_it_only_rewrites_and_never_if_it_changes_the_policy(tmp_path):
    glossary, mirrored = (f"py:{__name__}:{name}" for name in ("Glossary", "Mirrored"))
    study = SMALL | {"methods": f"none,{glossary},{mirrored}", "tasks": [0]}
    journal = reused_and_run(Wanderer(), tmp_path, **study)
    assert marks(journal) == {(code, glossary, "en", "none") for code in ("en", "th")}


def test_fields_that_a_rewriting_hides_are_not_made_up(tmp_path):
    glossary = f"py:{__name__}:Glossary"
    journal = reused_and_run(Talkative(), tmp_path, **SMALL | {"methods": f"interpret,{glossary}", "tasks": [0]})
    assert marks(journal) == {("th", "interpret", "en", "interpret"), ("th", glossary, "en", glossary)}


def test_a_policy_that_refuses_or_fails_does_so_in_its_copies_too(tmp_path):
    def answer(obs, noise):
        if obs["prompt"] == ENGLISH[0]:
            raise vlajax.NotUnderstoodError("No.")
        return {"actions": np.full((60, 7), np.nan)}

    (policy := Wanderer()).answer = answer
    journal = reused_and_run(policy, tmp_path, **SMALL)
    copies = {(r["task"], r["understood"], r["error_kind"]) for r in journal.values() if "reused_from" in r}
    assert copies == {(0, False, None), (4, True, "policy")}


@pytest.mark.parametrize("spec", [{"noise_shape": OWN_NOISE}, {"stateful": True}])
def test_nothing_is_reused_of_a_policy_that_may_not_repeat(spec, tmp_path):
    journal = journal_of(vlajax.run_episodes(policy := Wanderer(**spec), **SMALL | {"episodes": 1}, out=tmp_path))
    assert not marks(journal)
    assert policy.queries == steps_run(journal)


def test_a_deterministic_policys_replicates_are_all_run(tmp_path):
    study = SMALL | {"methods": "none", "episodes": 1, "replicates": 2}
    assert not marks(journal_of(vlajax.run_episodes(Wanderer(noise_shape=None), **study, out=tmp_path)))


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "reused"), [("", True), ("ignores its seed", False)])
def test_nothing_is_reused_where_a_seed_does_not_repeat_the_start(fault, reused, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    planted_suite.FAULT.write_text(fault)
    study = {"suite": planted_suite.suite(), "languages": "en", "methods": "none,en-cot", "tasks": [1], "workers": 1}
    folder = vlajax.run_episodes(planted_policy.Planted(), **QUICK | study, out=tmp_path / "run")
    assert bool(marks(journal_of(folder))) == reused


def test_the_marks_do_not_depend_on_how_far_a_runner_reads_ahead_or_how_its_episodes_end(run, tmp_path, monkeypatch):
    forwards = runner.LocalRunner.run
    monkeypatch.setattr(runner.LocalRunner, "run", lambda self, given: forwards(self, list(given)[::-1]))
    folder = vlajax.run_episodes(Wanderer(), **STUDY, replicates=2, batch_size=3, out=tmp_path)
    assert journal_of(folder) == journal_of(run[0].path)


@pytest.mark.parametrize("kept", ["sources", "copies", "every third"])
def test_a_resumed_run_reuses_what_an_earlier_try_stored(run, kept, tmp_path, monkeypatch):
    monkeypatch.setattr(reuse, "_MOST_GROUPS_WAITING", 3)
    folder = shutil.copytree(run[0].path, tmp_path / "run")
    lines = lines_of(folder)
    chosen = [line for line in lines if (b"reused_from" in line) == (kept == "copies")]
    keep_lines(folder, lines[::3] if kept == "every third" else chosen)
    plan = make_plan(EvalOptions(policy := Wanderer(), **STUDY, replicates=2, out=folder))
    expected = episodes_to_run(plan, backlog_of(plan, RunStore(folder)), plan.jobs())
    journal = journal_of(vlajax.run_episodes(policy, **STUDY, replicates=2, out=folder))
    assert journal == journal_of(run[0].path)
    assert len(lines_of(folder)) == len(lines)
    assert policy.queries == sum(journal[episode]["steps"] for episode in expected) < run[1]
    assert (policy.queries == 0) == (kept == "sources")


@pytest.mark.parametrize(("changed", "runs_again"), [("jax", True), ("python", False)])
def test_a_source_from_another_kind_of_machine_is_run_once_more_for_its_copies(changed, runs_again, tmp_path):
    study = SMALL | {"tasks": [0], "episodes": 1}
    whole = journal_of(vlajax.run_episodes(Wanderer(), **study, out=tmp_path))
    keep_lines(tmp_path, [line for line in lines_of(tmp_path) if b"reused_from" not in line])
    manifest = json.loads((tmp_path / "run.json").read_bytes())
    manifest["environments"][0][changed] = "0.1"
    (tmp_path / "run.json").write_text(json.dumps(manifest))
    assert journal_of(vlajax.run_episodes(policy := Wanderer(), **study, out=tmp_path)) == whole
    assert policy.queries == (whole["tabletop", 0, 0, 0, "en", "none"]["steps"] if runs_again else 0)


def test_the_copies_of_a_lost_episode_are_lost_with_it_and_the_next_try_runs_it_once(tmp_path, monkeypatch):
    forwards = runner.LocalRunner.run

    def losing(self, given):
        lost = {"success": None, "error": planted_runs.CAUSE, "error_kind": "infrastructure"}
        for ended in forwards(self, given):
            yield [
                each._replace(record=each.record | lost) if each.episode[1:5] == (4, 1, 0, "en") else each
                for each in ended
            ]

    with monkeypatch.context() as patch:
        patch.setattr(runner.LocalRunner, "run", losing)
        first = journal_of(vlajax.run_episodes(Wanderer(), **SMALL, out=tmp_path / "run"))
    lost = {key: record for key, record in first.items() if record["success"] is None}
    assert [key[4:] for key in sorted(lost)] == [("en", "interpret"), ("en", "none"), ("th", "interpret")]
    assert not marks(lost)
    again = journal_of(vlajax.run_episodes(policy := Wanderer(), **SMALL, out=tmp_path / "run"))
    assert again == journal_of(vlajax.run_episodes(Wanderer(), **SMALL, out=tmp_path / "whole"))
    assert policy.queries == again["tabletop", 4, 1, 0, "en", "none"]["steps"]


def test_a_source_that_was_told_something_else_where_it_ran_is_not_copied(tmp_path, monkeypatch):
    forwards = runner.LocalRunner.run

    def elsewhere(self, given):
        for ended in forwards(self, given):
            yield [each._replace(record=each.record | {"told": "wait"}) for each in ended]

    monkeypatch.setattr(runner.LocalRunner, "run", elsewhere)
    journal = journal_of(vlajax.run_episodes(policy := Wanderer(), **SMALL | {"methods": "interpret"}, out=tmp_path))
    assert (len(journal), marks(journal), policy.queries) == (8, set(), steps_run(journal))


def test_shards_reuse_as_the_whole_run_does(run, tmp_path):
    joined = {}
    for number in range(3):
        folder = vlajax.run_episodes(Wanderer(), **STUDY, replicates=2, shard=f"{number}/3", out=tmp_path / str(number))
        joined |= journal_of(folder)
    assert joined == journal_of(run[0].path)


def test_a_run_that_is_stopped_is_balanced_and_its_report_says_how_far_it_got(tmp_path):
    class Stopping(Wanderer):
        def answer(self, obs, noise):
            if self.queries > 21:
                raise KeyboardInterrupt
            return super().answer(obs, noise)

    with pytest.raises(KeyboardInterrupt):
        vlajax.evaluate(Stopping(), **SMALL | {"episodes": 50}, batch_size=1, out=tmp_path)
    stopped = vlajax.write_report(tmp_path)
    counts = [cell["episodes"] for cell in stopped.summary["cells"]]
    assert 4 <= min(counts) <= max(counts) <= min(counts) + 1
    assert {cell["tasks"] for cell in stopped.summary["cells"]} == {2}
    assert f"complete in every task, language and method: {min(counts) // 2}." in stopped.report.read_text("utf-8")
