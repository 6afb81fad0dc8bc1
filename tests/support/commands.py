"""Runs the command line as a user does."""

import subprocess
import sys

from benchmarks.servers import wait_until as wait_until

VLAJAX = [sys.executable, "-m", "vlajax"]


def vlajax(*arguments, **options):
    return subprocess.run([*VLAJAX, *map(str, arguments)], capture_output=True, text=True, check=False, **options)


def refused(result):
    """The message of a command that must have failed without a traceback."""
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr
