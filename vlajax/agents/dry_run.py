"""What `vlajax agent --dry-run` prints."""

from collections.abc import Iterator

from vlajax.agents.plan import AgentPlan, messages
from vlajax.report.blocks import Block, Heading, Text


def first_requests(plan: AgentPlan) -> Iterator[Block]:
    """The baseline's prompt, the first task in each language with its answer, and the number of requests."""
    benchmark = plan.benchmark
    items = [benchmark.items[benchmark.tasks[0], language] for language in benchmark.languages]
    for message in messages(plan.settings(), plan.variants[0].condition, items[0])[:-1]:
        yield Heading(message["role"])
        yield Text(message["content"], "verbatim")
    for item in items:
        yield Heading(f"task {item.task} in {item.language}; answer: {' | '.join(item.answers) or 'none'}")
        yield Text(item.prompt, "verbatim")
    yield Text(f"\n{len(plan):,} requests. None was sent.", "verbatim")
