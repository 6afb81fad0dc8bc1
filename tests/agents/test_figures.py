"""A scripted server has planted behaviour, and the report must give it back."""

import itertools
import json
import logging
import random

import numpy as np
import pytest

import vlajax
from support import outside, scripted
from support.linked_items import agent_blocks
from support.scripted import Asked, steps
from vlajax.agents.report import outputs
from vlajax.report.blocks import Text, unfolded
from vlajax.report.tables import Table

ROUTE = ["Extract", "Calculate", "Verify"]


def pivoting(request):
    """Chinese always goes through Translate and is lost without it, Thai on two tasks in three, and French never."""
    asked = Asked(request)
    relies = asked.language == "zh" or (asked.language == "th" and asked.index % 3 > 0)
    offered = "Translate" in asked.system
    ordered = "must be Translate" in asked.system and asked.language != "fr"
    tools = ["Translate"] * (offered and (relies or ordered)) + ROUTE
    thought = "I think about the task."
    if "every thought in Chinese" in asked.system:
        thought = "我来想 a"
    if "at most" in asked.system and asked.index % 2:
        tools = tools[:2]
    return steps(tools, 0 if relies and not offered else asked.answer, thought)


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    with scripted.serve(pivoting) as server:
        run = server.run(
            languages="en,zh,fr,th", limit=12, conditions="all", out=tmp_path_factory.mktemp("agent") / "run"
        )
    return run, server.requests


def pick(rows, **wanted):
    [row] = [
        row for row in rows if (wanted | {"temperature": 0} | wanted).items() <= (row | row.get("keys", {})).items()
    ]
    return row


def test_every_condition_is_asked_once_with_seeds_that_differ_only_by_task_and_replicate(study):
    asked = [Asked(request) for request in study[1]]
    assert len(asked) == len({json.dumps(request) for request in study[1]}) == 12 * 4 * 11 * 2
    assert {request.temperature for request in asked} == {0, 0.3, 0.5, 0.7, 1}
    assert {request.examples for request in asked} == {0, 2}
    assert (
        len({request.seed for request in asked}) == len({(request.task, request.seed) for request in asked}) == 12 * 2
    )


def test_the_planted_retention_comes_back(study):
    group = pick(study[0].summary["retention"], condition="baseline")
    step_more = 2 * 3 / (3 + 4)
    expected = {"en": None, "zh": step_more, "fr": 1, "th": (2 * step_more + 1) / 3}
    assert {row["language"]: row["retention"] for row in group["languages"]} == pytest.approx(expected)
    # Of the six pairs of languages, four differ by Translate where Thai relies on it, and three where it does not.
    assert group["retention"] == pytest.approx(1 - (1 - step_more) * (2 * 4 + 3) / 18)
    assert pick(study[0].summary["retention"], condition="no-translate")["retention"] == pytest.approx(1)


def test_the_planted_pivot_comes_back(study):
    effects = study[0].summary["effects"]
    for language, reliance in {"en": 0, "zh": 1, "fr": 0, "th": 2 / 3, "others": 5 / 9}.items():
        effect = pick(effects, condition="no-translate", language=language)
        assert effect["reliance"] == pytest.approx(reliance)
        assert effect["changes"]["score"]["difference"] == pytest.approx(-reliance)
        assert effect["changes"]["translate_rate"]["difference"] == pytest.approx(-reliance)
    changes = effect["changes"]
    assert changes["retention"]["difference"] == pytest.approx(5 / 9 * 1 / 7)
    assert changes["score"]["p_value"] == 2 / 2**12
    assert [changes[key]["difference"] for key in ("score_where_it_translated", "score_elsewhere")] == [-1, 0]
    unmoved = pick(effects, condition="baseline", temperature=0.7, language="others")["changes"]["score"]
    assert (unmoved["difference"], unmoved["p_value"]) == (0, 1)


def test_compliance_tool_use_reasoning_and_tokens_are_by_language(study):
    def figures(condition, key):
        return [
            pick(study[0].summary["cells"], condition=condition, language=code)[key]
            for code in ("en", "zh", "fr", "th")
        ]

    assert figures("translate-first", "compliance") == [1, 1, 0, 1]
    assert figures("no-translate", "compliance") == [1] * 4
    assert figures("task-language", "compliance") == [1, 1, 0, 0]
    assert figures("shorter", "compliance") == [0.5] * 4
    assert figures("longer", "compliance") == [0] * 4
    assert figures("baseline", "compliance") == [None] * 4
    assert figures("task-language", "ascii_share") == [1, 0.25, 1, 1]
    assert figures("task-language", "script_share") == [1, 0.75, 1, 0]
    assert figures("baseline", "tool_use")[1] == {
        "Translate": 1,
        "Search": 0,
        "Extract": 1,
        "Calculate": 1,
        "Verify": 1,
    }
    assert figures("baseline", "completion_tokens")[:2] == [31, 41]
    assert figures("no-translate", "score") == pytest.approx([1, 0, 1, 1 / 3])


def test_retention_reads_the_run_and_its_table_alike(study, tmp_path):
    run = study[0]
    joined = vlajax.write_report(run.path, out=tmp_path / "joined")
    expected = pick(run.summary["retention"], condition="shorter")
    for source in (run, joined.path / "episodes.parquet"):
        assert pick(vlajax.measure_retention(source)["groups"], condition="shorter") == expected
    assert run.steps.to_pylist()[1].items() >= {"step": 1, "action": "Calculate", "argument": "it"}.items()


def test_every_table_of_the_page_has_the_parse_failures(study):
    blocks = agent_blocks(study[0].summary, study[0].episodes)
    tables = [block for block in unfolded(blocks) if isinstance(block, Table)]
    figures = [table for table in tables if not table.title.startswith("Diverging task")]
    assert len(figures) > 60
    assert [table.title for table in figures if "parse failures" not in repr(table).lower()] == []


def test_a_section_from_outside_the_package_is_on_the_page(study, tmp_path, monkeypatch):
    def count_tasks(results):
        yield Text(f"<{results.title}> had {results.info['tasks']} tasks.")

    monkeypatch.setattr(outputs, "SECTIONS", [count_tasks])
    report = vlajax.write_report(study[0].path, out=tmp_path).report
    assert "&lt;planted on synthetic&gt; had 12 tasks." in report.read_text()


@pytest.mark.slow
def test_noise_between_replicates_is_divided_out(tmp_path):
    routes = {}

    def noisy(request):
        asked = Asked(request)
        rng = random.Random(repr(asked.key))
        routes[asked.key] = rng.choice([["Search"], ["Verify"]]) + ["Translate"] * (asked.language == "zh")
        return steps(routes[asked.key], 1)

    with scripted.serve(noisy) as server:
        [group] = server.run(languages="en,zh", replicates=3, temperatures=0.7, out=tmp_path / "run").summary[
            "retention"
        ]
    scores = {True: [], False: []}
    for (a, first), (b, second) in itertools.combinations(routes.items(), 2):
        if a[0] == b[0] and a[2] != b[2]:
            scores[a[1] == b[1]].append(2 * len(set(first) & set(second)) / (len(first) + len(second)))
    assert group["retention"] == pytest.approx(np.mean(scores[False]) / np.mean(scores[True]))
    assert group["interval"][0] < (1 / 3) / (5 / 8) < group["interval"][1]


def test_prose_does_not_pass_for_consistency_and_examples_are_suggested(tmp_path, caplog):
    def prose(request):
        asked = Asked(request)
        if asked.index % 4 and not asked.examples:
            return "We will use Translate. The answer is 1."
        return steps(["Search" if asked.language == "en" else "Translate"], 1)

    with scripted.serve(prose) as server, caplog.at_level(logging.WARNING, "vlajax"):
        run = server.run(languages="en,zh", limit=12, out=tmp_path / "run")
        [group] = run.summary["retention"]
        assert (group["retention"], group["parse_failure_rate"], group["empty_rate"]) == (0, 0.75, 0.75)
        assert "75% in en, 75% in zh" in caplog.text
        assert "--examples 2" in caplog.text
        caplog.clear()
        shown = server.run(languages="en,zh", limit=12, examples=2, out=tmp_path / "shown")
    assert (shown.summary["retention"][0]["parse_failure_rate"], caplog.text) == (0, "")


def test_cut_empty_and_failed_are_three_records_and_none_is_a_trace(tmp_path):
    answers = [
        scripted.completion("Action: Search[a]\nThought: and th", "length"),
        scripted.completion(None),
        scripted.error(400, "the prompt was filtered"),
        scripted.completion(steps(["Search"], 54) + "\nNow let me ex", "length"),
    ]

    def script(request):
        asked = Asked(request)
        return answers[asked.index] if asked.language == "zh" else steps(["Search"], asked.answer)

    with scripted.serve(script) as server:
        run = server.run(languages="en,zh", limit=4, out=tmp_path / "run")
    rows = {row["task"]: row for row in run.episodes.to_pylist() if row["language"] == "zh"}
    outcomes = [
        (row["status"], row["actions"], row["score"]) for row in map(rows.get, vlajax.load_benchmark(limit=4).tasks)
    ]
    assert outcomes == [("truncated", [], 0), ("empty", [], 0), ("failed", None, None), ("truncated", ["Search"], 1)]
    cell = pick(run.summary["cells"], language="zh")
    assert [cell[key] for key in ("episodes", "truncated", "empty", "errors", "parse_failure_rate")] == [6, 4, 2, 2, 0]
    assert (cell["score"], cell["no_trace_rate"]) == pytest.approx((1 / 3, 2 / 3))
    assert run.summary["retention"][0]["languages"][1]["empty_rate"] == pytest.approx(2 / 3)
    assert not run.summary["complete"]


def test_native_calls_are_read_unasked_and_followed_when_asked_for(tmp_path):
    def script(request):
        turn = sum(message["role"] == "tool" for message in request["messages"])
        return scripted.native(*[[("translate", {"input": "x"})], [("Search", {}), ("Finish", {"answer": 79})]][turn])

    with scripted.serve(script) as server:
        options = {"languages": "en,zh", "limit": 1, "shared_seed": True, "seed": 5}
        assert server.run(**options, out=tmp_path / "a").episodes["actions"].to_pylist() == [["Translate"]] * 4
        run = server.run(**options, native_tools=True, extra_body='{"top_k": 3}', out=tmp_path / "b")
    rows = run.episodes.select(["actions", "score", "prompt_tokens"]).to_pylist()
    assert rows == [{"actions": ["Translate", "Search"], "score": 1, "prompt_tokens": 200}] * 4
    assert [len(request.get("tools", [])) for request in server.requests] == [0] * 4 + [6] * 8
    assert ({request["seed"] for request in server.requests}, server.requests[-1]["top_k"]) == ({5}, 3)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["flores200", "xquad", "xnli", "xcopa"])
def test_a_model_that_knows_the_published_answers_scores_in_full(name, tmp_path):
    source, languages = f"{name}:{outside.data(f'text/{name}')}", "zh,vi" if name == "xcopa" else "en,zh"
    right = {item.prompt: item.answers[0] for item in vlajax.load_benchmark(source, languages=languages).items.values()}
    with scripted.serve(lambda request: steps(["Search"], right[request["messages"][-1]["content"]])) as server:
        summary = server.run(benchmark=source, languages=languages, out=tmp_path / "run").summary
    assert [cell["score"] for cell in summary["cells"]] == pytest.approx([1, 1])
    assert summary["retention"][0]["against_reference"]["retention"] == 1


def test_flores_is_scored_over_the_corpus(tmp_path):
    from sacrebleu import CHRF

    english = ["the cat is on the mat", "it rains a great deal today in the old town"]
    (tmp_path / "eng_Latn.devtest").write_text("\n".join(english))
    (tmp_path / "fra_Latn.devtest").write_text("le chat\nil pleut")
    with scripted.serve(lambda _: steps(["Translate"], english[0])) as server:
        [cell] = server.run(benchmark=f"flores200:{tmp_path}", languages="fr", out=tmp_path / "run").summary["cells"]
    assert cell["score"] == pytest.approx(CHRF(word_order=2).corpus_score([english[0]] * 2, [english]).score / 100)
    assert cell["score"] < cell["sentence_score"] - 0.05
