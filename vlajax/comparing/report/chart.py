"""The chart of the differences in success, with both intervals."""

from vlajax.comparing.report.rows import language_name, under
from vlajax.comparing.report.tables import main_rows
from vlajax.comparing.schema import Comparison, Difference
from vlajax.report.blocks import Plot
from vlajax.report.charts import Estimate, Row, forest


def chart(comparison: Comparison) -> Plot:
    """Draws the rows of the main table that have a figure. Each group's heading says whether its runs are paired."""
    shown = [row for row in main_rows(comparison) if row["difference"] is not None]
    rows = [Row(language_name(row["language"]), [_estimate(row)], _group(comparison, row)) for row in shown]
    thin = "95% interval over tasks" if any(row["interval"] for row in shown) else ""
    figure = forest(
        rows, "Difference in success, percentage points", thin=thin, thick="95% interval for these tasks only"
    )
    return Plot(
        figure, "Each difference in success with its two intervals. The next table has the figures.", "differences"
    )


def _group(comparison: Comparison, row: Difference) -> str:
    unlike = any(row["method"] in pair["other_settings"] for pair in comparison["pairs"] if pair["run"] == row["run"])
    how = ("paired" if row["paired"] else "unpaired") + (", with different settings" if unlike else "")
    return f"{row['run']} minus {row['against']}{under(row['method'])} ({how})"


def _estimate(row: Difference) -> Estimate:
    thin, thick = (ends and [100 * end for end in ends] for ends in (row["interval"], row["interval_these_tasks"]))
    return Estimate(100 * (row["difference"] or 0), thin, thick)
