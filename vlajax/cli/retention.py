"""The command that measures retention."""

import dataclasses
import json

from vlajax.cli.flags import command
from vlajax.cli.starting import without_policy
from vlajax.errors import VlajaxError, bullets
from vlajax.options import fields_of
from vlajax.retention.options import RetentionOptions


@dataclasses.dataclass(frozen=True, kw_only=True)
class _RetentionFlags(RetentionOptions):
    task_column: str | None = None
    """Your name for the column `task`."""
    language_column: str | None = None
    """Your name for the column `language`."""
    replicate_column: str | None = None
    """Your name for the column `replicate`."""
    actions_column: str | None = None
    """Your name for the column `actions`, which may also hold chat messages with tool calls."""
    init_state_column: str | None = None
    """The column of an initial state that the two traces of a pair must share."""
    json: bool = False
    """Print every figure as JSON."""


@command
def retention(options: _RetentionFlags) -> None:
    """Measure how far a policy or an agent takes the same route in every language."""
    named = {flag: name for flag, name in vars(options).items() if flag.endswith("_column") and name is not None}
    columns = {flag.removesuffix("_column"): name for flag, name in named.items()}
    measure_retention = without_policy("measure_retention")
    result = measure_retention(**fields_of(dataclasses.replace(options, columns=columns), RetentionOptions))
    if options.json:
        print(json.dumps(result, indent=1, allow_nan=False), flush=True)
    else:
        from vlajax.retention.terminal import print_retention

        print_retention(result)
    if failures := result["failures"]:
        raise VlajaxError(f"{options.source} fails --fail-under {options.fail_under:g}:\n{bullets(failures)}")
