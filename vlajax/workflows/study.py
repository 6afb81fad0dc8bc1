"""Checks everything that an evaluation is given, before any episode runs or any file is written."""

import dataclasses
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np

from vlajax.alignment.bank import Bank, load_bank
from vlajax.alignment.methods import Materials, Method, parse_methods
from vlajax.alignment.sites import alignable
from vlajax.chat.server import Server
from vlajax.evaluation.episodes import MOST_EPISODES, instruction_label
from vlajax.evaluation.rollouts import sensors_for
from vlajax.files.errors import VlajaxError, bullets, log, require_count
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.instructions import Instruction, InstructionTable
from vlajax.policies.base import Policy, PromptTooLongError
from vlajax.policies.registry import policy_from
from vlajax.runs.store import StoredRun
from vlajax.suites.base import Suite
from vlajax.suites.registry import choose_tasks
from vlajax.suites.seeds import digest
from vlajax.workflows.translation import translate

_SEEDED_EPISODES = 10


@dataclasses.dataclass(frozen=True, kw_only=True)
class Study:
    """An evaluation that is ready to run."""

    policy: Policy
    suite: Suite
    simulator: dict[str, str]
    instructions: list[Instruction]
    methods: dict[str, Method]
    materials: Materials
    episodes: int
    replicates: int
    seed: int
    sensitivity_episodes: int
    translator: Server | None = None

    def translated(self, stored: StoredRun | None) -> Self:
        """With its translations: those that the run keeps, or new ones. A second try could be worded otherwise."""
        if self.translator is None:
            return self
        texts = list(dict.fromkeys(row.instruction for row in self.instructions if row.language != ENGLISH))
        if stored:  # If they are of other instructions, the store refuses the settings.
            english = stored.settings.get("translations", {})
        else:
            english = translate(texts, self.translator) if texts else {}
            check_prompts(self.policy, {f"The translation of {text!r}": own for text, own in english.items()})
        return dataclasses.replace(self, materials=dataclasses.replace(self.materials, translations=english))

    def _prompts(self) -> dict[str, str]:
        return {instruction_label(row.task, row.language): row.instruction for row in self.instructions}

    def settings(self) -> dict[str, Any]:
        """All that decides the records."""
        bank, translated = self.materials.bank, {}
        if self.translator:
            translated = {"translator": self.translator.model, "translations": self.materials.translations}
        return {
            "policy": self.policy.spec.fingerprint,
            "suite": self.suite.name,
            "simulator": self.simulator,
            "tasks": sorted({row.task for row in self.instructions}),
            "languages": list(dict.fromkeys(row.language for row in self.instructions)),
            "methods": {label: dataclasses.asdict(method) for label, method in self.methods.items()},
            "episodes": self.episodes,
            "replicates": self.replicates,
            "seed": self.seed,
            "sensitivity_episodes": self.sensitivity_episodes,
            "bank": bank.fingerprint if bank else None,
            "instructions": self._prompts(),
            "calibration": {
                language: f"{digest(*(text for pair in pairs for text in pair)):x}"
                for language, pairs in self.materials.calibration.items()
            },
            **translated,
        }

    def about(self) -> dict[str, Any]:
        """What the report says of the policy, the translations and the bank."""
        described = None
        if bank := self.materials.bank:
            median = float(np.median(bank.ratio))
            described = {"site": str(bank.site), "steps": len(bank), "median_ratio": median, "origin": bank.origin}
        lengths = {label: self.policy.count_tokens(prompt) for label, prompt in self._prompts().items()}
        return {
            "policy_name": self.policy.spec.name,
            "policy_notes": self.policy.spec.notes,
            "deterministic": self.policy.spec.noise_shape is None,
            "task_names": {str(task.index): task.english for task in self.suite.tasks},
            "sources": {row.language: row.source for row in self.instructions},
            "bank": described,
            "prompt_tokens": {label: int(length) for label, length in lengths.items() if length is not None},
            "published_success": dict(self.policy.spec.published_success).get(self.suite.name),
            "suite_tasks": len(self.suite.tasks),
        }


def prepare_study(
    policy: Policy | str,
    *,
    suite: Suite,
    config: Any = None,
    languages: str | Iterable[str] | None = None,
    methods: str | Sequence[str],
    bank: Bank | str | os.PathLike[str] | None,
    instructions: str | os.PathLike[str] | None = None,
    tasks: str | Iterable[int] | None,
    episodes: int | None,
    replicates: int = 1,
    seed: int,
    sensitivity_episodes: int,
    translator: Server | None = None,
) -> Study:
    """Takes the arguments of `evaluate`. The quick checks come first, and loading the policy last."""
    episodes = (suite.published_states or _SEEDED_EPISODES) if episodes is None else episodes
    require_count(f"The number of episodes for each task of {suite.name}", episodes, most=suite.published_states)
    require_count("The number of replicates", replicates)
    require_count("The seed", seed, least=0)
    require_count("The number of sensitivity episodes", sensitivity_episodes, least=0)
    parsed = parse_methods(methods)
    if any(method.needs_translations for method in parsed.values()) != bool(translator):
        raise VlajaxError(
            "The method translate and its chat server go together. Give all or none of: --methods translate "
            "--translator-url http://localhost:8000/v1 --translator-model NAME"
        )
    table = InstructionTable(suite.name, suite.tasks, None if instructions is None else Path(instructions))
    codes = table.default_languages() if languages is None else parse_languages(languages)
    rows = table.select(choose_tasks(suite, tasks), codes)
    require_count(
        "The number of episodes in a run", len(rows) * len(parsed) * episodes * replicates, most=MOST_EPISODES
    )
    calibrated = any(method.needs_calibration for method in parsed.values())
    calibration = {code: table.calibration(code) for code in codes if calibrated and code != ENGLISH}
    simulator = dict(suite.versions())

    bank_name = "The bank" if isinstance(bank, Bank) else f"The bank {bank}"
    loaded = bank if bank is None or isinstance(bank, Bank) else load_bank(bank)
    policy = policy_from(policy, suite=suite.name, config=config)
    sensors_for(policy, suite)
    materials = Materials(policy, loaded, calibration)
    if any(method.needs_bank for method in parsed.values()):
        alignable(policy)
        materials.require_bank()
    if loaded:
        loaded.check_policy(policy, bank_name)
        if loaded.origin.get("suite", suite.name) != suite.name:
            log.warning("%s holds states of %s, not of %s.", bank_name, loaded.origin["suite"], suite.name)
    check_prompts(policy, _prompts_by_name(rows, calibration))
    return Study(
        policy=policy,
        suite=suite,
        simulator=simulator,
        instructions=rows,
        methods=parsed,
        materials=materials,
        episodes=int(episodes),
        replicates=int(replicates),
        seed=int(seed),
        sensitivity_episodes=int(sensitivity_episodes),
        translator=translator,
    )


def _prompts_by_name(rows: list[Instruction], calibration: dict[str, list[tuple[str, str]]]) -> dict[str, str]:
    prompts = {f"Task {row.task} in {row.language}": row.instruction for row in rows}
    for language, pairs in calibration.items():
        for english, other in pairs:
            prompts[f"The calibration of {english!r} in {ENGLISH}"] = english
            prompts[f"The calibration of {english!r} in {language}"] = other
    return prompts


def check_prompts(policy: Policy, prompts: dict[str, str]) -> None:
    """Refuses all the prompts that the policy cannot read whole, each by its name."""
    lines = []
    for name, prompt in prompts.items():
        try:
            policy.check_prompt(prompt)
        except PromptTooLongError as error:
            lines.append(f"{name}: {error}")
        except VlajaxError as error:
            raise VlajaxError(f"{name}: {error}") from None
    if lines:
        raise VlajaxError(lines[0] if len(lines) == 1 else f"{len(lines)} prompts cannot be used:\n{bullets(lines)}")
