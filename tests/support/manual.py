"""Reads the examples of the manual."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "BUILD.md", *sorted((ROOT / "docs").rglob("*.md"))]


def examples(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)


def shell_lines(block):
    return block.replace("\\\n", "").splitlines()


def commands(*pages):
    """The arguments of each `vlajax` command in the pages' shell blocks."""
    blocks = (block for page in pages for block in examples(page, "sh"))
    lines = (shlex.split(line, comments=True) for block in blocks for line in shell_lines(block))
    return [line[1:] for line in lines if line[:1] == ["vlajax"]]
