"""Reaches a Ray cluster. Ray is an extra, so only this module imports it."""

import contextlib
import logging
import os
import re
import socket
import traceback
from collections.abc import Iterator
from typing import Any

from vlajax.errors import VlajaxError, cause_of, require_count
from vlajax.evaluation.options import ClusterOptions
from vlajax.plugins import import_extra
from vlajax.progress import waiting

_CURE = "Give the HOST:PORT that `ray start --head` printed, or auto on one of the cluster's machines."
_TOKEN_CURE = (
    "Set RAY_AUTH_MODE=token here, and RAY_AUTH_TOKEN to the token that the cluster was started with. "
    "If it was started without one, set RAY_AUTH_MODE=disabled."
)
_SECONDS_TO_CONNECT = 10
_FIRST_WITH_TOKENS = (2, 52)


def import_ray() -> Any:
    """Ray, with its reporting of usage turned off."""
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    ray = import_extra("ray", "ray")
    if tuple(map(int, re.findall(r"\d+", ray.__version__)[:2])) < _FIRST_WITH_TOKENS:
        raise VlajaxError(
            f"Ray {ray.__version__} ignores RAY_AUTH_TOKEN, so anyone who can reach the cluster can run code on it. "
            'On every node, run: pip install "ray>=2.52"'
        )
    return ray


def check_address(address: str) -> None:
    """Refuses at once an address that Ray would try for many minutes."""
    if address == "auto":
        return
    host, _, port = address.rpartition(":")
    if not host or "/" in host or not (port.isascii() and port.isdecimal() and 0 < int(port) < 2**16):
        raise VlajaxError(f"--ray is {address!r}. {_CURE}")
    try:
        socket.create_connection((host.strip("[]"), int(port)), _SECONDS_TO_CONNECT).close()
    except (OSError, UnicodeError) as error:
        raise VlajaxError(f"No Ray cluster answers at {address} ({cause_of(error)}). {_CURE}") from None


def check_cluster(options: ClusterOptions, policy: object) -> None:
    """Refuses what is wrong with the cluster's options, before the policy loads."""
    if options.ray is None:
        if options.ray_replicas is not None:
            raise VlajaxError("--ray-replicas is for a Ray cluster. Add --ray ADDRESS, or leave it out.")
        return
    if options.ray_replicas is not None:
        require_count("The number of replicas", options.ray_replicas)
    if not isinstance(policy, str):
        raise VlajaxError("Each Ray replica loads the policy itself, so pass its name, such as py:MODULE:FACTORY.")
    import_ray()
    check_address(options.ray)


@contextlib.contextmanager
def connected(address: str) -> Iterator[Any]:
    """Gives Ray. A program that has called `ray.init` keeps its connection, and names it as `auto`."""
    ray = import_ray()
    if ray.is_initialized():
        if address != "auto":
            raise VlajaxError(f'This process is connected to Ray already. Pass ray="auto" in place of {address!r}.')
        yield ray
        return
    try:
        with waiting("Connecting to the Ray cluster"):
            ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except Exception as error:  # Ray has no one type for this.
        # Ray 2.52 raises a bare ConnectionError for a wrong token, and names the token only in that error's cause.
        if re.search("AuthenticationError|InvalidAuthToken", "".join(traceback.format_exception(error))):
            raise VlajaxError(
                f"Cannot join the Ray cluster at {address}: the token is missing or wrong. {_TOKEN_CURE}"
            ) from None
        raise VlajaxError(f"Cannot join the Ray cluster at {address} ({cause_of(error)}). {_CURE}") from None
    try:
        yield ray
    finally:
        ray.shutdown()
