"""The command that measures retention."""

import dataclasses
import json

from vlajax.cli.columns import ColumnFlags
from vlajax.cli.flags import command
from vlajax.cli.starting import without_policy
from vlajax.errors import VlajaxError, bullets, log
from vlajax.options import fields_of
from vlajax.report.tables import printable
from vlajax.retention.options import RetentionOptions
from vlajax.retention.reading_options import name_of


@dataclasses.dataclass(frozen=True, kw_only=True)
class _RetentionFlags(ColumnFlags, RetentionOptions):
    json: bool = False
    """Print every figure as JSON."""


@command
def retention(options: _RetentionFlags) -> None:
    """Measure how far a policy or an agent takes the same route in every language."""
    options.require_source()
    measure_retention = without_policy("measure_retention")
    result = measure_retention(**fields_of(options, RetentionOptions) | {"columns": options.named_columns()})
    if options.json:
        print(json.dumps(result, indent=1, allow_nan=False), flush=True)
        for warning in result["warnings"]:
            log.warning("%s", warning)
    else:
        from vlajax.retention.terminal import print_retention

        print_retention(result, page=options.html, compared=options.compare is not None)
    if failures := result["failures"]:
        from vlajax.retention.wording import in_full

        checks = ["--rule"] if options.rule else []
        checks += [] if options.fail_under is None else [f"--fail-under {options.fail_under:g}"]
        lines = [printable(in_full(failure)) for failure in failures]
        raise VlajaxError(f"{name_of(options.source)} fails {' or '.join(checks)}:\n{bullets(lines)}")
