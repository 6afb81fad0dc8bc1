"""What `vlajax agent` does."""

import contextlib
import importlib.metadata
import itertools
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vlajax.agents import plan, records, scoring
from vlajax.agents.benchmarks.registry import SYNTHETIC, load_benchmark
from vlajax.agents.conditions import BASELINE, parse_arms, translates
from vlajax.agents.plan import Rollout, Study
from vlajax.agents.rollouts import roll_out
from vlajax.agents.scaffold import load_scaffold
from vlajax.chat.server import KEY_VARIABLE, Server
from vlajax.errors import VlajaxError, log, require_count
from vlajax.plugins import import_extra
from vlajax.progress import progress
from vlajax.store.runs import RunStore, StoredRun

if TYPE_CHECKING:
    from vlajax.store.finished import Run

_OUR_FIELDS = {
    "model",
    "messages",
    "temperature",
    "seed",
    "max_tokens",
    "max_completion_tokens",
    "tools",
    "stream",
    "n",
}


def run_agent(
    *,
    base_url: str,
    model: str,
    out: str | os.PathLike[str],
    benchmark: str | os.PathLike[str] = SYNTHETIC,
    languages: str | Iterable[str] | None = None,
    limit: int | None = None,
    target: str | None = None,
    conditions: str | Iterable[str] = BASELINE,
    temperatures: str | float | Iterable[float] = 0.0,
    examples: int = 0,
    replicates: int = 2,
    seed: int = 0,
    shared_seed: bool = False,
    max_tokens: int = 1024,
    tools: str | os.PathLike[str] | Mapping[str, str] | None = None,
    prompt: str | os.PathLike[str] | None = None,
    examples_file: str | os.PathLike[str] | None = None,
    native_tools: bool = False,
    extra_body: str | Mapping[str, Any] | None = None,
    concurrency: int = 8,
    timeout: float = 300.0,
    retries: int = 6,
    api_key_env: str = KEY_VARIABLE,
) -> "Run":
    """Gives a chat model the same tasks in each language, and writes the report. The same call resumes.

    Args:
        base_url: An OpenAI-compatible server, such as `http://localhost:8000/v1`.
        model: The model's name there.
        out: The run's folder.
        benchmark: As `load_benchmark` takes it.
        languages: The same.
        limit: The same.
        target: The same.
        conditions: Any of `no-translate`, `translate-first`, `task-language`, `shorter`, `longer`, `two-examples`,
            `no-examples`, `ladder` and `all`. The baseline always runs.
        temperatures: Each condition runs at each of these.
        examples: How many worked examples every condition shows: 0 or 2.
        replicates: How often each task is asked.
        seed: Draws the requests' seeds.
        shared_seed: Whether every request gets `seed` itself, as in the published study.
        max_tokens: The longest reply, with any reasoning.
        tools: Your own tools: a file, or their descriptions by name.
        prompt: A text file with your own system prompt.
        examples_file: Your own worked examples.
        native_tools: Whether to offer the tools as functions, over several turns.
        extra_body: More fields for every request, as a mapping or as JSON.
        concurrency: The most requests that are under way at once.
        timeout: The seconds that one try may take.
        retries: How often a request is tried again.
        api_key_env: The environment variable that holds the API key.
    """
    study, server = prepare(**locals())
    environment = {"server": server.url, "openai": import_extra("openai", "agents").__version__}
    environment["vlajax"] = importlib.metadata.version("vlajax")
    with RunStore(Path(out)) as store:
        stored = collect(study, server, store, environment)
        # JAX and Matplotlib load only now, so that the first request need not wait for them.
        from vlajax.agents.report.outputs import write_agent_outputs

        return write_agent_outputs([stored], store.path)


def _extra_body(given: str | Mapping[str, Any] | None) -> dict[str, Any]:
    try:
        fields = json.loads(given) if isinstance(given, str) else dict(given or {})
        fields = json.loads(json.dumps(fields, allow_nan=False, ensure_ascii=False).encode())
    except (ValueError, TypeError):
        fields = None
    if not isinstance(fields, dict):
        raise VlajaxError("""--extra-body is not a JSON object. Give one such as '{"top_p": 0.9}'.""")
    if ours := _OUR_FIELDS & set(fields):
        raise VlajaxError(f"--extra-body sets {min(ours)}, which the run decides and reports. Leave it out.")
    return fields


def prepare(**given: Any) -> tuple[Study, Server]:
    """Checks the arguments of `run_agent` before any request, and says how large the run is."""

    def some(*names: str) -> dict[str, Any]:
        return {name: given[name] for name in names}

    server = Server(
        url=given["base_url"], key_variable=given["api_key_env"], **some("model", "concurrency", "timeout", "retries")
    )
    require_count("The number of replicates, which retention compares,", given["replicates"], least=2)
    require_count("The seed", given["seed"], least=0, most=2**31 - 1)
    require_count("The most tokens", given["max_tokens"])
    scaffold = load_scaffold(**some("tools", "prompt", "examples", "examples_file", "native_tools"))
    arms = parse_arms(**some("conditions", "temperatures", "examples"), can_translate=translates(scaffold.tools))
    study = Study(
        model=server.model,
        replicates=int(given["replicates"]),
        seed=int(given["seed"]),
        max_tokens=int(given["max_tokens"]),
        shared_seed=bool(given["shared_seed"]),
        native_tools=bool(given["native_tools"]),
        extra_body=_extra_body(given["extra_body"]),
        scaffold=scaffold,
        arms=arms,
        benchmark=load_benchmark(**some("benchmark", "languages", "limit", "target")),
    )
    benchmark = study.benchmark
    require_count(
        "The number of rollouts", len(benchmark.items) * len(arms) * study.replicates, most=plan.MOST_ROLLOUTS
    )
    scoring.require_scorer(benchmark.measure)
    study.settings()  # It refuses a condition that the scaffold cannot meet.
    for reason, tasks in benchmark.dropped.items():
        log.warning("%s: rows dropped, %s: %s, such as %r.", benchmark.name, reason, f"{len(tasks):,}", tasks[0])
    log.info(
        "%s requests: tasks %d × languages %d × conditions and temperatures %d × replicates %d.%s",
        f"{len(study):,}",
        *(len(benchmark.tasks), len(benchmark.languages), len(arms), study.replicates),
        f" With native tools, each may take up to {plan.MOST_TURNS} turns." * study.native_tools,
    )
    return study, server


def collect(study: Study, server: Server, store: RunStore, environment: dict[str, str]) -> StoredRun:
    """Asks for the rollouts that the store lacks.

    A new run starts with its first reply. Until then the folder stays free, for the command with the mistake mended.
    """

    def begin() -> StoredRun:
        stored = store.begin(records.KIND, study.settings(), study.about(), environment)
        records.write_items(store.path, list(study.benchmark.items.values()))
        return stored

    stored = begin() if store.started else None
    held = {Rollout.of(each): each["status"] for each in records.final_records(stored)} if stored else {}
    failed = [rollout for rollout, status in held.items() if status == records.FAILED]
    left = len(study) - len(held) + len(failed)
    if stored:
        log.info("Resuming %s: %s requests are left.", store.path, f"{left:,}")
        if not left:
            return stored
    # Those that failed before come last, so that a few which always fail hold up nothing else.
    remaining = itertools.chain((each for each in plan.planned(study.settings()) if each not in held), failed)
    waiting = []
    with (
        contextlib.closing(roll_out(study, server, remaining, answered=left < len(study))) as ended,
        progress("Rollouts", left) as advance,
    ):
        for batch in ended:
            waiting += batch
            if stored or any(record["status"] != records.FAILED for record in batch):
                stored = stored or begin()
                store.append(waiting)
                waiting = []
            advance(len(batch))
    if stored is None:
        raise VlajaxError(f"Every request to {server.url} failed. The last: {waiting[-1]['error']}\nCheck the server.")
    return stored
