import collections
import os
import secrets
import shutil
import socket
import subprocess
import sys
import types
from pathlib import Path
from unittest import mock

import pytest

import vlajax
from support.loopback import ISOLATED
from vlajax.errors import log
from vlajax.evaluation.cluster import autoscaling
from vlajax.evaluation.cluster.connection import check_address, connected, import_ray
from vlajax.evaluation.cluster.replica import ReplicaActor, ReplicaConfig
from vlajax.evaluation.cluster.requests import request_for
from vlajax.evaluation.cluster.simulators import SimulatorActor
from vlajax.suites.base import Resources, Sensors
from vlajax.suites.tabletop.suite import Tabletop

PLENTY = {"memory": 2**40}


@pytest.mark.ray
def test_on_two_nodes(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"], check=False).returncode:
        pytest.skip("this system gives no network namespace, and Ray must not run without one")
    tests = [sys.executable, "-P", "-m", "pytest", Path(__file__).with_name("on_two_nodes.py"), "--basetemp", tmp_path]
    flags = ["--all", "-n0", "--tb=short", "--durations=6"]
    environment = os.environ | {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    subprocess.run([*ISOLATED, *tests, *flags], env=environment, check=True, timeout=1200)


@pytest.mark.parametrize(
    ("nodes", "replicas", "workers", "expected"),
    [
        ([{"CPU": 2}] * 2, None, None, (2, {"CPU": 1}, 1)),
        ([{}, {"CPU": 8}], None, None, (1, {"CPU": 1}, 7)),
        ([{"CPU": 1}] * 4, None, None, (2, {"CPU": 1}, 1)),
        ([{"CPU": 16, "GPU": 4}, {"CPU": 32}], None, None, (4, {"GPU": 1}, 11)),
        ([{"CPU": 64, "GPU": 3}] * 2, 2, None, (2, {"GPU": 3}, 63)),
        ([{"CPU": 64, "GPU": 3}] * 2, 3, 5, (3, {"GPU": 1}, 5)),
        ([{"CPU": 96, "TPU": 4}] * 2, None, None, (2, {"TPU": 4}, 95)),
        ([{"CPU": 8, "GPU": 1}, {"CPU": 500}], None, None, (1, {"GPU": 1}, 128)),
    ],
)
def test_what_is_asked_of_a_cluster(nodes, replicas, workers, expected):
    assert request_for([node | PLENTY for node in nodes], replicas, workers) == expected


def test_simulators_are_limited_by_memory_and_a_request_by_the_cluster():
    assert request_for([{"CPU": 64, "memory": 10 * 2**30}], None, None).workers == 3
    with pytest.raises(vlajax.VlajaxError, match="2 GPUs, too few for 3"):
        request_for([{"CPU": 64, "GPU": 2}], 3, None)
    with pytest.raises(vlajax.VlajaxError, match=r"4 cores.* need 6"):
        request_for([{"CPU": 2}] * 2, None, 2)


class GrowingCluster:
    """Stands in for Ray with a head that has no cores. Each request for resources brings the next nodes.

    As in Ray, what a removed group held comes back some time later: here, one bundle with each look.
    """

    def __init__(self, *additions):
        self.util, self.additions, self.resources, self.asked, self.pending = self, list(additions), [{}], [], 0
        self.held, self.returning = collections.Counter(), []

    def nodes(self):
        return [{"Alive": True, "Resources": each} for each in self.resources]

    def placement_group(self, bundles, strategy):
        self.asked.append(collections.Counter(kind for bundle in bundles for kind in bundle))
        self.resources += self.additions.pop(0) if self.additions else []
        self.pending += 1
        return types.SimpleNamespace(wait=self.place, bundles=bundles)

    def place(self, seconds):
        fits = self.asked[-1] <= collections.Counter(self.available_resources())
        self.held = self.asked[-1].copy() if fits else collections.Counter()
        return fits

    def remove_placement_group(self, group):
        assert self.held or not self.place(0), "Ray can stall if a group is removed while it is being placed"
        self.pending -= 1
        self.returning = list(group.bundles) if self.held else []

    def available_resources(self):
        if self.returning:
            self.held -= collections.Counter(self.returning.pop())
        return dict(sum(map(collections.Counter, self.resources), collections.Counter()) - self.held)


def test_a_cluster_with_no_workers_is_asked_for_them_and_their_gpus_are_used(monkeypatch, caplog):
    monkeypatch.setattr(autoscaling, "_SECONDS_BETWEEN_LOOKS", 0)
    node = {"CPU": 8, "GPU": 1} | PLENTY
    ray = GrowingCluster([node], [node, node])
    assert autoscaling.request_when_ready(ray, 3, Resources()) == (3, {"GPU": 1}, 7)
    assert (ray.asked, ray.pending) == ([{"CPU": 6}, {"GPU": 3, "CPU": 3}], 0)
    assert not ray.held, "the replicas are placed only when the scheduler sees every node as free"
    assert "Asking Ray for 6 CPUs, and waiting up to 300 s" in caplog.text


def test_a_request_that_is_interrupted_while_it_is_replaced_is_removed_once(monkeypatch):
    monkeypatch.setattr(autoscaling, "_SECONDS_BETWEEN_LOOKS", 0)
    ray = GrowingCluster([{"CPU": 2, "GPU": 1} | PLENTY])
    monkeypatch.setattr(ray, "place", mock.Mock(side_effect=[KeyboardInterrupt, False, False, False]))
    with pytest.raises(KeyboardInterrupt):
        autoscaling.request_when_ready(ray, 3, Resources())
    assert (len(ray.asked), ray.pending) == (1, 0)


@pytest.mark.parametrize(("replicas", "reason"), [(None, r"0 cores(.|\n)*did not grow"), (10**9, "0 cores")])
def test_a_cluster_that_does_not_grow_is_refused_and_left_with_no_request(monkeypatch, replicas, reason):
    monkeypatch.setattr(autoscaling, "_SECONDS_BETWEEN_LOOKS", 0)
    ray = GrowingCluster()
    with pytest.raises(vlajax.VlajaxError, match=reason):
        autoscaling.request_when_ready(ray, replicas, Resources(timeout=0.001))
    assert (len(ray.asked), ray.pending) == (replicas is None, 0)


@pytest.fixture
def load_replica(monkeypatch):
    """Loads a replica with one simulator in this process."""
    context = types.SimpleNamespace(get_node_id=str)
    ray = types.SimpleNamespace(__version__="2.52.0", get=list, get_gpu_ids=list, get_runtime_context=lambda: context)
    monkeypatch.setitem(sys.modules, "ray", ray)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    simulator = types.SimpleNamespace(open=types.SimpleNamespace(remote=SimulatorActor(0).open))
    return lambda versions: ReplicaActor().load(
        ReplicaConfig("tabletop", versions, Sensors(()), 60, lambda *_: (None, {})), [simulator]
    )


def test_a_simulator_with_other_task_files_than_the_drivers_is_refused(load_replica):
    with pytest.raises(vlajax.VlajaxError, match="same packages and task files"):
        load_replica({"tabletop": "1", "changed_task_files": "0123"})


def test_a_simulators_warning_about_its_renderer_is_passed_on(load_replica, monkeypatch):
    monkeypatch.setattr(Tabletop, "renderer", lambda _: log.warning("It is %s.", "slow") or "software")
    assert load_replica({"tabletop": "1"}) == ([{"renderer": "software"}], ["It is slow."])


def test_a_ray_that_ignores_the_token_is_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", ray := types.SimpleNamespace(__version__="2.51.1"))
    with pytest.raises(vlajax.VlajaxError, match=r"Ray 2\.51\.1 ignores RAY_AUTH_TOKEN.*ray>=2\.52"):
        import_ray()
    for version in ("2.52.0", "2.100.1", "3.0.0.dev0"):
        ray.__version__ = version
        assert import_ray() is ray


@pytest.mark.parametrize(("cause", "cure"), [("InvalidAuthToken", "RAY_AUTH_TOKEN"), ("timed out", "HOST:PORT")])
def test_the_advice_follows_the_cause_that_ray_2_52_hides(monkeypatch, cause, cure):
    def init(*arguments, **options):
        raise ConnectionError from RuntimeError(cause)

    monkeypatch.setitem(sys.modules, "ray", types.SimpleNamespace(__version__="2.52.0", is_initialized=bool, init=init))
    with pytest.raises(vlajax.VlajaxError, match=cure), connected("head:6379"):
        pass


@pytest.mark.parametrize("address", ["", "local", "head", "head:0", "head:99999", "ray://head:10001", ":6379"])
def test_an_address_of_another_form_is_refused(address):
    with pytest.raises(vlajax.VlajaxError, match="--ray is"):
        check_address(address)


def test_a_port_without_a_cluster_is_refused():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(vlajax.VlajaxError, match="No Ray cluster answers"):
            check_address(f"127.0.0.1:{unheard.getsockname()[1]}")


def test_what_cannot_run_on_ray_is_refused_before_anything_is_written(mini, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    for policy, options, cure in [
        (mini, {"ray": "auto"}, "pass its name"),
        ("mini", {"ray_replicas": 2}, "Add --ray"),
        ("mini", {"ray": "auto", "ray_replicas": 0}, "at least 1"),
        ("mini", {"ray": "auto"}, r'pip install "vlajax\[ray\]"'),
    ]:
        with pytest.raises(vlajax.VlajaxError, match=cure):
            vlajax.evaluate(policy, **options, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()
