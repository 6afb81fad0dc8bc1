"""The cores and the memory that a process may use, and how many simulator workers those can hold."""

import contextlib
import math
import os
from collections.abc import Iterator
from pathlib import Path

_BYTES_PER_WORKER = 3 * 2**30


def workers_for(wanted: int, memory_bytes: int) -> int:
    """As many workers as are wanted, as far as the memory allows, and at least one."""
    return max(1, min(wanted, memory_bytes // _BYTES_PER_WORKER))


def default_workers() -> int:
    """One worker for each core, as far as the memory allows."""
    return workers_for(usable_cores(), usable_memory())


def usable_cores(root: Path = Path("/")) -> int:
    """The cores that this process may run on, or fewer under the quota of a container or a batch job."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for group in _control_groups(root, "cpu"):
        match _numbers(group / "cpu.max") or _numbers(group / "cpu.cfs_quota_us", group / "cpu.cfs_period_us"):
            case [quota, period]:
                cores = min(cores, math.ceil(quota / period))
    return cores


def usable_memory(root: Path = Path("/")) -> int:
    """The machine's bytes of memory, or fewer under the limit of a container or a batch job."""
    names = "memory.max", "memory.limit_in_bytes"
    limits = [limit for group in _control_groups(root, "memory") for name in names for limit in _numbers(group / name)]
    return min([os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"), *limits])


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    """The folders of this process's cgroups, of either version, and of those above them, whose limits also hold."""
    with contextlib.suppress(OSError, ValueError):
        for line in (root / "proc/self/cgroup").read_text(errors="replace").splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                mount, group = root / "sys/fs/cgroup" / (controller if controllers else ""), Path(path.lstrip("/"))
                yield from (mount / each for each in (group, *group.parents))


def _numbers(*files: Path) -> list[int]:
    """The numbers in some files. There are none if a file is missing, or says `max` or -1 for no limit."""
    try:
        numbers = [int(word) for file in files for word in file.read_text().split()]
    except (OSError, ValueError):
        return []
    return numbers if all(number > 0 for number in numbers) else []
