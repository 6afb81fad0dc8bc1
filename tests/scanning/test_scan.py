import json
import shutil

import numpy as np
import pytest

import vlajax
from support import scans
from support.scans import ROWS, STATE, TASKS, Planted, cell, gaps
from vlajax.errors import VlajaxError
from vlajax.testing import data_sets, toy


def outputs(run):
    return [(run.path / name).read_bytes() for name in ("summary.json", "episodes.parquet", "steps.parquet")]


def test_an_interrupted_scan_resumes_to_the_same_files_with_any_batch_size(scan, tmp_path):
    class Interrupted(Planted):
        def infer_batch(self, observations, noise):
            if self.asked > 70:
                raise KeyboardInterrupt
            return super().infer_batch(observations, noise)

    whole, again, out = Planted(0.05, (4,)), Planted(0.05, (4,)), tmp_path / "resumed"
    expected = scan(whole)
    with pytest.raises(KeyboardInterrupt):
        scan(Interrupted(0.05, (4,)), out=out, batch_size=1)
    with (out / "records.jsonl").open("ab") as journal:
        journal.write(b'{"crc32":"0')
    partial = vlajax.write_report(out).summary
    assert (partial["complete"], partial["episodes"], partial["missing"]) == (False, 2, 4)
    assert [row["action_gap"] is None for row in partial["tasks"]] == [False] * 6 + [True] * 3
    assert outputs(scan(again, out=out, batch_size=3)) == outputs(expected)
    assert 0 < again.asked < whole.asked


@pytest.mark.slow
def test_the_compiled_pass_gives_the_same_files_for_any_batch_size(scan, toy_policy):
    assert outputs(scan(toy_policy, batch_size=1)) == outputs(scan(toy_policy))


def test_other_settings_or_frames_are_refused_and_moved_data_are_not(scan, inputs, tmp_path):
    run = scan(Planted())
    before, changed = outputs(run), scans.episodes()
    changed[4][1][STATE][2, 0] += 1
    reworded = scans.write_instructions(tmp_path / "other.csv", [ROWS[0] | {"fr": "soulevez"}, *ROWS[1:]])
    for options, message in (
        ({"stride": 1}, "stride: was 2, now 1"),
        ({"instructions": reworded}, 'task 0 in fr: was "levez"'),
        ({"data": scans.write_data(tmp_path / "longer", scans.episodes(each=3))}, "episodes 0: was 2, now 3"),
        ({"data": scans.write_data(tmp_path / "changed", changed)}, "other data: the frames of .*episode 4"),
    ):
        with pytest.raises(VlajaxError, match=message):
            scan(Planted(), out=run.path, **options)
    policy = Planted()
    assert outputs(scan(policy, out=run.path, data=shutil.copytree(inputs["data"], tmp_path / "moved"))) == before
    assert policy.asked == 0


@pytest.mark.parametrize("episode", [0, 3])
def test_a_missing_video_costs_only_its_episode_until_it_is_put_back(episode, scan, tmp_path):
    camera, out = "observation.images.top", tmp_path / "run"
    filmed = [
        (text, own | {camera: np.zeros((len(own[STATE]), 16, 16, 3), np.uint8)}) for text, own in scans.episodes()
    ]
    data = data_sets.write_lerobot(tmp_path / "filmed", filmed, version="v2.1", video=True)
    whole, again = Planted(keys=(STATE, camera)), Planted(keys=(STATE, camera))
    expected = scan(whole, data=data)
    [video] = data.rglob(f"episode_{episode:06}.mp4")
    video.rename(tmp_path / "away.mp4")
    with pytest.raises(VlajaxError, match=rf"(?s)1 of 6 episodes cannot be read.*{video.name}"):
        scan(Planted(keys=(STATE, camera)), data=data, out=out)
    summary = vlajax.Run(out).summary
    assert (summary["complete"], summary["episodes"], summary["lost"]) == (False, 5, 1)
    (tmp_path / "away.mp4").rename(video)
    assert outputs(scan(again, data=data, out=out)) == outputs(expected)
    assert 0 < again.asked < whole.asked / 3


def test_a_file_may_have_only_some_of_the_instructions_and_others_besides(scan, tmp_path, caplog):
    rows = [{"en": "fold the towel", "fr": "pliez la serviette"}, {"en": "Drop.", "fr": "posez"}]
    run = scan(Planted(), instructions=scans.write_instructions(tmp_path / "some.csv", rows))
    assert list(gaps(run)) == [("drop", "en"), ("drop", "fr")]
    assert run.summary["tasks_left_out"] == 2
    assert "2 of the 3 instructions" in caplog.text
    assert run.summary["yardsticks"]["other_task"]["action_gap"] > 0


def test_without_a_file_the_tasks_that_have_bundled_translations_are_scanned(scan, tmp_path):
    data = scans.write_data(tmp_path / "mixed", scans.episodes(["lift", "turn on the stove"], 1))
    run = scan(Planted(), data=data, instructions=None)
    assert [task for task, _ in gaps(run)] == ["turn on the stove"] * 10


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"instructions": None}, r"(?s)--instructions FILE.*push it"),
        ({"languages": "th"}, "no Thai"),
        ({"languages": "paraphrase"}, "--paraphrases FILE"),
        ({"tasks": "7"}, "has no task 7"),
        ({"stride": 0}, "The stride must be"),
        ({"episodes": 0}, "The number of episodes must be"),
        ({"methods": "stepwise"}, "gives only actions"),
        ({"bank_out": "bank"}, "gives only actions"),
        ({"site": "action@1"}, "are for --bank-out"),
        ({"data": "nowhere"}, "does not exist"),
        ({"policy": Planted(keys=("observation.force",))}, "observation.force"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(options, message, scan, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(VlajaxError, match=message):
        scan(**{"policy": Planted()} | options)
    assert not list(tmp_path.iterdir())


def test_actions_of_the_wrong_shape_are_refused(scan):
    policy = Planted()
    policy.actions = lambda obs, noise: np.zeros((2, len(obs["prompt"])))
    with pytest.raises(VlajaxError, match="all be of one size"):
        scan(policy)


@pytest.mark.slow
def test_a_scan_writes_a_bank_and_warns_when_that_is_used_on_the_same_frames(scan, toy_policy, tmp_path):
    options = {"bank_out": tmp_path / "bank", "out": tmp_path / "first", "episodes": 1}
    first = scan(toy_policy, **options)
    bank = vlajax.load_bank(tmp_path / "bank")
    assert (len(bank), bank.instructions, "suite" in bank.origin) == (
        first.summary["steps"],
        tuple(sorted(TASKS)),
        False,
    )
    scan(toy_policy, **options)
    with pytest.raises(VlajaxError, match="never overwritten"):
        scan(toy_policy, bank_out=tmp_path / "bank")

    # These data number their tasks otherwise, and leave-out must still take out each task's own states.
    recorded, label = scans.episodes()[:3][::-1], "all-steps[k=1,alpha=1,leave-out]"
    data = scans.write_data(tmp_path / "reversed", recorded)
    run = scan(toy_policy, data=data, bank=tmp_path / "bank", methods=f"{label},all-steps[k=1,alpha=1]", tasks=[0])
    assert "very frames" in run.summary["warnings"][0]
    reduced = bank._without([TASKS.index("drop")], "drop")
    expected = scan(toy_policy, data=data, bank=reduced, methods="all-steps[k=1,alpha=1]", tasks=[0])
    assert gaps(run, label) == gaps(expected, "all-steps[k=1,alpha=1]") != gaps(run, "all-steps[k=1,alpha=1]")


@pytest.mark.slow
def test_methods_that_need_calibration_or_a_gates_rate_work_on_own_tasks(scan, tmp_path):
    policy = toy.Toy(padding=256)
    bank = vlajax.build_bank(policy, [toy.observation(seed, text) for seed, text in enumerate(TASKS * 3)])
    quick = {"bank": bank, "episodes": 1, "sensitivity_episodes": 0}
    with pytest.raises(VlajaxError, match=r"(?s)offset for de needs calibration.*write calibration as the suite"):
        scan(policy, methods="average-shift", **quick)
    run = scan(policy, methods="average-shift,random-steps[tau=0],random-steps[tau=2]", languages="fr", **quick)
    assert cell(run, "fr", "average-shift")["action_gap"] != cell(run, "fr")["action_gap"]
    assert cell(run, "en", "average-shift")["action_gap"] == 0
    assert [cell(run, "fr", f"random-steps[tau={tau}]")["gate_rate"] for tau in (0, 2)] == [1, 0]


def test_a_later_format_and_a_join_are_refused(scan):
    first, second = scan(Planted()), scan(Planted())
    with pytest.raises(VlajaxError, match="cannot be joined"):
        vlajax.write_report(first.path, second.path, out=first.path.parent / "joined")
    manifest = json.loads((first.path / "run.json").read_text())
    manifest["settings"]["scan_format"] = 2
    (first.path / "run.json").write_text(json.dumps(manifest))
    for use in (lambda: vlajax.write_report(first.path), lambda: scan(Planted(), out=first.path)):
        with pytest.raises(VlajaxError, match="scan format version 2"):
            use()
