"""The command that runs an agent."""

import dataclasses

from vlajax.agents.options import AgentOptions
from vlajax.cli.flags import command
from vlajax.cli.reports import show
from vlajax.cli.starting import loading, stay_on_cpu
from vlajax.cli.tracking import TrackFlag, check_account, log_figures
from vlajax.errors import VlajaxError, bullets
from vlajax.options import fields_of
from vlajax.report.tables import printable


@dataclasses.dataclass(frozen=True, kw_only=True)
class _AgentFlags(TrackFlag, AgentOptions):
    temperatures: str = "0"  # A flag's default is text, like its value.
    dry_run: bool = False
    """Count the rollouts and print the first task in each language, without sending a request or calling an agent."""


@command
def agent(options: _AgentFlags) -> None:
    """Give a tool-using agent the same tasks in each language, and write the report."""
    if options.agent is None:
        stay_on_cpu()  # A user's own agent may be a model in JAX, which needs the accelerator.
    with loading():
        from vlajax.agents.run import plan_of, run_agent
    if options.dry_run:
        from vlajax.agents.dry_run import first_requests
        from vlajax.report.terminal import print_blocks

        print_blocks(first_requests(plan_of(options)))
    else:
        check_account(options.track)
        show(run := run_agent(**fields_of(options, AgentOptions)))
        log_figures(options.track, run)
        from vlajax.agents.report.safeguards import failures

        if failed := failures(run.summary):
            raise VlajaxError(f"{options.out} fails --rule:\n{bullets(list(map(printable, failed)))}")
