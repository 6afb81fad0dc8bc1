import os
import secrets
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

import vlajax
from loopback import ISOLATED
from vlajax.cluster.connection import check_address
from vlajax.cluster.requests import request_for

PLENTY = {"memory": 2**40}


@pytest.mark.ray
def test_on_two_nodes(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"], check=False).returncode:
        pytest.skip("this system gives no network namespace, and Ray must not run without one")
    tests = [sys.executable, "-P", "-m", "pytest", Path(__file__).with_name("on_two_nodes.py"), "--basetemp", tmp_path]
    environment = os.environ | {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32)}
    subprocess.run([*ISOLATED, *tests, "--tb=short", "--durations=6"], env=environment, check=True, timeout=1200)


@pytest.mark.parametrize(
    ("nodes", "replicas", "workers", "expected"),
    [
        ([{"CPU": 2}] * 2, None, None, (2, {"CPU": 1}, 1)),
        ([{}, {"CPU": 8}], None, None, (1, {"CPU": 1}, 7)),
        ([{"CPU": 1}] * 4, None, None, (2, {"CPU": 1}, 1)),
        ([{"CPU": 16, "GPU": 4}, {"CPU": 32}], None, None, (4, {"GPU": 1}, 11)),
        ([{"CPU": 64, "GPU": 3}] * 2, 2, None, (2, {"GPU": 3}, 16)),
        ([{"CPU": 64, "GPU": 3}] * 2, 3, 5, (3, {"GPU": 1}, 5)),
        ([{"CPU": 96, "TPU": 4}] * 2, None, None, (2, {"TPU": 4}, 16)),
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
