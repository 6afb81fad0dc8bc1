"""Measures what speaks for and against a prompt meaning a candidate.

Every concept that the candidate lacks is a rival. A word of the candidate is in doubt if some rival fits its place in
the prompt better than it does, and a token of the prompt is in doubt if only a rival accounts for it.
"""

import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Float, Int

from vlajax.interpreter.gloss import Gloss
from vlajax.interpreter.grammar import NOMINAL, Role
from vlajax.interpreter.lexicon import Kind
from vlajax.interpreter.vocabulary import Candidate, Vocabulary

WITH_ROLES = (*NOMINAL, Kind.RELATION)
"""The kinds of word whose role is read."""
_SHARPNESS, _NO_CONTEST = 20, 0.3
_PLAINLY = 0.2  # It costs under 1% of the orders that are found among the examples.


class Probes(NamedTuple):
    """Linear read-outs of the encoder's states. The last row of each is its bias.

    Attributes:
        mood: From a prompt, whether it is a stop order, a negation, or talk.
        role: From a word of a prompt, its `Role`. This tells the cup on the book from the book on the cup.
        switch: From a verb of a prompt, 1 if it opens or turns on, and −1 if it closes or turns off.
        mismatch: From a prompt less a candidate, whether they differ in each way that near misses do.
    """

    mood: Float[np.ndarray, "2*width+1 3"]
    role: Float[np.ndarray, "2*width+1 3"]
    switch: Float[np.ndarray, "2*width+1 1"]
    mismatch: Float[np.ndarray, "2*width+1 way"]


def read_out(probe: Float[np.ndarray, "feature+1 output"], x: Float[np.ndarray, "*row feature"]) -> np.ndarray:
    """Applies one of the probes."""
    return x @ probe[:-1] + probe[-1]


class Evidence(NamedTuple):
    """Figures for each word of the candidate, for each token of the prompt, and for the two as wholes."""

    words: Float[np.ndarray, "word word_feature"]
    tokens: Float[np.ndarray, "token token_feature"]
    whole: Float[np.ndarray, "row feature"]


def _best_of(scores: Float[np.ndarray, "*row concept"], candidate: Candidate) -> Float[np.ndarray, "*row word"]:
    return np.stack([scores[..., means].max(axis=-1) for means in candidate.means], axis=-1)


def aligned_states(gloss: Gloss, candidate: Candidate) -> Float[np.ndarray, "word 2*width"]:
    """For each word of the candidate, the prompt's states at the tokens that look like it."""
    weights = np.exp(_SHARPNESS * _best_of(gloss.likeness, candidate).T)
    return weights / weights.sum(axis=1, keepdims=True) @ np.concatenate(gloss.tokens[1:], axis=1)


def _exchange_gain(read: Float[np.ndarray, "word 3"], roles: Int[np.ndarray, " word"]) -> float:
    """How much better the prompt fits if two of the candidate's phrases trade roles. It is about −2 or 2."""
    means = {role: read[roles == role].mean(axis=0) for role in set(roles)}
    gains = (means[a][b] - means[a][a] + means[b][a] - means[b][b] for a, b in itertools.combinations(means, 2))
    return max(gains, default=-1.0)


def weigh(gloss: Gloss, candidate: Candidate, vocabulary: Vocabulary, probes: Probes) -> Evidence:
    """Gathers the evidence. A change here needs new calibrations, since their networks read it by position."""
    kinds, has = vocabulary.kinds, candidate.means.any(axis=0)
    is_rival = ~(has | candidate.is_neutral)
    views = np.concatenate([gloss.likeness[None], gloss.by_layer])  # [view, token, concept]
    own, spelled = _best_of(views, candidate), _best_of(gloss.spelled, candidate)
    neutral = views[..., candidate.is_neutral].max(axis=2)
    accounted = np.maximum(own.max(axis=2), neutral)
    shortfall = views.max(axis=2, keepdims=True) - own
    gain = (views[0] - accounted[0, :, None]).max(axis=0) * is_rival  # What each rival would add to the best account.
    gain_by_kind = np.array([gain[kinds == kind].max() for kind in Kind])
    gain_in_scene = np.array([gain[vocabulary.is_in_scene & (kinds == kind)].max(initial=0) for kind in Kind])

    tokens, words = np.arange(views.shape[1]), np.arange(len(candidate.kinds))
    rival = np.where(is_rival, views[0], -1).argmax(axis=1)  # For each token.
    rival_fit, rival_spelled = views[:, tokens, rival], gloss.spelled[tokens, rival]
    place = (own[0] - shortfall[0] / 2).argmax(axis=0)  # For each word, its token.
    relatedness = _best_of(vocabulary.relatedness[rival], candidate)  # [token, word]
    replaced = relatedness.argmax(axis=1)  # For each token, the word that its rival would replace.
    in_context = candidate.tokens @ gloss.tokens.swapaxes(1, 2)  # [layer, candidate's token, token]

    # A word that occurs twice, as in "the red block on the blue block", says nothing of roles.
    texts = [word.text for word in candidate.instruction.content]
    is_telling = np.isin(candidate.kinds, WITH_ROLES) & [texts.count(text) == 1 for text in texts]
    roles = read_out(probes.role, aligned := aligned_states(gloss, candidate))
    switch_fit = read_out(probes.switch, aligned)[:, 0] * candidate.switching - np.abs(candidate.switching)
    opposed = (candidate.means @ vocabulary.opposites) & ~has & (is_rival | vocabulary.is_neutral)  # [word, concept]
    opposition = (opposed * (views[0].max(axis=0) - own[0].max(axis=0)[:, None] + _NO_CONTEST)).max(axis=1).clip(0)
    role_fit = (roles[words, candidate.roles] - 1) * is_telling
    clarity = [views[0].max(axis=1).mean(), gloss.spelled.max(axis=1).mean(), gloss.english]

    of_words = [
        *(candidate.kinds == kind for kind in Kind if kind <= Kind.RELATION),
        _best_of(vocabulary.is_translated, candidate),
        spelled.max(axis=0),
        *own.max(axis=1),
        *shortfall.min(axis=1),
        *(candidate.words @ gloss.runs.swapaxes(1, 2)).max(axis=2),
        own[0, place, words] - rival_fit[0, place],
        relatedness[place, words],
        kinds[rival[place]] == candidate.kinds,
        vocabulary.is_in_scene[rival[place]],
        rival_spelled[place],
        gain_by_kind[candidate.kinds],
        gain_in_scene[candidate.kinds],
        role_fit,
        switch_fit,
        opposition,
        (opposed * gloss.spelled.max(axis=0)).max(axis=1),
        (opposed * gain).max(axis=1),
        gloss.english * (1 - spelled.max(axis=0)),
        gloss.english * rival_spelled[place],
        candidate.roles == Role.GOAL,
        candidate.roles == Role.OTHER,
        1 / len(words),
        *clarity,
    ]
    of_tokens = [
        *(kinds[rival] == kind for kind in Kind if kind not in (Kind.CARRY, Kind.FILLER)),
        rival_fit[0],
        own[0].max(axis=1),
        neutral[0],
        *(rival_fit - accounted),
        *in_context.max(axis=1),
        rival_spelled,
        gloss.english * rival_spelled,
        gloss.english * (1 - gloss.spelled[:, ~is_rival].max(axis=1)),
        opposed[:, rival].any(axis=0),
        gloss.spelled[:, ~is_rival].max(axis=1),
        gloss.spelled[:, is_rival].max(axis=1),
        vocabulary.is_in_scene[rival],
        relatedness.max(axis=1),
        own[0].max(axis=0)[replaced],
        spelled.max(axis=0)[replaced],
        rival_fit[0] - own[0, tokens, replaced],
        rival_fit[0] - views[0][:, rival].max(axis=0),
        1 / (rival[:, None] == rival[None, :]).sum(axis=1),
        shortfall[0].min(axis=0)[candidate.kinds <= Kind.VERB].max(initial=0),
        *clarity,
    ]
    stretch = np.log(len(tokens) / in_context.shape[1])
    of_whole = [
        candidate.sentence @ gloss.sentence,
        *in_context.max(axis=1).mean(axis=1),
        *in_context.max(axis=2).mean(axis=1),
        max(stretch, 0),
        max(-stretch, 0),
        _exchange_gain(roles[is_telling], candidate.roles[is_telling]),
        role_fit.min(),
        role_fit.sum(),
        *read_out(probes.mood, gloss.sentence),
        *read_out(probes.mismatch, gloss.sentence - candidate.sentence),
        1 / len(words),
        *clarity,
    ]
    return Evidence(_table(of_words), _table(of_tokens), _table(of_whole)[None])


def names_another_place(gloss: Gloss, candidate: Candidate, vocabulary: Vocabulary) -> bool:
    """Whether the prompt plainly has a position or a relation that the candidate lacks, as "left of" beside "on".

    Nothing of the candidate is then missing, and the network would let that pass.
    """
    accounted = gloss.likeness[:, candidate.means.any(axis=0) | candidate.is_neutral].max(axis=1)
    of_place = gloss.likeness[:, np.isin(vocabulary.kinds, (Kind.POSITION, Kind.RELATION))].max(axis=1)
    return bool(np.any(of_place - accounted > _PLAINLY))


def _table(columns: Sequence[Any]) -> Float[np.ndarray, "*row feature"]:
    return np.stack(np.broadcast_arrays(*columns), axis=-1, dtype=np.float32)
