"""The JSON file that says what a stored folder is, and in which version of its format."""

import json
import zlib
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError
from vlajax.io import writing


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


def _crc32(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(2**24):
            checksum = zlib.crc32(block, checksum)
    return checksum


def checksums(folder: Path) -> dict[str, int]:
    """Returns the CRC-32 of every file under a folder."""
    return {file.relative_to(folder).as_posix(): _crc32(file) for file in sorted(folder.rglob("*")) if file.is_file()}


def check_files(folder: Path, kind: str, expected: Any, cure: str) -> None:
    """Refuses a folder in which a file that `checksums` listed is missing or has changed."""
    if not isinstance(expected, dict):
        raise VlajaxError(f"{folder / kind}.json is damaged: it does not list its files.\n{cure}")
    for name, checksum in expected.items():
        try:
            problem = None if _crc32(folder / name) == checksum else "does not match its checksum"
        except OSError as error:
            problem = f"cannot be read ({error.strerror})"
        if problem:
            raise VlajaxError(f"The {kind} {folder} is damaged: {name} {problem}.\n{cure}")
