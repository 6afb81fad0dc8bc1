"""Decides from their settings whether two runs measure the same thing, and warns of what else differs between them."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from vlajax.comparing.inputs import LabelledRun
from vlajax.errors import VlajaxError
from vlajax.evaluation.episodes import instruction_label
from vlajax.suites.base import CHANGED_TASK_FILES, TASK_FILES

if TYPE_CHECKING:
    from vlajax.evaluation.records import RobotRun

_STEP_LIMITS = ("max_steps", "max_sim_steps")
_SUITE_SETTING = "setting "
_ENVIRONMENT_KEYS = ("device", "renderer")
_Changes = dict[str, tuple[Any, Any]]


def _merged(run: LabelledRun, table: Callable[["RobotRun"], Mapping[str, Any]]) -> dict[str, Any]:
    return {key: value for shard in run.shards for key, value in table(shard).items()}


def _listed(run: LabelledRun, setting: str) -> list[Any]:
    settings: list[Mapping[str, Any]] = [shard.settings for shard in run.shards]
    return list(dict.fromkeys(value for each in settings for value in each[setting]))


def shared(first: LabelledRun, later: LabelledRun, setting: str) -> list[Any]:
    """Returns the `tasks`, `languages` or `methods` that both runs planned, in the first run's order."""
    others = _listed(later, setting)
    return [value for value in _listed(first, setting) if value in others]


def _changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> _Changes:
    return {key: (before.get(key), after.get(key)) for key in {**before, **after} if before.get(key) != after.get(key)}


def _simulator_changes(first: LabelledRun, later: LabelledRun) -> _Changes:
    return _changes(*(_merged(run, lambda shard: shard.settings["simulator"]) for run in (first, later)))


def require_comparable(first: LabelledRun, later: LabelledRun) -> None:
    """Refuses runs of other suites, task files or instructions, and runs that have nothing in common."""
    if cause := next(_causes(first, later), None):
        raise VlajaxError(f"{first} and {later} cannot be compared, because {cause}")


def _causes(first: LabelledRun, later: LabelledRun) -> Iterator[str]:
    suite, other_suite = (run.shards[0].settings["suite"] for run in (first, later))
    if suite != other_suite:
        yield (
            f"they ran different suites, {suite} and {other_suite}. Evaluate both policies with the same --suite, or "
            "use vlajax report to put different suites on one page."
        )
    for key, (before, after) in _simulator_changes(first, later).items():
        if key in (CHANGED_TASK_FILES, TASK_FILES):
            files = " and ".join(f"files with the digest {d}" if d else "the stock files" for d in (before, after))
            yield f"they ran different task files of {suite}: {files}. Evaluate both policies on the same files."
        elif key in _STEP_LIMITS or key.startswith(_SUITE_SETTING):
            what = "step limit" if key in _STEP_LIMITS else key
            yield (
                f"the {what} of {suite} is {before or 'not set'} in the first and {after or 'not set'} in the second. "
                "Evaluate both policies on the same suite."
            )
    for setting in ("tasks", "languages", "methods"):
        if not shared(first, later, setting):
            before, after = (", ".join(map(str, _listed(run, setting))) for run in (first, later))
            yield (
                f"they have no {setting} in common: the first has {before}, and the second has {after}. Add some to "
                f"either run, by repeating its eval command with more --{setting}."
            )
    yield from _other_instructions(first, later)


def _other_instructions(first: LabelledRun, later: LabelledRun) -> Iterator[str]:
    """A task's English name is compared too, since it tells two tasks apart where neither run has English episodes."""
    tasks, languages = shared(first, later, "tasks"), shared(first, later, "languages")
    labels = [instruction_label(task, language) for task in tasks for language in languages]
    before, after = (_merged(run, lambda shard: shard.settings["instructions"]) for run in (first, later))
    if differing := [label for label in labels if before[label] != after[label]]:
        label, more = differing[0], len(differing) - 1
        others = f"{more:,} more of the {len(labels):,} instructions differ{'s' if more == 1 else ''}. " if more else ""
        yield (
            f"their instructions differ. The instruction for {label} is\n"
            f"  {before[label]!r} in {first.label}, and\n  {after[label]!r} in {later.label}.\n"
            f"{others}Evaluate both policies with the same --instructions."
        )
    before, after = (_merged(run, lambda shard: shard.about.get("task_names", {})) for run in (first, later))
    for task in map(str, tasks):
        if task in before and task in after and before[task] != after[task]:
            yield (
                f"task {task} is {before[task]!r} in the first and {after[task]!r} in the second. Evaluate both "
                "policies on the same suite."
            )


def _described(changes: _Changes, first: LabelledRun, later: LabelledRun) -> str:
    def value(setting: Any) -> str:
        return "not set" if setting is None else str(setting)

    return "; ".join(
        f"{key} is {value(before)} in {first.label} and {value(after)} in {later.label}"
        for key, (before, after) in changes.items()
    )


def method_changes(first: LabelledRun, later: LabelledRun) -> dict[str, str]:
    """Returns a warning for each method that has one label in both runs, but not the same settings.

    Each policy has a bank of its own, so of a bank only the site counts as a setting.
    """
    from vlajax.methods.labels import Label

    def settings(run: LabelledRun, method: str) -> dict[str, Any]:
        label, shard = Label.parse(method), next(shard for shard in run.shards if method in shard.settings["methods"])
        found = dict(shard.settings["methods"][method])
        bank = shard.about.get("tuned_bank") if method in shard.about.get("tuned", ()) else shard.about.get("bank")
        if bank and (label.kind.needs_bank or label.is_plugin):
            found["the bank's site"] = bank["site"]
        if label.kind.needs_translations:
            found["the translator"] = shard.settings.get("translator")
        return found

    return {
        method: f"The settings of {method} are not the same in both runs: {_described(changes, first, later)}."
        for method in shared(first, later, "methods")
        if (changes := _changes(settings(first, method), settings(later, method)))
    }


def other_changes(first: LabelledRun, later: LabelledRun) -> Iterator[str]:
    """Yields a warning for each thing beside the policy that differs between the runs and can move their results."""
    if changes := _simulator_changes(first, later):
        yield (
            f"The simulator is not the same in both runs: {_described(changes, first, later)}. A difference may come "
            "from the simulator and not from the policy."
        )

    def environment(run: LabelledRun) -> dict[str, str]:
        used = [environment for shard in run.shards for environment in shard.environments]
        return {f"the {key}": " or ".join(sorted({e[key] for e in used if key in e})) for key in _ENVIRONMENT_KEYS}

    changes = _changes(environment(first), environment(later))
    if changes := {key: values for key, values in changes.items() if all(values)}:
        yield f"The runs were made on unlike machines, which can move results: {_described(changes, first, later)}."
