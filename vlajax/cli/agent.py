"""The command that runs an agent."""

import dataclasses

from vlajax.agents.options import AgentOptions
from vlajax.cli.flags import command
from vlajax.cli.reports import show
from vlajax.cli.starting import without_policy
from vlajax.options import fields_of


@dataclasses.dataclass(frozen=True, kw_only=True)
class _AgentFlags(AgentOptions):
    temperatures: str = "0"  # A flag's default is text, like its value.
    dry_run: bool = False
    """Count the requests and print the first one in each language, without sending any."""


@command
def agent(options: _AgentFlags) -> None:
    """Give a tool-using agent the same tasks in each language, and write the report."""
    run_agent = without_policy("run_agent")
    if options.dry_run:
        from vlajax.agents.plan import first_requests, make_plan
        from vlajax.report.terminal import print_blocks

        print_blocks(first_requests(make_plan(options)))
    else:
        show(run_agent(**fields_of(options, AgentOptions)))
