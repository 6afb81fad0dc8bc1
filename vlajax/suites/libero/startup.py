"""Imports robosuite in a way that works on a shared machine."""

import importlib
import logging
import os
from pathlib import Path
from typing import Any
from unittest import mock


class _FileHandler(logging.FileHandler):
    """Discards robosuite's log, and leaves every other log file alone."""

    def __init__(self, filename: str | os.PathLike[str], *args: Any, **kwargs: Any) -> None:
        super().__init__(os.devnull if Path(filename).name == "robosuite.log" else filename, *args, **kwargs)


def import_robosuite() -> None:
    """Call this before importing LIBERO.

    On import, robosuite 1.4.0 opens /tmp/robosuite.log, which fails if another user has made that file. The macro that
    turns this off can be set only by editing the installed package.
    """
    with mock.patch.object(logging, "FileHandler", _FileHandler):
        importlib.import_module("robosuite.utils.log_utils")
