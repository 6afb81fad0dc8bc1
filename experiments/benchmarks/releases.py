"""Runs an earlier release of vlajax beside the installed one. It is taken from this repository's history."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_WITH_FOLDERS_FIRST = """
import runpy, sys
checkout, *sys.argv = sys.argv[1:]
sys.path[:0] = [checkout, f"{checkout}/kernels"]
if sys.argv[0] == "-m":
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
elif sys.argv[0] == "-c":
    exec(sys.argv.pop(1), {})
else:
    sys.path.insert(2, sys.argv[0].rpartition("/")[0])
    runpy.run_path(sys.argv[0], run_name="__main__")
"""


def check_out(commit: str, folder: Path) -> Path:
    """Writes a commit's two packages into a new folder inside `folder`, and gives that."""
    checkout = folder / f"vlajax-{commit}"
    checkout.mkdir()
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", commit, "vlajax", "kernels"])
    subprocess.run(["tar", "-x", "-C", checkout], input=archive, check=True)
    return checkout


def python(checkout: Path | None) -> list[str]:
    """The start of a command that takes a script, `-m` or `-c`, and imports a checkout's vlajax if given one."""
    return [sys.executable] if checkout is None else [sys.executable, "-c", _WITH_FOLDERS_FIRST, str(checkout)]


def seconds(
    arguments: Sequence[str], folder: Path, checkout: Path | None = None, status: int = 0, cache: Path | None = None
) -> float:
    """Times Python in a new process, which must end with this status. By default its compilation cache is empty."""
    with tempfile.TemporaryDirectory() as empty:
        command = [*python(checkout), *arguments]
        environment = os.environ | {"JAX_COMPILATION_CACHE_DIR": str(cache or empty)}
        began = time.perf_counter()
        ended = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
        taken = time.perf_counter() - began
    if ended.returncode != status or "Traceback" in ended.stderr:
        raise SystemExit(f"{' '.join(arguments)} ended with status {ended.returncode}:\n{ended.stderr}")
    return taken
