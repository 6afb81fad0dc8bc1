"""`measure_retention`, which measures trace files, logs, a robot's run or an agent's."""

from pathlib import Path

from vlajax.options import takes
from vlajax.retention.grouping import as_source
from vlajax.retention.measure import Source, measure
from vlajax.retention.options import RetentionOptions
from vlajax.retention.results import RetentionResult
from vlajax.retention.rules import parse_rules
from vlajax.runs.sources import with_source


@takes(RetentionOptions)
def measure_retention(options: RetentionOptions) -> RetentionResult:
    """Measures how far traces take the same route in every language. The result is what `--json` prints.

    >>> routes = {"en": ["search", "refund"], "zh": ["translate", "search", "refund"]}
    >>> traces = [
    ...     {"task": task, "language": language, "replicate": replicate, "actions": actions}
    ...     for task in range(3)
    ...     for language, actions in routes.items()
    ...     for replicate in range(2)
    ... ]
    >>> round(vlajax.measure_retention(traces)["groups"][0]["retention"], 2)
    0.8
    """
    rules = parse_rules(options.rule)

    def of_run(source: Source) -> tuple[RetentionResult, Source]:
        return measure(source, options, rules), source

    result, source = with_source(
        options,
        of_run,
        lambda gathered, notes, name: of_run(as_source(gathered, name, notes.unfinished)),
        needs_labels=True,
    )
    if options.html is not None:
        from vlajax.retention.page import write_page

        write_page(result, source, rules, Path(options.html))
    return result
