"""`run_agent`, which plans an agent run, sends its requests and writes its report."""

import importlib.metadata
from pathlib import Path

from vlajax.agents.options import AgentOptions
from vlajax.agents.plan import make_plan
from vlajax.agents.rollouts import send_requests
from vlajax.options import takes
from vlajax.plugins import import_extra
from vlajax.store.finished import Run
from vlajax.store.runs import RunStore


@takes(AgentOptions)
def run_agent(options: AgentOptions) -> Run:
    """Gives a chat model the same tasks in each language, and writes the report. Calling it again resumes the run.

    >>> server = {"base_url": "http://localhost:8000/v1", "model": "qwen"}
    >>> run = vlajax.run_agent(**server, languages="en,zh", limit=12, out="runs/agent")  # doctest: +SKIP
    >>> [cell["language"] for cell in run.summary["cells"]]  # doctest: +SKIP
    ['en', 'zh']
    """
    plan = make_plan(options)
    versions = {"openai": import_extra("openai", "agents").__version__, "vlajax": importlib.metadata.version("vlajax")}
    with RunStore(Path(options.out)) as store:
        run = send_requests(plan, store, {"server": plan.server.url, **versions})
        # JAX and Matplotlib load only now, so that the first request need not wait for them.
        from vlajax.agents.report.outputs import write_agent_outputs

        return write_agent_outputs([run], store.path)
