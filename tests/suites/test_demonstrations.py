import json

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import vlajax
from vlajax.suites.demonstrations.registry import open_demonstrations
from vlajax.suites.registry import load_suite
from vlajax.testing.data_sets import IMAGE, STATE, WRIST, write_hdf5, write_lerobot

GOAL, KEYS = load_suite("libero_goal"), (IMAGE, WRIST, STATE)


def episode(seed, frames=11):
    rng = np.random.default_rng(seed)
    images = rng.integers(0, 256, (2, frames, 16, 16, 3), np.uint8)
    return {IMAGE: images[0], WRIST: images[1], STATE: rng.normal(size=(frames, 8))}


def assert_reads(recorded, index, expected):
    seen = list(recorded.stream(recorded.episodes[index], KEYS, 5))
    for key in KEYS:
        assert np.array_equal([obs[key] for obs in seen], expected[key][::5])


def test_hdf5_images_are_turned_upright_and_episodes_keep_their_order(tmp_path):
    episodes = [episode(seed) for seed in range(11)]
    write_hdf5(tmp_path / "libero_goal" / "turn_on_the_stove_demo.hdf5", episodes)
    write_hdf5(tmp_path / "libero_goal" / "of_another_suite_demo.hdf5", episodes[:1])
    recorded = open_demonstrations(tmp_path, GOAL)
    assert [each.task for each in recorded.episodes] == [7] * 11
    assert_reads(recorded, 2, episodes[2])
    assert_reads(recorded, 10, episodes[10])


def test_a_renamed_file_is_known_by_its_instruction_and_its_convention_is_followed(tmp_path):
    own, about = episode(0), {"problem_info": json.dumps({"language_instruction": "Turn on the stove"})}
    rows_reversed = {key: each if key == STATE else each[:, ::-1] for key, each in own.items()}
    path = write_hdf5(tmp_path / "mine.h5", [rows_reversed], **about, macros_image_convention="opencv")
    assert_reads(open_demonstrations(path, GOAL), 0, own)
    assert_reads(open_demonstrations(path, GOAL, "rotated"), 0, rows_reversed)


@pytest.mark.parametrize("video", [False, True])
@pytest.mark.parametrize("version", ["v2.0", "v3.0"])
def test_lerobot_images_are_read_as_stored(tmp_path, version, video):
    texts = ["pick up the milk and place it in the basket", "turn on the stove", *["put the bowl on the plate"] * 2]
    episodes = [(text, episode(index, 7 + 3 * index)) for index, text in enumerate(texts)]
    recorded = open_demonstrations(write_lerobot(tmp_path, episodes, version, video), GOAL)
    assert [each.task for each in recorded.episodes] == [7, 8, 8]
    for index in range(3):
        assert_reads(recorded, index, episodes[index + 1][1])


@pytest.fixture
def four_episodes(tmp_path):
    """Version 3, with two episodes in each of two data files."""
    episodes = [episode(index) for index in range(4)]
    write_lerobot(tmp_path, [("turn on the stove", each) for each in episodes], "v3.0", video=False)
    return episodes


@pytest.mark.parametrize("stale", [[0, 0, 0, 0], [1, 1, 0, 0], [0, 7, 8, 9]])
def test_lerobot_episodes_are_found_whatever_file_their_list_names(four_episodes, tmp_path, stale):
    listed = tmp_path / "meta/episodes/chunk-000/file-000.parquet"
    pq.write_table(
        pq.read_table(listed).drop_columns("data/file_index").append_column("data/file_index", [stale]), listed
    )
    recorded = open_demonstrations(tmp_path, GOAL)
    for index, expected in enumerate(four_episodes):
        assert_reads(recorded, index, expected)


def test_a_lerobot_episode_may_span_files_but_not_lack_or_repeat_frames(four_episodes, tmp_path):
    first, second = sorted(tmp_path.glob("data/*/*.parquet"))
    rows = pa.concat_tables(map(pq.read_table, (first, second)))
    pq.write_table(rows[:15], first)
    pq.write_table(rows[15:], second)
    assert_reads(open_demonstrations(tmp_path, GOAL), 1, four_episodes[1])
    pq.write_table(rows[14:33], second)
    for index, reason in [(1, "episode 1 should have 11 different frames"), (3, "3 is listed, but no data file")]:
        with pytest.raises(vlajax.VlajaxError, match=reason):
            assert_reads(open_demonstrations(tmp_path, GOAL), index, four_episodes[index])


def test_a_cut_lerobot_file_costs_only_its_own_episodes(four_episodes, tmp_path):
    (tmp_path / "data/chunk-000/file-000.parquet").write_bytes(b"PAR1")
    recorded = open_demonstrations(tmp_path, GOAL)
    assert_reads(recorded, 2, four_episodes[2])
    with pytest.raises(vlajax.VlajaxError, match=r"(?s)episode 0 is listed.*file-000\.parquet cannot be read"):
        assert_reads(recorded, 0, four_episodes[0])


@pytest.mark.slow
def test_both_formats_give_the_bank_of_the_upright_observations(mini, tabletop_observations, tmp_path):
    own = {key: np.stack([obs[key] for obs in tabletop_observations]) for key in KEYS}
    text = tabletop_observations[0]["prompt"]
    sources = (
        write_hdf5(tmp_path / f"{text.replace(' ', '_')}_demo.hdf5", [own] * 2),
        write_lerobot(tmp_path / "lerobot", [(text, own)] * 2, "v2.1", video=False),
    )
    # At this site the state does not depend on the noise.
    seen = [{**obs, "prompt": text} for obs in tabletop_observations[::4]]
    expected = vlajax.build_bank(mini, seen, site="vision@1")
    for source in sources:
        bank = vlajax.collect_bank(mini, demonstrations=source, episodes=1, site="vision@1")
        assert np.array_equal(bank.values, expected.values)
        assert (bank.task.tolist(), bank.step.tolist(), bank.instructions) == ([0] * 3, [0, 1, 2], (text,))
    by_contrast = vlajax.collect_bank(mini, demonstrations=source, episodes=1, site="vision@1", sensitivity="contrast")
    assert (by_contrast.contrast > 0).tolist() == [True] * 3


def _cut(folder):
    path = write_hdf5(folder / "turn_on_the_stove_demo.hdf5", [episode(0)])
    path.write_bytes(path.read_bytes()[:3000])


def _without_data(folder):
    write_lerobot(folder, [("turn on the stove", episode(0))], "v2.1", video=False)
    next(folder.rglob("*.parquet")).unlink()


def _edited(**changes):
    def write(folder):
        info = write_lerobot(folder, [("turn on the stove", episode(0))], "v2.1", video=False) / "meta/info.json"
        info.write_text(json.dumps(json.loads(info.read_text()) | changes))

    return write


def _hdf5(name, **changes):
    return lambda folder: write_hdf5(folder / f"{name}_demo.hdf5", [episode(0) | changes])


@pytest.mark.parametrize(
    ("write", "reason"),
    [
        (lambda folder: None, "neither .hdf5 files nor meta/info.json"),
        (_cut, "turn_on_the_stove_demo.hdf5 cannot be read"),
        (_hdf5("other"), "no demonstration of a task of libero_goal"),
        (
            _hdf5("turn_on_the_stove", **{IMAGE: np.zeros((11, 8, 8, 3), np.float32)}),
            "demo_0: agentview_rgb at frame 0 is float32",
        ),
        (_without_data, "has no file data/chunk-000/episode_000000.parquet"),
        (_edited(codebase_version="v1.6"), "reads v2 and v3"),
        (_edited(features={"top": {"dtype": "image"}}), "It has: top"),
        (_edited(data_path="../elsewhere.parquet"), "has no file ../elsewhere"),
    ],
)
def test_bad_demonstrations_are_refused_with_the_place(tmp_path, write, reason):
    def read():
        recorded = open_demonstrations(tmp_path, GOAL)
        recorded.check(KEYS)

    write(tmp_path)
    with pytest.raises(vlajax.VlajaxError, match=reason):
        read()


def test_a_policy_that_reads_poses_cannot_use_demonstrations(tmp_path):
    _hdf5("turn_on_the_stove")(tmp_path)
    with pytest.raises(vlajax.VlajaxError, match="observation/objects, which demonstrations do not hold"):
        vlajax.collect_bank("mini", suite="libero_goal", demonstrations=tmp_path)
