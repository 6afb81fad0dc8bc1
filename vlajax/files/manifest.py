"""The JSON file that says what a stored folder is, and in which version of its format."""

import json
from pathlib import Path
from typing import Any

from vlajax.files import writing
from vlajax.files.errors import VlajaxError


def write(folder: Path, kind: str, version: int, content: dict[str, Any]) -> None:
    """Writes `KIND.json`."""
    writing.write_json(folder / f"{kind}.json", {"format": f"vlajax-{kind}", "version": version, **content})


def read(folder: Path, kind: str, version: int, fields: tuple[str, ...], cure: str) -> dict[str, Any]:
    """Reads `KIND.json`, which must have `fields` and be no newer than `version`."""
    path = folder / f"{kind}.json"
    if not path.is_file():
        reason = f"it has no {path.name}" if folder.exists() else "it does not exist"
        raise VlajaxError(f"{folder} is not a {kind}: {reason}.\n{cure}")
    try:
        content = json.loads(path.read_bytes())
        if content["format"] != f"vlajax-{kind}":
            raise ValueError(f"its format is {content['format']!r}")
        if content["version"] <= version:
            return {field: content[field] for field in fields}
    except (OSError, ValueError, KeyError, TypeError) as error:
        reason = f"it lacks {error}" if isinstance(error, KeyError) else str(error)
        raise VlajaxError(f"{path} is damaged: {reason}.\n{cure}") from None
    raise VlajaxError(f"{folder} has format version {content['version']}, and this vlajax reads {version}. Upgrade it.")
