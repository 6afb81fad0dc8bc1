"""An evaluation that is checked and ready to run, and what its run stores of it."""

import collections
import contextlib
import dataclasses
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Self

import numpy as np

from vlajax.chat.server import Server
from vlajax.evaluation.episodes import instruction_label
from vlajax.evaluation.extension import without_additions
from vlajax.evaluation.jobs import JobFactory
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.records import KIND, BankAbout, RobotRun, RunAbout, RunSettings
from vlajax.evaluation.shards import Shard
from vlajax.interventions.bank import Bank
from vlajax.interventions.contrast import other_instructions
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.languages.controls import is_foreign
from vlajax.languages.instructions import Instruction, draft_notes, sources_by_language
from vlajax.methods.arms import Arm
from vlajax.methods.base import UNKNOWN_LANGUAGE, MethodContext
from vlajax.methods.translator import translate
from vlajax.methods.tuned import Tuning
from vlajax.policies.base import OWN_NOISE, Policy, PromptTooLongError
from vlajax.policies.prompts import check_prompts
from vlajax.store.digests import digest
from vlajax.store.runs import differences
from vlajax.suites.base import CHANGED_TASK_FILES, TASK_FILES, Resources, Suite


@dataclasses.dataclass(frozen=True, kw_only=True)
class Plan:
    """What `EvalOptions` resolve to.

    Attributes:
        options: The options that it was made from.
        suite: The suite.
        simulator: The versions of the simulator's packages and task files.
        instructions: The instruction of each task in each language.
        arms: The methods, by label.
        context: What they draw on. Those that are tuned have `tuned_bank` in place of its bank.
        episodes: The number of initial states for each task.
        resources: How the episodes are run.
        shard: The part of the episodes that this run takes, if not all.
        translator: The chat server, if a method uses one.
        unsure: The prompts that an interpreter leaves to the translator.
        tuning: What `tune` chose, if that is used.
        tuned_bank: The bank at the site that it chose.
    """

    options: EvalOptions
    suite: Suite
    simulator: dict[str, str]
    instructions: list[Instruction]
    arms: dict[str, Arm]
    context: MethodContext
    episodes: int
    resources: Resources
    shard: Shard | None = None
    translator: Server | None = None
    unsure: Sequence[str] = ()
    tuning: Tuning | None = None
    tuned_bank: Bank | None = None

    @property
    def policy(self) -> Policy:
        """The policy under no method."""
        return self.context.policy

    @property
    def tasks(self) -> list[int]:
        """The indices of the tasks."""
        return sorted({row.task for row in self.instructions})

    @property
    def languages(self) -> list[str]:
        """The languages and the controls, with English first."""
        return list(dict.fromkeys(row.language for row in self.instructions))

    def jobs(self) -> JobFactory:
        """Gives what makes the episodes into jobs."""
        return JobFactory(self.suite, int(self.options.seed), self.instructions, self.arms)

    def contrast_prompts(self) -> dict[int, tuple[str, ...]]:
        """For each task, the instructions that its contrast is measured against, if hotspots are asked for.

        They come from the whole suite, so that an episode's record does not depend on which other tasks are run.
        """
        if not self.options.hotspots or self.policy.spec.noise_shape == OWN_NOISE:
            return {}
        known = [task.english for task in self.suite.tasks]
        return {task: other_instructions(known[task], known, seed=int(self.options.seed)) for task in self.tasks}

    def translated(self, stored: RobotRun | None) -> Self:
        """Returns a copy with its translations. A stored run keeps its own, since new ones may be worded otherwise."""
        if self.translator is None:
            return self
        kept = stored.settings.get("translations", {}) if stored else {}
        needs_all = any(arm.method.needs_translations for arm in self.arms.values())
        foreign = [row.instruction for row in self.instructions if needs_all and is_foreign(row.language)]
        texts, plan = list(dict.fromkeys([*foreign, *self.unsure])), self.with_translations(kept)
        # The store refuses settings that do not extend its own, and the translator need not be asked before that.
        if stored and (stored.kind != KIND or differences(stored.settings, plan.settings_within(stored.settings))):
            return plan
        missing = [text for text in texts if text not in kept]
        english = kept | (translate(missing, self.translator) if missing else {})
        check_prompts(self.policy, {f"The translation of {text!r}": english[text] for text in foreign})
        plan = self.with_translations({text: english[text] for text in texts} | kept)
        plan._check_unsure()
        return plan

    def _check_unsure(self) -> None:
        """Checks what the policy will be told for the prompts that an interpreter has left to the translator."""
        jobs, rows = self.jobs(), sorted(self.instructions, key=lambda row: row.task)
        for label in (label for label, arm in self.arms.items() if arm.method.reads_known):
            for row in (row for row in rows if row.instruction in self.unsure):
                policy = jobs.arm_for(label, None, row.task).policy(UNKNOWN_LANGUAGE)
                check_prompts(policy, {f"The translation of {row.instruction!r}, under {label}": row.instruction})

    def with_translations(self, english: Mapping[str, str]) -> Self:
        """Returns a copy of the plan that uses these translations."""
        arms = {label: arm.with_context(translations=english) for label, arm in self.arms.items()}
        return dataclasses.replace(self, arms=arms, context=dataclasses.replace(self.context, translations=english))

    def _leaves_out_shared_instruction(self, tasks: Collection[int], methods: Collection[str]) -> bool:
        tasks_with = collections.Counter(task.english for task in self.suite.tasks)
        shared = any(tasks_with[task.english] > 1 for task in self.suite.tasks if task.index in tasks)
        return shared and any(arm.label.leave_out for label, arm in self.arms.items() if label in methods)

    def _method_settings(self, arm: Arm) -> dict[str, Any]:
        """They name the translator of a method that can do without one, so that unlike runs are never joined."""
        if self.translator and arm.method.reads_known:
            return arm.stored_settings | {"translator": self.translator.model}
        return arm.stored_settings

    def settings(self) -> RunSettings:
        """Everything that decides the records. A run resumes only if all of it is unchanged, or is added to."""
        wordings, calibration = collections.defaultdict(list), dict(self.context.calibration)
        for row in self.instructions:
            wordings[instruction_label(row.task, row.language)].append(row.instruction)
        if any(arm.method.pools_calibration for arm in self.arms.values()):
            calibration["all languages together"] = [pair for pairs in calibration.values() for pair in pairs]
        settings: RunSettings = {
            "policy": self.policy.spec.fingerprint,
            "suite": self.suite.name,
            "simulator": self.simulator,
            "tasks": self.tasks,
            "languages": self.languages,
            "methods": {label: self._method_settings(arm) for label, arm in self.arms.items()},
            "episodes": self.episodes,
            "replicates": int(self.options.replicates),
            "seed": int(self.options.seed),
            "sensitivity_episodes": int(self.options.sensitivity_episodes),
            "bank": self.context.bank.fingerprint if self.context.bank else None,
            "instructions": {label: "\n".join(texts) for label, texts in wordings.items()},
            "calibration": {
                language: f"{digest(*(text for pair in pairs for text in pair)):x}"
                for language, pairs in calibration.items()
            },
        }
        # A key is left out where its feature is unused, so that runs of earlier releases resume.
        if self.options.hotspots:
            settings["hotspots"] = True
        if self.translator:
            settings["translator"], settings["translations"] = self.translator.model, dict(self.context.translations)
        if self.tuned_bank:
            settings["tuned_bank"] = self.tuned_bank.fingerprint
        if self._leaves_out_shared_instruction(self.tasks, self.arms):
            settings["leave_out"] = "by instruction"  # A run that left out only the task's own states must not resume.
        if self.shard:  # The other settings are the whole run's, from which a report knows what other shards owe.
            settings["shard"] = str(self.shard)
        return settings

    def settings_within(self, stored: RunSettings) -> dict[str, Any]:
        """The settings less what they add to those of a stored run. They equal the stored ones if they extend them."""
        settings = without_additions(self.settings(), stored)
        if "leave_out" not in stored and not self._leaves_out_shared_instruction(stored["tasks"], stored["methods"]):
            settings.pop("leave_out", None)
        return settings

    def bank_warnings(self) -> list[str]:
        """A sentence for each bank whose episodes ran on other task files of this suite than the plan's."""
        banks = {"The bank was built": self.context.bank, "The tuning was done": self.tuned_bank}
        return [
            f"{subject} on other task files of {self.suite.name} than this run uses."
            for subject, bank in banks.items()
            if bank
            and bank.origin.get("suite") == self.suite.name
            and "demonstrations" not in bank.origin
            and any(bank.origin.get(key) != self.simulator.get(key) for key in (CHANGED_TASK_FILES, TASK_FILES))
        ]

    def about(self) -> RunAbout:
        """What the report says of the policy, the task files, the translations, the bank and the user's methods."""
        spec = self.policy.spec
        notes, published = self.bank_warnings(), dict(spec.published_success).get(self.suite.name)
        if changes := self.suite.task_changes():
            notes, published = [changes.describe(self.suite.name), *notes], None
        banks = {"bank": self.context.bank, "tuned bank": self.tuned_bank}
        notes += [
            f"The critical steps of the {name} are picked by the contrast. The published method picks them by r."
            for name, bank in banks.items()
            if bank and bank.contrast is not None and (name != "bank" or bank is not self.tuned_bank)
        ]
        lengths = {}
        for row in (row for row in self.instructions if row.language not in CONTROLS):
            with contextlib.suppress(PromptTooLongError):  # An interpreter puts another prompt in its place.
                lengths[instruction_label(row.task, row.language)] = self.policy.count_tokens(row.instruction)
        about: RunAbout = {
            "policy_name": spec.name,
            "policy_notes": [*notes, *spec.notes],
            "deterministic": spec.noise_shape is None and not spec.stateful,
            "draws_own_noise": spec.noise_shape == OWN_NOISE,
            "task_names": {str(task.index): task.english for task in self.suite.tasks},
            "sources": sources_by_language(self.instructions),
            "bank": _describe(self.context.bank),
            "prompt_tokens": {label: int(length) for label, length in lengths.items() if length is not None},
            "published_success": published,
            "suite_tasks": len(self.suite.tasks),
        }
        if isinstance(self.options.suite, str) and ":" in self.options.suite:
            about["suite_reference"] = self.options.suite.strip()
        if self.suite.camera not in self.suite.observation_keys:
            about["no_camera"] = True
        if self.tuning:
            about["tuning"] = self.tuning.results
            about["tuned"] = [text for text, arm in self.arms.items() if arm.label.tuned]
            about["tuned_bank"] = _describe(self.tuned_bank)
        of_plugins = [line for arm in self.arms.values() if arm.label.is_plugin for line in arm.caveats]
        if caveats := draft_notes(self.instructions) + of_plugins:
            about["caveats"] = caveats
        return about


def _describe(bank: Bank | None) -> BankAbout | None:
    if bank is None:
        return None
    origin = {key: value for key, value in bank.origin.items() if key not in ("instructions", "task_names")}
    about: BankAbout = {"site": str(bank.site), "steps": len(bank), "median_ratio": None, "origin": origin}
    if bank.contrast is None:
        about["median_ratio"] = float(np.median(bank.ratio))
    else:
        about["median_contrast"] = float(np.median(bank.contrast))
    return about
