"""A hash of names and numbers, for seeds and stored settings."""

import hashlib
import json


def digest(*parts: str | int) -> int:
    """Returns a 128-bit hash that is the same in every process and on every machine."""
    text = json.dumps([part if isinstance(part, str) else int(part) for part in parts])
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=16).digest(), "big")
