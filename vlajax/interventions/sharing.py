"""Lets the rows of different languages, methods and settings share a batch.

A method's policy is taken apart into a rewriting of the prompt, which the host does, a base policy, and a last
intervention. Rows of one base then run together in its `Mixture`.
"""

import abc
import collections
import functools
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeGuard

import jax

from vlajax.devices.pending import Pending
from vlajax.interventions.intervened import IntervenedPolicy
from vlajax.interventions.mixture import Mixture, Variant, shared_pass
from vlajax.interventions.sites import alignable
from vlajax.interventions.wrapped import WrappedPolicy, rewrites_only, rewritten
from vlajax.policies.alignable import AlignablePolicy, launch_rows
from vlajax.policies.base import Answers, Noise, Observation, Policy, inherits, launch


def is_stock(policy: Policy) -> TypeGuard[AlignablePolicy]:
    """Whether a policy answers by its four functions, so that a shared pass gives what it would."""
    return any(inherits(policy, kind, "infer_batch", "_launch_batch") for kind in (AlignablePolicy, IntervenedPolicy))


def _can_be_mixed(policy: Policy) -> TypeGuard[IntervenedPolicy]:
    return isinstance(policy, IntervenedPolicy) and is_stock(policy.base) and is_stock(policy)


def _acting(policy: Policy) -> Iterator[Policy]:
    """The policies that may answer for one, after any rewriting and switching."""
    if rewrites_only(policy):
        yield from _acting(policy.base)
    elif isinstance(policy, SwitchingPolicy):
        yield from (acting for choice in policy.choices for acting in _acting(choice))
    else:
        yield policy


class Row(NamedTuple):
    """A policy and a prompt, taken apart.

    Attributes:
        base: The policy that acts.
        variant: The row's place in the base's mixture, or None if the base has none.
        prompt: The prompt that the base reads.
        fields: What the rewriting of the prompt adds to each answer.
    """

    base: Policy
    variant: Variant | None
    prompt: str
    fields: dict[str, Any]


class Sharing:
    """Says which policies can share a batch, and starts such batches.

    Args:
        policies: Examples of those that rows will have. An intervention of another kind than theirs runs apart.

    Attributes:
        mixtures: By the `id` of each base policy whose rows have interventions.
    """

    def __init__(self, policies: Iterable[Policy] = ()) -> None:
        examples = collections.defaultdict(list)
        for policy in filter(_can_be_mixed, (acting for given in policies for acting in _acting(given))):
            examples[id(policy.base)].append(policy)
        mixtures = (
            Mixture(alignable(alike[0].base), [policy.interventions[-1] for policy in alike])
            for alike in examples.values()
        )
        self.mixtures = {id(mixture.base): mixture for mixture in mixtures if mixture.interventions.kinds}

    def _parts(self, policy: Policy) -> tuple[Policy, Variant | None]:
        if mixture := self.mixtures.get(id(policy)):
            return policy, mixture.unchanged
        mixture = self.mixtures.get(id(getattr(policy, "base", None)))
        if mixture and _can_be_mixed(policy) and (variant := mixture.variant(policy.interventions[-1])):
            return policy.base, variant
        return policy, None

    def group(self, policy: Policy) -> Hashable:
        """Rows can share a batch if their policies have the same group."""
        return id(self._parts(next(_acting(policy)))[0])

    def row(self, policy: Policy, prompt: str) -> Row:
        """Takes a policy apart. A prompt that is refused raises `NotUnderstoodError`."""
        acting, prompt, fields = rewritten(policy, prompt)
        return Row(*self._parts(acting), prompt, fields)

    def launch(
        self, policies: Sequence[Policy], observations: Sequence[Observation], noise: Sequence[Noise]
    ) -> Answers:
        """Starts a batch in which each row has its own policy."""
        rows = list(map(self._row_at_step, policies, observations, noise))
        by_base = collections.defaultdict(list)
        for index, row in enumerate(rows):
            by_base[id(row.base)].append(index)
        seen = [{**obs, "prompt": row.prompt} for obs, row in zip(observations, rows, strict=True)]
        parts = [
            self._launch([rows[i] for i in part], [seen[i] for i in part], [noise[i] for i in part])
            for part in by_base.values()
        ]

        def merge() -> list[dict[str, Any]]:
            answers: dict[int, dict[str, Any]] = {}
            for indices, part in zip(by_base.values(), parts, strict=True):
                answers.update(zip(indices, part.result(), strict=True))
            return [answers[i] | row.fields if row.fields else answers[i] for i, row in enumerate(rows)]

        return Pending(merge, [array for part in parts for array in part.arrays])

    def _row_at_step(self, policy: Policy, obs: Observation, noise: Noise) -> Row:
        row = self.row(policy, obs["prompt"])
        if isinstance(row.base, SwitchingPolicy):
            obs = {**obs, "prompt": row.prompt}
            chosen = self._row_at_step(row.base.choose(obs, noise), obs, noise)
            return chosen._replace(fields=chosen.fields | row.fields)
        return row

    def _launch(self, rows: list[Row], observations: list[Observation], noise: list[Noise]) -> Answers:
        if (mixture := self.mixtures.get(id(rows[0].base))) is None:
            return launch(rows[0].base, observations, noise)
        plain, variants = mixture.plain, [row.variant or mixture.unchanged for row in rows]
        inputs = [plain.prepare(obs) for obs in observations]

        def finish(results: list[Any]) -> list[dict[str, Any]]:
            return [
                {"actions": plain.finish(prepared, actions)}
                | jax.tree.map(lambda note: note[()], mixture.notes(variant, notes))
                for variant, prepared, (actions, notes) in zip(variants, inputs, results, strict=True)
            ]

        prepared = [(row, variant.settings) for row, variant in zip(inputs, variants, strict=True)]
        return launch_rows(shared_pass, plain, (mixture.interventions,), prepared, noise).then(finish)


class SwitchingPolicy(WrappedPolicy):
    """A policy that lets one of its `choices` answer each step. The choices share a batch where they can."""

    choices: Sequence[Policy]

    @abc.abstractmethod
    def choose(self, obs: Observation, noise: Noise) -> Policy:
        """Picks the policy for a step."""

    @functools.cached_property
    def _sharing(self) -> Sharing:
        return Sharing(self.choices)

    def _launch_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> Answers:
        return self._sharing.launch(list(map(self.choose, observations, noise)), observations, noise)
