"""Decides whether new settings only add episodes to a stored run.

They do if they are the stored ones once all that is new has been taken out of them. So a setting that this module does
not know must stay as it is.
"""

import json
from collections.abc import Mapping
from typing import Any

from vlajax.methods.labels import Label

CURE = (
    "A run can gain episodes, replicates, tasks, languages and methods, but cannot lose any or change how its stored "
    "episodes were run. Repeat its settings to resume it, or choose another --out."
)
_COUNTS = ("episodes", "replicates")
_LISTS = ("tasks", "languages")
_TABLES = ("methods", "instructions", "calibration", "translations")
_RESOURCES = ("bank", "tuned_bank", "translator", "translations")


def without_additions(settings: Mapping[str, Any], stored: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the settings less what they add to the stored ones. What they lack or change stays, to be refused."""
    kept = json.loads(json.dumps(settings))
    for key in _COUNTS:
        kept[key] = min(kept[key], stored[key])
    for key in _LISTS:
        if set(stored[key]) <= set(kept[key]):
            kept[key] = stored[key]
    for key in _TABLES:
        if key in stored and stored[key].keys() <= kept.get(key, {}).keys() and key in kept:
            kept[key] = {name: kept[key][name] for name in stored[key]}
    # A bundled method ignores what it does not need, but a user's is given the run's bank and translations in any case.
    has_users_method = any(Label.parse(label).is_plugin for label in stored["methods"])
    for key in ("tuned_bank",) if has_users_method else _RESOURCES:
        if stored.get(key) is None:
            kept.pop(key, None)
    return kept


def additions(settings: Mapping[str, Any], stored: Mapping[str, Any]) -> list[str]:
    """Names what the settings add to the stored ones."""
    named = [f"{key} from {stored[key]} to {settings[key]}" for key in _COUNTS if settings[key] > stored[key]]
    new = {key: [str(name) for name in settings[key] if name not in stored[key]] for key in (*_LISTS, "methods")}
    return named + [f"{key} {', '.join(names)}" for key, names in new.items() if names]
