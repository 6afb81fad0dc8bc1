"""`vlajax agent`."""

import dataclasses

import vlajax
from vlajax.agents.options import AgentOptions
from vlajax.cli.flags import command
from vlajax.cli.report import show
from vlajax.options import fields_of


@dataclasses.dataclass(frozen=True, kw_only=True)
class _Options(AgentOptions):
    temperatures: str = "0"  # A flag's default is text, like its value.
    dry_run: bool = False
    """Count the requests and print the first one in each language, without sending any."""


@command
def run(options: _Options) -> None:
    """Give a tool-using agent the same tasks in each language, and write the report."""
    if options.dry_run:
        from vlajax.agents.plan import first_requests, make_plan
        from vlajax.report.terminal import print_blocks

        print_blocks(first_requests(make_plan(options)))
    else:
        show(vlajax.run_agent(**fields_of(options, AgentOptions)))
