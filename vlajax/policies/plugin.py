"""A policy that the user's own function makes."""

from typing import Any

from vlajax.errors import VlajaxError
from vlajax.plugins import call_named
from vlajax.policies.alignable import AlignablePolicy, Layout
from vlajax.policies.base import Policy, PolicySpec


def load(reference: str, suite: str | None, /, **settings: Any) -> Policy:
    """Calls `MODULE:FACTORY` with the settings, and with `suite` if it has a parameter of that name."""
    policy = call_named(reference, settings, offered={} if suite is None else {"suite": suite})
    if not isinstance(policy, Policy):
        raise VlajaxError(
            f"{reference} must return a vlajax.Policy, not {type(policy).__module__}.{type(policy).__name__}. "
            "For one of openpi's, return vlajax.from_openpi(policy)."
        )
    needed: dict[str, type] = {"spec": PolicySpec}
    if isinstance(policy, AlignablePolicy):
        needed |= {"layout": Layout, "params": object}
    for name, kind in needed.items():
        if not (hasattr(policy, name) and isinstance(getattr(policy, name), kind)):
            wanted = "its weights" if kind is object else f"a vlajax.{kind.__name__}"
            raise VlajaxError(f"The policy of {reference} has no proper {name}. Set self.{name} to {wanted}.")
    return policy
