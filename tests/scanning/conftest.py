import itertools

import pytest

import vlajax
from support import scans
from vlajax.scanning.report import outputs
from vlajax.testing import toy


@pytest.fixture(scope="session")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scan-inputs")
    return {"data": scans.write_data(folder / "kitchen"), "instructions": scans.write_instructions(folder / "rows.csv")}


@pytest.fixture(scope="session")
def toy_policy():
    """One for all tests, since it keeps its compiled programs. German is padded to another length than the rest."""
    return toy.Toy()


@pytest.fixture
def scan(inputs, tmp_path, monkeypatch):
    """`vlajax.scan` on the usual inputs, into a new folder, with an empty page, since plots take most of the time."""
    monkeypatch.setattr(outputs, "SECTIONS", [])
    numbers = itertools.count()
    return lambda policy, **options: vlajax.scan(
        policy, **{"out": tmp_path / f"scan{next(numbers)}"} | inputs | options
    )
