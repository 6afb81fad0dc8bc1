"""Tiny sources in LeRobot's layout and in openpi's. These tests need neither library, nor torch."""

import pytest

import vlajax
from benchmarks import pi05_checkpoint


@pytest.fixture
def lerobot(tmp_path):
    return pi05_checkpoint.save_lerobot(tmp_path / "lerobot")


@pytest.fixture
def openpi(tmp_path):
    return pi05_checkpoint.save_openpi(tmp_path / "openpi")


@pytest.fixture
def refusal(tmp_path):
    """The message with which a source is refused, having left nothing behind."""

    def refuse(source, **options):
        before = set(tmp_path.iterdir())
        with pytest.raises(vlajax.VlajaxError) as caught:
            vlajax.convert_pi05(source, tmp_path / "refused", **options)
        assert set(tmp_path.iterdir()) == before
        return str(caught.value)

    return refuse
