"""One compiled pass that answers many prompts for each frame, and encodes the frame's images once for all of them.

A frame is prepared for each of its prompts. The inputs that come out equal, such as the images, enter the program once,
and `embed` is mapped over the others alone. Prompts that are padded to different lengths each need a map of their own,
but the maps read the same images, so the compiler merges the work on them. `act` then takes the queries in turn, and
an accelerator gets its batch from the frames.
"""

import collections
import functools
import operator
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int

from vlajax.interventions.intervened import Intervention, act_under
from vlajax.interventions.states import EveryLayer
from vlajax.policies.alignable import AlignablePolicy, Tokens, launch_rows, within_memory
from vlajax.policies.base import Observation
from vlajax.stats.padding import bucket

# Interventions share a part of the program unless they differ in an array of this size, which is too large to stack.
_LARGE_ARRAY = 2**20
_UNUSED = -1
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
    asked = _Queries(queries, spare)

    def with_at_most(size: int) -> list[list[Answer]]:
        parts = (frames[first : first + size] for first in range(0, len(frames), size))
        return [answers for part in parts for answers in _answer(policy, part, asked)]

    cure = "Give fewer languages or methods, or use a smaller bank (--max-gib)."
    return within_memory(policy, "frames", bucket(len(frames), 1, 2), with_at_most, cure)


def _grouped(keys: Iterable[Hashable]) -> dict[Any, list[int]]:
    """The positions of each distinct key."""
    groups = collections.defaultdict(list)
    for position, key in enumerate(keys):
        groups[key].append(position)
    return groups


def _parted(trees: Sequence[Any], same: Callable[[Any, Any], bool]) -> tuple[Any, list[Any]]:
    """Gives the leaves that all the trees share, and each tree's others. None stands for a leaf of the other part."""
    leaves, structures = zip(*map(jax.tree.flatten, trees), strict=True)
    if len(set(structures)) > 1:
        return None, list(trees)
    shared = [all(same(first, leaf) for leaf in others) for first, *others in zip(*leaves, strict=True)]

    def part(row: Sequence[Any], wanted: bool) -> Any:
        return structures[0].unflatten(
            [leaf if is_shared == wanted else None for leaf, is_shared in zip(row, shared, strict=True)]
        )

    return part(leaves[0], True), [part(row, False) for row in leaves]


def _joined(shared: Any, own: Any) -> Any:
    return jax.tree.map(
        lambda one, other: other if one is None else one, shared, own, is_leaf=lambda leaf: leaf is None
    )


def _form(tree: Any) -> tuple[Any, ...]:
    """What two trees must have in common to be stacked."""
    leaves, structure = jax.tree.flatten(tree)
    return structure, tuple((np.shape(leaf), str(getattr(leaf, "dtype", type(leaf)))) for leaf in leaves)


class _Queries:
    """The queries, sorted by their prompt and by the kind of their interventions.

    Interventions are of one kind if they differ only in the values of small arrays, as one method's do by language.
    """

    def __init__(self, queries: Sequence[Query], spare: int) -> None:
        self.prompts = list(dict.fromkeys(query.prompt for query in queries))
        self.prompt_room, self._room = (bucket(len(each) + spare, 4, 2) for each in (self.prompts, queries))
        stacks = {tuple(map(id, query.interventions)): query.interventions for query in queries}
        names, variants = list(stacks), list(stacks.values())
        kinds = _grouped(
            (_form(variant), *(id(leaf) for leaf in jax.tree.leaves(variant) if np.size(leaf) >= _LARGE_ARRAY))
            for variant in variants
        ).values()
        self.kinds = [_parted([variants[index] for index in kind], operator.is_) for kind in kinds]
        places = {names[index]: (k, v) for k, kind in enumerate(kinds) for v, index in enumerate(kind)}
        self._rows = [
            (self.prompts.index(query.prompt), query.draw, *places[tuple(map(id, query.interventions))])
            for query in queries
        ]

    def schedule(
        self, lengths: Sequence[Sequence[int]]
    ) -> tuple[Int[np.ndarray, "length kind turn 3"], list[tuple[int, int, int, int]]]:
        """Lays the queries out, given the prompts of each padded length.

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
        return turns, places


class _Prepared:
    """A frame's inputs for each prompt, with those that are equal kept once."""

    def __init__(self, policy: AlignablePolicy, obs: Observation, asked: _Queries) -> None:
        inputs = [policy.prepare({**obs, "prompt": prompt}) for prompt in asked.prompts]
        shared, own = _parted(inputs, lambda first, other: first is other or np.array_equal(first, other))
        self.inputs = [_joined(shared, tree) for tree in own]
        first, *others = _grouped(map(_form, own)).items()
        # The first query's length comes first, since the others' shifts are measured from it.
        self.lengths = tuple(tuple(group) for _, group in (first, *sorted(others, key=lambda item: item[0][1])))
        filled = ([own[prompt] for prompt in (*group, *group[-1:] * asked.prompt_room)] for group in self.lengths)
        stacks = [jax.tree.map(lambda *leaves: np.stack(leaves), *trees[: asked.prompt_room]) for trees in filled]
        self.row = shared, stacks, np.arange(asked.prompt_room, dtype=np.int32)


def _answer(policy: AlignablePolicy, frames: Sequence[Frame], asked: _Queries) -> list[list[Answer]]:
    prepared = [_Prepared(policy, obs, asked) for obs, _ in frames]
    answers: list[list[Answer]] = [[] for _ in frames]
    # The padding may depend on the frame too, where the state is written into the prompt.
    for lengths, members in _grouped(frame.lengths for frame in prepared).items():
        turns, places = asked.schedule(lengths)
        rows, noise = [prepared[index].row for index in members], [frames[index][1] for index in members]
        results = launch_rows(frame_pass, policy, (turns, asked.kinds), rows, noise).result()
        for index, result in zip(members, results, strict=True):
            for prompt, length, kind, turn in places:
                normalised, shift, gate = (array[turn] for array in result[length][kind])
                actions = policy.finish(prepared[index].inputs[prompt], normalised)
                answers[index].append(Answer(actions, normalised, shift, None if gate == _UNUSED else bool(gate)))
    return answers


def frame_pass(
    policy: AlignablePolicy,
    params: Any,
    row: tuple[Any, Sequence[Any], Int[Array, " prompt"]],
    noise: Float[Array, "draw ..."],
    turns: Int[Array, "length kind turn 3"],
    kinds: Sequence[tuple[Any, Sequence[Any]]],
) -> list[list[tuple[Array, Array, Array]]]:
    """The pure function for one frame. For each length and kind, it gives each turn's chunk, shift and gate."""
    shared, stacks, slots = row
    embed = jax.vmap(lambda own: policy.embed(params, _joined(shared, own)), axis_size=len(slots))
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
) -> tuple[Array, Array, Array]:
    own_tokens, own_noise, own = (
        jax.tree.map(operator.itemgetter(turn[column]), tree) for column, tree in enumerate((tokens, noise, stacked))
    )
    actions, notes, hidden = act_under(policy, params, own_tokens, own_noise, _joined(common, own), EveryLayer(policy))
    return actions, hidden, jnp.asarray(notes.get("gate", _UNUSED), jnp.int8)


def _in_turn(
    act: Callable[[Array], Any], turns: Int[Array, "turn 3"], first_hidden: Array, *, starts: bool
) -> tuple[Array, tuple[Array, Array, Array]]:
    """The loop skips its unused turns, since one whose length depends on data is not safe in every JAX's cache."""
    act = jax.jit(act)  # It is then traced once, for its shapes and for the loop.
    chunk = jax.eval_shape(act, turns[0])[0]

    def used(first: Array, turn: Array, index: Array) -> tuple[Array, tuple[Array, Array, Array]]:
        actions, hidden, gate = act(turn)
        if starts:
            first = jnp.where(index == 0, hidden, first)
        size = jnp.maximum(jnp.linalg.norm(first, axis=(1, 2)), jnp.finfo(jnp.float32).tiny)
        return first, (actions, jnp.linalg.norm(hidden - first, axis=(1, 2)) / size, gate)

    def unused(first: Array, turn: Array, index: Array) -> tuple[Array, tuple[Array, Array, Array]]:
        return first, (jnp.zeros_like(chunk), jnp.zeros(len(first), jnp.float32), jnp.int8(_UNUSED))

    def step(first: Array, numbered: tuple[Array, Array]) -> Any:
        return jax.lax.cond(numbered[0][0] == _UNUSED, unused, used, first, *numbered)

    return jax.lax.scan(step, first_hidden, (turns, jnp.arange(len(turns))))
