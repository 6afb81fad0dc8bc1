"""Where a study's episodes run: on this machine, or on a Ray cluster."""

import contextlib
import dataclasses
import functools
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Self

from vlajax.devices import environment
from vlajax.devices.compilation import keep_every_program
from vlajax.errors import VlajaxError, bullets, log, require_count
from vlajax.evaluation.cluster.autoscaling import request_when_ready
from vlajax.evaluation.cluster.connection import check_address, connected, import_ray
from vlajax.evaluation.cluster.replica import Recipe
from vlajax.evaluation.cluster.replica_groups import Teams
from vlajax.evaluation.plan import Study
from vlajax.evaluation.planning import prepare_study
from vlajax.evaluation.rollouts import sensors_for
from vlajax.evaluation.runner import LocalRunner, Runner
from vlajax.interventions.bank import Bank
from vlajax.policies.remote.policy import ServedByVlajax
from vlajax.store.runs import differences
from vlajax.store.timing import Stopwatch
from vlajax.suites.base import Resources, Simulators
from vlajax.suites.registry import load_suite


def machine_for(study: Study) -> dict[str, str]:
    """What can move the policy's results here."""
    served_in_batches = isinstance(study.policy, ServedByVlajax) and study.policy.server_batches
    return (
        environment.describe() | {"dtype": study.policy.spec.dtype} | ({"batching": "on"} if served_in_batches else {})
    )


@contextlib.contextmanager
def here(study: Study, resources: Resources, watch: Stopwatch) -> Iterator[LocalRunner]:
    """A runner with simulators of its own on this machine."""
    with contextlib.closing(study.suite.simulators(sensors_for(study.policy, study.suite), resources)) as simulators:
        yield study.runner(simulators, resources.batch_size, watch)


class Cluster(NamedTuple):
    """A Ray cluster, and the arguments of `prepare_study` from which its nodes make the study again."""

    address: str
    replicas: int | None
    design: dict[str, Any]

    @classmethod
    def checked(cls, address: str | None, replicas: int | None, design: dict[str, Any]) -> Self | None:
        """None without an address. What is refused here is refused before the policy loads."""
        if address is None:
            if replicas is not None:
                raise VlajaxError("--ray-replicas is for a Ray cluster. Add --ray ADDRESS, or leave it out.")
            return None
        if replicas is not None:
            require_count("The number of replicas", replicas)
        if not isinstance(design["policy"], str):
            raise VlajaxError("Each Ray replica loads the policy itself, so pass its name, such as py:MODULE:FACTORY.")
        import_ray()
        check_address(address)
        return cls(address, replicas, design)

    @contextlib.contextmanager
    def runner(self, study: Study, resources: Resources, joined: Callable[[dict[str, str]], object]) -> Iterator[Teams]:
        """Starts the replicas. `joined` is told of each one's machine."""
        settings = study.settings()
        # An iterator of these is spent by now, and a bank must travel without its copies on devices.
        design = self.design | {key: settings[key] for key in ("tasks", "languages")}
        if isinstance(design["bank"], Bank):
            design["bank"] = dataclasses.replace(design["bank"])
        load = functools.partial(_load, design, settings, Path.cwd(), resources.batch_size)
        sensors = sensors_for(study.policy, study.suite)
        recipe = Recipe(study.suite.name, study.simulator, sensors, resources.timeout, load)
        with connected(self.address) as ray:
            request = request_when_ready(ray, self.replicas, resources)
            each = ", ".join(f"{amount:g} {kind}" for kind, amount in request.replica.items())
            log.info("Asking Ray for %d × (a replica on %s, %d simulators).", request.replicas, each, request.workers)
            with contextlib.closing(Teams(ray, request, recipe, joined)) as teams:
                yield teams


def _load(
    design: dict[str, Any],
    settings: dict[str, Any],
    folder: Path,
    batch_size: int,
    simulators: Simulators,
    watch: Stopwatch,
) -> tuple[Runner, dict[str, str]]:
    """Runs on a node, which must arrive at the driver's own settings."""
    if folder.is_dir():
        os.chdir(folder)
    keep_every_program()
    node = f"The node {import_ray().util.get_node_ip_address()}"
    cure = "Every node needs the same packages, and the same files at the same paths."
    try:
        study = prepare_study(**design, suite=load_suite(settings["suite"]))
    except VlajaxError as error:
        raise VlajaxError(f"{node} cannot load the study. {cure}\n{error}") from None
    study = study.with_translations(settings.get("translations", {}))
    if changes := differences(settings, study.settings()):
        raise VlajaxError(f"{node} has loaded another study. {cure}\n{bullets(changes)}")
    return study.runner(simulators, batch_size, watch), machine_for(study)
