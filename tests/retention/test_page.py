"""The page of `retention --html` leads from each figure to exactly the rollouts that the figure counts."""

import itertools
import random
from pathlib import Path

import pytest

import vlajax
from support import planted_runs
from support.linked_items import Page
from vlajax.report import html
from vlajax.report.blocks import Findings, Text
from vlajax.report.explorer import Map
from vlajax.retention import page as retention_page
from vlajax.retention import rollouts, terminal
from vlajax.store.runs import StoredRun

RULE = "verify before refund"
LABELS = ("task", "init_state", "replicate", "language")


@pytest.fixture
def measure(monkeypatch, tmp_path):
    """Gives the result and the page's blocks, without drawing them."""

    def measure(source, **options):
        pages = []
        monkeypatch.setattr(html, "write", lambda path, title, blocks: pages.append(Page(blocks)))
        return vlajax.measure_retention(source, resamples=19, html=tmp_path / "page.html", **options), pages[0]

    return measure


def ragged(seed):
    """Rows with gaps, empty traces, lost rollouts, and replicates that Thai numbers differently."""
    rng, rows = random.Random(seed), []
    for task, state, replicate, language in itertools.product(range(6), "01", range(3), ("en", "ar", "th")):
        if rng.random() < 0.7:
            actions = rng.choices(["find", "verify", "refund"], k=rng.choice([0, 1, 2, 3]))
            labels = f"t{task}", state, str(replicate + (language == "th")), language
            rows.append(dict(zip(LABELS, labels, strict=True)) | {"actions": actions, "lost": rng.random() < 0.05})
    return rows


def labels_of(items):
    return sorted(tuple(item[label] for label in LABELS) for item in items)


def in_some_pair(rows, language):
    """The language's rollouts that are in a pair, in the tasks that have both kinds of pair."""
    acting = [row for row in rows if row["actions"] and not row["lost"] and row["language"] in (language, "en")]
    pairs = [
        (a, b)
        for a, b in itertools.permutations(acting, 2)
        if (a["task"], a["init_state"]) == (b["task"], b["init_state"]) and a["replicate"] != b["replicate"]
    ]
    kinds = {(a["task"], a["language"] == b["language"]) for a, b in pairs}
    kept = (a for a, _ in pairs if a["language"] == language and {(a["task"], True), (a["task"], False)} <= kinds)
    return sorted(set(labels_of(kept)))


def breaks(actions):
    return "refund" in actions and "verify" not in actions[: actions.index("refund")]


@pytest.mark.parametrize("seed", range(6))
def test_every_figure_opens_the_rollouts_that_it_counts(seed, measure):
    rows = ragged(seed)
    _, page = measure(rows, rule=RULE)
    finished = [row for row in rows if not row["lost"]]

    def having(language, test):
        return labels_of(row for row in finished if row["language"] == language and test(row["actions"]))

    for row in page.rows("Each language's retention"):
        language = row["Language"]
        assert labels_of(page.behind(row["Retention"])) == ([] if language == "en" else in_some_pair(rows, language))
        assert labels_of(page.behind(row["No action, %"])) == having(language, lambda actions: not actions)
    for row in page.rows("Rule:"):
        assert labels_of(page.behind(row["Rule broken"])) == having(row["Language"], breaks)
    counts = {
        "Rule:": ("Rollouts", "Rule applies", "Rule broken"),
        "Acting in one": ("Pairs", "Only one side acts", "Only this language acts", "Only English acts"),
        "Tasks on which": ("Only this language acts", "Only English acts"),
    }
    for title, columns in counts.items():
        for row, column in itertools.product(page.rows(title), columns):
            assert len(page.behind(row[column])) == int(row[column]), (title, column)
    for row in page.rows("Rollouts that break"):
        assert [item["broken"] for item in page.behind(row["Task"])] == [[RULE]]
    assert all(page.behind(link) for link in page.links())


def test_a_cell_of_the_map_is_the_retention_of_its_task_alone(measure):
    rows = ragged(0)
    _, page = measure(rows)
    [drawn] = page.of(Map)
    for task in drawn.rows.labels:
        of_task = [row for row in rows if row["task"] == task and not row["lost"]]
        for row in vlajax.measure_retention(of_task, resamples=1)["groups"][0]["languages"][1:]:
            place = task, row["language"]
            expected = "–" if row["retention"] is None else f"{row['retention']:.2f}"
            assert drawn.cells[place].text.removesuffix(" !") == expected
            wanted = (each for each in of_task if each["language"] == row["language"])
            assert labels_of(page.behind(drawn.address(place))) == labels_of(wanted)


def test_with_one_replicate_the_map_does_not_call_its_figure_retention(measure):
    routes = {"en": "a b", "th": "a c"}
    _, page = measure([{"task": 0, "language": code, "replicate": 0, "actions": routes[code]} for code in routes])
    [drawn] = page.of(Map)
    assert drawn.cells["0", "th"].text == "0.50"
    assert page.blocks[page.blocks.index(drawn) - 1].text.startswith("Each cell is the mean similarity")


def test_a_full_page_keeps_whole_tasks_with_broken_rules_and_then_the_most_divergent(measure, monkeypatch):
    thai = {"t3": "verify x y", "t5": "", "t7": "verify refund wipe", "t8": "verify x"}
    rows = [
        {"model": model, "task": task, "language": language, "replicate": replicate, "actions": actions}
        for model, task, replicate in itertools.product("ab", (f"t{n}" for n in range(10)), (0, 1))
        for language, actions in (("en", "verify refund"), ("th", thai.get(task * (model == "b"), "verify refund")))
    ]
    for most, tasks in ((3, ["t7"]), (9, ["t5", "t7"]), (12, ["t3", "t5", "t7"])):
        monkeypatch.setattr(rollouts, "MOST_ROLLOUTS", most)
        _, page = measure(rows, rule="never wipe")
        listed, [explorer] = page.behind("#/rollouts?"), page.explorers.values()
        assert sorted({(item["group"], item["task"]) for item in listed}) == [("model b", task) for task in tasks]
        assert (len(listed), explorer.total) == (min(most, 4 * len(tasks)), 80)
        assert any(f"room for {len(listed)} rollouts" in each.text for each in page.of(Text))


def test_of_many_groups_the_worst_are_shown_in_full(measure, monkeypatch):
    monkeypatch.setattr(retention_page, "_MOST_GROUPS_IN_FULL", 2)
    thai = {"w": "a b", "x": "a c", "y": "a b wipe", "z": "a b"}
    rows = [
        {
            "model": model,
            "task": task,
            "language": code,
            "replicate": n,
            "actions": thai[model] if code == "th" else "a b",
        }
        for model, task, code, n in itertools.product(thai, (0, 1), ("en", "th"), (0, 1))
    ]
    _, page = measure(rows, rule="never wipe")
    assert [page.behind(row["Rollouts"])[0]["group"] for row in page.rows("Rule:")[::2]] == ["model x", "model y"]
    assert any("2 of the 4 groups" in each.text for each in page.of(Text))
    assert len(page.rows("Retention, over all")) == 4


def test_a_robots_tasks_are_named_by_their_instructions(measure, tmp_path):
    run = planted_runs.store(tmp_path / "run", lambda episode: episode.language == "en", {"deterministic": True})
    instructions = StoredRun.open(run).settings["instructions"]
    _, page = measure(run, rule="never miss")
    offenders = page.rows("Rollouts that break")
    assert {row["Task"].partition(": ")[2] for row in offenders} <= set(instructions.values()) - {""}
    assert [len(page.behind(row["Task"])) for row in offenders] == [1] * len(offenders)
    assert [len(page.behind(row["Rule broken"])) for row in page.rows("Rule:")] == [0, len(offenders)]


def test_the_terminal_has_one_table_three_sentences_and_every_warning(measure, capsys):
    result, page = measure(ragged(1))
    terminal.print_retention(result)
    table, sentences, warnings, ending = capsys.readouterr().out.strip().split("\n\n")
    assert (table.count("Language"), len(sentences.splitlines())) == (1, 3)
    assert f"Retention is {result['groups'][0]['retention']:.3f} (95% interval" in sentences
    assert sentences.splitlines()[0] == page.of(Findings)[0].sentences[0]
    assert ("takes no action" in warnings, result["incomplete"][0] in warnings) == (True, True)
    assert ("--html" in ending, "--json" in ending) == (True, True)


def test_an_interval_that_passes_one_is_explained(measure):
    rows = [
        {"task": task, "language": code, "replicate": replicate, "actions": "" if (task, code) == (0, "en") else "a"}
        for task, code, replicate in itertools.product(range(5), ("en", "th"), (0, 1))
    ]
    result, page = measure(rows)
    assert result["groups"][0]["one_sided"][0]["interval"][1] > 1
    explained = [table.title for table in page.of(vlajax.Table) if "can reach above 1" in " ".join(table.notes)]
    assert explained == ["Acting in one language and declining in the other"]


def alike(tasks=4, replicates=2, **keys):
    """Rows in which Hebrew skips a step on every task."""
    routes = {"en": "find verify refund", "he": "find refund"}
    cells = itertools.product(range(tasks), routes, range(replicates))
    return [
        {"task": task, "language": language, "replicate": replicate, "actions": routes[language], **keys}
        for task, language, replicate in cells
    ]


def printed(rows, capsys):
    terminal.print_retention(vlajax.measure_retention(rows, resamples=19))
    return capsys.readouterr().out


def test_an_interval_of_no_width_is_not_quoted_and_a_missing_one_is_explained(capsys):
    assert "Retention is 0.800 (the same in every task; p = " in printed(alike(), capsys)
    assert "There is no interval, because an interval over tasks needs two tasks." in printed(alike(tasks=1), capsys)


@pytest.mark.parametrize("models", ["a", "ab"])
def test_the_terminal_says_once_why_there_is_no_retention(models, capsys):
    rows = [row for model in models for row in alike(replicates=1, model=model)]
    assert printed(rows, capsys).count("there is one replicate") == 1


def test_a_count_that_all_groups_share_is_not_passed_off_as_their_total(capsys):
    rows = [row for model in "ab" for row in alike(model=model)[:-3]]
    assert "too few traces to pair: 1. (in each of the 2 groups)" in printed(rows, capsys)
    whole_suite = printed(Path(__file__).parents[1] / "stored/run-v1", capsys)
    assert "no reach events: 4. Their traces are used as they are.\n" in whole_suite
