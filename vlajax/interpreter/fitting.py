"""Calibrates the interpreter for an encoder, on the bundled lexicon and examples."""

import collections
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from vlajax.interpreter import network
from vlajax.interpreter.alterations import near_misses
from vlajax.interpreter.calibration import FOLDS, Calibration, best_of
from vlajax.interpreter.encoder import Encoded, Encoder
from vlajax.interpreter.evidence import WITH_ROLES, Probes, aligned_states, read_out, weigh
from vlajax.interpreter.examples import MOOD_KINDS, NEAR_MISS_KINDS, TASK_KINDS, examples
from vlajax.interpreter.gloss import WordSpace
from vlajax.interpreter.grammar import Role
from vlajax.interpreter.lexicon import concepts, normalised
from vlajax.interpreter.moods import judge_letters, judge_meaning
from vlajax.interpreter.search import Search
from vlajax.interpreter.vocabulary import lexicon_spellings
from vlajax.progress import progress, waiting

NEAR_MISSES_PASSED = 0.05
_EVENLY_MIXED = "negation", "reversal", "object", "place", "stop", "talk"
"""The kinds of near miss that the share is taken of. Each counts alike, however many examples it has."""
_ORDERS_TAKEN_FOR_MOODS, _RIDGE, _ALTERED_EACH = 0.005, 0.5, 3
# How much a choice counts in training, by the kind of its prompt. Acting on a stop order is the worst mistake.
_WEIGHTS = {"task": 1, "paraphrase": 1, "reversal": 3, "negation": 6, "stop": 10}
_USUAL_WEIGHT, _ALTERED_WEIGHT = 2, 0.2
_Sample = tuple[int, np.ndarray, np.ndarray]
"""An example's index, a probe's input, and its target."""


class _Trial(NamedTuple):
    example: int
    choice: network.Choice
    competes: bool  # Not among altered candidates, nor for a prompt that its mood rules out.


class Fitter:
    """Fits a calibration. The threshold is set on scores from probes and networks that never saw their scene."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self._encoded = encoder, dict[str, Encoded]()
        self._known, self._examples = examples()
        fold_of = {scene: index % FOLDS for index, scene in enumerate(self._known)}
        self._folds = np.array([fold_of.get(row.scene, index % FOLDS) for index, row in enumerate(self._examples)])

    def _encode(self, texts: Sequence[str], advance: Callable[[int], None] = lambda count: None) -> list[Encoded]:
        new = [text for text in dict.fromkeys(texts) if text not in self._encoded]
        self._encoded.update(zip(new, self._encoder.encode(new, advance), strict=True))
        return [self._encoded[text] for text in texts]

    @waiting("Calibrating the interpreter")
    def fit(self) -> Calibration:
        """Runs every stage, and shows its progress."""
        space = self._word_space()
        searches = {scene: Search(known, space, self._encode, self._encoder) for scene, known in self._known.items()}
        texts = [searches[row.scene].cleaned(row.text) if row.scene else normalised(row.text) for row in self._examples]
        prompts = self._encode(texts)
        sentences = np.array([space.sentence(prompt) for prompt in prompts])
        probes = self._probes(searches, prompts, sentences)
        moods = np.array([read_out(probes[fold].mood, x) for fold, x in zip(self._folds, sentences, strict=True)])
        is_order = np.array([row.kind in (*TASK_KINDS, "order") for row in self._examples])
        most_mood = float(np.quantile(moods[is_order].sum(axis=1), 1 - _ORDERS_TAKEN_FOR_MOODS))
        trials = self._trials(searches, prompts, probes, most_mood)
        networks = self._networks(trials)
        mean_probes = Probes(*(np.mean(part, axis=0) for part in zip(*probes, strict=True)))
        return Calibration(space, mean_probes, networks, *map(np.array, (most_mood, *self._offset(trials, networks))))

    def _word_space(self) -> WordSpace:
        names = [(*concept.english, *concept.foreign) for concept in concepts()]
        sentences = [normalised(row.text) for row in self._examples]
        texts = list(dict.fromkeys([*(name for group in names for name in group), *sentences]))
        with progress("Encoding the lexicon and the examples", len(texts)) as advance:
            self._encode(texts, advance)
        spelled = [(text, lexicon_spellings().find(text.pieces)) for text in self._encode(sentences[::3])]
        return WordSpace.fit([self._encode(group) for group in names], spelled)

    def _probes(
        self, searches: dict[str, Search], prompts: Sequence[Encoded], sentences: Float[np.ndarray, "example width"]
    ) -> list[Probes]:
        """For each fold, the probes that the other folds give."""
        samples: dict[str, list[_Sample]] = collections.defaultdict(list)
        for index, row in enumerate(self._examples):
            samples["mood"].append((index, sentences[index], np.equal(MOOD_KINDS, row.kind)))
            if not row.instruction:
                continue
            candidate = searches[row.scene].known[row.instruction]
            difference = sentences[index] - candidate.sentence
            samples["mismatch"].append((index, difference, np.equal(NEAR_MISS_KINDS, row.kind)))
            if row.kind in TASK_KINDS:
                states = aligned_states(searches[row.scene].vocabulary.gloss(prompts[index]), candidate)
                for word in np.flatnonzero(np.isin(candidate.kinds, WITH_ROLES)):
                    samples["role"].append((index, states[word], np.equal(list(Role), candidate.roles[word])))
                for word in np.flatnonzero(candidate.switching):
                    samples["switch"].append((index, states[word], candidate.switching[[word]]))
        return [Probes(*(self._ridge(samples[name], fold) for name in Probes._fields)) for fold in range(FOLDS)]

    def _ridge(self, samples: Sequence[_Sample], fold: int) -> Float[np.ndarray, "feature+1 output"]:
        seen = (sample[1:] for sample in samples if self._folds[sample[0]] != fold)
        x, y = (np.array(values, np.float32) for values in zip(*seen, strict=True))
        centred = x - x.mean(axis=0)
        gram = centred.T @ centred
        slope = np.linalg.solve(gram + _RIDGE * gram.diagonal().mean() * np.eye(len(gram)), centred.T @ y)
        return np.vstack([slope, y.mean(axis=0) - x.mean(axis=0) @ slope]).astype(np.float32)

    def _trials(
        self, searches: dict[str, Search], prompts: Sequence[Encoded], probes: Sequence[Probes], most_mood: float
    ) -> list[_Trial]:
        """Offers each example its nearest known instructions, and a task order also a few altered ones alone."""
        rng, trials = random.Random(0), []
        in_scenes = [(index, row) for index, row in enumerate(self._examples) if row.scene]
        with progress("Weighing the examples", len(in_scenes)) as advance:
            altered = {
                (scene, text): search.candidates(near_misses(known.instruction, search.vocabulary, rng), self._encode)
                for scene, search in searches.items()
                for text, known in search.known.items()
            }
            for index, row in in_scenes:
                search, own_probes = searches[row.scene], probes[self._folds[index]]
                gloss, vocabulary = search.vocabulary.gloss(prompts[index]), search.vocabulary
                moods = read_out(own_probes.mood, gloss.sentence)
                is_order = not (judge_letters(row.text) or judge_meaning(moods, most_mood, gloss, vocabulary))
                nearest = search.nearest_known(gloss)
                texts = [candidate.instruction.text for candidate in nearest]
                right = texts.index(row.instruction) if row.kind in TASK_KINDS and row.instruction in texts else None
                evidence = [weigh(gloss, candidate, vocabulary, own_probes) for candidate in nearest]
                choice = network.Choice(evidence, right, _WEIGHTS.get(row.kind, _USUAL_WEIGHT))
                trials.append(_Trial(index, choice, competes=is_order))
                if row.kind in TASK_KINDS:
                    wrong = rng.sample(altered[row.scene, row.instruction], _ALTERED_EACH)
                    evidence = [weigh(gloss, candidate, vocabulary, own_probes) for candidate in wrong]
                    trials.append(_Trial(index, network.Choice(evidence, None, _ALTERED_WEIGHT), competes=False))
                advance(1)
        return trials

    def _networks(self, trials: Sequence[_Trial]) -> tuple[network.Network, ...]:
        networks = []
        with progress("Training the networks", FOLDS) as advance:
            for fold in range(FOLDS):
                seen = [trial.choice for trial in trials if self._folds[trial.example] != fold]
                networks.append(network.train(seen, seed=fold))
                advance(1)
        return tuple(networks)

    def _offset(self, trials: Sequence[_Trial], networks: Sequence[network.Network]) -> tuple[float, float]:
        """What to add to the log odds so that few near misses pass, and the share of task orders then found."""
        leads, is_right = np.full(len(self._examples), -np.inf), np.zeros(len(self._examples), bool)
        for index, choice, _ in filter(lambda trial: trial.competes, trials):
            best, leads[index] = best_of(np.array(list(map(networks[self._folds[index]].log_odds, choice.evidence))))
            is_right[index] = best == choice.right
        kinds = np.array([row.kind if row.scene else "" for row in self._examples])
        counts = collections.Counter(kinds)
        shares = np.array([(kind in _EVENLY_MIXED) / counts[kind] for kind in kinds])
        order = np.argsort(-leads)
        least = leads[order[np.searchsorted(np.cumsum(shares[order]), NEAR_MISSES_PASSED * shares.sum())]]
        return -least, (is_right & (leads > least))[np.isin(kinds, TASK_KINDS)].mean()
