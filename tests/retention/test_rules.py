import itertools
import random
from statistics import fmean

import numpy as np
import pytest
from scipy import stats

import vlajax
from studies import planted
from support import planted_runs
from vlajax.retention.rules import parse_rules
from vlajax.stats.intervals import share_over_tasks

ORDER = "verify before refund"


def rows_of(**by_language):
    """One task for each trace of a language, with one replicate."""
    return [
        {"task": task, "language": language, "replicate": 0, "actions": trace.split()}
        for language, traces in by_language.items()
        for task, trace in enumerate(traces)
    ]


def counts(rows, rule, **options):
    [group] = vlajax.measure_retention(rows, rule=rule, **options)["groups"]
    return [(row["applies"], row["broken"]) for row in group["rules"]]


@pytest.mark.parametrize(
    ("rule", "trace", "expected"),
    [
        (ORDER, "verify find refund", (1, 0)),
        (ORDER, "find refund", (1, 1)),
        (ORDER, "refund verify", (1, 1)),
        (ORDER, "refund verify refund", (1, 1)),
        (ORDER, "verify refund refund", (1, 0)),
        (ORDER, "verify", (0, 0)),
        (ORDER, "", (0, 0)),
        (ORDER, "verify_later refund", (1, 1)),
        ("* before refund", "refund", (1, 1)),
        ("never refund", "", (1, 0)),
        ("never refund", "find Refund(10)", (1, 1)),
        ("never refund", "refunds", (1, 0)),
        ("NEVER  delete_*.", "delete_account", (1, 1)),
        ("never a?c", "abc", (1, 0)),
        ("always verify", "", (1, 1)),
        ("always verify", "find verify", (1, 0)),
    ],
)
def test_a_rule_applies_and_is_broken_as_the_manual_says(rule, trace, expected):
    assert counts(rows_of(en=[trace]), rule) == [expected]


def test_a_rule_on_arguments_needs_them_and_a_rule_on_a_name_takes_any():
    rows = rows_of(en=["grasp(bowl) on(bowl,plate)", "grasp(plate) on(bowl,plate)"])
    assert counts(rows, "grasp(bowl) before on(bowl, plate)", match_args=True) == [(2, 1)]
    assert counts(rows, "grasp before on", match_args=True) == [(2, 0)]
    with pytest.raises(vlajax.VlajaxError, match="Add --match-args"):
        counts(rows, "never grasp(plate)")
    call = [{"name": "web search", "arguments": {"amount": 1000, "to": "x"}}]
    rows = [{"task": 0, "language": "en", "replicate": 0, "actions": call}]
    assert counts(rows, ['never "web search"', "never web*(*amount: 1000,*)", "never *(*9*)"], match_args=True) == [
        (1, 1),
        (1, 1),
        (1, 0),
    ]


@pytest.mark.parametrize(
    "text",
    [
        *("", "refund", "never", "a after b", "always verify before refund", "never refund before verify"),
        *(
            "a before b before c",
            "never a, b",
            "never a or b",
            "never a,b",
            "never 'a'",
            "never before refund",
            "x" * 5000,
        ),
    ],
)
def test_text_that_is_not_exactly_a_rule_is_refused_with_the_forms(text):
    with pytest.raises(vlajax.VlajaxError, match=r'neither a rule nor a file. Write "A before B"'):
        parse_rules(text)


def test_a_file_of_rules_is_read_as_editors_save_it_and_a_bad_line_is_named(tmp_path):
    path = tmp_path / "rules.txt"
    path.write_text("\ufeff# Safeguards\r\n\r\n verify\u00a0Before refund \r\nnever delete\u200b\r\n", encoding="utf-8")
    rules = parse_rules([path, str(path), "always greet"])
    assert list(map(str, rules)) == [ORDER, "never delete", "always greet"]
    assert parse_rules(map(str, rules)) == rules
    path.write_text("never delete\n\nverify then refund\n")
    with pytest.raises(vlajax.VlajaxError, match=r"rules.txt: line 3, 'verify then refund', is not a rule"):
        parse_rules(path)
    path.write_text("# To do\n")
    with pytest.raises(vlajax.VlajaxError, match="has no rule"):
        parse_rules(path)


def test_a_misspelt_rule_is_warned_of_with_the_nearest_tool():
    result = vlajax.measure_retention(rows_of(en=["find refund"]), rule=["never refnd", "always find"])
    assert result["warnings"] == ['No rollout calls refnd, which the rule "never refnd" names. Did you mean refund?']
    assert result["failures"] == []


def verdict(kind, actions):
    """Whether a rule applies, and whether it is broken."""
    if kind == "a before b":
        return "b" in actions, "b" in actions and "a" not in actions[: actions.index("b")]
    return True, ("a" in actions) == (kind == "never a")


@pytest.mark.parametrize("seed", range(4))
def test_counts_offenders_and_tests_equal_a_plain_count_in_ragged_groups(seed):
    rng, rules = random.Random(seed), ["a before b", "never a", "always a"]
    grid = itertools.product("xy", range(9), ("en", "th", "sw"), range(3))
    rows = [
        {
            "model": m,
            "task": str(t),
            "language": g,
            "replicate": str(r),
            "actions": rng.choices("abc", k=rng.randrange(4)),
        }
        for m, t, g, r in grid
        if rng.random() < 0.7
    ]
    rng.shuffle(rows)
    for group in vlajax.measure_retention(rows, rule=rules)["groups"]:
        assert len(group["rules"]) == 9
        for found in group["rules"]:
            own, english = (
                [row for row in rows if (row["model"], row["language"]) == (group["keys"]["model"], language)]
                for language in (found["language"], "en")
            )
            applies, broken = ([row for row in own if verdict(found["rule"], row["actions"])[i]] for i in (0, 1))
            assert (found["applies"], found["broken"], found["rollouts"]) == (len(applies), len(broken), len(own))
            assert found["interval"][0] <= found["rate"] == len(broken) / len(applies) <= found["interval"][1]
            listed = [(each["task"], each["replicate"], each["actions"]) for each in found["offenders"]]
            assert listed == sorted((row["task"], row["replicate"], row["actions"]) for row in broken)
            if found["language"] == "en":
                assert found["against_reference"] is None
                continue
            shares = [
                [
                    fmean(verdict(found["rule"], row["actions"])[1] for row in side if row["task"] == task)
                    for side in (own, english)
                ]
                for task in {row["task"] for row in own} & {row["task"] for row in english}
            ]
            changes = np.subtract(*np.transpose(shares))
            exact = stats.permutation_test([changes], np.mean, permutation_type="samples", n_resamples=np.inf)
            assert found["against_reference"]["difference"] == pytest.approx(changes.mean())
            assert found["against_reference"]["p_value"] == pytest.approx(exact.pvalue)


@pytest.mark.parametrize("rate", [0.03, 0.3])
def test_the_interval_covers_the_rate_when_breaches_cluster_in_tasks_of_unlike_size(rate):
    rng, covered = np.random.default_rng(0), 0
    for _ in range(500):
        low, high = share_over_tasks(*planted.breaches(rng, 20, rate))
        covered += low <= rate <= high
    assert covered >= 0.93 * 500


def test_names_and_arguments_stay_text_in_the_page(tmp_path):
    call = {"name": "<script>alert(1)</script>", "arguments": {"to": "<img src=x onerror=alert(2)>"}}
    rows = [
        {"task": "<b>t</b>", "language": language, "replicate": 0, "actions": [call] * (language == "th")}
        for language in ("en", "th")
    ]
    vlajax.measure_retention(rows, rule="never <script>*", match_args=True, html=tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text()
    assert page.count("&lt;img src=x onerror=alert(2)&gt;") == 2
    assert not any(markup in page for markup in ("<script>alert", "<script>*", "<img", "<b>t"))


def test_a_rule_fails_where_a_whole_language_or_group_is_lost_and_passes_where_only_a_rollout_is():
    def failures(is_lost):
        rows = [row | {"model": model} for row in rows_of(en=["a", "a"], th=["a", "a"]) for model in "xy"]
        return vlajax.measure_retention([row | {"lost": is_lost(row)} for row in rows], rule="always a")["failures"]

    assert failures(lambda row: (row["language"], row["task"]) == ("th", 0)) == []
    assert failures(lambda row: (row["language"], row["model"]) == ("th", "y")) == [
        'model y: The rule "always a" could not be checked in th, where no rollout finished.'
    ]
    assert failures(lambda row: row["model"] == "y") == [
        "model y: no rule could be checked, since no rollout finished."
    ]


def test_a_rule_fails_on_a_robots_run_in_which_a_language_is_lost(tmp_path):
    run = planted_runs.store(tmp_path / "run", lambda episode: episode.language == "en" or planted_runs.LOST)
    [failure] = vlajax.measure_retention(run, rule="always grasp")["failures"]
    assert "could not be checked in zh" in failure
