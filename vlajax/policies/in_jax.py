"""A policy that can act inside a compiled loop."""

import abc
import functools
from collections.abc import Hashable
from typing import Any

from vlajax.devices.rows import RowMap
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Observation


class JaxPolicy(AlignablePolicy):
    """An `AlignablePolicy` that needs the host only for its prompt, so that a `JaxSuite` runs whole episodes with it.

    It implements `prepare_prompt` and `prepare_arrays` in place of `prepare`. `prepare_arrays` and `finish` must be
    pure, and must work on JAX's traced arrays as well as on NumPy's.

    >>> isinstance(vlajax.load_policy("mini"), vlajax.JaxPolicy)
    True
    """

    @abc.abstractmethod
    def prepare_prompt(self, prompt: str) -> Any:
        """Tokenises a prompt into a tree of arrays, on the host. The policy is compiled once for each padded length."""

    @abc.abstractmethod
    def prepare_arrays(self, obs: Observation, prompt: Any) -> Any:
        """Makes the inputs of `embed` from an observation's arrays and the result of `prepare_prompt`."""

    def prepare(self, obs: Observation) -> Any:
        """Prepares the prompt, and then the arrays."""
        return self.prepare_arrays(obs, self.prepare_prompt(obs["prompt"]))

    @functools.cached_property
    def _episode_programs(self) -> dict[Hashable, RowMap]:
        """The latest programs of whole episodes."""
        return {}
