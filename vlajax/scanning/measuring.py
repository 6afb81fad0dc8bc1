"""Measures one recorded episode, a few frames at a time."""

import collections
import hashlib
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, cast

import numpy as np
from jaxtyping import Float

from vlajax.errors import VlajaxError
from vlajax.interventions.contrast import other_instructions
from vlajax.interventions.sensitivity import measure
from vlajax.interventions.wrapped import unwrap
from vlajax.languages.controls import written_in
from vlajax.methods.arms import Arm
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.stateful import is_stateful
from vlajax.scanning.asking import Asker, Question, Reply, Step, noise_of
from vlajax.scanning.banks import frame_checksum, kept_frames
from vlajax.scanning.planning import ScanPlan
from vlajax.scanning.records import EpisodeRecord, Key, Outcome
from vlajax.scanning.units import normalised_unit
from vlajax.store.digests import digest

OTHERS_PER_EPISODE = 2
MOST_SAMPLED_STEPS = 256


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


class _Tally:
    """Gathers what is kept of each question's replies, which is a few numbers for each step."""

    def __init__(self, questions: int) -> None:
        self.size: int | None = None
        self.refused = np.zeros(questions, bool)
        self.fields: list[dict[str, Any]] = [{} for _ in range(questions)]
        self.gates: list[list[bool]] = [[] for _ in range(questions)]
        self._squares: list[Float[np.ndarray, "step question size"]] = []
        self._english: list[Float[np.ndarray, "step 2 size"]] = []

    def add(self, steps: int, replies: Sequence[Sequence[Reply] | None], name: str) -> None:
        sizes = {own[0].actions.shape[-1] for own in replies if own} | ({self.size} if self.size else set())
        if len(sizes) > 1:
            raise VlajaxError(f"{name} gave actions of {sorted(sizes)} values. They must all be of one size.")
        self.size = next(iter(sizes), 0)
        squares, english = np.full((steps, len(replies), self.size), np.nan), np.full((steps, 2, self.size), np.nan)
        for index, own in enumerate(replies):
            if own is None:
                self.refused[index] = True
                continue
            self.fields[index] = self.fields[index] or dict(own[0].fields)
            self.gates[index] += [bool(reply.fields["gate"]) for reply in own if "gate" in reply.fields]
            if own[0].english is not None:
                squares[:, index] = np.mean([(reply.actions - reply.english) ** 2 for reply in own], axis=1)
        if replies[0]:
            english[:] = [(reply.actions.mean(axis=0), reply.actions.var(axis=0)) for reply in replies[0]]
        self._squares.append(squares.astype(np.float32))
        self._english.append(english)

    def arrays(self) -> tuple[Float[np.ndarray, "step question size"], Float[np.ndarray, "step 2 size"]]:
        """A prompt that was refused at any step has no figure for the episode."""
        squares, english = (
            np.concatenate(
                [
                    part if part.size else np.full((*part.shape[:2], self.size or 0), np.nan, part.dtype)
                    for part in parts
                ]
            )
            for parts in (self._squares, self._english)
        )
        squares[:, self.refused] = np.nan
        return squares, np.full_like(english, np.nan) if self.refused[0] else english

    def outcome(self, index: int, instruction: str) -> Outcome:
        fields, refused = self.fields[index], bool(self.refused[index])
        understood = False if refused else fields.get("understood")
        return {
            "instruction": instruction,
            "told": None if refused or fields["told"] is None else str(fields["told"]),
            "understood": None if understood is None else bool(understood),
            "refused": refused,
            "gate_rate": float(np.mean(self.gates[index])) if self.gates[index] else None,
        }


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
        self._unit: Float[np.ndarray, " size"] | None = None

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
        (task, episode), cells = key, []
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
        asker, tally = Asker([cell.question() for cell in cells], seed), _Tally(len(cells))
        for steps in self._batches(key):
            tally.add(len(steps), asker.ask(steps), self._policy.spec.name)
        return tally.gates

    def record(self, key: Key) -> EpisodeRecord:
        """Measures an episode, or raises `UnreadableError`."""
        plan, policy, (task, episode) = self._plan, self._policy, key
        english = plan.recordings.tasks[task].english
        seed = digest("scan", self._seed, english, episode)
        cells = self._cells(key, seed)
        others = all_others = other_instructions(english, plan.others, seed=self._seed)
        in_depth = episode < plan.options.sensitivity_episodes and task in plan.sensitivity_tasks
        if not in_depth and len(others) > OTHERS_PER_EPISODE:
            first = digest("others", self._seed, english) + episode * OTHERS_PER_EPISODE
            others = tuple(others[(first + turn) % len(others)] for turn in range(OTHERS_PER_EPISODE))
        questions = [*(cell.question() for cell in cells), *(Question(policy, text) for text in others)]
        if has_noise := policy.spec.noise_shape is not None or is_stateful(policy):
            questions.append(questions[0]._replace(draw=1))

        asker, tally = Asker(questions, seed, len(all_others) - len(others)), _Tally(len(questions))
        sampled = math.ceil(plan.episodes[key].frames / (plan.stride * MOST_SAMPLED_STEPS))
        checksum, in_bank, ratios, shifts = hashlib.sha256(), False, list[float](), list[Any]()
        for steps in self._batches(key):
            replies = asker.ask(steps)
            with np.errstate(invalid="ignore", over="ignore"):  # Actions that are not finite are counted later.
                tally.add(len(steps), replies, policy.spec.name)
            self._note_frames(checksum, steps)
            in_bank = in_bank or self._in_bank(steps)
            if in_depth and isinstance(policy, AlignablePolicy):
                kept = [row for row, (step, _) in enumerate(steps) if step % sampled == 0]
                ratios += self._ratios(policy, [steps[row] for row in kept], questions[0].prompt, seed)
                shifts += [[own and own[row].shift for own in replies[: len(self._languages)]] for row in kept]

        squares, moments = tally.arrays()
        outcomes = [tally.outcome(index, question.prompt) for index, question in enumerate(questions[: len(cells)])]
        shape = len(plan.prompts.arms), len(self._languages)
        record: EpisodeRecord = {
            **self.blank(key),
            "frames": checksum.hexdigest()[:32],
            "in_bank": in_bank,
            "outcomes": [outcomes[first : first + shape[1]] for first in range(0, len(cells), shape[1])],
            "english": moments,
            "squares": squares[:, : len(cells)].reshape(len(squares), *shape, squares.shape[-1]),
            "other_tasks": squares[:, len(cells) : len(cells) + len(others)],
        }
        if has_noise:
            record["other_noise"] = squares[:, -1]
        if isinstance(base := unwrap(policy)[-1], AlignablePolicy):
            record["unit"] = self._normalised_unit(base, steps[0], english)
        if in_depth:
            record["sampled"] = sampled
        if ratios and all(shift is not None for step in shifts for shift in step):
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
        observations, noise = (
            [{**obs, "prompt": prompt} for _, obs in steps],
            [noise_of(policy, seed, step) for step, _ in steps],
        )
        return [float(result.ratio) for result in measure(policy, observations, noise)]

    def _normalised_unit(self, policy: AlignablePolicy, step: Step, prompt: str) -> Float[np.ndarray, " size"]:
        if self._unit is None:
            self._unit = normalised_unit(policy, {**step[1], "prompt": prompt})
        return cast(np.ndarray, self._unit)
