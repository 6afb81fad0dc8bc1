"""Lets the rows of different languages, methods and settings share a batch and a compiled program."""

from collections.abc import Hashable, Sequence

from vlajax.policies.base import Answers, Noise, Observation, Policy, launch


class Sharing:
    """Says which policies can share a batch, and starts such batches."""

    def group(self, policy: Policy) -> Hashable:
        """Rows can share a batch if their policies have the same group."""
        return id(policy)

    def launch(
        self, policies: Sequence[Policy], observations: Sequence[Observation], noise: Sequence[Noise]
    ) -> Answers:
        """Starts a batch in which each row has its own policy, all of one group."""
        return launch(policies[0], observations, noise)
