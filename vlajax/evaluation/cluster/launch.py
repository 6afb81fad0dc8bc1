"""Starts a plan on a Ray cluster. Each replica makes the plan again from the options."""

import contextlib
import dataclasses
import functools
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from vlajax.devices.compilation import keep_every_program
from vlajax.errors import VlajaxError, bullets, log
from vlajax.evaluation.cluster.autoscaling import request_when_ready
from vlajax.evaluation.cluster.connection import connected, import_ray
from vlajax.evaluation.cluster.replica import ReplicaConfig
from vlajax.evaluation.cluster.replica_groups import ClusterRunner
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.planning import make_plan
from vlajax.evaluation.records import RunSettings
from vlajax.evaluation.rollouts import sensors_for
from vlajax.evaluation.runner import LocalRunner, Runner, machine_for
from vlajax.interventions.bank import Bank
from vlajax.store.runs import differences
from vlajax.store.timing import Stopwatch
from vlajax.suites.base import Simulators


@contextlib.contextmanager
def cluster_runner(plan: Plan, address: str, joined: Callable[[dict[str, str]], object]) -> Iterator[ClusterRunner]:
    """Starts the replicas. `joined` is called with a description of each one's machine."""
    # An iterator among the options is spent by now, and a bank must travel without its copies on devices.
    bank = dataclasses.replace(plan.options.bank) if isinstance(plan.options.bank, Bank) else plan.options.bank
    options = dataclasses.replace(
        plan.options, tasks=plan.tasks, languages=plan.languages, methods=[*plan.arms], bank=bank
    )
    load = functools.partial(_load, options, plan.settings(), Path.cwd())
    sensors = sensors_for(plan.policy, plan.suite)
    config = ReplicaConfig(options.suite, plan.simulator, sensors, options.timeout, load, Path.cwd())
    with connected(address) as ray:
        request = request_when_ready(ray, options.ray_replicas, plan.resources)
        share = ", ".join(f"{amount:g} {kind}" for kind, amount in request.replica.items())
        log.info("Asking Ray for %d × (a replica on %s, %d simulators).", request.replicas, share, request.workers)
        with contextlib.closing(ClusterRunner(ray, request, config, joined)) as runner:
            yield runner


def _load(
    options: EvalOptions, settings: RunSettings, folder: Path, simulators: Simulators, watch: Stopwatch
) -> tuple[Runner, dict[str, str]]:
    """Runs on a node, which must arrive at the driver's own settings."""
    if folder.is_dir():
        os.chdir(folder)
    keep_every_program()
    node = f"The node {import_ray().util.get_node_ip_address()}"
    cure = "Every node needs the same packages, and the same files at the same paths."
    try:
        plan = make_plan(options).with_translations(settings.get("translations", {}))
    except VlajaxError as error:
        raise VlajaxError(f"{node} cannot load the study. {cure}\n{error}") from None
    if changes := differences(settings, plan.settings()):
        raise VlajaxError(f"{node} has loaded another study. {cure}\n{bullets(changes)}")
    return LocalRunner(plan.policy, plan.jobs(), simulators, options.batch_size, watch), machine_for(plan.policy)
