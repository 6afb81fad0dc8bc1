"""What `vlajax bank` does."""

import collections
import contextlib
import math
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from rich.filesize import decimal

from vlajax.errors import VlajaxError, log, require_count
from vlajax.evaluation.episodes import MOST_EPISODES, Episode
from vlajax.evaluation.rollouts import Job, roll_out, sensors_for
from vlajax.interventions.bank import Bank, check_room
from vlajax.interventions.builder import MAX_GIB, BankBuilder, Place
from vlajax.io.writing import require_free
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.policies.base import Policy
from vlajax.policies.prompts import check_prompts
from vlajax.policies.registry import policy_from
from vlajax.progress import progress
from vlajax.store.digests import digest
from vlajax.suites.base import CHANGED_TASK_FILES, Outcome, Resources, Suite
from vlajax.suites.demonstrations.recordings import KEYS, Recordings
from vlajax.suites.demonstrations.registry import open_demonstrations
from vlajax.suites.registry import choose_tasks, load_suite
from vlajax.suites.seeds import Purpose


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
    demonstrations: str | os.PathLike[str] | None = None,
    orientation: str | None = None,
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
        demonstrations: LIBERO's HDF5 files or a LeRobot data set, whose episodes are used in place of the policy's.
        orientation: How their images are stored, where that is not as their format has it: `upright`,
            `rotated`, `flipped` or `mirrored`.
    """
    described, resources = load_suite(suite), Resources(batch_size, workers, timeout)
    chosen = choose_tasks(described, tasks)
    require_count("The number of episodes", episodes, most=MOST_EPISODES // len(chosen))
    require_count("The seed", seed, least=0)
    if out is not None:
        require_free(Path(out), "bank")
    if demonstrations is None and orientation is not None:
        raise VlajaxError("--orientation is for --demonstrations. Give both, or leave it out.")
    recorded = None if demonstrations is None else open_demonstrations(Path(demonstrations), described, orientation)
    if recorded is None:
        described.versions()
    policy = policy_from(policy, suite=described.name, config=config)
    builder, folder = BankBuilder(policy, [site], max_gib=max_gib, exact=exact), None if out is None else Path(out)
    plan: dict[str, Any] = {"tasks": chosen, "episodes": episodes, "seed": seed, "out": folder}
    if recorded is None:
        [bank] = roll_out_banks(builder, policy, described, resources, keep_failures=keep_failures, **plan)
    else:
        bank = _replay(builder, policy, described, recorded, **plan)
    if out is not None:
        bank.save(out)
    return bank


def _state_size(builder: BankBuilder, most: int, out: Path | None) -> None:
    kept = min(most, builder.capacity)
    thinned = f", thinned from up to {most:,}" if most > builder.capacity else ""
    size, sites = kept * builder.bytes_per_step, ", ".join(map(str, builder.sites))
    log.info("The bank at %s will hold at most %s: %s steps%s.", sites, decimal(size), f"{kept:,}", thinned)
    if out is not None:
        check_room(out, size)


def _replay(
    builder: BankBuilder,
    policy: Policy,
    suite: Suite,
    recorded: Recordings,
    *,
    tasks: Sequence[int],
    episodes: int,
    seed: int,
    out: Path | None,
) -> Bank:
    if missing := set(policy.spec.observation_keys) - set(KEYS):
        raise VlajaxError(
            f"{policy.spec.name} reads {', '.join(sorted(missing))}, which demonstrations do not hold. "
            "Leave --demonstrations out, to build its bank from its own episodes."
        )
    check_prompts(policy, {f"Task {task} in {ENGLISH}": suite.tasks[task].english for task in tasks})
    by_task = {task: [each for each in recorded.episodes if each.task == task][:episodes] for task in tasks}
    if absent := [task for task, own in by_task.items() if not own]:
        if len(absent) == len(tasks):
            raise VlajaxError(f"{recorded.path} has no demonstration of tasks {absent}. Check --suite and --tasks.")
        log.warning("%s has no demonstration of tasks %s, so the bank has none of their states.", recorded.path, absent)
    plan = [(task, index, each) for task, own in by_task.items() for index, each in enumerate(own)]
    stride = policy.spec.actions_per_query
    _state_size(builder, sum(math.ceil(each.frames / stride) for *_, each in plan), out)
    with progress("Bank", len(plan)) as advance:
        for task, index, each in plan:
            noise_seed = Episode(suite.name, task, index, 0, ENGLISH, NONE).noise_seed(seed, Purpose.BANK)
            told = {"prompt": suite.tasks[task].english}
            builder.add(
                (Place(task, index, step), obs | told, policy.spec.draw_noise(digest(noise_seed, step)))
                for step, obs in enumerate(recorded.observations(each, policy.spec.observation_keys, stride))
            )
            advance(1)
    origin = {"suite": suite.name, "tasks": list(tasks), "episodes": int(episodes), "seed": int(seed)}
    source = {"demonstrations": recorded.kind, "orientation": recorded.orientation}
    return builder.finish({**origin, "successes": len(plan), **source})[0]


def roll_out_banks(
    builder: BankBuilder,
    policy: Policy,
    described: Suite,
    resources: Resources,
    *,
    tasks: Sequence[int],
    episodes: int,
    seed: int,
    keep_failures: bool,
    out: Path | None,
) -> list[Bank]:
    """Fills a builder from the policy's own English episodes, once there is sure to be room at `out`."""
    sensors = sensors_for(policy, described)
    check_prompts(policy, {f"Task {task} in {ENGLISH}": described.tasks[task].english for task in tasks})
    _state_size(
        builder, len(tasks) * episodes * math.ceil(described.max_sim_steps / policy.spec.actions_per_query), out
    )

    plan = [Episode(described.name, task, index, 0, ENGLISH, NONE) for task in tasks for index in range(episodes)]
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
    errors: list[Outcome] = []
    with (
        contextlib.closing(described.simulators(sensors, resources)) as simulators,
        progress("Bank", len(plan)) as advance,
    ):
        for rollout in (each for ended in roll_out(jobs, simulators, resources.batch_size) for each in ended):
            task, index = rollout.job.episode.task, rollout.job.episode.init_state
            if rollout.outcome.success or (keep_failures and rollout.outcome.error is None):
                (successes if rollout.outcome.success else failures)[task] += 1
                steps = enumerate(rollout.observations)
                builder.add((Place(task, index, step), obs, rollout.job.noise(step)) for step, obs in steps)
            elif rollout.outcome.success is None:
                log.warning("Task %d, episode %d is not in the bank: %s.", task, index, rollout.outcome.error)
            if rollout.outcome.error:
                errors.append(rollout.outcome)
            advance(1)

    if len(errors) == len(plan):
        lost = errors[-1].success is None
        cure = "Check the simulator with vlajax doctor." if lost else "Check the policy with vlajax verify."
        raise VlajaxError(
            f"All {len(plan)} English episodes ended in an error, so there is nothing to put in a bank. "
            f"The last: {errors[-1].error}.\n{cure}"
        )
    if not successes + failures:
        raise VlajaxError(
            f"None of the {len(plan)} English episodes succeeded, so there is nothing to put in a bank. "
            "Check that the policy suits this suite, or try more --episodes. "
            "To try vlajax with a policy that cannot solve these tasks, add --keep-failures."
        )
    if unsolved := [task for task in tasks if task not in successes + failures]:
        log.warning("No English episode succeeded on tasks %s, so the bank has none of their states.", unsolved)
    origin = {"suite": described.name, "tasks": list(tasks), "episodes": int(episodes), "seed": int(seed)}
    if changes := described.task_changes():
        origin[CHANGED_TASK_FILES] = changes.digest
    kept_failures = {"failures": failures.total()} if failures else {}
    return builder.finish({**origin, "successes": successes.total(), **kept_failures})
