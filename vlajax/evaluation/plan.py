"""An evaluation that is ready to run, and what its run records of it."""

import collections
import dataclasses
from typing import Any, Self

import numpy as np

from vlajax.chat.server import Server
from vlajax.evaluation.episodes import Episode, instruction_label
from vlajax.evaluation.jobs import Arm, Lineup
from vlajax.evaluation.runner import LocalRunner
from vlajax.interventions.bank import Bank
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.languages.controls import is_foreign
from vlajax.languages.instructions import Instruction
from vlajax.methods.base import Centred, Materials, Method
from vlajax.methods.bundled.translate import translate
from vlajax.methods.labels import Label
from vlajax.methods.tuned import Tuning
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import OWN_NOISE, Policy
from vlajax.policies.prompts import check_prompts
from vlajax.store.digests import digest
from vlajax.store.runs import StoredRun
from vlajax.store.timing import Stopwatch
from vlajax.suites.base import CHANGED_TASK_FILES, Simulators, Suite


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

    def runner(self, simulators: Simulators, batch_size: int, watch: Stopwatch) -> LocalRunner:
        """What makes its episodes into records in this process."""
        measurable = self.policy if isinstance(self.policy, AlignablePolicy) else None
        others: dict[int, dict[str, str]] = collections.defaultdict(dict)
        for row in self.instructions:
            if self.hotspots and is_foreign(row.language):
                others[row.task][row.language] = row.instruction

        def measures(episode: Episode) -> bool:
            comparable = (episode.language, episode.method, episode.replicate) == (ENGLISH, next(iter(self.methods)), 0)
            return bool(measurable) and comparable and episode.init_state < self.sensitivity_episodes

        return LocalRunner(
            lineup=self.lineup(),
            simulators=simulators,
            batch_size=batch_size,
            watch=watch,
            measures=measures,
            measured_by=measurable,
            others=others,
        )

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
        return self.with_translations(english)

    def with_translations(self, english: dict[str, str]) -> Self:
        """With these as what its translator said."""
        return dataclasses.replace(self, materials=dataclasses.replace(self.materials, translations=english))

    def _prompts(self) -> dict[str, str]:
        """A task's paraphrases stand one a line."""
        wordings = collections.defaultdict(list)
        for row in self.instructions:
            wordings[instruction_label(row.task, row.language)].append(row.instruction)
        return {label: "\n".join(texts) for label, texts in wordings.items()}

    def _leaves_out_shared_instruction(self) -> bool:
        tasks_with = collections.Counter(task.english for task in self.suite.tasks)
        shared = any(tasks_with[self.suite.tasks[row.task].english] > 1 for row in self.instructions)
        return shared and any(Label.parse(label).leave_out for label in self.methods)

    def settings(self) -> dict[str, Any]:
        """All that decides the records."""
        bank, calibration = self.materials.bank, dict(self.materials.calibration)
        # A key is left out where its feature is unused, so that runs of earlier releases resume.
        optional: dict[str, Any] = {"hotspots": True} if self.hotspots else {}
        if self.translator:
            optional |= {"translator": self.translator.model, "translations": self.materials.translations}
        if self.tuned_bank:
            optional["tuned_bank"] = self.tuned_bank.fingerprint
        if self._leaves_out_shared_instruction():
            optional["leave_out"] = "by instruction"  # A run that left out only the task's own states must not resume.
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

    def bank_warnings(self) -> list[str]:
        """A sentence for each bank whose episodes ran on other task files of this suite than the study's."""
        origins = {
            "The bank was built": self.materials.bank and self.materials.bank.origin,
            "The tuning was done": self.tuned_bank and self.tuned_bank.origin,
        }
        return [
            f"{subject} on other task files of {self.suite.name} than this run uses."
            for subject, origin in origins.items()
            if origin
            and origin.get("suite") == self.suite.name
            and "demonstrations" not in origin
            and origin.get(CHANGED_TASK_FILES) != self.simulator.get(CHANGED_TASK_FILES)
        ]

    def about(self) -> dict[str, Any]:
        """What the report says of the policy, the task files, the translations and the bank."""
        notes, published = self.bank_warnings(), dict(self.policy.spec.published_success).get(self.suite.name)
        if changes := self.suite.task_changes():
            notes, published = [changes.describe(self.suite.name), *notes], None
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
            "policy_notes": (*notes, *self.policy.spec.notes),
            "deterministic": self.policy.spec.noise_shape is None,
            "draws_own_noise": self.policy.spec.noise_shape == OWN_NOISE,
            "task_names": {str(task.index): task.english for task in self.suite.tasks},
            "sources": {row.language: row.source for row in self.instructions},
            "bank": _described(self.materials.bank),
            "prompt_tokens": {label: int(length) for label, length in lengths.items() if length is not None},
            "published_success": published,
            "suite_tasks": len(self.suite.tasks),
            **tuning,
        }


def _described(bank: Bank | None) -> dict[str, Any] | None:
    if bank is None:
        return None
    origin = {key: value for key, value in bank.origin.items() if key != "instructions"}
    return {"site": str(bank.site), "steps": len(bank), "median_ratio": float(np.median(bank.ratio)), "origin": origin}
