"""Policies by name."""

from vlajax.files.errors import VlajaxError
from vlajax.languages.layouts import suite_name
from vlajax.policies.base import Policy


def load_policy(name: str, *, suite: str = "tabletop") -> Policy:
    """Loads a policy.

    Args:
        name: `mini`.
        suite: The suite that it will run on, which picks its weights.
    """
    if name == "mini":
        from vlajax.policies.mini import policy

        return policy.load(suite_name(suite))
    raise VlajaxError(f"{name!r} is not a policy that vlajax knows. Use mini, or pass your own to vlajax.evaluate.")
