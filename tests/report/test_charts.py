"""Charts put each value where it belongs, and fit a column whatever their labels."""

import io

import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

from support.figures import assert_fits_a_column
from vlajax.report import column, export, lettering, plots
from vlajax.report.blocks import Plot
from vlajax.report.charts import Estimate, Row, forest


def test_each_estimate_and_interval_is_drawn_in_its_own_row_with_its_series_shape():
    rows = [
        Row("Thai", [Estimate(-40, (-60, -20), (-48, -32)), Estimate(5)], "Gap"),
        Row("Arabic", [None, Estimate(12, (2, 22))], "Change"),
    ]
    figure = forest(rows, "Points", series=["_old", "new"])
    (texts,) = assert_fits_a_column(figure)
    assert {"Gap", "Change", "_old", "new"} < {text.strip() for text in texts}
    axes = figure.axes[0]

    def points(line):
        places = [(x, y) for x, y in line.get_xydata() if np.isfinite(x)]
        return [(rows[np.abs(axes.get_yticks() - y).argmin()].label, x) for x, y in places]

    thick, thin, old, later, new, zero = axes.lines
    assert (points(old), points(new)) == ([("Thai", -40)], [("Thai", 5), ("Arabic", 12)])
    assert (points(thin), points(thick)) == ([("Thai", -60), ("Thai", -20)], [("Thai", -48), ("Thai", -32)])
    assert points(later) == [("Arabic", 2), ("Arabic", 22)]
    assert thick.get_linewidth() > 2 * thin.get_linewidth()
    assert old.get_marker() != new.get_marker()
    assert list(zero.get_xdata()) == [0, 0]
    assert axes.get_xlim()[0] < -60 < 22 < axes.get_xlim()[1]


def test_a_chart_higher_than_a_page_is_split_with_every_row_once_on_one_scale():
    rows = [Row(f"Row {index}", [Estimate(index)], "Group") for index in range(45)]
    figure = forest(rows, "Points")
    sheets = assert_fits_a_column(figure, "Incomplete.")
    assert [text for texts in sheets for text in texts if text.startswith("Row")] == [row.label for row in rows]
    assert [{"Group", "Incomplete."} < set(texts) for texts in sheets] == [True, True]
    assert len({sheet.axes[0].get_xlim() for sheet in column.sheets(figure)}) == 1


def test_a_users_style_changes_no_size():
    style = {"font.size": 20, "xtick.labelsize": 4, "savefig.bbox": "tight", "figure.constrained_layout.use": True}
    with matplotlib.rc_context(style):
        figure = forest([Row("A", [Estimate(123456789, (-1e9, 1e9))])], "Points", thin="Interval")
        assert_fits_a_column(figure)
        assert Image.open(io.BytesIO(plots.print_png(figure))).width == 900


def test_a_users_own_plot_keeps_its_size(tmp_path):
    export.write(tmp_path, [Plot(Figure((5, 1)), "", "mine")])
    assert Image.open(tmp_path / "figures/mine.png").size == (1500, 300)


@pytest.mark.parametrize("seed", range(5))
def test_wrapped_text_fits_and_loses_nothing_unless_it_says_so(seed):
    rng = np.random.default_rng(seed)
    text = "".join(rng.choice(list("aW.i_[ ,é"), 8 * 2**seed)) + "z"
    shown = lettering.wrapped(text, 1.2)
    assert lettering.width_of(shown) <= 1.2
    assert shown.count("\n") < 3
    start, cut, end = "".join(shown.split()).partition("…")
    whole = "".join(text.split())
    assert (whole.startswith(start) and whole.endswith(end)) if cut else start == whole


@pytest.mark.parametrize(
    ("size", "texts", "fault"),
    [
        ((4, 1), [(0.1, 7)], "inches wide"),
        ((3, 8), [(0.1, 7)], "inches high"),
        ((3, 1), [(0.1, 6)], "set in 6"),
        ((3, 1), [(0.95, 7)], "cut off"),
        ((3, 1), [(0.1, 7), (0.15, 7)], "overlaps"),
    ],
)
def test_the_check_notices_each_fault(size, texts, fault):
    figure = Figure(size)
    for place, points in texts:
        figure.text(place, 0.5, "Label", fontsize=points)
    with pytest.raises(AssertionError, match=fault):
        assert_fits_a_column(figure)
