"""The page of `vlajax retention --html`."""

from vlajax.evaluation.report import wording
from vlajax.report.page import template
from vlajax.retention import report as retention_tables
from vlajax.retention.results import group_name


def render_retention(result: wording.Figures) -> str:
    """The page of `vlajax retention --html`."""
    groups, settings = result["groups"], result["settings"]
    return template("retention.html").render(
        settings=settings,
        problems=[*result["incomplete"], *(result["failures"] or [])],
        tables=[retention_tables.overview(groups), *retention_tables.across_groups(result["across_groups"])],
        groups=[(group_name(each["keys"]), retention_tables.details(each, settings["reference"])) for each in groups],
    )
