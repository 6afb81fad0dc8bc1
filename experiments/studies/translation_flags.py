"""Counts how often `vlajax translate` flags back-translations that are right, and ones that are wrong."""

import collections
from pathlib import Path

import tyro
import yaml

from vlajax.drafting.flags import Checker
from vlajax.drafting.keys import TaskKey
from vlajax.languages import bundled
from vlajax.languages.instructions import InstructionTable

KINDS = {"same": "The same task", "another": "Another task of the file", "wrong": "Wrong in another way"}


def is_flagged(checker: Checker, key: TaskKey, back: str) -> bool:
    """The translation itself is a placeholder, so only the back-translation can earn a flag."""
    return bool(checker.flags(key, "zh", "文", back))


def main(*, paraphrases: tuple[Path, ...] = (), show: bool = False) -> None:
    """Prints the share of each kind of back-translation that is flagged.

    Args:
        paraphrases: Files of other people's paraphrases of libero_goal. Each paraphrase is tried as the
            back-translation of its own task, and of every other task of its suite.
        show: Also print each false alarm and each miss among our own back-translations.
    """
    outcomes = collections.defaultdict(list)
    for name, cases in yaml.safe_load(Path(__file__).with_name("back_translations.yaml").read_bytes()).items():
        texts = [task.english for task in bundled.tasks(name)] if name in bundled.SUITES else []
        checker = Checker({TaskKey(name, text): text for text in texts or [case["english"] for case in cases]})
        for case in cases:
            for kind, title in KINDS.items():
                for back in case[kind] if kind == "same" else [case[kind]]:
                    outcomes[title].append(flagged := is_flagged(checker, TaskKey(name, case["english"]), back))
                    if show and flagged == (kind == "same"):
                        print(f"{title}: {case['english']} | {back}")
    for path in paraphrases:
        tasks = bundled.tasks(suite := "libero_goal")
        checker = Checker({TaskKey(suite, str(task.index)): task.english for task in tasks})
        rows = InstructionTable(suite, tasks, None, path).select(range(len(tasks)), ["paraphrase"])
        for row in rows:
            for task in tasks:
                title = f"{path.name}: {KINDS['same' if task.index == row.task else 'another'].lower()}"
                outcomes[title].append(is_flagged(checker, TaskKey(suite, str(task.index)), row.instruction))
    for title, flags in outcomes.items():
        print(f"{title}: {sum(flags)} of {len(flags)} flagged ({sum(flags) / len(flags):.0%})")


if __name__ == "__main__":
    tyro.cli(main)
