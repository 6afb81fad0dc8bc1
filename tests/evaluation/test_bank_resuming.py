"""A bank that was stopped resumes to the one that an uninterrupted command gives, and leaves nothing behind."""

import shutil
from pathlib import Path

import jax.numpy as jnp
import numpy as np
import pytest

import vlajax
from vlajax.evaluation.bank_progress import BankProgress, folder_for
from vlajax.interventions.samples import packed, unpacked
from vlajax.store import journal
from vlajax.store.runs import RunStore
from vlajax.testing import toy
from vlajax.testing.data_sets import STATE, made_up, write_lerobot

STORED = Path(__file__).parents[1] / "stored" / "unfinished-bank-v1"
# The limit thins the steps, so that later episodes push out some that were stored.
EPISODES = {"tasks": "0,4", "episodes": 2, "keep_failures": True, "max_gib": 5e-6, "batch_size": 1}


@pytest.fixture(scope="module")
def policy():
    return toy.StateToy()


@pytest.fixture(scope="module")
def whole(policy):
    return vlajax.collect_bank(policy, **EPISODES)


@pytest.fixture
def noted(monkeypatch):
    """Lists the attempts that are made. Ctrl-C comes once it is as long as its `limit`."""
    attempts, note = type("Attempts", (list,), {"limit": None})(), BankProgress.note

    def noting(self, attempt, taken=None):
        if len(attempts) == attempts.limit:
            attempts.limit = None
            raise KeyboardInterrupt
        attempts.append((attempt["task"], attempt["episode"]))
        note(self, attempt, taken)

    monkeypatch.setattr(BankProgress, "note", noting)
    return attempts


def stop_after(count, noted, policy, **options):
    noted.limit = count
    with pytest.raises(KeyboardInterrupt):
        vlajax.collect_bank(policy, **options)


def test_a_stopped_bank_resumes_to_the_same_fingerprint_and_leaves_nothing_behind(policy, whole, noted, tmp_path):
    assert len(whole) < whole.origin["steps_seen"]
    stop_after(3, noted, policy, **EPISODES, out=tmp_path / "bank")
    records = folder_for(tmp_path / "bank") / "records.jsonl"
    records.write_bytes(records.read_bytes()[:-100])  # A kill has torn the third.
    vlajax.collect_bank(policy, **EPISODES | {"batch_size": 2}, out=tmp_path / "bank")
    assert vlajax.load_bank(tmp_path / "bank").fingerprint == whole.fingerprint
    assert (len(noted), len(set(noted))) == (5, 4)
    assert [each.name for each in tmp_path.iterdir()] == ["bank"]


def test_other_settings_and_a_second_process_are_refused(policy, noted, tmp_path):
    stop_after(1, noted, policy, **EPISODES, out=tmp_path / "bank")
    folder = folder_for(tmp_path / "bank")
    before = (folder / "records.jsonl").read_bytes()
    changes = {"seed": 1, "episodes": 3, "tasks": "0", "keep_failures": False, "max_gib": 1, "site": "language@0"}
    for name, value in (changes | {"exact": True, "sensitivity": "contrast"}).items():
        with pytest.raises(vlajax.VlajaxError, match=f"(?s){name}s?: was.*delete that folder"):
            vlajax.collect_bank(policy, **EPISODES | {name: value}, out=tmp_path / "bank")
    with pytest.raises(vlajax.VlajaxError, match="policy: was"):
        vlajax.collect_bank(toy.StateToy(1), **EPISODES, out=tmp_path / "bank")
    with RunStore(folder), pytest.raises(vlajax.VlajaxError, match="in use by another"):
        vlajax.collect_bank(policy, **EPISODES, out=tmp_path / "bank")
    assert (folder / "records.jsonl").read_bytes() == before


def test_a_bank_that_cannot_be_saved_keeps_its_progress(policy, whole, noted, tmp_path, monkeypatch):
    def full(self, path):
        raise vlajax.VlajaxError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(vlajax.Bank, "save", full)
        with pytest.raises(vlajax.VlajaxError, match="full"):
            vlajax.collect_bank(policy, **EPISODES, out=tmp_path / "bank")
    kept = shutil.copytree(folder_for(tmp_path / "bank"), tmp_path / "kept")
    assert vlajax.collect_bank(policy, **EPISODES, out=tmp_path / "bank").fingerprint == whole.fingerprint
    assert len(noted) == 4
    kept.rename(folder_for(tmp_path / "bank"))  # As after a kill between saving and clearing up.
    with pytest.raises(vlajax.VlajaxError, match="already exists"):
        vlajax.collect_bank(policy, **EPISODES, out=tmp_path / "bank")
    assert [each.name for each in tmp_path.iterdir()] == ["bank"]


def test_episodes_that_give_no_bank_leave_nothing_in_the_way_of_other_settings(policy, tmp_path):
    with pytest.raises(vlajax.VlajaxError, match="None of the 1 English episodes"):
        vlajax.collect_bank(policy, tasks="0", episodes=1, out=tmp_path / "bank")
    assert not list(tmp_path.iterdir())


def test_a_bank_of_demonstrations_resumes_only_with_the_same_ones(policy, noted, tmp_path):
    def data(name, first):
        episodes = [("lift", made_up({"arm": (8,)}, seed, 9)) for seed in (first, 1, 2)]
        return {"demonstrations": write_lerobot(tmp_path / name, episodes), "features": f"{STATE}=arm"}

    ours, out = data("ours", 0), tmp_path / "banks" / "bank"
    stop_after(2, noted, policy, **ours, out=out)
    with pytest.raises(vlajax.VlajaxError, match="other demonstrations"):
        vlajax.collect_bank(policy, **data("other", 7), out=out)
    resumed = vlajax.collect_bank(policy, **data("moved", 0), out=out)
    assert noted == [(0, 0), (0, 1), (0, 2)]
    assert resumed.fingerprint == vlajax.collect_bank(policy, **ours).fingerprint
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("array", [np.ones((2, 3), jnp.bfloat16), np.array("drawer"), np.array(0.5), np.ones((0, 2))])
def test_any_array_of_a_step_comes_back_from_the_journal(array, tmp_path):
    journal.append(tmp_path / "journal", [{"array": packed(array)}])
    [record] = journal.read(tmp_path / "journal")
    back = unpacked(record["array"])
    assert (back.dtype, back.shape, back.tobytes()) == (array.dtype, array.shape, array.tobytes())


def test_an_unfinished_bank_of_format_1_resumes(policy, whole, noted, tmp_path):
    shutil.copytree(STORED, folder_for(tmp_path / "bank"))
    bank = vlajax.collect_bank(policy, **EPISODES, out=tmp_path / "bank")
    assert (0, 0) not in noted
    assert (bank.origin, bank.step.tolist()) == (whole.origin, whole.step.tolist())
    np.testing.assert_allclose(bank.values, whole.values, atol=1e-3)
