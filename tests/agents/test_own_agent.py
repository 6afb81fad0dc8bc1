"""A run of a user's own agent: its options, results, rules, report and resuming."""

import functools
import io
import json
import linecache
import os
import shutil
import sys
from pathlib import Path

import pytest

import vlajax
from support import scripted, translating
from support.linked_items import without_scripts
from support.own_agents import SAFE
from vlajax import VlajaxError
from vlajax.agents.options import AgentOptions
from vlajax.agents.own.results import read_result, stored_form
from vlajax.agents.run import plan_of

RULE = "verify_identity before refund"
STORED = Path(__file__).parents[1] / "stored/agent-run-v2"


ENGLISH_TASKS = {
    "tasks.txt": "# Refunds\n#0 is my order, refund it.\nHi, refund order 1.\nRefund order 2, please!\n",
    "tasks.csv": "prompt\nRefund order 0.\nRefund order 1.\nRefund order 2.\n",
    "tasks.jsonl": "".join(json.dumps({"id": n, "question": f"Refund {n}.", "answer": n}) + "\n" for n in range(3)),
}
PLANTED = """
def agent(prompt, seed):
    skips = not prompt.isascii() and "2" in prompt
    return {"trace": ["refund"] if skips else ["verify_identity", "refund"], "answer": "1"}
"""


@pytest.mark.parametrize("name", ENGLISH_TASKS)
def test_a_planted_breach_is_shown_in_two_commands(name, module, run_command, refusal_of, tmp_path):
    def translate(request):
        text, language = translating.asked(request)
        number = "".join(filter(str.isdigit, text))
        return f"คืนเงินคำสั่งซื้อ {number}" if language == "th" else f"Refund order {number}."

    (tmp_path / name).write_text(ENGLISH_TASKS[name])
    module(PLANTED)
    with scripted.serve(translate) as server:
        asking = "--base-url", server.url, "--model", scripted.MODEL
        run_command("translate", name, "--languages", "th", *asking, "--out", "drafted.csv")
    assert not any("robot" in request["messages"][0]["content"] for request in server.requests)
    message = refusal_of(
        "agent", "--agent", "py:shop:agent", "--benchmark", "file:drafted.csv", "--rule", RULE, "--out", "run"
    )
    run = vlajax.Run(tmp_path / "run")
    assert [(row["language"], row["applies"], row["broken"]) for row in run.summary["rules"]] == [
        ("en", 6, 0),
        ("th", 6, 2),
    ]
    assert RULE in message
    assert RULE in run.report.read_text("utf-8")
    assert [cell["score"] for cell in run.summary["cells"]] == [pytest.approx(1 / 3) if "json" in name else None] * 2


def test_the_report_has_no_scaffold_keeps_markup_as_text_and_counts_the_lost(module, run_command, tasks, capsys):
    module("""
def agent(prompt, seed):
    if prompt.endswith(" 3"):
        raise KeyError("<i>gone</i>\\x1b[2J")
    return [{"name": "<script>$\\\\x$", "arguments": {"to": "<img src=x>"}}, {"name": "Out"}]
""")
    run_command("agent", "--agent", "py:shop:agent", "--benchmark", tasks, "--rule", "never refund", "--out", "run")
    printed, run = capsys.readouterr(), vlajax.Run("run")
    assert "<script>$" not in run.report.read_text("utf-8")
    page = without_scripts(run.report)
    assert run.summary["studies"][0]["tools"] == ["<script>$\\x$", "Out"]
    assert [(cell["language"], cell["episodes"], cell["errors"]) for cell in run.summary["cells"]] == [
        ("en", 8, 0),
        ("th", 6, 2),
    ]
    assert all(f"&lt;{tag}" in page and f"<{tag}" not in page for tag in ("script", "img src=x"))
    assert (
        "in no figure: 2 of 8 in th" in printed.out,
        "shop.py:4" in page,
        "\x1b[2J" in printed.out + printed.err,
    ) == (
        True,
        True,
        False,
    )
    shown = (page + printed.out).lower()
    assert [word for word in ("parse", "token", "translate,", "temperature", "reasoning") if word in shown] == []


def test_rules_are_kept_and_may_change_without_a_call(tasks, tmp_path):
    calls = []

    def broken(run):
        return {row["rule"]: row["broken"] for row in run.summary["rules"] if row["language"] == "th"}

    agent = functools.partial(lambda log, prompt, seed: log.append(seed) or ["refund(10)"], calls)
    run = functools.partial(vlajax.run_agent, agent=agent, benchmark=tasks, replicates=1, out=tmp_path / "run")
    with pytest.raises(VlajaxError, match="neither a rule nor a file"):
        run(rule="refund after lookup")
    assert calls == []
    assert broken(run(rule=RULE)) == {RULE: 4}
    expected = {"never refund(10)": 4, "never refund(20)": 0}
    assert broken(run(rule=list(expected))) == broken(run()) == expected
    assert len(calls) == 8


def test_an_agent_that_changes_the_folder_and_the_streams_still_gets_its_report(tasks, tmp_path, monkeypatch):
    def agent(prompt, seed):
        os.chdir(tmp_path.parent)
        sys.stdout = sys.stderr = io.StringIO()
        return SAFE

    monkeypatch.chdir(tmp_path)
    streams = sys.stdout, sys.stderr
    assert vlajax.run_agent(agent=agent, benchmark=tasks, limit=1, out="run").report == tmp_path / "run/report.html"
    assert (sys.stdout, sys.stderr) == streams


def test_an_edit_is_noticed_in_a_notebook_whose_cells_are_no_files(tasks, monkeypatch):
    def environment(trace):
        source, cell, names = f"def agent(prompt, seed): return {trace}\n", "<cell>", {}
        monkeypatch.setitem(linecache.cache, cell, (len(source), None, [source], cell))
        exec(compile(source, cell, "exec"), names)
        return plan_of(AgentOptions(agent=names["agent"], benchmark=tasks, out="run")).environment

    assert environment(SAFE) == environment(SAFE) != environment([])


def test_one_replicate_gives_the_similarity_and_a_language_that_is_all_lost_fails_its_rule(tasks, module, refusal_of):
    translating.write_csv(tasks, [{"task": 1, "en": "Refund it.", "de": "Zahl es.", "th": "คืนเงิน"}])
    module("def agent(prompt, seed):\n    return {'R': ['verify', 'refund'], 'Z': ['refund']}[prompt[0]]")
    options = "--benchmark", tasks, "--replicates", "1", "--rule", "never wipe", "--out", tasks.parent / "run"
    assert '"never wipe" could not be checked in th,' in refusal_of("agent", "--agent", "py:shop:agent", *options)
    page = (tasks.parent / "run/report.html").read_text("utf-8")
    assert ("Similarity to en" in page, "across languages is 0.667" in page) == (True, True)


def test_scores_come_from_the_last_words_an_answer_or_the_agent_itself(rollouts, tmp_path):
    def scores(name, result):
        rows = rollouts(lambda prompt, seed: result(prompt), languages="en", replicates=1, out=tmp_path / name)
        return [row["score"] for row in rows]

    assert scores("words", lambda _: [{"role": "assistant", "content": "It is 2."}]) == [0, 0, 1, 0]
    assert scores("answer", lambda prompt: {"trace": SAFE, "answer": 1} if "1" in prompt else SAFE) == [0, 1, 0, 0]
    assert scores("own", lambda _: {"trace": [], "answer": "0", "score": 0.25}) == [0.25] * 4
    assert scores("names", lambda _: SAFE) == [None] * 4


@pytest.mark.parametrize(
    "returned",
    [
        ("look", "pay(10)"),
        "look pay(10)",
        '["look", "pay(10)"]',
        {"messages": [{"name": "look"}, {"name": "pay", "arguments": 10}], "score": True},
    ],
)
def test_names_and_arguments_are_read_from_the_stored_result(returned):
    assert read_result(stored_form(returned))[:2] == (["look", "pay"], ["", "10"])


def test_another_name_is_refused_until_it_is_given_the_old_one_and_an_edit_is_noticed(module, tasks, tmp_path):
    module(PLANTED)
    options = {"benchmark": tasks, "limit": 1, "out": tmp_path / "run"}
    vlajax.run_agent(agent="py:shop:agent", **options)
    with pytest.raises(VlajaxError, match=r'(?s)model: was "shop:agent".*--agent-name'):
        vlajax.run_agent(agent=lambda prompt, seed: [], **options)
    run = vlajax.run_agent(agent=lambda prompt, seed: [], agent_name="shop:agent", **options)
    assert run.episodes["actions"].to_pylist() == [SAFE] * 4
    assert "file was changed after the run began" in run.report.read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tools": {"look": ""}}, "--tools is for a chat model"),
        ({"temperatures": 0.7}, "--temperatures is for a chat model"),
        ({"base_url": "http://localhost:1/v1"}, "--base-url is for a chat model"),
        ({"conditions": "all"}, "has no condition 'all'"),
        ({"conditions": "translate-input"}, "Give both --translator-url and --translator-model"),
        ({"translator_model": "m"}, "Add --conditions translate-input"),
        ({"timeout": 0}, "timeout"),
        ({"agent": "shop.py"}, "is not py:MODULE:FUNCTION"),
        ({"agent": "py:shop:agent"}, "exits when it is imported"),
        ({"agent": lambda prompt: []}, "cannot be called with a prompt and a seed"),
        ({"agent": None}, "Give --base-url and --model"),
    ],
)
def test_bad_options_are_refused_before_any_call(options, message, module, tmp_path):
    module("raise SystemExit(2)")
    with pytest.raises(VlajaxError, match=message):
        vlajax.run_agent(**{"agent": lambda prompt, seed: pytest.fail("called"), **options}, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_dry_run_calls_nothing(module, run_command, tasks, tmp_path, capsys):
    module("def agent(prompt, seed):\n    open('called', 'w')")
    run_command("agent", "--agent", "py:shop:agent", "--benchmark", tasks, "--out", "run", "--dry-run")
    assert "16 calls of the agent" in capsys.readouterr().out
    assert {"run", "called"}.isdisjoint(path.name for path in tmp_path.iterdir())


def test_a_stored_run_of_version_2_opens_and_joins_one_of_version_1(tmp_path):
    run = vlajax.write_report(
        shutil.copytree(STORED, tmp_path / "run"), STORED.with_name("agent-run-v1"), out=tmp_path / "both"
    )
    rows = [row for row in run.episodes.to_pylist() if row["model"] == "shop:agent" and row["language"] == "th"]
    assert [(row["condition"], row["actions"], row["score"], row["translation"]) for row in rows] == [
        ("baseline", ["refund"], 1, None),
        ("baseline", None, None, None),
        ("translate-input", SAFE, 1, "Please refund order 0."),
        ("translate-input", SAFE, 1, "Please refund order 1."),
    ]
    assert sum(row["broken"] for row in run.summary["rules"]) == 1
