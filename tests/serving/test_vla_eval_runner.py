"""vla-eval's own runner and client against the server. They need vla-eval, torch and LIBERO in this environment."""

import asyncio
import contextlib
import json
import os
import sqlite3
import subprocess

import numpy as np
import pytest
import yaml

import vlajax
from support import vla_eval_client
from support.remembering import diary
from support.served import serving
from vlajax import testing
from vlajax.suites.base import Resources, Sensors, Start, next_event
from vlajax.suites.registry import load_suite

pytestmark = pytest.mark.vla_eval
TASK, SEED, STEPS = 8, 7, 10


class Watched(vlajax.Policy):
    def __init__(self, base):
        self.base, self.spec, self.seen = base, base.spec, []

    def infer_batch(self, observations, noise):
        self.seen += observations
        return self.base.infer_batch(observations, noise)


def executed(folder):
    """The actions that the runner says it has run, by episode."""
    with contextlib.closing(sqlite3.connect(next(folder.glob("*.sqlite")))) as store:
        episodes = store.execute("SELECT eid, status, steps FROM episode_results ORDER BY episode_id").fetchall()
        assert [episode[1:] for episode in episodes] == [("fail", STEPS)] * 2  # An error has another status.
        query = "SELECT fields FROM step_rows WHERE eid = ? ORDER BY step_id"
        return [[json.loads(row)["action"] for (row,) in store.execute(query, [eid])] for eid, _, _ in episodes]


def test_its_runner_finishes_libero_episodes_with_the_actions_of_the_local_policy(tmp_path):
    suite, local = load_suite("libero_goal"), testing.oft_policy()
    (tmp_path / "de.csv").write_text("en,de\nput the bowl on the plate,stell die Schale auf den Teller\n")
    benchmark = {
        "benchmark": vla_eval_client.LIBERO,
        "params": {"suite": suite.name, "seed": SEED},
        "tasks": [suite.tasks[TASK].english],
        "episodes_per_task": 2,
        "max_steps": STEPS,
    }
    with serving(watched := Watched(local), suite=suite.name, instructions=tmp_path / "de.csv", language="de") as url:
        watched.seen.clear()
        config = {"server": {"url": url, "timeout": 300}, "tracking": {"report_to": "none"}, "benchmarks": [benchmark]}
        (tmp_path / "libero.yaml").write_text(yaml.safe_dump(config))
        command = ["vla-eval", "run", "--config", "libero.yaml", "--no-docker"]
        env = {**os.environ, "no_proxy": "127.0.0.1", "MUJOCO_GL": "egl"}
        ran = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=900, check=False)
    assert ran.returncode == 0, ran.stderr
    assert "Spec validation passed" in ran.stderr
    actions = executed(tmp_path / "results")

    # An episode takes two chunks of eight, and what is left of the second must not reach the next episode.
    assert [obs["prompt"] for obs in watched.seen] == ["stell die Schale auf den Teller"] * 4
    chunks = np.array([local.infer(obs)["actions"] for obs in watched.seen])
    np.testing.assert_array_equal(np.float32(actions), np.float32(chunks).reshape(2, 16, 7)[:, :STEPS])

    # vlajax's own simulator, from the same start, shows the policy the same things and gets the same actions.
    # vla-eval rounds the rotation to float32, which alone parts the two.
    with contextlib.closing(suite.simulators(Sensors(local.spec.observation_keys), Resources(workers=1))) as simulators:
        simulators.start(0, Start(TASK, SEED, published=0))
        for theirs, chunk in zip(watched.seen[:2], chunks, strict=False):
            ours = {**next_event(simulators), "prompt": theirs["prompt"]}
            for camera in ("observation/image", "observation/wrist_image"):
                np.testing.assert_array_equal(ours[camera], theirs[camera])
            np.testing.assert_allclose(ours["observation/state"], theirs["observation/state"], atol=1e-6)
            np.testing.assert_allclose(local.infer(ours)["actions"], chunk, atol=1e-5)
            simulators.step(0, chunk)


def test_its_client_sends_a_key_survives_an_error_and_connects_again(monkeypatch):
    from vla_eval import connection

    monkeypatch.setenv("VLAJAX_API_KEY", "secret")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    obs = vla_eval_client.observation()

    async def steps(client):
        await client.start_episode({"task": {"name": "lift"}})
        return [(await client.act(obs))["actions"][3] for _ in range(3)]

    async def talk(url):
        async with connection.Connection(url, max_retries=1) as client:
            assert client.server_info["policy"]["name"] == "diary"
            assert await steps(client) == [0, 0, 1]
            with pytest.raises(RuntimeError, match="ZeroDivisionError"):
                await client.act({**obs, "task_description": "break"})
            assert await steps(client) == [0, 0, 1]
            await client.reconnect()
            with pytest.raises(RuntimeError, match="no episode is under way"):
                await client.act(obs)
            assert await steps(client) == [0, 0, 1]

    with serving(diary()) as address:
        asyncio.run(talk(address.replace("ws://", "ws://vlajax:secret@")))
