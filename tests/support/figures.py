"""Checks that a figure fits one column of a paper as it is."""

import contextlib
import itertools
import re
import warnings
from unittest import mock

from matplotlib.text import Text

from vlajax.report import column, export, plots
from vlajax.report.blocks import Plot, unfolded

WIDEST, HIGHEST, SMALLEST_FONT = 3.25, 7.0, 7


@contextlib.contextmanager
def _drawn_texts():
    """Collects each text as it is drawn, with its font size and its box in points."""
    drawn, draw = [], Text.draw

    def spy(text, renderer):
        draw(text, renderer)
        if text.get_visible() and text.get_text().strip():
            drawn.append((text.get_text(), text.get_fontsize(), text.get_window_extent(renderer).frozen()))

    with mock.patch.object(Text, "draw", spy):
        yield drawn


def _checked_pdf(figure, pdf):
    with _drawn_texts() as drawn, warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)  # Matplotlib warns of a missing glyph.
        content = pdf(figure)
    width, height = map(float, re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+) \]", content).groups())
    assert width <= 72 * WIDEST, f"{width / 72:.2f} inches wide"
    assert height <= 72 * HIGHEST, f"{height / 72:.2f} inches high"
    assert b"/FontFile2" in content, "no TrueType font is embedded"
    assert b"/Type3" not in content, "a font is of Type 3"
    for text, size, box in drawn:
        assert size >= SMALLEST_FONT, f"{text!r} is set in {size} points"
        assert min(box.x0, box.y0, width - box.x1, height - box.y1) >= 0, f"{text!r} is cut off"
    for (first, _, a), (second, _, b) in itertools.combinations(drawn, 2):
        assert not a.padded(-0.1).overlaps(b), f"{first!r} overlaps {second!r}"
    return content, [text for text, *_ in drawn]


def assert_fits_a_column(figure, warning=""):
    """Checks each PDF that the figure is exported as, and returns the texts of each."""
    return [_checked_pdf(sheet, plots.pdf)[1] for sheet in column.sheets(figure, warning)]


@contextlib.contextmanager
def checking_exports():
    """Checks every PDF that is exported meanwhile. Gives a list, which gains the texts of each."""
    texts, pdf = [], plots.pdf

    def checked(figure):
        content, drawn = _checked_pdf(figure, pdf)
        texts.append(drawn)
        return content

    with mock.patch.object(plots, "pdf", checked):
        yield texts


def assert_all_fit_a_column(blocks, warning=""):
    """Checks every plot among a report's blocks, and returns the names of those that are exported."""
    blocks = list(blocks)
    for block in unfolded(blocks):
        if isinstance(block, Plot):
            assert_fits_a_column(block.figure, warning)
    return [block.name for block in export.named(blocks) if isinstance(block, Plot)]
