"""Policies by name."""

import functools
import os
import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from vlajax.errors import VlajaxError, log
from vlajax.languages.layouts import suite_name
from vlajax.plugins import setting_value, split_settings
from vlajax.policies.base import Observation, Policy, refuse_foreign
from vlajax.policies.lerobot import keys as lerobot_keys
from vlajax.policies.pi05 import install
from vlajax.progress import waiting

if TYPE_CHECKING:
    from vlajax.policies.alignable import AlignablePolicy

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
    from vlajax.policies.pi05.converted.unconverted import refuse_pytorch

    refuse_pytorch(location)
    install.import_openpi()
    from vlajax.policies.pi05 import checkpoint

    return checkpoint.load(location, **settings)


def _oft(location: str, suite: str | None, **settings: Any) -> Policy:
    from vlajax.policies.oft import checkpoint

    return checkpoint.load(location, suite, **settings)


def _lerobot(location: str, _: str | None, **given: Any) -> Policy:
    from vlajax.policies.lerobot import files
    from vlajax.policies.lerobot.install import find_lerobot, import_lerobot
    from vlajax.policies.lerobot.settings import Settings

    settings = Settings(**given)
    find_lerobot()
    checkpoint = files.read(location, trust_remote_code=settings.trust_remote_code)
    import_lerobot()
    from vlajax.policies.lerobot import loading

    return loading.load(checkpoint, settings)


def _remote(scheme: str, location: str, suite: str | None, **settings: Any) -> Policy:
    from vlajax.policies.remote import policy

    loaded = policy.load(scheme + location, **settings)
    if suite == "tabletop" and not isinstance(loaded, policy.ServedByVlajax):
        log.warning(_FORGOTTEN_SUITE, loaded.spec.name)
    return loaded


def _plugin(reference: str, suite: str | None, /, **settings: Any) -> Policy:
    from vlajax.policies import plugin

    return plugin.load(reference, suite, **settings)


def _count(text: str) -> int | str:
    """Anything but digits stays text, for the loader to refuse by its name."""
    return int(text) if text.isdecimal() else text


def _seconds(text: str) -> float | str:
    return int(text) if text.isdecimal() else setting_value(text)


class _Kind(NamedTuple):
    """A kind of policy.

    Attributes:
        load: Its loader.
        settings: For each setting that it takes, how the setting's text is read. None lets it take any setting.
        has_features: Whether it also takes LeRobot's features as settings, which its loader gets together as `keys`.
    """

    load: Callable[..., Policy]
    settings: dict[str, Callable[[str], Any]] | None
    has_features: bool = False

    def is_feature(self, name: str) -> bool:
        return self.has_features and name.startswith(lerobot_keys.PREFIX)


_REMOTE_SETTINGS: dict[str, Callable[[str], Any]] = {
    "name": str,
    **dict.fromkeys(("image_size", "actions_per_query", "connections"), _count),
    **dict.fromkeys(("timeout", "patience"), _seconds),
    "api_key_env": str,
}
_SAMPLER_SETTINGS: dict[str, Callable[[str], Any]] = {
    "dtype": str,
    **dict.fromkeys(("flow_steps", "actions_per_query", "max_tokens"), _count),
}
_LEROBOT_SETTINGS: dict[str, Callable[[str], Any]] = {
    **_SAMPLER_SETTINGS,
    "device": str,
    "trust_remote_code": setting_value,
}
_KINDS = {
    "mini": _Kind(_mini, {"dtype": str}),
    "pi05:": _Kind(_pi05, {"config": str, **_SAMPLER_SETTINGS, "lerobot": str}, has_features=True),
    "oft:": _Kind(_oft, {"dtype": str, "center_crop": setting_value, "statistics": str, "devices": _count}),
    "lerobot:": _Kind(_lerobot, _LEROBOT_SETTINGS, has_features=True),
    "ws:": _Kind(functools.partial(_remote, "ws:"), _REMOTE_SETTINGS),
    "wss:": _Kind(functools.partial(_remote, "wss:"), _REMOTE_SETTINGS),
    "py:": _Kind(_plugin, None),
}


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
            a converted OpenVLA-OFT checkpoint; `lerobot:PATH` for any LeRobot policy in a folder or on the hub;
            `ws://HOST:PORT` for a server of openpi's protocol; or `py:MODULE:FACTORY` for your own. Settings may
            follow, as in `oft:ckpt[dtype=float32,devices=4]`.
        suite: The suite that it will run on. It picks the weights of `mini`, by default the tabletop's, and the
            statistics of `oft:`, by default the only ones that the checkpoint has.
        config: For `pi05:`, the openpi config that it was trained with: its name in openpi, `MODULE:NAME`, or the
            `TrainConfig` itself. By default, `pi05_libero`.
        dtype: The precision to compute in, `bfloat16` or `float32`; by default, the policy's own.
        center_crop: For `oft:`, whether to crop the images, as a checkpoint trained with augmentation needs.
            By default, yes.
        statistics: For `oft:`, the key of the statistics, where the suite's name does not give it.
        devices: For `oft:`, how many devices the weights are split over; by default, as few as hold them.
        flow_steps: For `pi05:`, how many steps the sampler takes; by default 10, as openpi's does. A checkpoint
            from LeRobot, also under `lerobot:`, has its own default.
        actions_per_query: For `pi05:` or a server of openpi's, how many actions of each chunk an evaluation runs
            before it asks again; by default 5, as openpi's does. A checkpoint from LeRobot, also under `lerobot:`, has
            its own default.

    >>> vlajax.load_policy("mini[dtype=float32]", suite="tabletop").spec.observation_keys
    ('observation/image', 'observation/state')
    """
    keywords = {key: value for key, value in locals().items() if key not in ("name", "suite")}
    kind, location, settings = parse_policy(name, keywords)
    with waiting("Loading the policy"):
        return kind.load(location, None if suite is None else suite_name(suite), **settings)


def parse_policy(name: str, keywords: Mapping[str, Any]) -> tuple[_Kind, str, dict[str, Any]]:
    """Takes a policy's name apart into its kind, its location and its settings, and loads nothing yet."""
    prefix = "mini" if name.startswith("mini[") else "".join(name.partition(":")[:2])
    if prefix not in _KINDS:
        raise VlajaxError(
            f"{name!r} is not a policy that vlajax knows. Use mini, pi05:PATH (also for π0), oft:PATH, "
            "lerobot:PATH, ws://HOST:PORT or py:MODULE:FACTORY."
        )
    kind = _KINDS[prefix]
    location, bracketed = _split_location(kind, name.removeprefix(prefix))
    settings: dict[str, Any] = {}
    for key, value in [*bracketed, *((key, value) for key, value in keywords.items() if value is not None)]:
        if kind.settings and key not in kind.settings and not kind.is_feature(key):
            known = [*kind.settings, *([f"{lerobot_keys.PREFIX}FEATURE=KEY"] if kind.has_features else [])]
            raise VlajaxError(f"{prefix.rstrip(':')} has no {key}. Its settings are: {', '.join(known)}.")
        if key in settings:
            raise VlajaxError(f"{name}: {key} is set twice. Give it once.")
        settings[key] = value
    if kind.settings and settings.get("dtype") not in (None, *_DTYPES):
        raise VlajaxError(f"dtype must be {' or '.join(_DTYPES)}, not {settings['dtype']!r}.")
    if kind.settings and settings.get("center_crop") not in (None, True, False):
        raise VlajaxError(f"center_crop must be true or false, not {settings['center_crop']!r}.")
    if chosen := {key: settings.pop(key) for key in list(settings) if kind.is_feature(key)}:
        settings["keys"] = chosen
    return kind, location, settings


def _split_location(kind: _Kind, location: str) -> tuple[str, list[tuple[str, Any]]]:
    """Takes `[name=value,…]` off the end, unless the brackets are part of a folder's name or of an address."""
    match = re.fullmatch(r"(.*)\[([^\[\]]*=[^\[\]]*)\]", location)
    if not match:
        return location, []
    pairs = [(key, text or "") for key, text in split_settings(match[2])]
    readers = (kind.settings or {}) | {key: str for key, _ in pairs if kind.is_feature(key)}
    texts = [(key.lower() if kind.settings and key not in readers else key, text) for key, text in pairs]
    is_address = kind.settings and "://" in location and texts[0][0] not in readers
    if is_address or os.path.exists(os.path.expanduser(location)):  # noqa: PTH110, PTH111 - Path raises for a long name.
        return location, []
    return match[1], [(key, readers.get(key, setting_value)(text)) for key, text in texts]


def policy_from(policy: Policy | str, *, suite: str | None, config: Any) -> Policy:
    """Loads a policy if it is given by name, and otherwise checks that it is one of vlajax's."""
    if isinstance(policy, str):
        if policy.startswith(("pi05:", "lerobot:")) and suite == "tabletop":
            log.warning(_FORGOTTEN_SUITE, policy)
        return load_policy(policy, suite=suite, config=config)
    if config is not None:
        raise VlajaxError("config is for loading pi05:PATH, and this policy is loaded already. Leave it out.")
    refuse_foreign(policy)
    return policy


def from_openpi(
    policy: Any, *, example: Observation | None = None, actions_per_query: int | None = None
) -> "AlignablePolicy":
    """Makes an openpi policy alignable. The two share their weights and transforms, and give the same actions.

    Args:
        policy: An `openpi.policies.policy.Policy` with a JAX π0.5 or π0 model.
        example: An observation, of which only the keys and shapes are read. It is needed only where vlajax cannot
            work out what the policy's transforms take.
        actions_per_query: How many actions of each chunk an evaluation runs; by default 5, as openpi's does.

    >>> policy = vlajax.from_openpi(create_trained_policy(config, "checkpoints/pi05_libero"))  # doctest: +SKIP
    """
    install.import_openpi()
    from vlajax.policies.pi05 import adoption

    return adoption.adopt(policy, example=example, actions_per_query=actions_per_query)
