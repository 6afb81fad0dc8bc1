import contextlib
import io
import logging
import re
import sys
import time

import pytest

from vlajax import progress as module
from vlajax.progress import progress, waiting


def test_a_log_gets_the_time_left_at_the_pace_since_the_first_item(monkeypatch, caplog):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    monkeypatch.setattr("rich.console.monotonic", lambda: now[0])
    monkeypatch.setattr("rich.console.Console.is_terminal", False)
    with caplog.at_level(logging.INFO, "vlajax"), progress("Episodes", 5) as advance:
        for seconds in (1000, 60, 60, 1, 1):  # The first item includes compiling.
            now[0] += seconds
            advance(1)
    assert caplog.messages == [
        "Episodes: 2/5, 0:03:00 left",
        "Episodes: 3/5, 0:02:00 left",
        "Episodes: 5/5, 0:00:00 left",
    ]


@pytest.fixture
def hurried(monkeypatch, caplog):
    """Two seconds take a twentieth of a second, and the messages are on, as in a command."""
    monkeypatch.setattr(module, "_SECONDS_OF_SILENCE", 0.05)
    monkeypatch.setattr(module, "_SECONDS_BETWEEN_LOOKS", 0.005)
    monkeypatch.setattr(module, "_SECONDS_OF_A_PAUSE", 5)
    monkeypatch.setattr(module, "_waits", module._Waits())
    caplog.set_level(logging.INFO, "vlajax")


class Terminal(io.StringIO):
    def isatty(self):
        return True

    def screen(self):
        """What is left on each line, after carriage returns and erasures."""
        return [re.sub(r"\x1b\[K", "", line.rpartition("\r")[2]) for line in self.getvalue().split("\n")]


@contextlib.contextmanager
def terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    with contextlib.redirect_stderr(Terminal()) as screen, contextlib.redirect_stdout(screen):
        yield screen
        assert sys.stderr is sys.stdout is screen


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.mark.usefixtures("hurried")
def test_a_log_gets_one_line_for_each_long_wait(caplog):
    @waiting("Inner")
    def inner():
        until(lambda: len(caplog.messages) == 2)
        time.sleep(0.1)

    with waiting("Outer"):
        until(lambda: caplog.messages)
        inner()
        with waiting("Inner"):
            inner()
    assert caplog.messages == ["Outer...", "Inner..."]


@pytest.mark.usefixtures("hurried")
def test_a_quick_wait_says_nothing(caplog, monkeypatch):
    monkeypatch.setattr(module, "_SECONDS_OF_SILENCE", 60)
    with waiting("Quick"):
        time.sleep(0.05)
    assert not caplog.messages


@pytest.mark.usefixtures("hurried")
def test_short_waits_for_the_same_thing_add_up(caplog):
    def wait_briefly():
        with waiting("Compiling"):
            time.sleep(0.01)
        return caplog.messages

    until(wait_briefly)
    assert caplog.messages == ["Compiling..."]


@pytest.mark.usefixtures("hurried")
def test_a_bar_in_a_log_speaks_before_its_first_item_ends(caplog):
    with progress("Episodes", 5):
        until(lambda: caplog.messages)
    assert caplog.messages == ["Episodes: 0/5..."]


@pytest.mark.usefixtures("hurried")
def test_a_library_user_sees_no_wait(caplog, monkeypatch):
    caplog.set_level(logging.WARNING, "vlajax")
    with terminal(monkeypatch) as screen, waiting("Loading"):
        time.sleep(0.15)
    assert not screen.getvalue()


@pytest.mark.usefixtures("hurried")
def test_the_spinner_gives_way_to_what_others_print_and_leaves_nothing(monkeypatch):
    with terminal(monkeypatch) as screen, contextlib.suppress(KeyError), waiting("Loading"):
        until(lambda: screen.screen()[-1].endswith(" Loading"))
        print("a result")
        print("\rdownloading 50%", end="", file=sys.stderr)
        time.sleep(0.1)
        print(file=sys.stderr)
        until(lambda: screen.screen()[-1].endswith(" Loading"))
        raise KeyError
    assert screen.screen() == ["a result", "downloading 50%", ""]


@pytest.mark.usefixtures("hurried")
def test_a_bar_on_a_terminal_draws_the_wait_inside_it(monkeypatch):
    with terminal(monkeypatch) as screen, progress("Episodes", 2), waiting("Compiling [a]"):
        until(lambda: re.search(r"Episodes[^\n]*\n. Compiling \[a\]", screen.getvalue()))
