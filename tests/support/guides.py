"""Follows a guide as its reader would, but runs the commands in this process.

A code block after a paragraph that ends in "as `NAME`:" is a file to save. A shell block is run line by line, and a
line's comment "Exits with 1." gives its exit status. A block after the HTML comment "Not run by the tests" is skipped.
"""

import contextlib
import itertools
import re
import runpy
import shlex
import string
from pathlib import Path
from unittest import mock

import pytest
from markdown_it import MarkdownIt

import vlajax
from support.manual import shell_lines
from support.served import serving

PORT = "8000"


def blocks(page):
    """Each code block that is to be followed, as the name of its file or None, its language and its text."""
    tokens = [token for token in MarkdownIt().parse(Path(page).read_text("utf-8")) if token.content]
    for before, token in itertools.pairwise(tokens):
        if token.type == "fence" and not before.content.startswith("<!-- Not run by the tests"):
            saved = re.search(r"\bas\s+`(\S+)`:$", before.content)
            yield saved and saved[1], token.info, token.content


class Reader:
    """Has one shell, and a second terminal in which a server runs on a free port."""

    def __init__(self, run_command, servers):
        self._run_command, self._servers = run_command, servers
        self._variables, self._port = {}, PORT

    def save(self, name, text):
        Path(name).write_text(text.replace(f":{PORT}", f":{self._port}"), "utf-8")

    def type(self, line):
        filled = string.Template(line.replace(f":{PORT}", f":{self._port}")).substitute(self._variables)
        match shlex.split(filled, comments=True):
            case [assignment] if "=" in assignment:
                self._variables.update([assignment.split("=", 1)])
            case ["python", script]:
                runpy.run_path(script, run_name="__main__")
            case ["vlajax", "serve", *arguments]:
                self._serve(arguments)
            case ["vlajax", *arguments] if line.endswith("# Exits with 1."):
                with pytest.raises(SystemExit, match=r"^1$"):
                    self._run_command(*arguments)
            case ["vlajax", *arguments]:
                self._run_command(*arguments)
            case _:
                pytest.fail(f"The tests cannot follow this line: {line}")

    def _serve(self, arguments):
        """Only the main thread can run a command, so the call that the command makes is moved to another."""
        with mock.patch.object(vlajax, "serve") as serve:
            self._run_command("serve", *arguments)
        options = {name: value for name, value in serve.call_args.kwargs.items() if name not in ("ready", "stop")}
        assert options.pop("port") == int(PORT)
        self._port = self._servers.enter_context(serving(**options)).rpartition(":")[2]


def follow(page, run_command):
    """Saves a guide's files and runs its commands in order, in the current folder. Gives the output that it quotes."""
    quoted = []
    with contextlib.ExitStack() as servers:
        reader = Reader(run_command, servers)
        for name, language, text in blocks(page):
            if name:
                reader.save(name, text)
            elif language == "sh":
                for line in shell_lines(text):
                    reader.type(line)
            else:
                assert language == "text", f"This block is neither a file, a command nor an output:\n{text}"
                quoted += text.splitlines()
    return quoted
