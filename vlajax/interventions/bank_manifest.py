"""Reads the description of a stored bank, which needs no JAX."""

from pathlib import Path
from typing import Any

from vlajax.io import manifest

VERSION = 2
"""A bank of the contrast has this version, so that earlier releases refuse it. A bank of r still has version 1."""
REBUILD = "Restore it from a copy, or build a new one: vlajax bank POLICY --suite SUITE --out BANK"
_FIELDS = ("site", "policy_name", "policy_fingerprint", "origin", "observation_keys", "arrays", "files", "fingerprint")


def read_bank_manifest(folder: Path) -> dict[str, Any]:
    """Reads `bank.json`, and refuses a folder that holds no bank of a known version."""
    return manifest.read(folder, "bank", VERSION, ("version", *_FIELDS), REBUILD)
