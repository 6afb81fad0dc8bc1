import contextlib
import json
import subprocess
import sys

import pytest

from vlajax.suites import pool
from vlajax.suites.base import IMAGE, Resources, Sensors, Start, next_event
from vlajax.suites.libero import gpus, rendering
from vlajax.suites.libero.gpus import EglDevice, choose_devices
from vlajax.suites.registry import load_suite

UUID = "GPU-8f6a1c2e-0b7d-4c55-9e13-5a2d7c90b4f1"
# EGL's order is not CUDA's, which is a, b, c. Mesa adds entries of its own for the same cards.
NODE = [*(EglDevice("nvidia", uuid) for uuid in "cab"), EglDevice("other"), EglDevice("software")]


@pytest.mark.parametrize(
    ("devices", "allowed", "restricted", "expected"),
    [
        (NODE, "abc", False, [[1, 2, 0], [3], [4]]),
        (NODE, "a", True, [[1], [4]]),
        (NODE, "cb", True, [[0, 2], [4]]),
        (NODE, "b", False, [[2], [3], [4]]),  # A scheduler hides the others without the variable.
        (NODE, "", True, [[4]]),
        (NODE, "z", True, [[4]]),
        (NODE, "", False, [[0, 1, 2], [3], [4]]),  # CUDA is not installed.
        (NODE[:3], "", True, []),
        ([EglDevice("nvidia"), EglDevice("software")], "a", True, [[1]]),
        ([EglDevice("nvidia", "a")] * 2, "aa", True, [[0]]),
        ([EglDevice("software")], "a", True, [[0]]),
    ],
)
def test_only_the_gpus_that_the_process_may_use_are_chosen(devices, allowed, restricted, expected):
    assert choose_devices(devices, list(allowed), restricted=restricted) == expected


@pytest.fixture
def node(monkeypatch):
    """Answers in place of the child processes, as NODE would. Returns the name that each EGL device gives."""
    names = {"0": "H100", "1": "H100", "2": "H100", "4": "llvmpipe", None: "llvmpipe"}

    def ask(arguments, environment):
        visible = environment.get("CUDA_VISIBLE_DEVICES", "0,1,2")
        if arguments[-1] == "cuda":
            return json.dumps(["abc"[int(each)] for each in visible.split(",") if each.isdigit()])
        assert "CUDA_VISIBLE_DEVICES" not in environment
        if arguments[-1] == "egl":
            return json.dumps(NODE)
        if (device := environment.get("MUJOCO_EGL_DEVICE_ID")) not in names:
            raise rendering._ChildError("no display")
        return names[device]

    for name in ("CUDA_VISIBLE_DEVICES", "MUJOCO_EGL_DEVICE_ID", "MUJOCO_GL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(rendering, "_ask", ask)
    monkeypatch.setattr(rendering, "_machine_has_gpu", lambda: True)
    monkeypatch.setattr(rendering, "working_backend", rendering.working_backend.__wrapped__)
    return names


@pytest.mark.parametrize(
    ("variables", "devices"),
    [
        ({}, ("1", "2", "0")),
        ({"CUDA_VISIBLE_DEVICES": "2,0"}, ("0", "1")),
        ({"CUDA_VISIBLE_DEVICES": "1", "MUJOCO_GL": "glfw"}, ("2",)),
        ({"CUDA_VISIBLE_DEVICES": "1", "MUJOCO_EGL_DEVICE_ID": "0"}, ("0",)),
    ],
)
def test_the_users_variables_choose_the_devices(node, monkeypatch, caplog, variables, devices):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert rendering.working_backend().devices == devices
    assert load_suite("libero_goal").renderer() == "egl: H100"
    assert "WARNING" not in caplog.text


def test_a_gpu_that_cannot_draw_or_is_of_another_model_gets_no_worker(node, caplog):
    node["0"] = "T4"
    del node["1"]
    assert rendering.working_backend() == ("egl", "H100", ("2",))
    assert "no display (device 1)" in caplog.text


@pytest.mark.parametrize(
    ("name", "value", "cure"),
    [
        ("CUDA_VISIBLE_DEVICES", "", "hides every GPU"),
        ("CUDA_VISIBLE_DEVICES", "MIG-1", "Use a whole GPU"),
        ("CUDA_VISIBLE_DEVICES", UUID, "NVIDIA_DRIVER_CAPABILITIES"),
        ("MUJOCO_GL", "osmesa", "unset MUJOCO_GL"),
        ("MUJOCO_EGL_DEVICE_ID", "4", "unset MUJOCO_EGL_DEVICE_ID"),
    ],
)
@pytest.mark.parametrize("has_gpu", [True, False])
def test_software_rendering_is_warned_of_only_beside_a_gpu(node, monkeypatch, caplog, name, value, cure, has_gpu):
    monkeypatch.setenv(name, value)
    monkeypatch.setattr(rendering, "_machine_has_gpu", lambda: has_gpu)
    assert rendering.working_backend().name == "llvmpipe"
    assert cure in caplog.text if has_gpu else not caplog.text


@pytest.mark.libero
def test_workers_take_the_gpus_in_turn_and_a_replacement_takes_the_free_one(node, monkeypatch):
    started, popen = [], subprocess.Popen

    def start_idle_process(command, *, env, **options):
        started.append((env["MUJOCO_EGL_DEVICE_ID"], popen(["sleep", "60"], **options)))
        return started[-1][1]

    monkeypatch.setattr(pool.subprocess, "Popen", start_idle_process)
    resources = Resources(workers=4, first_worker=1)
    with contextlib.closing(load_suite("libero_goal").simulators(Sensors((IMAGE,)), resources)) as simulators:
        for ticket in range(4):
            simulators.start(ticket, Start(0, 0))
        started[1][1].kill()
        assert next_event(simulators).error_kind == "infrastructure"
        simulators.start(4, Start(0, 0))
    assert [device for device, _ in started] == ["2", "0", "1", "2", "0"]


@pytest.mark.libero
def test_the_real_egl_lists_its_devices():
    listed = subprocess.run([sys.executable, "-m", gpus.__name__, "egl"], capture_output=True, check=True).stdout
    assert {"software", "nvidia"} & {kind for kind, _ in json.loads(listed)}


@pytest.mark.parametrize("visible", ["1", UUID, "MIG-1", ""])
def test_a_worker_never_inherits_cudas_list(node, monkeypatch, visible):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert "CUDA_VISIBLE_DEVICES" not in rendering.working_backend().environment()


@pytest.mark.slow
@pytest.mark.libero
def test_a_worker_renders_with_a_uuid_and_with_robosuites_log_owned_by_another_user(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\n"
        "def refuse(event, arguments):\n"
        "    if event == 'open' and str(arguments[0]).endswith('robosuite.log'):\n"
        "        raise PermissionError(arguments[0])\n"
        "sys.addaudithook(refuse)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", UUID)
    monkeypatch.setattr(rendering, "working_backend", rendering.working_backend.__wrapped__)
    with contextlib.closing(load_suite("libero_goal").simulators(Sensors((IMAGE,)), Resources(workers=1))) as workers:
        workers.start(0, Start(7, seed=0, published=0))
        seen = next_event(workers)
    assert isinstance(seen, dict), seen
    assert seen[IMAGE].std() > 10


@pytest.mark.slow
@pytest.mark.libero
def test_the_probe_fails_where_robosuite_does():
    """MuJoCo's own renderer ignores this variable."""
    environment = rendering._environment("egl", None) | {"CUDA_VISIBLE_DEVICES": UUID}
    with pytest.raises(rendering._ChildError, match=f"ValueError: .*{UUID}"):
        rendering._ask(rendering._PROBE, environment)
