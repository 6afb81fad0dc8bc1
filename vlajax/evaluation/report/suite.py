"""What each bundled section of a robot's report is given."""

from typing import NamedTuple

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.analysis.schema import Summary


class SuiteReport(NamedTuple):
    """One suite of a report.

    Attributes:
        results: Its runs and their episodes.
        summary: Its own figures.
        all_suites: The figures of every suite in the report.
    """

    results: SuiteResults
    summary: Summary
    all_suites: Summary
