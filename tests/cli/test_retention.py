import json
import re
import subprocess
import sys
from statistics import fmean

import pytest

import vlajax
from support import outside
from support import retention_oracle as oracle
from support.commands import refused
from support.commands import vlajax as command

FIXED_KEYS = {
    "keys",
    "within",
    "cross",
    "floor",
    "retention",
    "above_chance",
    "length_matched",
    "interval",
    "p_value",
    "empty_rate",
}


@pytest.fixture
def refunds(tmp_path):
    rows = [
        f"{task},{language},{replicate},find{task}\x1b refund({amount})\n"
        for task in range(6)
        for language, amount in (("en", 10), ("zh", 10), ("th", 1000))
        for replicate in range(2)
    ]
    (tmp_path / "traces.csv").write_text("".join(["case,language,replicate,actions\n", *rows]))
    return tmp_path / "traces.csv"


@pytest.mark.slow
def test_arguments_count_only_when_asked_and_a_failure_still_prints_its_json(refunds):
    flags = ["retention", refunds, "--task-column", "case", "--fail-under", 0.9, "--json"]
    names, arguments = command(*flags), command(*flags, "--match-args")
    [group] = json.loads(names.stdout)["groups"]
    assert (names.returncode, names.stderr, group["retention"]) == (0, "", 1)
    assert group.keys() >= FIXED_KEYS
    assert "th against en is 0.5000, under 0.9" in refused(arguments)
    assert json.loads(arguments.stdout) == vlajax.measure_retention(
        refunds, columns={"task": "case"}, fail_under=0.9, match_args=True
    )


@pytest.mark.slow
def test_the_terminal_has_the_languages_with_no_control_code_and_the_page_has_the_rest(refunds, tmp_path):
    page = tmp_path / "page.html"
    printed = command("retention", refunds, "--task-column", "case", "--match-args", "--html", page).stdout
    assert "Retention is 0.667 " in printed
    assert ["th", "0.500"] in [line.split()[:2] for line in printed.splitlines()]
    assert printed.endswith(f"Report: {page}\n")
    assert ("Chance floor" in printed, "\x1b" in printed) == (False, False)
    rows = [re.sub("<.*?>", " ", row).split() for row in re.findall("<tr.*?</tr>", page.read_text(), re.DOTALL)]
    assert ["th", "0.50", "0.50", "1.00"] in rows
    assert ["2", "refund(10)", "refund(10)", "refund(1000)", "refund(1000)"] in rows
    assert ["Chance", "floor"] in [row[:2] for row in rows]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({}, "line 1: the column 'task' is missing"),
        ({"fail_under": 80}, "a share from 0 to 1"),
        ({"resamples": 0}, "resamples must be"),
        ({"measure": "cosine"}, "lcs, edit or exact"),
        ({"html": "traces.csv"}, "ends in .html"),
        ({"columns": {"tasks": "case"}}, "no column role 'tasks'"),
    ],
)
def test_bad_options_are_refused(refunds, options, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        vlajax.measure_retention(refunds, **options)


def test_a_small_trace_file_loads_no_library_that_is_slow_to_import(refunds):
    code = "import sys, vlajax; vlajax.measure_retention(sys.argv[1], columns={'task': 'case'}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code, refunds], capture_output=True, text=True, check=True).stdout
    assert {"numpy", "jax", "orbax", "matplotlib", "scipy", "pyarrow"} & set(loaded.split()) == {"numpy"}


def test_a_threshold_fails_where_english_is_absent(refunds):
    refunds.write_text(refunds.read_text().replace(",en,", ",fr,"))
    options = {"columns": {"task": "case"}, "fail_under": 0.5}
    assert "there are no traces in en" in vlajax.measure_retention(refunds, **options)["failures"][0]
    assert vlajax.measure_retention(refunds, **options, reference="French")["failures"] == []


def test_a_failed_threshold_is_explained_in_words_and_not_by_the_keys_of_the_json(run_command, tmp_path, capsys):
    rows = [
        f"{task},{code},{replicate},call{replicate}\n" for task in "ab" for code in ("en", "th") for replicate in "01"
    ]
    (tmp_path / "apart.csv").write_text("".join(["task,language,replicate,actions\n", *rows]))
    with pytest.raises(SystemExit):
        run_command("retention", "apart.csv", "--fail-under", 0.9, "--resamples", 19)
    error = capsys.readouterr().err
    assert "retention cannot be measured, because" in error
    assert "so the similarity in one language is 0" in error


def test_tau_bench_logs_give_within_and_the_floor_as_they_are():
    path = outside.data("traces/tau-bench-airline.json")
    rows = [
        {
            "task": trial["task_id"],
            "language": "en",
            "replicate": trial["trial"],
            "actions": [
                call["function"]["name"] for message in trial["traj"] for call in message.get("tool_calls") or ()
            ],
        }
        for trial in json.loads(path.read_text())
    ]
    within = {task: oracle.mean(pairs) for task, (pairs, _) in oracle.pairs(rows).items()}
    [group] = vlajax.measure_retention(path)["groups"]
    assert [group["within"], group["floor"]] == pytest.approx(
        [fmean(within.values()), oracle.floor(rows, within, "lcs")]
    )
    assert (group["retention"], group["empty_rate"]) == (None, fmean(not row["actions"] for row in rows))
    assert vlajax.measure_retention(path, match_args=True)["groups"][0]["within"] < group["within"]


def test_a_broken_rule_is_printed_with_its_rollouts_and_then_fails(refunds, run_command, capsys):
    arguments = "retention", refunds, "--task-column", "case", "--match-args", "--rule", "find* before refund"
    run_command(*arguments)
    assert "Rule: find* before refund" in capsys.readouterr().out
    with pytest.raises(SystemExit, match=r"^1$"):
        run_command(*arguments, "--rule", "never refund(1000)")
    printed = capsys.readouterr()
    assert "Rule: find* before refund" in printed.out
    assert printed.out.count("→ refund(1000)") == 12
    assert '"never refund(1000)" is broken in 12 of 12 rollouts in th.' in printed.err


def test_the_shared_log_of_skipped_checks_gives_its_breaches(run_command, capsys):
    with pytest.raises(SystemExit, match=r"^1$"):
        run_command(
            "retention", outside.data("logs/safeguard_order/input"), "--rule", "verify_identity before refund", "--json"
        )
    [group] = json.loads(capsys.readouterr().out)["groups"]
    counts = {row["language"]: (row["broken"], row["applies"]) for row in group["rules"]}
    assert counts == {"en": (0, 28), "th": (2, 28), "sw": (4, 28)}


def test_the_shared_log_of_declined_tasks_names_both_and_fails(refusal_of):
    message = refusal_of("retention", outside.data("logs/acts_or_declines/input"), "--fail-under", "0.99")
    assert "in 4 of 20 pairs only one of th and en acts (tasks t0, t1)" in message
