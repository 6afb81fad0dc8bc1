"""Policies by name."""

from typing import Any

from vlajax.files.errors import VlajaxError, log
from vlajax.languages.layouts import suite_name
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Observation, Policy, refuse_foreign
from vlajax.policies.pi05 import install

_DTYPES = ("bfloat16", "float32")


def load_policy(name: str, *, suite: str = "tabletop", config: Any = None, dtype: str | None = None) -> Policy:
    """Loads a policy.

    Args:
        name: `mini`, or `pi05:PATH` for a π0.5 or π0 checkpoint in a folder or at a `gs://` address.
        suite: The suite that it will run on, which picks the weights of `mini`.
        config: For `pi05:`, the openpi config that it was trained with: its name in openpi, `MODULE:NAME`, or the
            `TrainConfig` itself. By default, `pi05_libero`.
        dtype: The precision to compute in, `bfloat16` or `float32`; by default, the policy's own.
    """
    if dtype not in (None, *_DTYPES):
        raise VlajaxError(f"dtype must be {' or '.join(_DTYPES)}, not {dtype!r}.")
    if name == "mini":
        from vlajax.policies.mini import policy

        if config is not None or dtype == "bfloat16":
            raise VlajaxError("mini has no config and computes in float32. Those settings are for pi05:PATH.")
        return policy.load(suite_name(suite))
    if name.startswith("pi05:"):
        install.import_openpi()
        from vlajax.policies.pi05 import checkpoint

        return checkpoint.load(name.removeprefix("pi05:"), config, dtype)
    raise VlajaxError(
        f"{name!r} is not a policy that vlajax knows. Use mini or pi05:PATH (also for π0), "
        "or pass your own to vlajax.evaluate."
    )


def policy_from(policy: Policy | str, *, suite: str, config: Any) -> Policy:
    """What a call that takes a policy or its name was given."""
    if isinstance(policy, str):
        if policy.startswith("pi05:") and suite == "tabletop":
            log.warning("%s will run on the built-in tabletop. For LIBERO, add --suite libero_goal or another.", policy)
        return load_policy(policy, suite=suite, config=config)
    if config is not None:
        raise VlajaxError("config is for loading pi05:PATH, and this policy is loaded already. Leave it out.")
    refuse_foreign(policy)
    return policy


def from_openpi(
    policy: Any, *, example: Observation | None = None, actions_per_query: int | None = None
) -> AlignablePolicy:
    """Makes an openpi policy alignable. The two share their weights and transforms, and give the same actions.

    Args:
        policy: An `openpi.policies.policy.Policy` with a JAX π0.5 or π0 model.
        example: An observation, of which only the keys and shapes are read. It is needed only where vlajax cannot
            work out what the policy's transforms take.
        actions_per_query: How many actions of each chunk an evaluation runs; by default 5, as openpi's does.
    """
    install.import_openpi()
    from vlajax.policies.pi05 import adoption

    return adoption.adopt(policy, example=example, actions_per_query=actions_per_query)
