"""Measures and wraps the text of a figure's labels, in inches."""

import functools
import re

import matplotlib
from matplotlib import font_manager

from vlajax.report.tables import printable, spelled_out

FONT_SIZE = 7
LINE = 1.22 * FONT_SIZE / 72
"""The height of a line of text."""
_AVERAGE, _DPI = 0.6 * FONT_SIZE / 72, 720


@functools.cache
def _glyph_width(mark: str, families: tuple[str, ...]) -> float | None:
    """Returns how far a character advances the line, or None if no font has it."""
    for family in families:
        font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties(family=[family])))
        if font.get_char_index(ord(mark)):
            font.set_size(FONT_SIZE, _DPI)
            return font.load_char(ord(mark)).linearHoriAdvance / 2**16 / _DPI  # FreeType counts in 1/65536 pixel.
    return None


def spelled(text: str) -> str:
    """Spells out the characters that Matplotlib's fonts lack, each of which it would draw as the same empty box."""
    families = tuple(matplotlib.rcParams["font.family"])
    return "".join(spelled_out(mark) if _glyph_width(mark, families) is None else mark for mark in printable(text))


def width_of(text: str) -> float:
    """Returns the width of the text's longest line."""
    families = tuple(matplotlib.rcParams["font.family"])
    return max(sum(_glyph_width(mark, families) or 0 for mark in line) for line in text.split("\n"))


def height_of(text: str) -> float:
    """Returns the height of the text's lines."""
    return LINE * (text.count("\n") + 1)


def _lines(text: str, width: float) -> list[str]:
    """Breaks after spaces and punctuation, and within a word only if the word is wider than a line."""
    lines = [""]
    for word in re.findall(r"[^ ,:\[_/]*[,:\[_/]* *", text):
        for piece in [word] if width_of(word.rstrip()) <= width else word:
            if lines[-1] and width_of((lines[-1] + piece).rstrip()) > width:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


def wrapped(text: str, width: float, most_lines: int = 3) -> str:
    """Returns a user's text, ready to draw within a width. Text that needs more lines has its middle cut out."""
    shown = "\n".join(map(spelled, text.split("\n")))
    if width_of(shown) <= width and shown.count("\n") < most_lines:
        return shown
    shown = shown.replace("\n", " ")
    lines, kept = _lines(shown, width), min(len(shown) // 2, int(0.6 * most_lines * width / _AVERAGE))
    while len(lines) > most_lines and kept > 1:
        kept -= 1
        lines = _lines(f"{shown[:kept]}…{shown[-kept:]}", width)
    return "\n".join(lines)
