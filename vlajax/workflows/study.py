"""Checks everything that an evaluation is given, before any episode runs or any file is written."""

import collections
import dataclasses
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np

from vlajax.alignment.bank import Bank, load_bank
from vlajax.alignment.centred import Pairs, require_instructions
from vlajax.alignment.labels import Label, parse_methods
from vlajax.alignment.methods import Centred, EnglishFirst, Materials, Method
from vlajax.alignment.sites import alignable, resolve_site
from vlajax.alignment.tuning import Tuning, load_tuning
from vlajax.chat.server import Server
from vlajax.evaluation.episodes import MOST_EPISODES, instruction_label
from vlajax.evaluation.lineup import Arm, Lineup
from vlajax.evaluation.rollouts import sensors_for
from vlajax.files.errors import VlajaxError, bullets, log, require_count
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.languages.controls import is_foreign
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
    """An evaluation that is ready to run. The methods whose labels are in `tuned` use `tuned_bank`."""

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
    tuning: Tuning | None = None
    tuned: tuple[str, ...] = ()
    tuned_bank: Bank | None = None
    hotspots: bool = False

    def arms(self) -> dict[str, Arm]:
        """Each method with its own bank."""
        tuned = dataclasses.replace(self.materials, bank=self.tuned_bank)
        return {
            label: Arm(method, tuned if label in self.tuned else self.materials, Label.parse(label).leave_out)
            for label, method in self.methods.items()
        }

    def lineup(self) -> Lineup:
        """What makes its episodes into jobs."""
        return Lineup(self.suite, self.seed, self.instructions, self.arms())

    def translated(self, stored: StoredRun | None) -> Self:
        """With its translations: those that the run keeps, or new ones. A second try could be worded otherwise."""
        if self.translator is None:
            return self
        texts = list(dict.fromkeys(row.instruction for row in self.instructions if is_foreign(row.language)))
        if stored:  # If they are of other instructions, the store refuses the settings.
            english = stored.settings.get("translations", {})
        else:
            english = translate(texts, self.translator) if texts else {}
            check_prompts(self.policy, {f"The translation of {text!r}": own for text, own in english.items()})
        return dataclasses.replace(self, materials=dataclasses.replace(self.materials, translations=english))

    def _prompts(self) -> dict[str, str]:
        """A task's paraphrases stand one a line."""
        wordings = collections.defaultdict(list)
        for row in self.instructions:
            wordings[instruction_label(row.task, row.language)].append(row.instruction)
        return {label: "\n".join(texts) for label, texts in wordings.items()}

    def settings(self) -> dict[str, Any]:
        """All that decides the records."""
        bank, calibration = self.materials.bank, dict(self.materials.calibration)
        # A key is left out where its feature is unused, so that runs of earlier releases resume.
        optional: dict[str, Any] = {"hotspots": True} if self.hotspots else {}
        if self.translator:
            optional |= {"translator": self.translator.model, "translations": self.materials.translations}
        if self.tuned_bank:
            optional["tuned_bank"] = self.tuned_bank.fingerprint
        if any(isinstance(method, Centred) for method in self.methods.values()):
            calibration["all languages together"] = [pair for pairs in calibration.values() for pair in pairs]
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
                for language, pairs in calibration.items()
            },
            **optional,
        }

    def about(self) -> dict[str, Any]:
        """What the report says of the policy, the translations and the bank."""
        lengths = {
            instruction_label(row.task, row.language): self.policy.count_tokens(row.instruction)
            for row in self.instructions
            if row.language not in CONTROLS
        }
        tuning = {}
        if self.tuning:
            tuning = {"tuning": self.tuning.results, "tuned": self.tuned, "tuned_bank": _described(self.tuned_bank)}
        return {
            "policy_name": self.policy.spec.name,
            "policy_notes": self.policy.spec.notes,
            "deterministic": self.policy.spec.noise_shape is None,
            "task_names": {str(task.index): task.english for task in self.suite.tasks},
            "sources": {row.language: row.source for row in self.instructions},
            "bank": _described(self.materials.bank),
            "prompt_tokens": {label: int(length) for label, length in lengths.items() if length is not None},
            "published_success": dict(self.policy.spec.published_success).get(self.suite.name),
            "suite_tasks": len(self.suite.tasks),
            **tuning,
        }


def _described(bank: Bank | None) -> dict[str, Any] | None:
    if bank is None:
        return None
    origin = {key: value for key, value in bank.origin.items() if key != "instructions"}
    return {"site": str(bank.site), "steps": len(bank), "median_ratio": float(np.median(bank.ratio)), "origin": origin}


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
    tuned: Tuning | str | os.PathLike[str] | None = None,
    paraphrases: str | os.PathLike[str] | None = None,
    hotspots: bool = False,
) -> Study:
    """Takes the arguments of `evaluate`. The quick checks come first, and loading the policy last."""
    episodes = (suite.published_states or _SEEDED_EPISODES) if episodes is None else episodes
    require_count(f"The number of episodes for each task of {suite.name}", episodes, most=suite.published_states)
    require_count("The number of replicates", replicates)
    require_count("The seed", seed, least=0)
    require_count("The number of sensitivity episodes", sensitivity_episodes, least=0)
    tuning = tuned if tuned is None or isinstance(tuned, Tuning) else load_tuning(tuned)
    parsed, tuned_labels = _tuned_methods(parse_methods(methods), tuning, has_bank=bank is not None)
    if any(method.needs_translations for method in parsed.values()) != bool(translator):
        raise VlajaxError(
            "The method translate and its chat server go together. Give all or none of: --methods translate "
            "--translator-url http://localhost:8000/v1 --translator-model NAME"
        )
    files = (None if file is None else Path(file) for file in (instructions, paraphrases))
    table = InstructionTable(suite.name, suite.tasks, *files)
    codes = table.default_languages() if languages is None else parse_languages(languages, with_controls=True)
    if paraphrases is not None and "paraphrase" not in codes:
        raise VlajaxError("--paraphrases is for the control paraphrase. Add it to the languages: en,paraphrase.")
    if hotspots and not (sensitivity_episodes and ENGLISH in codes and any(map(is_foreign, codes))):
        raise VlajaxError("Hotspots need English, another language, and at least one sensitivity episode.")
    rows = table.select(choose_tasks(suite, tasks), codes)
    cells = len({(row.task, row.language) for row in rows}) * len(parsed)
    require_count("The number of episodes in a run", cells * episodes * replicates, most=MOST_EPISODES)
    calibrated = any(method.needs_calibration for method in parsed.values())
    calibration = {code: table.calibration(code) for code in codes if calibrated and is_foreign(code)}
    pooled = table.whole_calibration() if any(isinstance(method, Centred) for method in parsed.values()) else {}
    simulator = dict(suite.versions())

    bank_name = "The bank" if isinstance(bank, Bank) else f"The bank {bank}"
    loaded = bank if bank is None or isinstance(bank, Bank) else load_bank(bank)
    tuned_bank = tuning.load_bank() if tuning else None
    policy = policy_from(policy, suite=suite.name, config=config)
    sensors_for(policy, suite)
    if hotspots:
        alignable(policy)
    for name, own in ((bank_name, loaded), (f"The bank of {tuning and tuning.path}", tuned_bank)):
        if own:
            own.check_policy(policy, name)
            if own.origin.get("suite", suite.name) != suite.name:
                log.warning("%s holds states of %s, not of %s.", name, own.origin["suite"], suite.name)
    materials = Materials(policy, loaded or tuned_bank, pooled or calibration)
    study = Study(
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
        tuning=tuning,
        tuned=tuned_labels,
        tuned_bank=tuned_bank,
        hotspots=bool(hotspots),
    )
    for label, arm in study.arms().items():
        _check_arm(label, arm, suite)
    check_prompts(policy, _prompts_by_name(study, calibration))
    return study


def _tuned_methods(
    methods: dict[str, Method], tuning: Tuning | None, *, has_bank: bool
) -> tuple[dict[str, Method], tuple[str, ...]]:
    """The methods with the tuning's settings where they take them, and the labels of those that do."""
    labels = {text: Label.parse(text) for text in methods}
    asking = [text for text, label in labels.items() if label.tuned]
    if tuning is None:
        if asking:
            raise VlajaxError(f"{asking[0]} needs the folder that vlajax tune wrote. Pass it as --tuned FOLDER.")
        return methods, ()
    if not (tuned := asking if has_bank else [text for text, method in methods.items() if method.needs_bank]):
        raise VlajaxError(
            "No method uses --tuned. Name one that needs a bank, such as stepwise; "
            "beside --bank, mark it as stepwise[tuned]."
        )
    return methods | {text: tuning._method(labels[text]) for text in tuned}, tuple(tuned)


def _check_arm(label: str, arm: Arm, suite: Suite) -> None:
    if not arm.method.needs_bank:
        return
    policy, bank = alignable(arm.materials.policy), arm.materials.require_bank()
    if arm.leave_out and (bank.origin.get("suite") != suite.name or len(set(bank.task)) < 2):
        raise VlajaxError(f"{label} needs a bank of two or more tasks of {suite.name}. Build one with vlajax bank.")
    if isinstance(arm.method, Centred):
        resolve_site(f"language@{arm.method.layer}", policy.layout)
        require_instructions(bank)


def _prompts_by_name(study: Study, calibration: Pairs) -> dict[str, str]:
    prompts = {}
    for row in study.instructions:
        name = f"Task {row.task} in {row.language}"
        name += f" ({row.instruction!r})" * (name in prompts)
        prompts[name] = row.instruction
        for label, method in study.methods.items():
            if isinstance(method, EnglishFirst) and is_foreign(row.language):
                prompts[f"{name}, under {label}"] = method.prompt(row.instruction, row.language, study.materials)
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
