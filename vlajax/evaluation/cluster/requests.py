"""Divides a cluster's resources among policy replicas and their simulators."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from vlajax.devices.machine import workers_for
from vlajax.errors import VlajaxError
from vlajax.evaluation.sizing import BATCHES_OF_WORKERS
from vlajax.options import BATCH_FOR_EACH_DEVICE

PATIENCE_IN_TIMEOUTS = 5
"""How many times `--timeout` a run waits for room on the cluster."""


class Request(NamedTuple):
    """How many replicas there are, what each asks Ray for, and how many simulators of one core each it has."""

    replicas: int
    replica: dict[str, float]
    workers: int


class ClusterTooSmallError(VlajaxError):
    """The cluster's present nodes cannot hold the request. `needed` is how much of each resource it takes in all."""

    def __init__(self, message: str, needed: dict[str, int]) -> None:
        super().__init__(message)
        self.needed = needed


def request_for(nodes: Sequence[Mapping[str, float]], replicas: int | None, workers: int | None) -> Request:
    """By default, a replica for each GPU, for each TPU host, or else for each node. The other cores simulate."""
    cores, memory = (int(sum(node.get(kind, 0) for node in nodes)) for kind in ("CPU", "memory"))
    kind = next((chip for chip in ("GPU", "TPU") if any(node.get(chip) for node in nodes)), "CPU")
    owned = [int(node[kind]) for node in nodes if node.get(kind)]
    count = replicas or max(1, {"GPU": sum(owned), "TPU": len(owned), "CPU": min(len(owned), cores // 2)}[kind])
    if kind != "CPU" and count > sum(owned):
        raise ClusterTooSmallError(
            f"The cluster has {sum(owned)} {kind}s, too few for {count} replicas. Lower --ray-replicas.",
            {kind: count, "CPU": count * (workers or 1)},
        )
    # A replica on an accelerator asks for no core, or other replicas' simulators could take all those of its node.
    sizes = (size for size in range(max(owned, default=0), 0, -1) if sum(chips // size for chips in owned) >= count)
    replica = {"CPU": 1.0} if kind == "CPU" else {kind: float(next(sizes))}
    useful = BATCHES_OF_WORKERS * BATCH_FOR_EACH_DEVICE * int(replica[kind])
    workers = workers or workers_for(min(cores // count - 1, useful), memory // count)
    if (needed := count * (workers + int(replica.get("CPU", 0)))) > cores:
        raise ClusterTooSmallError(
            f"The cluster has {cores} cores, and {count} × (a replica with {workers} simulators) need {needed}. "
            "Lower --ray-replicas or --workers, or add nodes.",
            {"CPU": needed} if kind == "CPU" else {kind: count, "CPU": needed},
        )
    return Request(count, replica, workers)
