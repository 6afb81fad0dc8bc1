"""Waits for a cluster that is too small to grow. Ray's public interface does not tell whether it can."""

import contextlib
import time
from typing import Any

from vlajax.errors import VlajaxError, log
from vlajax.evaluation.cluster.requests import PATIENCE_IN_TIMEOUTS, ClusterTooSmallError, Request, request_for
from vlajax.suites.base import Resources

_SECONDS_BETWEEN_LOOKS = 1.0
_SECONDS_TO_SETTLE = 5
_MOST_BUNDLES = 10_000


def request_when_ready(ray: Any, replicas: int | None, resources: Resources) -> Request:
    """Divides the cluster as `request_for` does, after asking an autoscaler for whatever it lacks.

    The cluster is divided anew whenever a node joins, since only then is it known whether its nodes have GPUs.
    """
    patience = PATIENCE_IN_TIMEOUTS * resources.timeout
    asked, deadline = None, 0.0
    with contextlib.ExitStack() as standing:
        while True:
            nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
            try:
                return request_for(nodes, replicas, resources.workers)
            except ClusterTooSmallError as error:
                shortage = error
            if sum(shortage.needed.values()) > _MOST_BUNDLES:
                raise shortage
            if shortage.needed != asked:
                amounts = " and ".join(f"{amount} {kind}s" for kind, amount in shortage.needed.items())
                log.warning(
                    "%s\nAsking Ray for %s, and waiting up to %.0f s in case it autoscales.",
                    shortage,
                    amounts,
                    patience,
                )
                standing.close()
                # Unlike `request_resources`, a placement group ends with this process and replaces no other request.
                bundles = [{kind: 1.0} for kind, amount in shortage.needed.items() for _ in range(amount)]
                demand = ray.util.placement_group(bundles, strategy="PACK")
                standing.callback(_withdraw, ray, demand, shortage.needed)
                asked, deadline = shortage.needed, time.monotonic() + patience
            elif time.monotonic() > deadline:
                raise VlajaxError(
                    f"{shortage}\nIt did not grow enough in {patience:.0f} s. "
                    "If `ray status` shows nodes that are still starting, raise --timeout."
                )
            time.sleep(_SECONDS_BETWEEN_LOOKS)


def _withdraw(ray: Any, demand: Any, amounts: dict[str, int]) -> None:
    """Removes a placement group, and waits a few seconds for the scheduler to see its resources as free.

    Until then, Ray would place simulators away from their replica, on whichever nodes have reported back first.
    """
    try:
        # Ray can stop placing groups if one is removed while it is being placed, as this one is when a node has joined.
        placed = demand.wait(_SECONDS_TO_SETTLE)
        others = ray.available_resources()
    finally:
        ray.util.remove_placement_group(demand)
    deadline = time.monotonic() + _SECONDS_TO_SETTLE
    while placed and time.monotonic() < deadline:
        free = ray.available_resources()
        if all(free.get(kind, 0) >= others.get(kind, 0) + amount for kind, amount in amounts.items()):
            return
        time.sleep(_SECONDS_BETWEEN_LOOKS)
