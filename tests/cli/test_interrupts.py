import signal
import subprocess
import sys

import pytest

from support.commands import refused

# Each stands in for a command, and would print "finished" if its signal were lost.
SCRIPT = """
import gc, signal, sys, time
from vlajax.cli import commands, main

def run():
{body}
    for _ in range(100):
        time.sleep(0.05)
    print("finished")

commands.run = run
main.main()
"""
IN_A_COLLECTION = """
    def callback(*_):
        gc.callbacks.remove(callback)
        signal.raise_signal(signal.SIGINT)
    gc.callbacks.append(callback)
    gc.collect()
"""
AS_ANOTHER_ERROR = """
    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt:
        raise RuntimeError("a library's own error") from None
"""
CATCHES_ALL = "import signal\ntry:\n    signal.raise_signal(signal.SIGINT)\nexcept BaseException:\n    pass\n"


def python(script, *arguments, **options):
    """A parent that runs in the background would hand on an ignored SIGINT."""
    script = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n{script}"
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


@pytest.mark.parametrize(
    ("body", "number"),
    [
        (IN_A_COLLECTION, signal.SIGINT),
        (AS_ANOTHER_ERROR, signal.SIGINT),
        ("    import catches_all", signal.SIGINT),
        ("    signal.raise_signal(signal.SIGTERM)", signal.SIGTERM),
    ],
    ids=["in a callback of the collector", "as another error", "in an import that catches it", "SIGTERM"],
)
def test_a_signal_stops_a_command_with_one_line_wherever_it_arrives(tmp_path, body, number):
    (tmp_path / "catches_all.py").write_text(CATCHES_ALL)
    result = python(SCRIPT.format(body=body), cwd=tmp_path)
    [line] = refused(result).splitlines()
    assert (line.split(".")[0], result.returncode, result.stdout) == ("error: Interrupted", 128 + number, "")


def test_ctrl_c_is_handled_before_any_library_loads():
    script = """
import sys
sys.addaudithook(lambda event, names: (event, *names[:1]) == ("import", "tyro") and signal.raise_signal(signal.SIGINT))
from vlajax.cli.main import main
main()
"""
    assert refused(python(script, "doctor")).startswith("error: Interrupted")
