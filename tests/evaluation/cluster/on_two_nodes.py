"""Tests on a real cluster of two nodes. `test_ray.py` runs them, since Ray must see no network but loopback."""

import contextlib
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support import planted_suite
from support.commands import VLAJAX, wait_until
from support.loopback import OWN_PROCESSES, is_isolated
from vlajax.evaluation.cluster.autoscaling import request_when_ready
from vlajax.evaluation.cluster.replica import ReplicaConfig
from vlajax.evaluation.cluster.replica_groups import ClusterRunner
from vlajax.evaluation.cluster.requests import Request
from vlajax.evaluation.episodes import Episode
from vlajax.store import journal
from vlajax.suites.base import STATE, Resources, Sensors

assert is_isolated()
ray = pytest.importorskip("ray")
ADDRESS = "127.0.0.1:6379"
# A dead node is noticed in seconds, not in half a minute.
QUICK = {"RAY_health_check_initial_delay_ms": "0", "RAY_health_check_period_ms": "500"}
# Ray lowers its workers' priority, and other tests would then starve them.
QUICK["RAY_worker_niceness"] = "0"
IMPORT_PATH = os.pathsep.join(filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]))
POLICIES = """
import os, pathlib, numpy, vlajax

class Own(vlajax.Policy):
    def __init__(self, fault="", keys="observation/state"):
        self.fault, name = fault, str(os.getpid()) if fault == "differs" else "own"
        self.spec = vlajax.PolicySpec(
            name=name, fingerprint=name, observation_keys=(keys,), image_size=None, actions_per_query=5
        )

    def infer_batch(self, observations, noise):
        if self.fault == "dies":
            os._exit(1)
        if self.fault == "kills" and not (mark := pathlib.Path("killed")).exists():
            mark.touch()
            for each in pathlib.Path("/proc").glob("[0-9]*/cmdline"):
                if b"vlajax.suites.worker" in each.read_bytes():
                    os.kill(int(each.parent.name), 9)
            return [{"actions": numpy.zeros((5, 7))} for _ in observations]
        for obs in observations:
            numpy.save("seen", obs[self.spec.observation_keys[0]])
        return [{"actions": numpy.full((5, 7), numpy.nan)} for _ in observations]
"""


def start_node(*options, **variables):
    common = "--block --node-ip-address=127.0.0.1 --num-cpus=2 --object-store-memory=90000000 --disable-usage-stats"
    command = [*OWN_PROCESSES, Path(sys.executable).with_name("ray"), "start", *common.split(), *options]
    environment = os.environ | QUICK | {"PYTHONUNBUFFERED": "1", "PYTHONPATH": IMPORT_PATH} | variables
    node = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)
    assert any(b"Ray runtime started" in line for line in node.stdout)
    return node


@pytest.fixture(scope="module")
def second_node():
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.
        nodes = [start_node("--head", "--include-dashboard=false", f"--temp-dir={folder}")]
        nodes.append(start_node(f"--address={ADDRESS}"))
        yield nodes[1]
        for node in nodes:
            node.kill()
            node.communicate()


@pytest.fixture(scope="module")
def study(small_study):
    return small_study | {
        "languages": "en,th",
        "methods": "none,stepwise,random-steps,centred",
        "episodes": 4,
        "hotspots": True,
    }


@pytest.fixture(scope="module")
def alone(study, tmp_path_factory):
    return vlajax.evaluate("mini", **study, batch_size=1, animations=False, out=tmp_path_factory.mktemp("alone"))


@pytest.fixture
def own(second_node, tmp_path, monkeypatch):
    (tmp_path / "own_policies.py").write_text(POLICIES)
    monkeypatch.chdir(tmp_path)
    small = {"languages": "en", "tasks": [0], "episodes": 1, "animations": False, "ray_replicas": 1, "workers": 1}
    return lambda settings, **more: vlajax.evaluate(
        f"py:own_policies:Own[{settings}]", **small | more, ray=ADDRESS, out="run"
    )


def assert_same(run, alone):
    written = [Episode.of(record) for record in journal.read(run.path / "records.jsonl")]
    assert len(written) == len(set(written)) == len(alone.episodes)
    assert run.episodes.equals(alone.episodes)
    assert run.steps.equals(alone.steps)
    assert run.summary | {"runs": None} == alone.summary | {"runs": None}


def test_two_nodes_give_the_episodes_of_one_worker(second_node, study, alone, tmp_path):
    ray.init(ADDRESS)
    try:
        run = vlajax.evaluate("mini", **study, animations=False, ray="auto", out=tmp_path)
        wait_until(lambda: ray.available_resources().get("CPU") == 4, 30)
    finally:
        ray.shutdown()
    assert_same(run, alone)
    assert {row["method"] for row in run.episodes.to_pylist() if row["reused_from"]} == {"centred"}
    [only] = json.loads((tmp_path / "timing.json").read_text())["tries"]
    assert [each["policy"] > 0 for each in only["replicas"]] == [True, True], "two teams fill both nodes"


def test_a_node_with_another_policy_is_refused(own):
    with pytest.raises(vlajax.VlajaxError, match=r"has loaded another study(.|\n)*policy: was"):
        own("fault=differs")
    assert not Path("run/run.json").exists()


def test_a_replica_that_always_dies_ends_the_run_with_no_record(own):
    with pytest.raises(vlajax.VlajaxError, match="lost 3 times in a row"):
        own("fault=dies")
    assert not list(journal.read(Path("run/records.jsonl")))


def test_a_full_cluster_is_not_waited_for_without_end(own):
    ray.init(ADDRESS)
    try:
        assert ray.util.placement_group([{"CPU": 2}] * 2).wait(30)
        with pytest.raises(vlajax.VlajaxError, match="no room for a replica"):
            vlajax.evaluate("mini", timeout=0.2, ray="auto", out="run")
    finally:
        ray.shutdown()


def test_a_wrong_token_is_named_as_the_cause(second_node):
    script = f"from vlajax.evaluation.cluster.connection import connected\nwith connected({ADDRESS!r}): pass"
    environment = os.environ | {"RAY_AUTH_TOKEN": "wrong"}
    command = [sys.executable, "-c", script]
    said = subprocess.run(command, env=environment, capture_output=True, text=True, check=False).stderr
    assert "the token is missing or wrong. Set RAY_AUTH_MODE=token" in said
    assert "HOST:PORT" not in said


def test_a_run_waits_for_a_node_and_its_simulators_get_the_replicas_gpu(second_node):
    """Ray takes the new node's word for its GPUs. It has two cores, so the third simulator goes to another node."""

    def pending():
        return any(group["state"] == "PENDING" for group in ray.util.placement_group_table().values())

    def place(actor):
        return ray.get_runtime_context().get_node_id(), os.environ.get("CUDA_VISIBLE_DEVICES")

    ray.init(ADDRESS)
    try:
        with contextlib.ExitStack() as stack:
            waiting = stack.enter_context(ThreadPoolExecutor()).submit(request_when_ready, ray, 2, Resources(workers=2))
            wait_until(pending, 30)
            node = stack.enter_context(start_node(f"--address={ADDRESS}", "--num-gpus=2", CUDA_VISIBLE_DEVICES="5,7"))
            stack.callback(node.kill)
            assert waiting.result() == (2, {"GPU": 1}, 2)
            recipe = ReplicaConfig("tabletop", {"tabletop": "1"}, Sensors((STATE,)), 60, lambda *_: (None, {}))
            teams = ClusterRunner(ray, Request(1, {"GPU": 1}, 3), recipe, print)
            [team] = stack.enter_context(contextlib.closing(teams))._groups
            ray.get(team.call, timeout=120)
            actors = (team.replica, *team.simulators)
            replica, *simulators = ray.get([each.__ray_call__.remote(place) for each in actors])
        wait_until(lambda: sum(each["Alive"] for each in ray.nodes()) == 2, 60)
    finally:
        ray.shutdown()
    assert replica[1] in ("5", "7")
    assert {gpus for node, gpus in simulators if node == replica[0]} == {replica[1]}
    assert {gpus for node, gpus in simulators if node != replica[0]} == {os.environ.get("CUDA_VISIBLE_DEVICES")}


@pytest.mark.libero
def test_libero_renders_in_an_actor_and_an_episode_that_it_loses_runs_again(own):
    run = own("fault=kills,keys=observation/image", suite="libero_goal")
    [record] = journal.read(run.path / "records.jsonl")
    assert (Path("killed").exists(), record["error_kind"]) == (True, "policy")
    assert np.load("seen.npy").std() > 10


def test_a_suite_of_ones_own_gives_the_episodes_of_one_worker(second_node, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    policy, suite = "py:support.planted_policy:Planted", "py:support.planted_suite:suite"
    options = {"suite": suite, "instructions": planted_suite.write_german(tmp_path), "episodes": 2, "animations": False}
    run = vlajax.evaluate(policy, **options, ray=ADDRESS, ray_replicas=1, workers=2, out="ray")
    assert_same(run, vlajax.evaluate(policy, **options, workers=1, out="alone"))


def test_no_episode_is_lost_or_doubled_when_a_node_is_killed(second_node, study, alone, tmp_path):
    options = [f"--{name}" if value is True else f"--{name}={value}" for name, value in study.items()]
    command = [*VLAJAX, "eval", "mini", *options, "--no-animations", "--ray", ADDRESS, "--out", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as driver:
        wait_until(lambda: any(journal.read(tmp_path / "records.jsonl")) or driver.poll() is not None)
        second_node.kill()
        said = driver.stderr.read()
    assert driver.returncode == 0, said
    assert re.search(r"A replica was lost .* Episodes to run again: 1", said), said
    assert_same(vlajax.Run(tmp_path), alone)
