import logging
import time

from vlajax.progress import progress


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
