import io
import json
import sys

import pytest

from support import scripted
from support.interpreting import BLUE, RED, STOP, UNSURE, scripted_interpreter

PROMPTS = [RED["zh"], BLUE["en"], STOP, RED["zh"], UNSURE]
TOLD = [RED["en"], BLUE["en"], None, RED["en"], None]


@pytest.fixture(autouse=True)
def interpreter():
    with scripted_interpreter() as kind:
        yield kind


@pytest.fixture
def told(run_command, tmp_path, capsys):
    (tmp_path / "prompts.txt").write_text("\n".join(PROMPTS), "utf-8")

    def run(*flags, prompts="prompts.txt"):
        run_command("interpret", prompts, *flags, "--json")
        rows = json.loads(capsys.readouterr().out)
        assert [row["prompt"] for row in rows] == PROMPTS
        return [row["told"] for row in rows]

    return run


def test_each_line_gets_what_the_policy_would_be_told(told, interpreter, run_command, capsys):
    assert told("--suite", "tabletop", "--encoder", "Mine", "--threshold", 0.7) == TOLD
    assert (interpreter.made[0].encoder, interpreter.made[0].threshold) == ("Mine", 0.7)
    run_command("interpret", "prompts.txt", "--suite", "tabletop")
    printed = " ".join(capsys.readouterr().out.split())
    assert f"{STOP} (not understood) it may be an order to stop 0.10" in printed
    assert printed.endswith("Understood: 3 of 5.")


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", " \r\n\r\n"), ("utf-8", "\r")])
def test_files_and_standard_input_read_alike_however_they_were_saved(encoding, end, told, tmp_path, monkeypatch):
    saved = end.join(["", *PROMPTS, ""]).encode(encoding)
    (tmp_path / "saved").write_bytes(saved)
    (tmp_path / "known.txt").write_bytes(end.join(["# mine", RED["en"], BLUE["en"], ""]).encode(encoding))
    assert told("--known", "known.txt", prompts="saved") == TOLD
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(saved)))
    assert told("--known", "known.txt", prompts="-") == TOLD


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("known", "# Our kitchen\n{0}\n{1}\n{0}"),
        ("wide.csv", "task,English,de\n0,{0},rot\n4,{1},blau"),
        ("excel.txt", "task\ten\n0\t{0}\n4\t{1}"),
        ("long.csv", "task,language,instruction\n0,en,{0}\n0,de,rot\n4,en,{1}"),
        ("column.csv", 'Instruction\n"{0}"\n{1}'),
        ("rows.csv", "task,instruction\n0,{0}\n4,{1}"),
        ("list.json", '[" {0}\\n", "{1}\\u00a0", ""]'),
        ("list.yaml", "- {0}\n- {1}"),
        ("nested.yaml", "en:\n  0: {0}\n  4: {1}\nde:\n  0: rot"),
    ],
)
def test_known_instructions_are_a_plain_list_or_the_english_of_an_instruction_file(
    name, text, told, interpreter, tmp_path
):
    (tmp_path / name).write_text(text.format(RED["en"], BLUE["en"]))
    assert told("--known", name) == TOLD
    assert interpreter.made[0].known == (RED["en"], BLUE["en"])


def test_the_translator_is_asked_for_what_matches_nothing(told):
    with scripted.serve(lambda _: "Fold the towel.") as server:
        flags = "--translator-url", server.url, "--translator-model", scripted.MODEL
        assert told("--suite", "tabletop", *flags) == [*TOLD[:-1], "fold the towel"]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        ("bad.txt", b"lift", "either --suite SUITE or --known FILE"),
        ("bad.txt --suite tabletop --known bad.txt", b"lift", "either --suite SUITE or --known FILE"),
        ("absent.txt --suite tabletop", b"", "Cannot read absent.txt"),
        ("bad.txt --suite tabletop", b"\n \n", "bad.txt: the file is empty"),
        ("- --suite tabletop", b"", "Standard input: the file is empty"),
        ("bad.txt --suite tabletop", b"lift\nsoul\xe8ve", "bad.txt: line 2 is not UTF-8"),
        ("bad.txt --suite tabletop", b"lift\n\n" + b"x" * 2001, "bad.txt: line 3 is over the limit of 2,000"),
        ("- --suite tabletop", b"lift\n" * 2**21, "Standard input: it holds more than the limit of 5 MiB"),
        ("bad.csv --suite tabletop", b"id,prompt\n1,lift", "one prompt on each line"),
        ("bad.txt --known bad.csv", b"task,de\n0,hebe es", "bad.csv has no English instructions"),
        ("bad.txt --known bad.txt", "lift\n把它举起来".encode(), "line 2 is not in the script of English"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named_and_nothing_is_printed(
    arguments, content, message, run_command, tmp_path, monkeypatch, capsys
):
    for name in ("bad.txt", "bad.csv"):
        (tmp_path / name).write_bytes(content)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
    with pytest.raises(SystemExit, match="1"):
        run_command("interpret", *arguments.split(), "--json")
    printed = capsys.readouterr()
    assert message in printed.err
    assert not printed.out
