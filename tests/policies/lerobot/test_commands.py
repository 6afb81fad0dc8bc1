"""`eval`, `scan`, retention and `serve` on LeRobot's policies."""

import copy

import numpy as np
import pytest

import vlajax
from support import scans
from support.interpreting import scripted_interpreter
from support.served import serving
from vlajax.evaluation import records
from vlajax.store.runs import RunStore
from vlajax.suites.libero.suite import MAX_SIM_STEPS
from vlajax.testing import data_sets

pytestmark = pytest.mark.slow
STUDY = {"tasks": "0", "episodes": 1, "languages": "en,fr", "animations": False}


def actions_in(folder):
    latest = records.latest_records(RunStore(folder).stored())
    return {episode: records.whole(record)["by_step"]["actions"].tolist() for episode, record in latest.items()}


def evaluate(policy, out, **options):
    vlajax.evaluate(policy, **STUDY | options, out=out)
    return actions_in(out)


@pytest.mark.hub
def test_smolvla_gets_the_languages_the_controls_interpret_the_contrast_and_retention(loaded, tmp_path):
    policy, study = loaded("smolvla"), {"languages": "en,fr,empty", "replicates": 2}
    with scripted_interpreter():
        ran = evaluate(policy, tmp_path / "all", **study, methods="none,interpret")
    first = {(episode.language, episode.method): own for episode, own in ran.items() if not episode.replicate}
    assert first["fr", "interpret"] == first["en", "none"] != first["fr", "none"] != first["empty", "none"]
    assert vlajax.measure_retention(tmp_path / "all")

    alone = evaluate(policy, tmp_path / "alone", batch_size=1, hotspots=True, sensitivity_episodes=1)
    assert len(alone) == 2
    assert alone == {episode: ran[episode] for episode in alone}
    contrast = vlajax.Run(tmp_path / "alone").steps["contrast"].drop_null().to_numpy()
    assert len(contrast)
    assert (contrast > 0).all()


@pytest.mark.hub
def test_long_prompts_and_misnamed_cameras_are_refused_before_the_first_episode(checkpoints, loaded, tmp_path):
    with pytest.raises(vlajax.VlajaxError, match=r"(?s)reads 48, so LeRobot would cut off its start"):
        evaluate(loaded("smolvla"), tmp_path / "run", languages="en,th", tasks=None)
    misnamed = loaded("smolvla", "[observation.images.image2=hand]")
    with pytest.raises(vlajax.VlajaxError, match=r"reads hand, .*observation.images.image2=observation/wrist_image"):
        evaluate(misnamed, tmp_path / "run")
    assert not list(tmp_path.rglob("records.jsonl"))


def test_episodes_with_history_are_the_same_in_any_batch_and_through_a_server(loaded, tmp_path):
    policy, study = loaded("diffusion", "[flow_steps=1]"), {"languages": "en", "replicates": 2}
    together = evaluate(policy, tmp_path / "together", **study)
    assert len({str(actions) for actions in together.values()}) == 2
    with serving(policy) as address:
        assert evaluate(address, tmp_path / "served", **study, batch_size=1) == together
    with pytest.raises(vlajax.VlajaxError, match=r"--hotspots .* is stateful"):
        evaluate(policy, tmp_path / "hotspots", hotspots=True)


@pytest.mark.hub
def test_a_server_takes_our_keys_and_lerobots(tiny, loaded):
    from websockets.sync.client import connect

    from vlajax.policies.remote import protocol

    policy, [frame] = loaded("smolvla"), tiny.frames(1)
    noise = policy.spec.draw_noise(0)
    with serving(policy) as address, connect(address) as connection:
        connection.recv()
        for obs in (tiny.ours(frame, "lift"), frame | {"task": "lift"}):
            connection.send(protocol.pack(obs | {"noise": noise}))
            np.testing.assert_array_equal(
                protocol.unpack(connection.recv())["actions"], policy.infer(obs, noise)["actions"]
            )


def scan(tiny, policy, folder, names, **options):
    shapes = {name: (tiny.SIDE, tiny.SIDE, 3) if "image" in name else (8,) for name in names}
    recorded = [(text, data_sets.made_up(shapes, seed, 4)) for seed, text in enumerate(scans.TASKS[:2])]
    data, table = data_sets.write_lerobot(folder / "data", recorded), scans.write_instructions(folder / "all.csv")
    return vlajax.scan(policy, data=data, instructions=table, out=folder / "scan", **options), recorded


@pytest.mark.hub
def test_a_scan_reads_the_features_that_the_policy_was_trained_on_with_no_flag(tiny, loaded, tmp_path, caplog):
    caplog.set_level("INFO", "vlajax")
    run, _ = scan(tiny, loaded("smolvla"), tmp_path, ("observation.images.wrist_image", *tiny.OURS))
    assert f"observation/wrist_image is the data set's {tiny.WRIST} " in caplog.text
    assert all(scans.gaps(run)[task, "fr"] > 0 for task in scans.TASKS[:2])


def test_a_policy_with_history_scans_every_frame_and_no_language_moves_it(tiny, loaded, tmp_path):
    policy, names = loaded("tdmpc"), (tiny.STATE, tiny.ENVIRONMENT)
    run, _ = scan(tiny, policy, tmp_path, names)
    assert set(scans.gaps(run).values()) == {0}
    with pytest.raises(vlajax.VlajaxError, match="must see every frame"):
        scan(tiny, policy, tmp_path, names, stride=2)


@pytest.mark.hub
@pytest.mark.libero
def test_eval_on_libero_runs_lerobots_own_actions(tiny, checkpoints, stock, run_command, monkeypatch, tmp_path):
    monkeypatch.setitem(MAX_SIM_STEPS, "libero_goal", 20)  # Rendering takes most of the time.
    from vlajax.policies.lerobot.policy import Chunked

    asked, infer = [], Chunked.infer_batch

    def watched(policy, observations, noise):
        asked.extend(zip(copy.deepcopy(observations), noise, strict=True))
        return infer(policy, observations, noise)

    monkeypatch.setattr(Chunked, "infer_batch", watched)
    study = ("--suite", "libero_goal", "--tasks", 0, "--episodes", 1, "--languages", "en,fr", "--workers", 1)
    run_command("eval", f"lerobot:{checkpoints('smolvla')}", *study, "--no-animations", "--out", "run")
    run = vlajax.Run(tmp_path / "run")
    assert [(row["steps"], row["sim_steps"], row["error"]) for row in run.episodes.to_pylist()] == [(2, 20, None)] * 2
    assert {obs["observation/wrist_image"].shape for obs, _ in asked} == {(256, 256, 3)}
    frames = [({name: obs[key] for name, key in tiny.OURS.items()}, obs["prompt"], noise) for obs, noise in asked]
    own = [stock("smolvla").chunk(f | {tiny.STATE: np.float32(f[tiny.STATE])}, *rest)[:10] for f, *rest in frames]
    for row in run.steps.to_pylist():
        assert any(np.array_equal(np.float32(row["actions"]), chunk) for chunk in own)
