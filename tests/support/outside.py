"""What some tests need from outside the project. Where it is absent, they skip."""

import os
from pathlib import Path

import pytest

DATA = Path(os.environ.get("VLAJAX_TEST_DATA") or Path(__file__).parents[3] / "shared/data")


def data(name):
    if not (DATA / name).exists():
        pytest.skip(f"the reference data {name} is not here; see BUILD.md")
    return DATA / name


def require_torch():
    """Asked for by name, so that an installation that is broken fails and does not skip."""
    if not os.environ.get("VLAJAX_TEST_TRANSFORMERS"):
        pytest.skip("set VLAJAX_TEST_TRANSFORMERS=1 where torch and transformers are installed")
