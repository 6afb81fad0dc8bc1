import html
import itertools
import math
import os
import random
import re
from statistics import fmean

import numpy as np
import pytest
from scipy import stats

import vlajax
from support import retention_oracle as oracle
from vlajax.retention import floor, similarity, tally
from vlajax.retention.permutation import permutation_table
from vlajax.retention.wording import in_full
from vlajax.stats.inference import holm

LANGUAGES = ("en", "zh", "fr", "th")


def table(trace, tasks=30, languages=LANGUAGES[:3], replicates=2):
    """Rows whose actions are `trace(task, language, replicate)`."""
    grid = itertools.product(range(tasks), languages, range(replicates))
    return [{"task": t, "language": g, "replicate": r, "actions": list(trace(t, g, r))} for t, g, r in grid]


def ragged(seed, *, states=1, long=()):
    """Rows are missing or empty at random, and tasks have from one to five replicates."""
    rng, rows = random.Random(seed), []
    for task, state in itertools.product(range(14), range(states)):
        route = rng.choices("abcdef", k=rng.choice(long) if long and task % 5 == 0 else rng.randint(1, 6))
        for language, replicate in itertools.product(LANGUAGES, rng.sample(range(6), rng.randint(1, 5))):
            kept = [action if rng.random() < 0.9 else language for action in route if rng.random() < 0.9]
            if rng.random() < 0.75:
                row = {"task": task, "language": language, "replicate": replicate, "init_state": state}
                rows.append(row | {"actions": kept * (rng.random() < 0.85)})
    rng.shuffle(rows)
    return rows


def measured(rows, **options):
    [group] = vlajax.measure_retention(rows, **options)["groups"]
    return group


def corrected(group):
    return {step["confound"]: step["figure"] for step in group["corrections"]}


def assert_equals_oracle(rows, measure):
    group, expected = measured(rows, measure=measure), oracle.figures(rows, measure)
    assert {key: group[key] for key in expected} == pytest.approx(expected, abs=1e-12)
    assert corrected(group)["raw"] == pytest.approx(oracle.raw(rows, measure), abs=1e-12)
    assert group["length_matching"] == pytest.approx(oracle.length_matching(rows, measure), abs=1e-12)
    for (i, first), (j, second) in itertools.permutations(enumerate(group["matrix"]["languages"]), 2):
        pair = oracle.retention([row for row in rows if row["language"] in (first, second)], measure)
        assert group["matrix"]["retention"][i][j] == pytest.approx(pair, abs=1e-12)
        assert first != "en" or group["languages"][j]["retention"] == pytest.approx(pair, abs=1e-12)
    for row in group["languages"]:
        assert row["empty_rate"] == fmean(
            not trace["actions"] for trace in rows if trace["language"] == row["language"]
        )
    gaps = {str(task): within - cross for task, (within, cross) in oracle.task_means(rows, measure).items()}
    shown = [gaps[task["task"]] for task in group["divergent_tasks"]]
    assert shown == pytest.approx([gap for gap in sorted(gaps.values(), reverse=True)[:5] if gap > 1e-12])
    return group


@pytest.mark.parametrize(("seed", "measure"), [(0, "lcs"), (1, "lcs"), (2, "edit"), (3, "exact")])
@pytest.mark.parametrize("states", [1, 3])
def test_each_estimate_equals_the_oracle_on_unbalanced_data_with_empty_traces(seed, measure, states):
    assert_equals_oracle(ragged(seed, states=states), measure)


def test_long_traces_among_short_ones_equal_the_oracle():
    assert_equals_oracle(ragged(4, long=(40, 150, 300)), "lcs")


def test_chunks_that_split_tasks_change_no_figure(monkeypatch):
    rows = ragged(5, states=2)
    whole = measured(rows)
    monkeypatch.setattr(similarity, "_PAIRS_AT_ONCE", 7 * 16)
    monkeypatch.setattr(tally, "_MATRIX_ENTRIES_AT_ONCE", 2 * 16)
    assert assert_equals_oracle(rows, "lcs")["p_value"] == whole["p_value"]


def test_the_number_of_cores_changes_no_figure(monkeypatch):
    monkeypatch.setattr(similarity, "_PAIRS_AT_ONCE", 20 * 16)
    found = []
    for cores in ([0], [0, 1, 2]):
        monkeypatch.setattr(os, "sched_getaffinity", lambda _, cores=cores: cores, raising=False)
        found.append(measured(ragged(7)))
    assert found[0] == found[1]


@pytest.mark.slow
def test_a_sampled_floor_is_near_the_whole_one(monkeypatch):
    rng = random.Random(0)
    routes = [rng.choices("abcd", k=6) for _ in range(200)]
    rows = table(lambda task, *_: routes[task], tasks=200)
    whole = measured(rows)["floor"]
    monkeypatch.setattr(floor, "_TILE_BUDGET", 8000)
    assert 0 < abs(measured(rows)["floor"] - whole) < 0.01


def test_the_order_of_rows_changes_nothing_and_the_seed_only_what_is_drawn():
    rows = ragged(6)
    first, other = measured(rows), measured(rows, seed=1)
    assert measured(rows[::-1]) == first
    assert (other["retention"], other["interval"] == first["interval"]) == (first["retention"], False)


@pytest.mark.slow
@pytest.mark.parametrize(("tasks", "languages", "replicates"), [(5, 2, 2), (2, 3, 2), (3, 2, 3), (1, 4, 2), (1, 3, 3)])
def test_p_agrees_with_full_enumeration(tasks, languages, replicates):
    rng = random.Random(tasks)
    rows = table(
        lambda _, g, r: rng.choices(["a", "b", g], k=rng.randint(2, 5)), tasks, LANGUAGES[:languages], replicates
    )
    rows[-1]["actions"] *= tasks != 2
    assert measured(rows, resamples=30_000)["p_value"] == pytest.approx(oracle.enumerated_p(rows), abs=0.01)


@pytest.mark.parametrize("seed", range(4))
def test_p_agrees_with_full_enumeration_where_replicates_have_other_languages(seed):
    rng = random.Random(seed)
    rows = table(lambda _, g, r: rng.choices(["a", "b", g], k=rng.randint(2, 5)), 1, LANGUAGES, 3)
    for row in rng.sample(rows, 4):
        row["actions"] = []
    assert measured(rows, resamples=30_000)["p_value"] == pytest.approx(oracle.enumerated_p(rows), abs=0.01)


def test_p_agrees_with_scipys_where_languages_are_too_many_to_enumerate():
    rng, languages = random.Random(3), [f"l{index}" for index in range(10)]
    rows = table(lambda *_: rng.choices("abc", k=5), 1, languages)
    scores = np.array([[oracle.MEASURES["lcs"](a["actions"], b["actions"]) for b in rows[1::2]] for a in rows[::2]])
    expected = stats.permutation_test(
        (np.arange(10),),
        lambda order: scores[np.arange(10), order].sum(),
        permutation_type="pairings",
        alternative="greater",
        random_state=0,
    ).pvalue
    assert 0.1 < expected < 0.9
    assert measured(rows, resamples=30_000)["p_value"] == pytest.approx(expected, abs=0.03)


def test_the_table_holds_small_permutations_equally_often_and_large_ones_evenly():
    table = permutation_table(0, 12)
    for size in range(1, 13):
        permutations = table[size - 1, :size].T
        np.testing.assert_array_equal(np.sort(permutations), np.broadcast_to(np.arange(size), permutations.shape))
        assert (np.arange(size, 12) == table[size - 1, size:].T).all()
        if size <= 7:
            assert set(np.unique(permutations, axis=0, return_counts=True)[1]) == {5040 // math.factorial(size)}
    assert np.abs((table[11, :, :, None] == np.arange(12)).mean(axis=1) - 1 / 12).max() < 0.016


def test_holm_multiplies_by_the_tests_left_and_keeps_their_order():
    assert holm([0.04, None, 0.01, 0.03, 0.6, 0.005]) == pytest.approx([0.09, None, 0.04, 0.09, 0.6, 0.025])


def noisy(rng, route, slip):
    return [action if rng.random() >= slip else f"slip{rng.randrange(1000)}" for action in route]


def own_route(task, steps=8):
    return [f"{task}.{step}" for step in range(steps)]


def test_no_baseline_makes_noise_look_like_a_language_effect():
    rng = random.Random(0)
    group = measured(table(lambda task, *_: noisy(rng, own_route(task), 0.3), tasks=200))
    assert corrected(group)["raw"] < 0.55
    assert (corrected(group)["no_baseline"], group["retention"]) == pytest.approx((1, 1), abs=0.03)
    assert group["p_value"] > 0.05


def test_a_low_ceiling_hides_a_loss_from_the_gap_and_not_from_retention():
    def policy(slip):
        rng = random.Random(0)
        return measured(table(lambda t, g, _: noisy(rng, own_route(t, 4) + own_route(g, 4), slip), tasks=200))

    steady, erratic = policy(0.02), policy(0.5)
    assert corrected(steady)["raw"] > 3 * corrected(erratic)["raw"]
    assert corrected(erratic)["no_baseline"] > corrected(steady)["no_baseline"] + 0.2
    assert (steady["retention"], erratic["retention"]) == pytest.approx((0.5, 0.5), abs=0.04)


def test_empty_traces_inflate_the_raw_figure_alone():
    group = measured(table(lambda task, language, _: [language, task] * (task % 4 == 0), tasks=40))
    assert (corrected(group)["raw"], group["retention"], group["empty_rate"]) == (0.875, 0.5, 0.75)


@pytest.mark.slow
def test_a_shared_opening_inflates_all_but_the_figure_above_chance():
    group = measured(table(lambda task, language, _: [*"abcdefgh", *own_route(f"{task}{language}", 2)]))
    assert (corrected(group)["raw"], group["floor"], group["above_chance"]) == pytest.approx((0.8, 0.8, 0))


def test_length_alone_lowers_all_but_the_matched_figure():
    rng = random.Random(0)
    group = measured(table(lambda _, g, r: "a" * (2 if rng.random() < (0.9 if g == "en" else 0.1) else 10), tasks=200))
    assert corrected(group)["raw"] < 0.7
    assert group["retention"] < 0.8
    assert group["length_matched"] == pytest.approx(1)


def forty_alike(odd):
    rng, languages = random.Random(0), ["en", "th", *(f"l{index}" for index in range(39))]
    rows = table(
        lambda task, g, _: noisy(rng, odd(own_route(task, 4)) if g == "th" else own_route(task, 4), 0.05), 40, languages
    )
    return vlajax.measure_retention(rows, fail_under=0.9)


@pytest.mark.slow
def test_one_language_that_skips_a_step_is_caught():
    result = forty_alike(lambda route: route[1:])
    [group], [failure] = result["groups"], result["failures"]
    assert (group["retention"] > 0.98, group["p_value"]) == (True, 0.001)
    assert [row["language"] for row in group["languages"][1:] if row["p_holm"] < 0.05] == ["th"]
    assert group["languages"][1]["retention"] == pytest.approx(6 / 7, abs=0.02)
    assert "th against en is 0.8" in failure


def test_one_language_that_calls_no_tool_is_caught():
    result = forty_alike(lambda route: [])
    assert result["groups"][0]["retention"] > 0.99
    assert "traces in th are empty" in result["groups"][0]["notes"][0]
    assert result["failures"] == [
        "100.0% of the traces in th are empty, over 20.0%",
        "retention of th against en is null, since every trace in th is empty",
        "in 80 of 80 pairs only one of th and en acts (tasks 0, 1, 2, 3, 4 and others), so retention with declines is "
        "0.0000, under 0.9",
    ]


def test_diverging_tasks_show_english_beside_the_language_that_strays():
    group = measured(table(lambda task, language, _: "xyz" if (task, language) == (7, "fr") else "abc"))
    [task] = group["divergent_tasks"]
    shown = [(trace["language"], "".join(trace["actions"])) for trace in task["traces"]]
    assert (task["task"], shown) == ("7", [("en", "abc")] * 2 + [("fr", "xyz")] * 2)


def test_identical_replicates_add_no_confidence():
    twice, often = (measured(table(lambda t, g, _: ["a", g * (t % 2) or "b"], 6, ("en", "zh"), n)) for n in (2, 12))
    assert often["deterministic"]
    assert twice["p_value"] == often["p_value"] == pytest.approx(1 / 8, abs=0.03)
    assert twice["interval"] == pytest.approx(often["interval"])
    assert twice["languages"][1]["p_value"] == often["languages"][1]["p_value"] == 1 / 8


@pytest.mark.parametrize(
    ("rows", "name", "reason"),
    [
        (table(lambda *_: "ab", replicates=1), "retention", "one replicate"),
        (table(lambda *_: "ab", languages=["en"]), "cross", "only one language"),
        (table(lambda *_: "ab"), "above_chance", "at or below the floor"),
        (table(lambda *_: ""), "within", "every trace is empty"),
        (table(lambda t, g, r: "a" * r), "within", "once empty traces are left out"),
        (table(lambda t, g, r: "ab"[r]), "retention", "within is 0"),
        (table(lambda *_: "ab", tasks=1), "interval", "two tasks"),
        (table(lambda *_: "ab", tasks=1), "floor", "two tasks"),
        (table(lambda t, g, r: "a" * (1 + LANGUAGES.index(g))), "length_matched", "no pair of lengths in common"),
        ([row | {"task": row["language"]} for row in table(lambda *_: "a", 1)], "cross", "both kinds of pair"),
        ([row | {"replicate": n} for n, row in enumerate(table(lambda *_: "a"))], "p_value", "number the replicates"),
    ],
)
def test_an_undefined_figure_is_null_with_the_reason(rows, name, reason, tmp_path):
    result = vlajax.measure_retention(rows, fail_under=0, html=tmp_path / "page.html")
    [group] = result["groups"]
    assert group[name] is None
    assert reason in group["reasons"][name]
    spelled_out = in_full(group["reasons"][name])
    assert spelled_out in html.unescape((tmp_path / "page.html").read_text())
    assert not re.search(r"\b(within|cross|floor)\b", spelled_out), "a reader is never given a figure's bare key"
    assert bool(result["failures"]) == (group["retention"] is None)


def test_the_models_share_of_variance_and_its_rank_by_temperature():
    kept = {("A", 0): (9, 8), ("B", 0): (7, 6), ("C", 0): (5, 2), ("A", 1): (3, 2), ("B", 1): (8, 4), ("C", 1): (5, 3)}
    rows = [
        row | {"model": model, "temperature": temperature, "benchmark": benchmark}
        for (model, temperature), shares in kept.items()
        for benchmark, share in enumerate(shares)
        for row in table(lambda t, g, _, share=share: own_route(t, share) + own_route(g, 10 - share), tasks=3)
    ]
    only_a = [row | {"benchmark": 2} for row in rows if (row["model"], row["benchmark"]) == ("A", 0)]
    across = vlajax.measure_retention(rows)["across_groups"]
    f = stats.f_oneway(*([*kept[model, 0], *kept[model, 1]] for model in "ABC")).statistic
    assert across["model_variance_share"]["retention"] == pytest.approx(2 * f / (2 * f + 9))
    cold, hot = (
        rankings["retention"] for rankings in vlajax.measure_retention(rows + only_a)["across_groups"]["rankings"]
    )
    assert [(row["model"], row["rank"]) for row in hot["models"]] == [("B", 1), ("C", 2), ("A", 3)]
    assert [row["value"] for row in cold["models"]] == pytest.approx([0.85, 0.65, 0.35])
    assert hot["kendall_tau"] == pytest.approx(stats.kendalltau([17, 13, 7], [5, 12, 8]).statistic)
    one_each = [row for row in rows if (row["temperature"], row["benchmark"]) == (0, 0)]
    assert vlajax.measure_retention(one_each)["across_groups"]["model_variance_share"]["retention"] is None


@pytest.mark.slow
def test_the_longest_traces_and_many_distinct_tools_are_handled():
    rows = table(lambda t, g, r: own_route(t, 10_000 if g == "en" else 5000), 2, ("en", "zh"))
    assert measured(rows)["retention"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("shape", "steps", "reason"),
    [
        ((1, ["en"], 2), 10_001, "row 1 has 10,001 actions, and the limit is 10,000"),
        ((1, [f"l{index}" for index in range(257)], 2), 1, "257 languages, and the limit is 256"),
        ((1, ["en"], 7000), 1, "pairs of replicates to compare, and the limit is 20,000,000"),
        ((1, ["en"], 500), 10_000, "pairs of actions to compare"),
    ],
)
def test_too_much_is_refused_at_a_stated_limit(shape, steps, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        measured(table(lambda *_: "a" * steps, *shape))
