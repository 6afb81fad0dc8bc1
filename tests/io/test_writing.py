import errno
import os
import shutil
import subprocess

import pytest

import vlajax
from vlajax.io import writing


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "summary.json"
    path.write_text("old")

    def write_half():
        with writing.atomic(path) as partial:
            partial.write_text("ne")
            raise OSError(errno.ENOSPC, "full")

    with pytest.raises(vlajax.VlajaxError, match=r"summary\.json: the disk is full"):
        write_half()
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("summary.json", "old")]


def test_a_path_below_a_file_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(vlajax.VlajaxError, match=r"Cannot write .*file/x"):
        writing.write_bytes(tmp_path / "file" / "x", b"")


def test_a_file_system_that_reports_no_size_is_not_called_full(tmp_path, monkeypatch):
    unknown = shutil.disk_usage(tmp_path)._replace(total=0, used=0, free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: unknown)
    writing.require_room(tmp_path / "new" / "bank", 1000)
    assert not list(tmp_path.iterdir())


def test_what_a_killed_process_left_goes_at_the_next_try_and_a_live_ones_stays(tmp_path):
    with subprocess.Popen(["true"]) as dead:
        pass
    abandoned, live = (tmp_path / f".bank.{process}.partial" for process in (dead.pid, os.getppid()))
    live.mkdir()
    for next_try in (lambda path: writing.require_free(path, "bank"), lambda path: writing.write_bytes(path, b"")):
        (abandoned / "arrays").mkdir(parents=True)
        next_try(tmp_path / "bank")
        assert (abandoned.exists(), live.exists()) == (False, True)
