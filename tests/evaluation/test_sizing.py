import os
import pickle

import pytest

from vlajax.devices import machine
from vlajax.evaluation import dry_run, sizing
from vlajax.evaluation.options import EvalOptions
from vlajax.suites.base import Resources
from vlajax.testing.toy import Scripted, Toy

GIB = 2**30


@pytest.mark.parametrize(
    ("files", "cores", "gib"),
    [
        ({}, 128, 1024),
        ({"cpu.max": "max 100000", "memory.max": "max"}, 128, 1024),
        ({"job/cpu.max": "2050000 100000", "job/step/memory.max": 64 * GIB, "memory.max": 96 * GIB}, 21, 64),
        (
            {"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000, "memory/memory.limit_in_bytes": 2**63},
            128,
            1024,
        ),
        (
            {"cpu/cpu.cfs_quota_us": 400000, "cpu/cpu.cfs_period_us": 100000, "memory/a/memory.limit_in_bytes": GIB},
            4,
            1,
        ),
    ],
)
def test_cores_and_memory_follow_the_limits_of_either_version_of_cgroups(tmp_path, monkeypatch, files, cores, gib):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(128))
    monkeypatch.setattr(os, "sysconf", lambda name: 2**20)
    groups = {"../../../proc/self/cgroup": "4:memory:/a/b\n2:cpu,cpuacct:/a\n0::/job/step\n"}
    for name, text in (groups | files).items():
        path = (tmp_path / "sys/fs/cgroup" / name).resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{text}")
    assert (machine.usable_cores(tmp_path), machine.usable_memory(tmp_path)) == (cores, gib * GIB)


@pytest.mark.parametrize(
    ("rows", "cores", "gib", "gpu_gib", "share", "workers"),
    [
        (32, 8, 512, 60, None, 24),
        (32, 64, 64, 60, None, 21),
        (32, 64, 512, 60, None, 53),
        (32, 64, 512, 18, None, 16),
        (32, 64, 512, 72, "0.9", 21),
        (32, 64, 512, 80, "1", 1),
        (256, 208, 2048, 480, None, 427),
        (128, 240, 4096, 0, None, 512),
    ],
)
def test_workers_beside_an_accelerator_are_limited_by_cores_memory_and_the_batch(
    monkeypatch, rows, cores, gib, gpu_gib, share, workers
):
    monkeypatch.setattr(os, "environ", {"XLA_PYTHON_CLIENT_MEM_FRACTION": share} if share else {})
    assert sizing.workers_beside(rows, cores, gib * GIB, gpu_gib * GIB) == workers


def test_only_a_policy_on_an_accelerator_gets_more_workers_than_cores(monkeypatch):
    policy, devices = Toy(), sizing.jax.devices("cpu")[:1]
    monkeypatch.setattr(machine, "usable_cores", lambda: 20)
    monkeypatch.setattr(machine, "usable_memory", lambda: 1024 * GIB)
    monkeypatch.setattr(sizing.jax, "local_devices", lambda: devices)
    assert machine.default_workers() == 20
    for backend, chosen in [("cpu", None), ("tpu", 60)]:
        monkeypatch.setattr(sizing.jax, "default_backend", lambda backend=backend: backend)
        assert sizing.sized(Resources(), policy).workers == chosen
        assert sizing.sized(Resources(workers=3), policy).workers == 3
        assert sizing.sized(Resources(), Scripted(None)).workers is None


@pytest.mark.parametrize(("flags", "limit"), [((), 256), (("--batch-size", "32"), 32)])
def test_the_default_batch_counts_for_each_device_from_the_command_line_and_on_ray(
    run_command, monkeypatch, flags, limit
):
    given = []
    monkeypatch.setattr(dry_run, "estimate", lambda options: given.append(options) or dry_run.Estimate(0, 0))
    monkeypatch.setattr(sizing, "copies_of", lambda params: 8)
    run_command("eval", "mini", "--out", "unused", "--dry-run", *flags)
    options: EvalOptions = pickle.loads(pickle.dumps(given[0]))
    assert sizing.batch_limit(Toy(), options.batch_size) == limit
    assert sizing.batch_limit(Scripted(None), options.batch_size) == 32
