import json
import shutil
from pathlib import Path

import jax
import numpy as np
import pytest

import vlajax
from vlajax.interventions.builder import BankBuilder, Place
from vlajax.io import arrays
from vlajax.policies.base import checked_noise
from vlajax.testing import toy


@pytest.fixture(scope="module")
def policy():
    return toy.Toy()


@pytest.fixture(scope="module")
def bank(policy):
    return vlajax.build_bank(policy, map(toy.observation, range(20)), site="action@2")


@pytest.fixture
def saved(bank, tmp_path):
    bank.save(tmp_path / "bank")
    return tmp_path / "bank"


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_a_saved_bank_opens_whole_after_a_move(tmp_path, dtype):
    bank = vlajax.build_bank(toy.Toy(dtype=dtype), map(toy.observation, range(5)), site="language@1")
    bank.save(tmp_path / "a")
    loaded = vlajax.load_bank(shutil.move(tmp_path / "a", tmp_path / "my bank é"))
    for name in ("keys", "values", "ratio", "task", "episode", "step"):
        np.testing.assert_array_equal(getattr(loaded, name), getattr(bank, name), strict=True)
    np.testing.assert_array_equal(loaded.observations["scene"], [toy.observation(seed)["scene"] for seed in range(5)])
    assert (str(loaded.site), loaded.origin) == ("language@1", bank.origin)


@pytest.mark.slow
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_a_bank_of_many_pieces_is_an_orbax_checkpoint_and_is_not_copied_to_a_cpu(tmp_path, monkeypatch, dtype):
    bank = vlajax.build_bank(toy.Toy(dtype=dtype), map(toy.observation, range(11)), site="action@2")
    monkeypatch.setattr(arrays, "_BYTES_IN_A_PIECE", 3 * bank.values[0].nbytes)
    bank.save(tmp_path / "bank")
    assert len(list((tmp_path / "bank/arrays/values").glob("[0-9]*"))) == 4
    by_orbax = arrays.restore(tmp_path / "bank/arrays", jax.tree.map(np.empty_like, bank._arrays()))
    loaded = vlajax.load_bank(tmp_path / "bank")
    np.testing.assert_equal(by_orbax, bank._arrays())
    np.testing.assert_equal(loaded._arrays(), bank._arrays())
    if jax.default_backend() == "cpu":
        assert loaded.on_device[1].unsafe_buffer_pointer() == loaded.values.ctypes.data


@pytest.mark.parametrize("seed", range(5))
def test_each_entry_holds_its_own_step_after_thinning_in_any_order(policy, bank, seed):
    rng = np.random.default_rng(seed)
    kept = int(rng.integers(1, 21))
    size = kept * BankBuilder(policy, ["action@2"], max_gib=1, exact=False).bytes_per_step
    builder = BankBuilder(policy, ["action@2"], max_gib=size / 2**30, exact=False)
    steps = [(index, toy.observation(index)) for index in rng.permutation(20).tolist()]
    builder.add((Place(0, 0, index), obs, checked_noise(policy.spec, obs, None)) for index, obs in steps)
    [thinned] = builder.finish({})
    assert thinned.step.tolist() == sorted(set(thinned.step))
    assert len(thinned) == kept
    for name in ("keys", "values", "ratio"):
        np.testing.assert_allclose(getattr(thinned, name), getattr(bank, name)[thinned.step], atol=1e-5)


def test_a_bank_of_format_1_still_opens(policy):
    stored = vlajax.load_bank(Path(__file__).parents[1] / "stored" / "bank-v1")
    fresh = vlajax.build_bank(policy, map(toy.observation, range(4)), site="action@2")
    np.testing.assert_allclose(stored.values, fresh.values, atol=1e-4)
    np.testing.assert_allclose(stored.ratio, fresh.ratio, rtol=1e-3)


def test_another_policys_bank_is_refused(bank):
    with pytest.raises(vlajax.VlajaxError, match=r"action@2 of another policy \(toy toy-0; this one is toy toy-1\)"):
        vlajax.align(toy.Toy(seed=1), bank)


def _largest(folder):
    return max(
        (each for each in folder.glob("arrays/*/[0-9]*") if each.is_file()), key=lambda each: each.stat().st_size
    )


def _flip_a_byte(folder):
    content = bytearray(_largest(folder).read_bytes())
    content[len(content) // 2] ^= 0x10
    _largest(folder).write_bytes(content)


def _edit(folder, **changes):
    (folder / "bank.json").write_text(json.dumps(json.loads((folder / "bank.json").read_text()) | changes))


@pytest.mark.parametrize(
    ("harm", "reason"),
    [
        (_flip_a_byte, "damaged"),
        (lambda folder: _largest(folder).write_bytes(b"cut"), "damaged"),
        (lambda folder: shutil.rmtree(folder / "arrays"), "damaged"),
        (lambda folder: (folder / "bank.json").write_text("{"), "damaged"),
        (lambda folder: (folder / "bank.json").write_text("[]"), "damaged"),
        (lambda folder: _edit(folder, site="action@1"), "checksum"),
        (lambda folder: _edit(folder, version=2), "Upgrade"),
        (lambda folder: (folder / "bank.json").unlink(), "not a bank"),
        (shutil.rmtree, "does not exist"),
    ],
)
def test_a_damaged_bank_is_refused_by_name(saved, harm, reason):
    harm(saved)
    with pytest.raises(vlajax.VlajaxError, match=reason) as caught:
        vlajax.load_bank(saved)
    assert str(saved) in str(caught.value)


def test_a_bank_opens_by_a_path_through_a_parent_folder(bank, saved):
    assert vlajax.load_bank(saved / ".." / saved.name).fingerprint == bank.fingerprint


def test_a_bank_is_never_overwritten(bank, saved):
    with pytest.raises(vlajax.VlajaxError, match="already exists"):
        bank.save(saved)


def test_thinning_keeps_to_the_limit_whatever_the_order(policy):
    banks = []
    for order in (range(60), reversed(range(60))):
        builder = BankBuilder(policy, ["action@1"], max_gib=3000 / 2**30, exact=False)
        for index in order:
            builder.add([(Place(index // 20, 0, index % 20), toy.observation(index), toy.noise(index))])
        banks += builder.finish({})
    held = [getattr(banks[0], name) for name in ("keys", "values", "ratio", "task", "episode", "step")]
    assert 2800 < sum(each.nbytes for each in held) <= 3000
    assert set(banks[0].task) == {0, 1, 2}
    assert banks[0].fingerprint == banks[1].fingerprint


def test_a_state_that_is_not_finite_never_enters_a_bank(policy):
    with pytest.raises(vlajax.VlajaxError, match="not finite"):
        vlajax.build_bank(policy, [{"scene": np.full((8, 6), np.nan, np.float32), "prompt": "go"}])


def test_no_observations_are_refused(policy):
    with pytest.raises(vlajax.VlajaxError, match="at least one"):
        vlajax.build_bank(policy, [])


def test_a_disk_without_room_is_named_before_anything_is_written(bank, tmp_path, monkeypatch):
    nearly_full = shutil.disk_usage(tmp_path)._replace(free=bank.values.nbytes)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    with pytest.raises(vlajax.VlajaxError, match=r"new/bank: the disk is full"):
        bank.save(tmp_path / "new" / "bank")
    assert not list(tmp_path.iterdir())


def test_observations_may_reuse_their_arrays(policy):
    def refilled():
        obs = toy.observation(0)
        for index in range(20):
            obs["scene"][:] = toy.observation(index)["scene"]
            yield obs

    fresh = [toy.observation(0) | {"scene": toy.observation(index)["scene"]} for index in range(20)]
    assert vlajax.build_bank(policy, refilled()).fingerprint == vlajax.build_bank(policy, fresh).fingerprint
