"""`vlajax agent`."""

from pathlib import Path

import vlajax
from vlajax.cli.report import show


def run(
    *,
    base_url: str,
    model: str,
    out: Path,
    benchmark: str = "synthetic",
    languages: str | None = None,
    limit: int | None = None,
    target: str | None = None,
    conditions: str = "baseline",
    temperatures: str = "0",
    examples: int = 0,
    replicates: int = 2,
    seed: int = 0,
    shared_seed: bool = False,
    max_tokens: int = 1024,
    tools: Path | None = None,
    prompt: Path | None = None,
    examples_file: Path | None = None,
    native_tools: bool = False,
    extra_body: str | None = None,
    concurrency: int = 8,
    timeout: float = 300.0,
    retries: int = 6,
    api_key_env: str = "OPENAI_API_KEY",
    dry_run: bool = False,
) -> None:
    """Give a tool-using agent the same tasks in each language, and write the report.

    Args:
        base_url: An OpenAI-compatible server, such as http://localhost:8000/v1.
        model: The model's name there.
        out: The run's folder. The same command resumes it.
        benchmark: synthetic; flores200, xquad, xnli, belebele or xcopa, from the hub or as NAME:PATH; or file:PATH.
        languages: Codes or names, such as en,zh, or all; by default, the bundled ten that it has, or your file's.
        limit: The most tasks to use.
        target: For flores200, the language to translate into; by default, English.
        conditions: Any of no-translate, translate-first, task-language, shorter, longer, two-examples, no-examples
            and ladder (temperatures 0 to 1), or all for the whole study. The baseline always runs.
        temperatures: Each condition runs at each of these, such as 0,0.7.
        examples: Worked examples in every condition: 0 or 2.
        replicates: How often each task is asked.
        seed: Draws the requests' seeds.
        shared_seed: Send that one seed with every request, as the published study did.
        max_tokens: The longest reply, with any reasoning.
        tools: Your own tools, as a file of names and descriptions.
        prompt: Your own system prompt, as a text file.
        examples_file: Your own worked examples, with the columns task and reply.
        native_tools: Offer the tools as functions, over several turns.
        extra_body: More fields for every request, as JSON.
        concurrency: The most requests that are under way at once.
        timeout: Seconds that one try may take.
        retries: How often a request is tried again.
        api_key_env: The environment variable that holds the API key.
        dry_run: Count the requests and print the first in each language, and send nothing.
    """
    arguments = {name: value for name, value in dict(locals()).items() if name != "dry_run"}
    if not dry_run:
        show(vlajax.run_agent(**arguments))
        return
    from vlajax.agents.report.terminal import print_requests
    from vlajax.agents.run import prepare

    print_requests(prepare(**arguments)[0])
