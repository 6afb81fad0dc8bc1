"""Policies by name."""

import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, log
from vlajax.languages.layouts import suite_name
from vlajax.plugins import setting_value
from vlajax.policies import plugin as own
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import Observation, Policy, refuse_foreign
from vlajax.policies.pi05 import install

_DTYPES = ("bfloat16", "float32")
_FORGOTTEN_SUITE = "%s will run on the built-in tabletop. For LIBERO, add --suite libero_goal or another."


def _mini(rest: str, suite: str | None, *, dtype: str = "float32") -> Policy:
    from vlajax.policies.mini import policy

    if rest:
        raise VlajaxError(f"Cannot read the settings in mini{rest}. Write mini, or mini[dtype=float32].")
    if dtype != "float32":
        raise VlajaxError("mini computes in float32 alone. Leave dtype out.")
    return policy.load(suite or "tabletop")


def _pi05(location: str, _: str | None, **settings: Any) -> Policy:
    install.import_openpi()
    from vlajax.policies.pi05 import checkpoint

    return checkpoint.load(location, **settings)


def _oft(location: str, suite: str | None, **settings: Any) -> Policy:
    from vlajax.policies.oft import checkpoint

    return checkpoint.load(location, suite, **settings)


def _remote(scheme: str, location: str, suite: str | None, **settings: Any) -> Policy:
    from vlajax.policies.remote import policy

    loaded = policy.load(scheme + location, **settings)
    if suite == "tabletop" and not isinstance(loaded, policy.ServedByVlajax):
        log.warning(_FORGOTTEN_SUITE, loaded.spec.name)
    return loaded


_REMOTE_SETTINGS = ("name", "image_size", "actions_per_query", "connections", "timeout", "patience", "api_key_env")
_PI05_SETTINGS = ("config", "dtype", "flow_steps", "actions_per_query")
_NUMBERS = ("devices", "flow_steps", "image_size", "actions_per_query", "connections", "timeout", "patience")
_KINDS: dict[str, tuple[Callable[..., Policy], tuple[str, ...] | None]] = {
    "mini": (_mini, ("dtype",)),
    "pi05:": (_pi05, _PI05_SETTINGS),
    "oft:": (_oft, ("dtype", "center_crop", "statistics", "devices")),
    "ws:": (functools.partial(_remote, "ws:"), _REMOTE_SETTINGS),
    "wss:": (functools.partial(_remote, "wss:"), _REMOTE_SETTINGS),
    "py:": (own.load, None),
}
"""What a name starts with, its loader, and the settings that it takes; None for any."""


def load_policy(
    name: str,
    *,
    suite: str | None = None,
    config: Any = None,
    dtype: str | None = None,
    center_crop: bool | None = None,
    statistics: str | None = None,
    devices: int | None = None,
    flow_steps: int | None = None,
    actions_per_query: int | None = None,
) -> Policy:
    """Loads a policy.

    Args:
        name: `mini`; `pi05:PATH` for a π0.5 or π0 checkpoint in a folder or at a `gs://` address; `oft:PATH` for
            a converted OpenVLA-OFT checkpoint; `ws://HOST:PORT` for a server of openpi's protocol; or
            `py:MODULE:FACTORY` for your own. Settings may follow, as in `oft:ckpt[dtype=float32,devices=4]`.
        suite: The suite that it will run on. It picks the weights of `mini`, by default the tabletop's, and the
            statistics of `oft:`, by default the only ones that the checkpoint has.
        config: For `pi05:`, the openpi config that it was trained with: its name in openpi, `MODULE:NAME`, or the
            `TrainConfig` itself. By default, `pi05_libero`.
        dtype: The precision to compute in, `bfloat16` or `float32`; by default, the policy's own.
        center_crop: For `oft:`, whether to crop the images, as a checkpoint trained with augmentation needs.
            By default, yes.
        statistics: For `oft:`, the key of the statistics, where the suite's name does not give it.
        devices: For `oft:`, how many devices the weights are split over; by default, as few as hold them.
        flow_steps: For `pi05:`, how many steps the sampler takes; by default 10, as openpi's does.
        actions_per_query: For `pi05:` or a server of openpi's, how many actions of each chunk an evaluation runs
            before it asks again; by default 5, as openpi's does.
    """
    kind = "mini" if name.startswith("mini[") else "".join(name.partition(":")[:2])
    if kind not in _KINDS:
        raise VlajaxError(
            f"{name!r} is not a policy that vlajax knows. Use mini, pi05:PATH (also for π0), oft:PATH, "
            "ws://HOST:PORT or py:MODULE:FACTORY."
        )
    (load, takes), (location, written) = _KINDS[kind], _split_settings(kind, name.removeprefix(kind))
    passed = {
        "config": config,
        "dtype": dtype,
        "center_crop": center_crop,
        "statistics": statistics,
        "devices": devices,
        "flow_steps": flow_steps,
        "actions_per_query": actions_per_query,
    }
    settings: dict[str, Any] = {}
    for key, value in [*written, *(pair for pair in passed.items() if pair[1] is not None)]:
        if takes is not None and key not in takes:
            raise VlajaxError(f"{kind.rstrip(':')} has no {key}. Its settings are: {', '.join(takes)}.")
        if key in settings:
            raise VlajaxError(f"{name}: {key} is set twice. Give it once.")
        settings[key] = value
    if takes and settings.get("dtype") not in (None, *_DTYPES):
        raise VlajaxError(f"dtype must be {' or '.join(_DTYPES)}, not {settings['dtype']!r}.")
    if takes and settings.get("center_crop") not in (None, True, False):
        raise VlajaxError(f"center_crop must be true or false, not {settings['center_crop']!r}.")
    return load(location, None if suite is None else suite_name(suite), **settings)


def _names_a_setting(kind: str, text: str) -> bool:
    """Tells settings from brackets that belong to an address."""
    return text.partition("=")[0].strip().replace("-", "_").lower() in (_KINDS[kind][1] or ())


def _split_settings(kind: str, location: str) -> tuple[str, list[tuple[str, Any]]]:
    """Takes `[name=value,…]` off the end, unless it is part of a folder's name."""
    match = re.fullmatch(r"(.*)\[([^\[\]]*=[^\[\]]*)\]", location)
    is_address = kind != "py:" and "://" in location and not (match and _names_a_setting(kind, match[2]))
    if not match or is_address or Path(location).expanduser().exists():
        return location, []

    def parsed(key: str, _: str, text: str) -> tuple[str, Any]:
        key, text = key.strip().replace("-", "_"), text.strip()
        if kind == "py:":
            return key, setting_value(text)
        if (key := key.lower()) in _NUMBERS and text.isdecimal():
            return key, int(text)
        return key, setting_value(text) if key in ("center_crop", "timeout", "patience") else text

    return match[1], [parsed(*each.partition("=")) for each in match[2].split(",") if each.strip()]


def policy_from(policy: Policy | str, *, suite: str | None, config: Any) -> Policy:
    """What a call that takes a policy or its name was given."""
    if isinstance(policy, str):
        if policy.startswith("pi05:") and suite == "tabletop":
            log.warning(_FORGOTTEN_SUITE, policy)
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
