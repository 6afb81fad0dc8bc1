"""One compiled pass that answers many prompts for each frame, and encodes the frame's images once for all of them.

A frame is prepared for each of its prompts. The inputs that come out equal, such as the images, enter the program once,
and `embed` is mapped over the others alone. Prompts that are padded to different lengths each need a map of their own,
but the maps read the same images, so the compiler merges the work on them. `act` then takes the queries in turn. An
accelerator gets its batch from the frames, and where those are few, it takes several turns abreast.
"""

import collections
import functools
import itertools
import math
import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from vlajax.devices.batching import is_batching
from vlajax.devices.rows import copies_of
from vlajax.interventions.intervened import Intervention, Notes, act_under
from vlajax.interventions.stacking import can_share, form_of, grouped, joined, parted, stacked_to
from vlajax.interventions.states import EveryLayer
from vlajax.policies.alignable import AlignablePolicy, Tokens, launch_rows, within_memory
from vlajax.policies.base import Noise, Observation
from vlajax.stats.padding import bucket

# Interventions share a part of the program unless they differ in an array of this size, which is too large to stack.
_LARGE_ARRAY = 2**20
_UNUSED = -1
_FULL_BATCH = 16
Interventions = tuple[Intervention, ...]
Frame = tuple[Observation, Float[np.ndarray, "draw ..."]]
"""An observation, whose own prompt is not read, and one or more draws of the policy's noise."""


class Query(NamedTuple):
    """What is asked of every frame: a prompt, the index of a draw of noise, and any changes to the hidden states."""

    prompt: str
    draw: int = 0
    interventions: Interventions = ()


class Answer(NamedTuple):
    """What a policy gives for one query of one frame.

    Attributes:
        actions: The chunk, ready for the robot.
        normalised: The chunk before `finish`.
        shift: ‖h − h₀‖ / ‖h₀‖ over the action tokens after each layer, where h₀ is that of the frame's first query.
        gate: Whether an intervention's gate opened, or None if there is no gate.
    """

    actions: Float[np.ndarray, "chunk size"]
    normalised: Float[np.ndarray, "chunk real"]
    shift: Float[np.ndarray, " layer"]
    gate: bool | None


def answer_frames(
    policy: AlignablePolicy, frames: Sequence[Frame], queries: Sequence[Query], *, spare: int = 0
) -> list[list[Answer]]:
    """Answers every query for every frame, with as many frames at once as fit on the devices.

    Args:
        policy: A policy under no intervention.
        frames: The observations and their noise.
        queries: What is asked of each.
        spare: How many more queries the program has room for, so that a later call that has them compiles nothing.
    """
    asked, copies = _Queries(queries, spare), copies_of(policy.params)
    least = _FULL_BATCH * copies if is_batching() else 1

    def with_at_most(size: int) -> list[list[Answer]]:
        parts = (frames[first : first + size] for first in range(0, len(frames), size))
        batch = min(size, least)
        return [
            answers
            for part in parts
            for answers in _answer(policy, part, asked, max(batch // bucket(len(part), copies, 2), 1))
        ]

    cure = "Give fewer languages or methods, or use a smaller bank (--max-gib)."
    return within_memory(policy, "frames", bucket(len(frames), least, 2), with_at_most, cure)


def answer_steps(
    policy: AlignablePolicy, observations: Sequence[Observation], noise: Sequence[Noise], prompts: Sequence[str]
) -> Iterator[list[Answer]]:
    """Answers each step under its own prompt and then under each of `prompts`, all at the step's noise."""
    frames = ((obs, np.asarray(step_noise)[None]) for obs, step_noise in zip(observations, noise, strict=True))
    for own_prompt, alike in itertools.groupby(frames, lambda frame: frame[0]["prompt"]):
        while batch := list(itertools.islice(alike, _FULL_BATCH * copies_of(policy.params))):
            yield from answer_frames(policy, batch, [Query(text) for text in (own_prompt, *prompts)])


class _Queries:
    """The queries, sorted by their prompt and by the kind of their interventions.

    Interventions are of one kind if they differ only in the values of small arrays, as one method's do by language.
    """

    def __init__(self, queries: Sequence[Query], spare: int) -> None:
        self.prompts = list(dict.fromkeys(query.prompt for query in queries))
        self.prompt_room, self._room = (bucket(len(each) + spare, 4, 2) for each in (self.prompts, queries))
        stacks = {tuple(map(id, query.interventions)): query.interventions for query in queries}
        names, variants = list(stacks), list(stacks.values())
        kinds = grouped(
            (form_of(variant), *(id(leaf) for leaf in jax.tree.leaves(variant) if np.size(leaf) >= _LARGE_ARRAY))
            for variant in variants
        ).values()
        self.kinds = [parted([variants[index] for index in kind], operator.is_) for kind in kinds]
        places = {names[index]: (k, v) for k, kind in enumerate(kinds) for v, index in enumerate(kind)}
        self._rows = [
            (self.prompts.index(query.prompt), query.draw, *places[tuple(map(id, query.interventions))])
            for query in queries
        ]

    def schedule(
        self, lengths: Sequence[Sequence[int]], abreast: int = 1
    ) -> tuple[Int[np.ndarray, "length kind round abreast 3"], list[tuple[int, int, int, int]]]:
        """Lays the queries out, given the prompts of each padded length and how many turns a round may take.

        Returns:
            For each turn of the program, the index of its prompt, its noise and its interventions. And for each query,
            its prompt, and the length, kind and turn at which it is answered.
        """
        turns = np.full((len(lengths), len(self.kinds), self._room, 3), _UNUSED, np.int32)
        slots = {prompt: (length, slot) for length, group in enumerate(lengths) for slot, prompt in enumerate(group)}
        taken, places = collections.Counter[tuple[int, int]](), []
        for prompt, draw, kind, variant in self._rows:
            length, slot = slots[prompt]
            turns[length, kind, taken[length, kind]] = slot, draw, variant
            places.append((prompt, length, kind, taken[length, kind]))
            taken[length, kind] += 1
        return turns.reshape(*turns.shape[:2], -1, math.gcd(abreast, self._room), 3), places


class _Prepared:
    """A frame's inputs for each prompt, with those that are equal kept once."""

    def __init__(self, policy: AlignablePolicy, obs: Observation, asked: _Queries) -> None:
        inputs = [policy.prepare({**obs, "prompt": prompt}) for prompt in asked.prompts]
        shared, own = parted(inputs, can_share)
        self.inputs = [joined(shared, tree) for tree in own]
        first, *others = grouped(map(form_of, own)).items()
        # The first query's length comes first, since the others' shifts are measured from it.
        self.lengths = tuple(tuple(group) for _, group in (first, *sorted(others, key=lambda item: item[0][1])))
        stacks = [stacked_to(asked.prompt_room, [own[prompt] for prompt in group]) for group in self.lengths]
        self.row = shared, stacks, np.arange(asked.prompt_room, dtype=np.int32)


def _answer(policy: AlignablePolicy, frames: Sequence[Frame], asked: _Queries, abreast: int) -> list[list[Answer]]:
    prepared = [_Prepared(policy, obs, asked) for obs, _ in frames]
    answers: list[list[Answer]] = [[] for _ in frames]
    # The padding may depend on the frame too, where the state is written into the prompt.
    for lengths, members in grouped(frame.lengths for frame in prepared).items():
        turns, places = asked.schedule(lengths, abreast)
        rows, noise = [prepared[index].row for index in members], [frames[index][1] for index in members]
        results = launch_rows(frame_pass, policy, (turns, asked.kinds), rows, noise).result()
        for index, result in zip(members, results, strict=True):
            for prompt, length, kind, turn in places:
                normalised, shift, notes = jax.tree.map(operator.itemgetter(turn), result[length][kind])
                actions = policy.finish(prepared[index].inputs[prompt], normalised)
                gate = bool(notes["gate"]) if "gate" in notes else None
                answers[index].append(Answer(actions, normalised, shift, gate))
    return answers


def frame_pass(
    policy: AlignablePolicy,
    params: Any,
    row: tuple[Any, Sequence[Any], Int[Array, " prompt"]],
    noise: Float[Array, "draw ..."],
    turns: Int[Array, "length kind round abreast 3"],
    kinds: Sequence[tuple[Any, Sequence[Any]]],
) -> list[list[tuple[Array, Array, Notes]]]:
    """The pure function for one frame. For each length and kind, it gives each turn's chunk, shift and notes."""
    shared, stacks, slots = row
    embed = jax.vmap(lambda own: policy.embed(params, joined(shared, own)), axis_size=len(slots))
    first_hidden, results = EveryLayer(policy).memory, []
    for length, stack in enumerate(stacks):
        tokens, by_kind = embed(stack), []
        for kind, (common, variants) in enumerate(kinds):
            stacked = jax.tree.map(lambda *leaves: jnp.stack(leaves), *variants)
            act = functools.partial(_act, policy, params, tokens, noise, common, stacked)
            first_hidden, outputs = _in_turn(act, turns[length, kind], first_hidden, starts=length == kind == 0)
            by_kind.append(outputs)
        results.append(by_kind)
    return results


def _act(
    policy: AlignablePolicy, params: Any, tokens: Tokens, noise: Array, common: Any, stacked: Any, turn: Array
) -> tuple[Array, Array, Notes]:
    own_tokens, own_noise, own = (
        jax.tree.map(operator.itemgetter(turn[column]), tree) for column, tree in enumerate((tokens, noise, stacked))
    )
    actions, notes, hidden = act_under(policy, params, own_tokens, own_noise, joined(common, own), EveryLayer(policy))
    return actions, hidden, {"gate": notes["gate"]} if "gate" in notes else {}


def _in_turn(
    act: Callable[[Array], Any], turns: Int[Array, "round abreast 3"], first_hidden: Array, *, starts: bool
) -> tuple[Array, tuple[Array, Array, Notes]]:
    """The loop skips its unused rounds, since one whose length depends on data is not safe in every JAX's cache."""

    @jax.jit  # It is then traced once, for its shapes and for the loop.
    def used(first: Array, abreast: Array, index: Array) -> tuple[Array, tuple[Array, Array, Notes]]:
        alone = len(abreast) == 1
        outputs = jax.tree.map(operator.itemgetter(None), act(abreast[0])) if alone else jax.vmap(act)(abreast)
        actions, hidden, notes = outputs
        if starts:
            first = jnp.where(index == 0, hidden[0], first)
        size = jnp.maximum(jnp.linalg.norm(first, axis=(1, 2)), jnp.finfo(jnp.float32).tiny)
        return first, (actions, jnp.linalg.norm(hidden - first[None], axis=(2, 3)) / size[None], notes)

    def step(first: Array, numbered: tuple[Array, Array]) -> Any:
        nothing = jax.tree.map(jnp.zeros_like, jax.eval_shape(used, first, *numbered)[1])
        return jax.lax.cond(numbered[0][0, 0] == _UNUSED, lambda *_: (first, nothing), used, first, *numbered)

    first_hidden, outputs = jax.lax.scan(step, first_hidden, (turns, jnp.arange(len(turns))))
    return first_hidden, jax.tree.map(lambda output: jax.lax.collapse(output, 0, 2), outputs)
