"""`vlajax eval`."""

import datetime
import math
from pathlib import Path
from typing import Any

import vlajax
from vlajax.cli.report import show


def run(
    policy: str,
    /,
    *,
    out: Path,
    suite: str = "tabletop",
    config: str | None = None,
    languages: str | None = None,
    methods: str = "none",
    bank: Path | None = None,
    instructions: Path | None = None,
    instructions_language: str | None = None,
    tasks: str | None = None,
    episodes: int | None = None,
    replicates: int = 1,
    seed: int = 0,
    sensitivity_episodes: int = 1,
    animations: bool = True,
    batch_size: int = 32,
    workers: int | None = None,
    timeout: float = 60.0,
    translator_url: str | None = None,
    translator_model: str | None = None,
    api_key_env: str = "OPENAI_API_KEY",
    tuned: Path | None = None,
    paraphrases: Path | None = None,
    hotspots: bool = False,
    shard: str | None = None,
    ray: str | None = None,
    ray_replicas: int | None = None,
    dry_run: bool = False,
) -> None:
    """Roll a policy out in each language under each method, and write the report.

    Args:
        policy: mini; pi05:PATH for a checkpoint of openpi in a folder or at a gs:// address; oft:PATH for a
            folder from convert-oft; ws://HOST:PORT for a server of openpi's protocol; or py:MODULE:FACTORY.
        out: The run's folder. The same command resumes it.
        suite: tabletop, libero_spatial, libero_object, libero_goal, libero_10 or libero_90.
        config: The openpi config of pi05:PATH, as NAME or MODULE:NAME; by default, pi05_libero.
        languages: Codes or names, such as en,zh; by default, the ten bundled ones, or English and your file's.
            The controls empty, wrong-task and paraphrase go here too.
        methods: Any of none, stepwise, all-steps, random-steps, average-shift, en-cot, translate, centred and
            py:MODULE:FACTORY, with commas. Settings go in square brackets.
        bank: The policy's bank, for the methods that use hidden states.
        instructions: Your own instructions, as CSV, TSV, xlsx, JSON, JSON Lines or YAML.
        instructions_language: The language of an instruction file that names none, such as sv.
        tasks: Task indices, such as 0,1; by default, all.
        episodes: Initial states for each task; by default, LIBERO's 50, or 10 on the tabletop.
        replicates: How often each initial state is run, with other noise.
        seed: Draws the resets and the noise.
        sensitivity_episodes: English episodes of each task that get r measured at every step.
        animations: Replay one episode for the report's animations.
        batch_size: The most observations that the policy gets at once.
        workers: Simulator processes for LIBERO; by default, one for each core. With --ray, for each replica.
        timeout: Seconds after which a simulator counts as hung.
        translator_url: For translate, an OpenAI-compatible server, such as http://localhost:8000/v1.
        translator_model: The model's name there.
        api_key_env: The environment variable that holds its API key.
        tuned: A folder from tune, for the bank and the settings. Beside --bank, only methods marked tuned use it.
        paraphrases: Your own English paraphrases, in place of the bundled ones.
        hotspots: On the steps that get r, also measure how far each language moves the hidden state.
        shard: I/N runs only part I of N, from 0. Give each its own --out, and join them with vlajax report.
        ray: Run on the Ray cluster at HOST:PORT, or at auto on one of its machines. It needs vlajax[ray].
        ray_replicas: Copies of the policy there; by default, one for each GPU, or else for each node.
        dry_run: Check the settings, count the episodes and time a few for an estimate. Nothing is written to --out.
    """
    options = dict(locals())
    if options.pop("dry_run"):
        _print_estimate(**options)
    else:
        show(vlajax.evaluate(**options))


def _print_estimate(*, batch_size: int, workers: int | None, timeout: float, **options: Any) -> None:
    from vlajax.evaluation.dry_run import rehearse
    from vlajax.suites.base import Resources

    del options["animations"], options["ray"], options["ray_replicas"]
    found = rehearse(resources=Resources(batch_size, workers, timeout), **options)
    if not found.left:
        print(f"{found.episodes:,} episodes, of which none is left.")
        return
    time = datetime.timedelta(seconds=math.ceil(found.seconds))
    print(f"{found.episodes:,} episodes, of which {found.left:,} are left: about {time} (h:mm:ss) on this machine.")
    print(f"That is from {found.timed} episodes of one task, without loading, compiling, validation, r or the report.")
