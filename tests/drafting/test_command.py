import signal
import subprocess

import pytest

from support import commands, scripted
from support.translating import TABLETOP, read_csv


def arguments(server, out):
    flags = f"--suite tabletop --languages fr --base-url {server.url} --model {scripted.MODEL} --concurrency 1"
    return ["translate", *flags.split(), "--out", str(out)]


def test_the_summary_shows_each_flagged_row_and_a_missing_one_fails_the_command(server, out, run_command, capsys):
    server.replies |= {(TABLETOP[0]["fr"], "en"): TABLETOP[3]["en"], (TABLETOP[5]["en"], "fr"): ""}
    with pytest.raises(SystemExit, match=r"^1$"):
        run_command(*arguments(server, out))
    printed = capsys.readouterr()
    assert "Flagged: fr, task 0 of tabletop: comes back as another task (3)" in printed.out
    assert all(text in printed.out for text in (TABLETOP[0]["en"], TABLETOP[0]["fr"], TABLETOP[3]["en"]))
    assert f"{TABLETOP[5]['en']!r} into fr: the reply holds no translation" in printed.err

    del server.replies[TABLETOP[5]["en"], "fr"]
    run_command(*arguments(server, out))
    assert ["fr", "12", "0", "1"] in [line.split() for line in capsys.readouterr().out.splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_command_has_saved_the_rows_that_came(stop, server, out):
    script = server.script
    server.script = lambda request: script(request) if len(server.requests) <= 5 else scripted.Raw(None, delay=60)
    with subprocess.Popen([*commands.VLAJAX, *arguments(server, out)], stderr=subprocess.PIPE, text=True) as process:
        try:
            commands.wait_until(lambda: out.exists() and len(read_csv(out)) == len(TABLETOP) + 5)
        finally:
            process.send_signal(stop)
        assert "Traceback" not in process.communicate()[1]
    server.script = script
    assert server.translate(suite="tabletop", languages="fr", out=out).requests == 24 - 5
