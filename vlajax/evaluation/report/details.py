"""The end of a suite's report: prompt lengths, counts, errors, instructions and settings."""

import collections
from collections.abc import Iterator, Sequence

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.schema import Summary
from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.evaluation.episodes import instruction_label
from vlajax.evaluation.records import RobotRun
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name
from vlajax.languages.controls import EMPTY, WRONG_TASK, written_in
from vlajax.methods.labels import Label
from vlajax.report.blocks import Block, Folded, Heading, Line, Listing, Span, Text
from vlajax.report.explorer import linked
from vlajax.report.tables import Table, listed, percent, span

_MOST_ERRORS, _MOST_MISREAD = 50, 200


def prompt_section(report: SuiteReport) -> Iterator[Block]:
    """Shows how many tokens each language's prompts take, for a policy that counts them."""
    rows = [
        [english_name(row["language"]), str(row["shortest"]), f"{row['mean']:.1f}", str(row["longest"])]
        for row in report.summary["prompt_tokens"]
    ]
    note = (
        "This table shows how many tokens the policy reads for each language, over the tasks. A language that needs "
        "many more tokens than English is nearer to the policy's limit. The counts include any template and the "
        "longest robot state, and no padding."
    )
    if rows:
        yield Heading("Prompt length")
        yield Text(note)
        yield Table("", ["Language", "Shortest", "Mean", "Longest"], rows, layout="wide")


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows what a reader needs in order to check or to repeat the run."""
    results = report.results
    yield Heading("Details")
    yield Text("These are the counts, instructions and settings that you need in order to check or to repeat the run.")
    yield Folded("Counts", list(_counts(report.summary)))
    yield Folded("Errors", list(_errors(results)))
    yield Folded("Instructions, exactly as the policy or its method got them", [Listing(list(_instructions(results)))])
    yield Folded("Prompts that were not understood, or were taken for another instruction", list(_misread(results)))
    yield Folded("Settings and versions", [Listing(list(_settings(run))) for run in results.runs])


def _counts(summary: Summary) -> Iterator[Block]:
    yield Text(
        "Success is the mean of the tasks' rates, which differs from successes / episodes where tasks have unequal "
        "numbers of episodes. The interval for these tasks only takes each initial state as one trial, and says "
        "nothing of other tasks. An episode in which the policy raised an error counts as a failure, and one that was "
        "lost to an infrastructure error does not count. A reused episode has the same prompt, initial state and noise "
        "as another, and counts with that episode's result.",
        "note",
    )
    header = ["Language", "Method", "Successes", "Episodes", "Reused", "Success, %", "95% interval, these tasks only"]
    rows = []
    for cell in summary["cells"]:
        where = {"language": cell["language"], "method": cell["method"]}
        names = linked(english_name(cell["language"]), cell["suite"], where), cell["method"]
        rates = percent(cell["success_rate"]), _these_tasks(cell["interval_these_tasks"]), percent(cell["gate_rate"])
        faults = cell["policy_errors"], cell["errors"], cell["missing"]
        counts = cell["successes"], cell["episodes"], cell["reused"]
        rows.append([*names, *map(str, counts), *rates, *map(str, faults)])
    header += ["Gate open, %", "Policy errors", "Infrastructure errors", "Missing"]
    yield Table("", header, rows, layout="wide")


def _these_tasks(interval: Sequence[float] | None) -> str:
    """Round brackets mark an interval for these tasks only, as in the main table."""
    return span(interval).replace("[", "(").replace("]", ")")


def _errors(results: SuiteResults) -> Iterator[Block]:
    rows, names = [], results.task_names()
    for episode, record in results.records.items():
        if record and record["error"]:
            task = names.get(str(episode.task)) or f"Task {episode.task}"
            where = f"{task}, initial state {episode.init_state}, {english_name(episode.language)}, {episode.method}"
            rows.append([where, f"{record['error_kind']}: {record['error']}"])
    if rows:
        yield Listing(rows[:_MOST_ERRORS])
    if len(rows) > _MOST_ERRORS:
        yield Text(f"These are the first {_MOST_ERRORS} errors. episodes.parquet has all {len(rows)}.", "note")


def _instructions(results: SuiteResults) -> Iterator[list[Line]]:
    texts = {label: text for run in results.runs for label, text in run.settings["instructions"].items()}
    english = {text: to for run in results.runs for text, to in run.settings.get("translations", {}).items()}
    replaces_all = any(Label.parse(method).kind.needs_translations for method in results.methods)
    for task in results.tasks():
        labels = {code: label for code in results.languages if (label := instruction_label(task, code)) in texts}
        for index, (code, label) in enumerate(labels.items()):
            text = texts[label]
            row: list[Line] = ["" if index else f"Task {task}", english_name(code), [Span(text, "", written_in(code))]]
            if code != ENGLISH and text in english:
                row.append(["Under translate: " if replaces_all else "Translated as: ", Span(english[text])])
            yield row


def _misread(results: SuiteResults) -> Iterator[Block]:
    """Lists the prompts that a method did not understand, or mapped to the instruction of another task."""
    names, episodes = results.task_names(), collections.Counter[tuple[str, str, str, str, str]]()
    for episode, record in results.counted().items():
        own, told = names.get(str(episode.task), ""), record.get("told")
        if "understood" in record and told != own and episode.language not in (WRONG_TASK, EMPTY):
            language = english_name(episode.language)
            episodes[episode.method, own, language, record["instruction"], told or "(not understood)"] += 1
    order = sorted(episodes, key=lambda row: results.methods.index(row[0]))
    if rows := [[*row, str(episodes[row])] for row in order[:_MOST_MISREAD]]:
        notes = [f"These are {len(rows)} of {len(order):,}. episodes.parquet has all."] if order[len(rows) :] else []
        header = ["Method", "Task", "Language", "Prompt", "Understood as", "Episodes"]
        yield Table("", header, rows, notes, words=[1, 2, 3, 4])


def _settings(run: RobotRun) -> Iterator[tuple[str, str]]:
    settings = run.settings
    yield "Policy", f"{run.about['policy_name']} {settings['policy'][:16]}"
    sizes = f"initial states per task {settings['episodes']}, replicates {settings['replicates']}"
    yield "Plan", f"seed {settings['seed']}, {sizes}"
    if bank := run.about["bank"]:
        yield "Bank", f"{bank['steps']:,} steps at {bank['site']}; {listed(bank['origin'])}"
    yield from ((method, listed(values)) for method, values in settings["methods"].items() if values)
    yield "Simulator", listed(settings["simulator"])
    yield from (("Machine and versions", listed(environment)) for environment in run.environments)
