"""What `vlajax bank` does."""

import collections
import contextlib
import math
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rich.filesize import decimal

from vlajax.alignment.bank import Bank, check_room
from vlajax.alignment.builder import MAX_GIB, BankBuilder, Place
from vlajax.alignment.methods import NONE
from vlajax.evaluation.episodes import MOST_EPISODES, Episode
from vlajax.evaluation.rollouts import Job, roll_out, sensors_for
from vlajax.files.errors import VlajaxError, log, require_count
from vlajax.files.writing import require_free
from vlajax.languages.bundled import ENGLISH
from vlajax.policies.base import Policy
from vlajax.policies.registry import policy_from
from vlajax.suites.base import Resources
from vlajax.suites.registry import choose_tasks, load_suite
from vlajax.suites.seeds import Purpose
from vlajax.workflows.progress import progress
from vlajax.workflows.study import check_prompts


def collect_bank(
    policy: Policy | str,
    *,
    suite: str = "tabletop",
    config: Any = None,
    site: str | None = None,
    tasks: str | Iterable[int] | None = None,
    episodes: int = 10,
    seed: int = 0,
    max_gib: float = MAX_GIB,
    exact: bool = False,
    keep_failures: bool = False,
    batch_size: int = 32,
    workers: int | None = None,
    timeout: float = 60.0,
    out: str | os.PathLike[str] | None = None,
) -> Bank:
    """Builds a bank from the policy's successful English episodes, on initial states that evaluation never uses.

    Args:
        policy: An alignable policy, or its name.
        suite: The suite to roll out.
        config: For `pi05:PATH`, its openpi config, as `load_policy` takes it.
        site: Where to read the hidden state; by default, `action` at half the depth.
        tasks: The tasks' indices; by default, all.
        episodes: How many to try for each task.
        seed: Draws the initial states and the noise.
        max_gib: The largest size of the bank. Steps are thinned evenly beyond it.
        exact: Whether r comes from the whole Jacobian.
        keep_failures: Whether failed episodes go into the bank too. That is not the published method; reports say so.
        batch_size: The most observations that the policy gets at once.
        workers: How many simulator processes to use; by default, one for each core.
        timeout: The seconds after which a simulator counts as hung.
        out: A new folder to save the bank in.
    """
    described, resources = load_suite(suite), Resources(batch_size, workers, timeout)
    chosen = choose_tasks(described, tasks)
    require_count("The number of episodes", episodes, most=MOST_EPISODES // len(chosen))
    require_count("The seed", seed, least=0)
    if out is not None:
        require_free(Path(out), "bank")
    described.versions()
    policy = policy_from(policy, suite=described.name, config=config)
    builder, sensors = BankBuilder(policy, site, max_gib=max_gib, exact=exact), sensors_for(policy, described)
    check_prompts(policy, {f"Task {task} in {ENGLISH}": described.tasks[task].english for task in chosen})
    most = len(chosen) * episodes * math.ceil(described.max_sim_steps / policy.spec.actions_per_query)
    kept = min(most, builder.capacity)
    thinned = f", thinned from up to {most:,}" if most > builder.capacity else ""
    size = kept * builder.bytes_per_step
    log.info("The bank at %s will hold at most %s: %s steps%s.", builder.site, decimal(size), f"{kept:,}", thinned)
    if out is not None:
        check_room(Path(out), size)

    plan = [Episode(described.name, task, index, 0, ENGLISH, NONE) for task in chosen for index in range(episodes)]
    jobs = (
        Job(
            episode=each,
            start=each.start(described, seed, Purpose.BANK),
            noise_seed=each.noise_seed(seed, Purpose.BANK),
            prompt=described.tasks[each.task].english,
            policy=policy,
            keep_observations=True,
        )
        for each in plan
    )
    successes, failures = collections.Counter[int](), collections.Counter[int]()
    with (
        contextlib.closing(described.simulators(sensors, resources)) as simulators,
        progress("Bank", len(plan)) as advance,
    ):
        for rollout in (each for ended in roll_out(jobs, simulators, batch_size) for each in ended):
            task, index = rollout.job.episode.task, rollout.job.episode.init_state
            if rollout.outcome.success or (keep_failures and rollout.outcome.error is None):
                (successes if rollout.outcome.success else failures)[task] += 1
                steps = enumerate(rollout.observations)
                builder.add((Place(task, index, step), obs, rollout.job.noise(step)) for step, obs in steps)
            elif rollout.outcome.success is None:
                log.warning("Task %d, episode %d is not in the bank: %s.", task, index, rollout.outcome.error)
            advance(1)

    if not successes + failures:
        raise VlajaxError(
            f"None of the {len(plan)} English episodes succeeded, so there is nothing to put in a bank. "
            "Check that the policy suits this suite, or try more --episodes. "
            "To try vlajax with a policy that cannot solve these tasks, add --keep-failures."
        )
    if unsolved := [task for task in chosen if task not in successes + failures]:
        log.warning("No English episode succeeded on tasks %s, so the bank has none of their states.", unsolved)
    origin = {"suite": described.name, "tasks": list(chosen), "episodes": int(episodes), "seed": int(seed)}
    kept_failures = {"failures": failures.total()} if failures else {}
    bank = builder.finish({**origin, "successes": successes.total(), **kept_failures})
    if out is not None:
        bank.save(out)
    return bank
