"""Measures one recorded episode, a few frames at a time."""

import collections
import hashlib
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from vlajax.errors import VlajaxError
from vlajax.interventions.contrast import other_instructions
from vlajax.interventions.sensitivity import measure
from vlajax.interventions.wrapped import unwrap
from vlajax.languages.controls import written_in
from vlajax.methods.arms import Arm
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.stateful import is_stateful
from vlajax.scanning.asking import Asker, Question, Step, noise_of
from vlajax.scanning.banks import frame_checksum, kept_frames
from vlajax.scanning.planning import ScanPlan
from vlajax.scanning.records import MOST_SAMPLED_STEPS, EpisodeRecord, Key
from vlajax.scanning.tally import Tally
from vlajax.scanning.units import NormalisedUnit
from vlajax.store.digests import digest

OTHERS_PER_EPISODE = 2


class UnreadableError(VlajaxError):
    """The frames of one episode cannot be read, which says nothing of the others."""


class _Cell(NamedTuple):
    """One language under one method."""

    arm: Arm
    language: str
    instruction: str

    def question(self) -> Question:
        language = written_in(self.language)
        return Question(self.arm.policy(language), self.arm.prompt(self.instruction, language))


class Scanner:
    """Makes the record of each episode of a plan. A record depends on nothing but its own episode."""

    def __init__(self, plan: ScanPlan) -> None:
        self._plan, self._policy, self._jobs = plan, plan.prompts.policy, plan.prompts.jobs()
        self._languages, self._seed = plan.prompts.languages, int(plan.options.seed)
        self._wordings = collections.defaultdict(list)
        for row in plan.prompts.instructions:
            self._wordings[row.task, row.language].append(row.instruction)
        self._kept = kept_frames(
            (plan.prompts.context.bank, plan.prompts.tuned_bank), self._policy.spec.observation_keys
        )
        base = unwrap(self._policy)[-1]
        self._unit = NormalisedUnit(base) if isinstance(base, AlignablePolicy) else None

    def _steps(self, key: Key) -> Iterator[Step]:
        plan = self._plan
        try:
            yield from enumerate(plan.recordings.stream(plan.episodes[key], plan.keys, plan.stride))
        except VlajaxError as error:
            raise UnreadableError(str(error)) from None

    def _batches(self, key: Key) -> Iterator[list[Step]]:
        steps = self._steps(key)
        while batch := list(itertools.islice(steps, self._plan.options.batch_size)):
            yield batch

    def checksum(self, key: Key) -> str:
        """Reads an episode again, for the checksum that its record has under `frames`."""
        checksum = hashlib.sha256()
        self._note_frames(checksum, self._steps(key))
        return checksum.hexdigest()[:32]

    def _note_frames(self, checksum: Any, steps: Iterable[Step]) -> None:
        for _, obs in steps:
            checksum.update(frame_checksum(obs, self._plan.keys))

    def _cells(self, key: Key, seed: int) -> list[_Cell]:
        """By method and language, with English under no method first. The episodes take paraphrases in turn."""
        (task, episode), cells = key, list[_Cell]()
        for label in self._plan.prompts.arms:
            arm = self._jobs.arm_for(label, None, task)
            wordings = {language: self._wordings[task, language] for language in self._languages}
            own = [_Cell(arm, language, texts[episode % len(texts)]) for language, texts in wordings.items()]
            if pilot := arm.method._pilot():
                piloted = self._jobs.arm_for(label, pilot, task)
                gates = self._gates(key, seed, [cells[0], *(cell._replace(arm=piloted) for cell in own)])[1:]
                arms = (Arm(arm.label, arm.method._after_pilot(opened), arm.context) for opened in gates)
                own = [cell._replace(arm=each) for cell, each in zip(own, arms, strict=True)]
            cells += own
        return cells

    def _gates(self, key: Key, seed: int, cells: Sequence[_Cell]) -> list[list[bool]]:
        """Goes through the episode beforehand, for a method that opens its gate as often as another does."""
        asker, tally = Asker([cell.question() for cell in cells], seed), Tally(len(cells))
        for steps in self._batches(key):
            tally.add(len(steps), asker.ask(steps), self._policy.spec.name)
        return tally.gates

    def _others(self, key: Key, *, in_depth: bool) -> tuple[Sequence[str], int]:
        """The other tasks' instructions for an episode, and how many more a sensitivity episode has."""
        task, episode = key
        english = self._plan.recordings.tasks[task].english
        others = other_instructions(english, self._plan.others, seed=self._seed)
        if in_depth or len(others) <= OTHERS_PER_EPISODE:
            return others, 0
        first = digest("others", self._seed, english) + episode * OTHERS_PER_EPISODE
        turns = range(first, first + OTHERS_PER_EPISODE)
        return [others[turn % len(others)] for turn in turns], len(others) - OTHERS_PER_EPISODE

    def record(self, key: Key) -> EpisodeRecord:
        """Measures an episode, or raises `UnreadableError`."""
        plan, policy, (task, episode) = self._plan, self._policy, key
        english, languages = plan.recordings.tasks[task].english, len(self._languages)
        seed = digest("scan", self._seed, english, episode)
        in_depth = episode < plan.options.sensitivity_episodes and task in plan.sensitivity_tasks
        cells, (others, spare) = self._cells(key, seed), self._others(key, in_depth=in_depth)
        questions = [*(cell.question() for cell in cells), *(Question(policy, text) for text in others)]
        if has_noise := policy.spec.noise_shape is not None or is_stateful(policy):
            questions.append(questions[0]._replace(draw=1))

        record, asker, tally = self.blank(key), Asker(questions, seed, spare), Tally(len(questions))
        sampled = math.ceil(plan.episodes[key].frames / (plan.stride * MOST_SAMPLED_STEPS))
        checksum, ratios, shifts = hashlib.sha256(), list[float](), list[Any]()
        for steps in self._batches(key):
            replies = asker.ask(steps)
            tally.add(len(steps), replies, policy.spec.name)
            self._note_frames(checksum, steps)
            record["in_bank"] = record.get("in_bank") or self._in_bank(steps)
            if self._unit and "unit" not in record:
                record["unit"] = self._unit({**steps[0][1], "prompt": questions[0].prompt})
            if in_depth and isinstance(policy, AlignablePolicy) and asker.shows_states:
                kept = [row for row, (step, _) in enumerate(steps) if step % sampled == 0]
                ratios += self._ratios(policy, [steps[row] for row in kept], questions[0].prompt, seed)
                shifts += [[own and own[row].shift for own in replies[:languages]] for row in kept]

        squares, record["english"] = tally.arrays()
        outcomes = [tally.outcome(index, cell.instruction) for index, cell in enumerate(cells)]
        record["frames"] = checksum.hexdigest()[:32]
        record["outcomes"] = [outcomes[first : first + languages] for first in range(0, len(cells), languages)]
        record["squares"] = np.stack(np.split(squares[:, : len(cells)], len(plan.prompts.arms), axis=1), axis=1)
        record["other_tasks"] = squares[:, len(cells) : len(cells) + len(others)]
        if has_noise:
            record["other_noise"] = squares[:, -1]
        if in_depth:
            record["sampled"] = sampled
        if ratios:
            record["ratio"], record["shift"] = np.array(ratios, np.float32), np.array(shifts, np.float32)
        return record

    def blank(self, key: Key, error: str | None = None) -> EpisodeRecord:
        """A record with no measurement."""
        place = self._plan.episodes[key].place.removeprefix(str(self._plan.recordings.path)).lstrip("/,: ")
        return {"task": key[0], "episode": key[1], "place": place, "error": error}

    def _in_bank(self, steps: Sequence[Step]) -> bool:
        keys = self._policy.spec.observation_keys
        return bool(self._kept) and any(frame_checksum(obs, keys) in self._kept for _, obs in steps)

    @staticmethod
    def _ratios(policy: AlignablePolicy, steps: Sequence[Step], prompt: str, seed: int) -> list[float]:
        observations = [{**obs, "prompt": prompt} for _, obs in steps]
        noise = [noise_of(policy, seed, step) for step, _ in steps]
        return [float(result.ratio) for result in measure(policy, observations, noise)]
