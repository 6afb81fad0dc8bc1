"""What `centred` does to prompts whose language it guesses, with `mini`: the gain, and the harm beside it.

Each row has the share of prompts that were rewritten to their own task, rewritten to a wrong one, and left alone. Any
rewriting of a prompt that asks for no task of the bank is wrong. It needs `mini`'s text encoder, but no simulator.
"""

import collections
import contextlib
import csv
import dataclasses
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import tyro
import yaml

import vlajax
from vlajax.languages import bundled, screening
from vlajax.languages.controls import bundled_paraphrases
from vlajax.methods.retrieval.retriever import Retriever
from vlajax.serving.warmup import example_for

WORDINGS = Path(__file__).parents[1] / "wordings"
# held-out.csv is held out from the matcher, but was in view when the checks' word lists were written.
SETS = {
    "development": ("tabletop", ["development.csv", "held-out.csv"]),
    "held-out": ("libero_goal", ["held-out-goal.csv"]),
}


class Case(NamedTuple):
    """A prompt, the instruction that it means if the suite has that, and whether the bank is to lack it."""

    suite: str
    prompt: str
    means: str | None = None
    left_out: bool = False


def translations(suite: str, *, left_out: bool = False) -> list[Case]:
    """The suite's bundled translations."""
    return [
        Case(suite, row[code], row["en"], left_out) for row in bundled.rows(suite) for code in bundled.LANGUAGES[1:]
    ]


def read_csv(path: Path) -> list[dict[str, str]]:
    """The rows of a file with a header, without its comments."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(line for line in file if not line.startswith("#")))


def our_cases(name: str) -> Iterator[tuple[str, list[Case]]]:
    """The development or the held-out set, by kind of prompt."""
    suite, files = SETS[name]
    rows = [row for file in files for row in vlajax.load_instructions(WORDINGS / file, suite=suite)]
    others = [
        Case(suite, row.instruction, bundled.tasks(suite)[row.task].english) for row in rows if row.language != "en"
    ]
    yield "other wordings", others
    yield "other wordings, task left out", [case._replace(left_out=True) for case in others]
    orders = collections.defaultdict(list)
    for file in sorted(WORDINGS.glob(f"{name}-orders*.yaml")):
        for kind, by_language in yaml.safe_load(file.read_text("utf-8")).items():
            orders[kind] += [prompt for prompts in by_language.values() for prompt in prompts]
    for kind, prompts in orders.items():
        yield kind, [Case(suite, prompt) for suite in ("tabletop", "libero_goal") for prompt in prompts]


def published_cases(folder: Path) -> Iterator[tuple[str, list[Case]]]:
    """Prompts that other people wrote."""
    rows = [row for name in "ab" for row in read_csv(folder / f"turkish/wording-{name}.csv")]
    english = [bundled.tasks(row["suite"])[int(row["task"])].english for row in rows]
    yield "Turkish", [Case(row["suite"], row["instruction"], means) for row, means in zip(rows, english, strict=True)]
    rows = read_csv(folder / "turkish/not-in-libero.csv")
    yield "Turkish near misses", [Case(row["suite"], row[column]) for row in rows for column in ("tr_a", "tr_b")]
    rows = read_csv(folder / "libero_para_sample.csv")
    yield "LIBERO-Para's English", [Case("libero_goal", row["new_instruction"]) for row in rows]


def all_cases(published: Path | None) -> Iterator[tuple[str, list[Case]]]:
    """Every row of the table."""
    for suite in bundled.SUITES:
        yield f"Bundled: {suite}", translations(suite)
    for suite in ("tabletop", "libero_goal"):
        yield f"Bundled: {suite}, task left out", translations(suite, left_out=True)
    paraphrases = [(suite, text) for suite in bundled.SUITES for texts in bundled_paraphrases(suite) for text in texts]
    yield "Bundled: English paraphrases", [Case(*each) for each in paraphrases]
    for name in SETS:
        yield from ((f"{name.capitalize()}: {kind}", cases) for kind, cases in our_cases(name))
    if published:
        yield from ((f"Published: {kind}", cases) for kind, cases in published_cases(published))


class Judge:
    """Fits `centred` once for each bank. The LIBERO suites all use `mini`'s weights for `libero_goal`."""

    def __init__(self) -> None:
        self._banks, self._retrievers = {}, {}
        for suite in ("tabletop", "libero_goal"):
            policy = vlajax.load_policy("mini", suite=suite)
            obs = {**example_for(policy, None), "prompt": bundled.tasks(suite)[0].english}
            self._banks[suite] = policy, vlajax.build_bank(policy, [obs])

    def retriever(self, case: Case) -> Retriever:
        """The retriever for a case's bank."""
        key = case.suite, case.means if case.left_out else None
        if key not in self._retrievers:
            policy, bank = self._banks.get(case.suite, self._banks["libero_goal"])
            instructions = [task.english for task in bundled.tasks(case.suite) if task.english != key[1]]
            bank = dataclasses.replace(bank, origin={"suite": case.suite, "instructions": instructions})
            self._retrievers[key] = vlajax.centre(policy, bank).retriever
        return self._retrievers[key]

    def told(self, case: Case, way: str) -> str | None:
        """What the prompt is rewritten to, if anything."""
        retriever = self.retriever(case)
        no_lists = mock.patch.object(screening, "_kinds_in", return_value=frozenset())
        with no_lists if way == "no lists" else contextlib.nullcontext():
            match = (
                retriever.match(case.prompt, None) if way == "always" else retriever.match_cautiously(case.prompt)[0]
            )
        return match.nearest if match.gate else None


def shares(cases: Sequence[Case], told: Sequence[str | None]) -> str:
    """Right, wrong and left alone, in percent."""
    alone = told.count(None)
    right = sum(text is not None and text == case.means for case, text in zip(cases, told, strict=True))
    return " / ".join(f"{100 * count / len(cases):.1f}" for count in (right, len(cases) - right - alone, alone))


def main(published: Path | None = None, wrong: bool = False) -> None:
    """Prints the table.

    Args:
        published: A folder with `turkish/` and `libero_para_sample.csv`, as BUILD.md describes under `libero/`.
        wrong: Also list each prompt that is wrongly rewritten by default.
    """
    judge, mistakes = Judge(), []
    print("| Right / wrong / left alone, % | Prompts | By default | Without the word lists | `guess=always` |")
    print("|---|---|---|---|---|")
    for name, cases in all_cases(published):
        told = {way: [judge.told(case, way) for case in cases] for way in ("default", "no lists", "always")}
        print(f"| {name} | {len(cases)} | {' | '.join(shares(cases, each) for each in told.values())} |", flush=True)
        pairs = zip(cases, told["default"], strict=True)
        mistakes += [f"{name}: {case.prompt} -> {text}" for case, text in pairs if text not in (None, case.means)]
    if wrong:
        print(*mistakes, sep="\n")


if __name__ == "__main__":
    tyro.cli(main)
