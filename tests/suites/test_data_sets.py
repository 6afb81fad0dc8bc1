"""Data sets whose tasks and keys belong to no suite."""

import io
import itertools
import json
import logging

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from PIL import Image

import vlajax
from vlajax.suites.demonstrations import tables
from vlajax.suites.demonstrations.registry import open_data_set
from vlajax.testing import data_sets
from vlajax.testing.data_sets import IMAGE, STATE, WRIST, made_up, write_aloha, write_droid, write_hdf5, write_lerobot

OWN = {"front": (16, 16, 3), "arm": (5,), "grip": (1,)}
LIBERO = {IMAGE: (16, 16, 3), WRIST: (16, 16, 3), STATE: (8,)}
DROID_KEYS = [
    f"observation/{name}"
    for name in ("exterior_image_1_left", "wrist_image_left", "joint_position", "gripper_position")
]
VERSIONS = pytest.mark.parametrize("version", ["v2.1", "v3.0"])


def own(root, texts=("fold the towel",) * 2, frames=9, **options):
    return write_lerobot(root, [(text, made_up(OWN, seed, frames)) for seed, text in enumerate(texts)], **options)


def read(recorded, index, key, stride=1):
    return np.array([obs[key] for obs in recorded.stream(recorded.episodes[index], [key], stride)])


def listed(recorded):
    return [(recorded.tasks[episode.task].english, episode.frames) for episode in recorded.episodes]


def edit_table(file, change):
    pq.write_table(change(pq.read_table(file)), file)


def edit_info(root, change):
    file = root / "meta/info.json"
    change(info := json.loads(file.read_text()))
    file.write_text(json.dumps(info))


@VERSIONS
@pytest.mark.parametrize("images", [{}, {"video": True}, {"image_files": True}], ids=str)
def test_any_episodes_are_read_as_written_at_any_stride_and_in_any_order(tmp_path, version, images):
    rng = np.random.default_rng(len(str(images)))
    episodes = [(f"task {rng.integers(3)}", made_up(OWN, seed, rng.integers(1, 40))) for seed in range(5)]
    recorded = open_data_set(write_lerobot(tmp_path, episodes, version, per_file=3, **images))
    if version == "v3.0":  # Its earlier releases wrote a file as one row group.
        edit_table(next(tmp_path.glob("data/*/file-000.parquet")), pa.Table.combine_chunks)
    recorded.check(list(OWN))
    assert listed(recorded) == [(text, len(arrays["arm"])) for text, arrays in episodes]
    for index, stride in zip(rng.integers(5, size=12), rng.integers(1, 9, size=12), strict=True):
        for key in OWN:
            assert np.array_equal(read(recorded, index, key, stride), episodes[index][1][key][::stride])


def test_av1_videos_give_each_episode_its_own_frames(tmp_path):
    levels = np.arange(20, 230, 10, dtype=np.uint8).reshape(3, 7)
    episodes = [("wipe", {"front": np.tile(each[:, None, None, None], (1, 64, 64, 3))}) for each in levels]
    recorded = open_data_set(write_lerobot(tmp_path, episodes, video="av1", per_file=3))
    for index, expected in enumerate(levels):
        np.testing.assert_allclose(read(recorded, index, "front", 3).mean(axis=(1, 2, 3)), expected[::3], atol=3)


def test_rows_may_be_in_any_order(tmp_path):
    file = next(own(tmp_path).glob("data/*/*.parquet"))
    edit_table(file, lambda table: table.take(np.random.default_rng(0).permutation(len(table))))
    assert np.array_equal(read(open_data_set(tmp_path), 1, "arm", 2), made_up(OWN, 1, 9)["arm"][::2])


def test_a_file_of_one_row_group_is_read_once_and_in_small_batches(tmp_path, monkeypatch):
    edit_table(next(own(tmp_path, ["wipe"] * 20, per_file=20).glob("data/*/*.parquet")), pa.Table.combine_chunks)
    recorded, sizes, real = open_data_set(tmp_path), [], pq.ParquetFile.iter_batches

    def counted(*arguments, **options):
        for batch in real(*arguments, **options):
            sizes.append(len(batch))
            yield batch

    monkeypatch.setattr(pq.ParquetFile, "iter_batches", counted)
    assert sum(len(read(recorded, index, "front")) for index in range(20)) == sum(sizes) == 180
    assert max(sizes) <= 16


def test_an_episode_may_span_the_batches_in_which_a_file_is_listed(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "_INDEX_ROWS", 4)
    recorded = open_data_set(own(tmp_path))
    assert (listed(recorded), recorded.notes) == ([("fold the towel", 9)] * 2, [])
    assert np.array_equal(read(recorded, 1, "arm"), made_up(OWN, 1, 9)["arm"])


@VERSIONS
def test_episodes_are_split_by_instruction_and_the_unusable_are_counted_aloud(tmp_path, version, caplog):
    texts = ["Open the lid.", ["open  the lid"] * 2 + [""] * 3 + ["pour +5 ml"] * 4, "", " ? ", "pour -5 ml"]
    recorded = open_data_set(own(tmp_path, texts, version=version, video=True))
    assert listed(recorded) == [("Open the lid.", 9), ("Open the lid.", 2), ("pour +5 ml", 4), ("pour -5 ml", 9)]
    assert [task.index for task in recorded.tasks] == [0, 1, 2]
    for key in OWN:
        assert np.array_equal(read(recorded, 2, key, 3), made_up(OWN, 1, 9)[key][5::3])
    assert recorded.episodes[2].place.endswith("episode 1 from frame 5")
    assert recorded.notes == [
        "Episodes split where their instruction changes: 1.",
        "Episodes passed over for having no instruction: 3.",
        "Instructions read as another that differs only in case or a final stop: 1.",
    ]
    assert caplog.messages == [f"{tmp_path}: {note}" for note in recorded.notes]


def test_the_list_of_tasks_decides_the_instructions_and_their_order(tmp_path):
    file = own(tmp_path, ["a", "b"], version="v2.1") / "meta/tasks.jsonl"
    file.write_text('{"task_index": 1, "task": "stir"}\r\n\r\n{"task_index": 0, "task": "lift"}', "utf-8-sig")
    assert [task.english for task in open_data_set(tmp_path).tasks] == ["lift", "stir"]
    file.write_text('{"task_index": 0, "task": "lift"}')
    with pytest.raises(vlajax.VlajaxError, match=r"episode_000001\.parquet has the task_index 1, which the list"):
        open_data_set(tmp_path)
    file.write_text('{"task_index": 0, "task": "lift"}\n{"task_index": 0, "task": "stir"}')
    with pytest.raises(vlajax.VlajaxError, match="line 2 gives task_index 0 a second instruction"):
        open_data_set(tmp_path)
    file.unlink()
    assert [task.english for task in open_data_set(tmp_path).tasks] == ["a", "b"]


def test_a_data_set_with_no_instruction_is_refused(tmp_path):
    with pytest.raises(vlajax.VlajaxError, match=r"no episode that can be used.*having no instruction: 2"):
        open_data_set(own(tmp_path, ["", ""]))


def test_hdf5_files_of_any_task_are_read(tmp_path):
    def stored(text):
        return {"problem_info": json.dumps({"language_instruction": text})}

    arrays = made_up(LIBERO, 0, 70)
    write_hdf5(tmp_path / "a.hdf5", [arrays], **stored("stack the cups"))
    write_hdf5(tmp_path / "KITCHEN_SCENE99_stack_the_cups_demo.hdf5", [arrays])
    write_hdf5(tmp_path / "turn_on_the_stove_demo.hdf5", [arrays], **stored("Switch it on"))
    recorded = open_data_set(tmp_path)
    assert listed(recorded) == [("stack the cups", 70)] * 2 + [("turn on the stove", 70)]
    for key in LIBERO:
        assert np.array_equal(read(recorded, 2, key, 2), arrays[key][::2])


@pytest.mark.parametrize(
    ("names", "features"),
    [
        ("openpi", ["exterior_image_1_left", "wrist_image_left", "joint_position", "gripper_position"]),
        (
            "lerobot",
            [
                *("observation.images.exterior_1_left", "observation.images.wrist_left"),
                *("observation.state.joint_position", "observation.state.gripper_position"),
            ],
        ),
    ],
)
def test_droids_features_reach_openpis_keys_and_that_is_logged(tmp_path, names, features, caplog):
    recorded, written = (
        open_data_set(write_droid(tmp_path, ["wipe"], names=names)),
        made_up(data_sets.DROID[names], 0, 11),
    )
    with caplog.at_level(logging.INFO, "vlajax"):
        recorded.check(DROID_KEYS)
    for key, feature, message in zip(DROID_KEYS, features, caplog.messages, strict=True):
        assert np.array_equal(read(recorded, 0, key), written[feature])
        assert message.startswith(f"The policy's {key} is the data set's {feature} (")


def test_alohas_images_have_their_channels_last_whatever_is_declared(tmp_path):
    recorded, written = open_data_set(write_aloha(tmp_path, ["wipe"])), made_up(data_sets.ALOHA, 0, 11)
    for key in ("images/cam_high", "images/cam_left_wrist", "state"):
        assert np.array_equal(read(recorded, 0, key), written[f"observation.{key.replace('/', '.')}"])
    frame = next(recorded.stream(recorded.episodes[0], ["images/cam_high"], 1))
    assert frame["images"]["cam_high"] is frame["images/cam_high"]


def test_an_image_may_be_an_array_with_its_channels_first(tmp_path):
    pixels = made_up(OWN, 0, 9)["front"]
    file = next(own(tmp_path, ["wipe"]).glob("data/*/*.parquet"))
    edit_table(file, lambda table: table.append_column("raw", [np.moveaxis(pixels, 3, 1).tolist()]))
    edit_info(tmp_path, lambda info: info["features"].update(raw={"dtype": "uint8", "shape": [3, 16, 16]}))
    seen = read(open_data_set(tmp_path), 0, "raw")
    assert seen.dtype == np.uint8
    assert np.array_equal(seen, pixels)


def test_features_choose_and_join_and_an_own_name_beats_a_known_one(tmp_path):
    arrays = made_up(OWN | {"state": (2,), "observation.state": (3,)}, 0, 4)
    root = write_lerobot(tmp_path, [("wipe", arrays)])
    assert np.array_equal(read(open_data_set(root), 0, "state"), arrays["state"])
    with pytest.raises(vlajax.VlajaxError, match=r"observation/state could be state or observation\.state\n"):
        open_data_set(root).check([STATE])
    recorded = open_data_set(root, "flipped", f" {IMAGE} = front, state=arm+grip,")
    assert np.array_equal(read(recorded, 0, "state"), np.hstack([arrays["arm"], arrays["grip"]]))
    assert np.array_equal(read(recorded, 0, IMAGE), arrays["front"][:, ::-1])


@pytest.mark.parametrize(
    ("features", "reason"),
    [
        (None, rf"(?s)nothing supplies {STATE}.*front \(image \[16, 16, 3\]\).*--features {IMAGE}=FEATURE,{STATE}=F"),
        (f"{IMAGE}=front", f"--features {IMAGE}=front,{STATE}=FEATURE$"),
        (f"{IMAGE}=frnt", "names 'frnt' for observation/image.*It has: front"),
        (f"front={IMAGE}", "names 'observation/image' for front"),
        (f"{IMAGE}=front,{STATE}=arm,stat=arm", "names stat, which the policy does not read"),
        (f"{IMAGE}=front+arm", "only numbers can be joined"),
        (f"{STATE}=arm,{STATE}=grip", "twice"),
        ("front", "Write KEY=FEATURE"),
        (f"{IMAGE}=far,{STATE}=arm", "far, which would supply observation/image, holds depth"),
        (f"{IMAGE}=front,{STATE}=date", "holds text"),
        (f"{IMAGE}=front,{STATE}=unstored", r"file-000\.parquet has no column unstored"),
    ],
)
def test_keys_that_do_not_fit_are_refused_with_the_cure(tmp_path, features, reason):
    more = {
        "far": {"dtype": "video", "info": {"is_depth_map": True}},
        "date": {"dtype": "string"},
        "unstored": {"dtype": "float32"},
    }
    edit_info(own(tmp_path), lambda info: info["features"].update(more))
    with pytest.raises(vlajax.VlajaxError, match=reason):
        open_data_set(tmp_path, features=features).check([IMAGE, STATE])


def _cut(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 2 // 3])


def _cut_after_its_index(file):
    data_sets.write_video(file, made_up(OWN, 0, 9)["front"], movflags="faststart")
    _cut(file)


def _pointer(file):
    file.write_text("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n")


def _arm(value):
    def change(table):
        cells = table["arm"].to_pylist()
        return table.drop_columns("arm").append_column("arm", [[*cells[:4], value, *cells[5:]]])

    return lambda file: edit_table(file, change)


_TO_ANY_FILE = [
    (lambda file: file.unlink(), "has no file|no data file"),
    (_cut, "cannot be read"),
    (_pointer, "git lfs pull"),
]


@VERSIONS
@pytest.mark.parametrize(
    ("ending", "damage", "reason"),
    [
        *((ending, *case) for ending in ("mp4", "parquet") for case in _TO_ANY_FILE),
        ("mp4", _cut_after_its_index, "cut"),
        ("mp4", lambda file: data_sets.write_video(file, made_up(OWN, 0, 8)["front"]), "frame 8 of episode 1"),
        ("parquet", lambda file: edit_table(file, lambda table: table[:8]), "9 different frames, but has 8"),
        ("parquet", _arm([0.0] * 4 + [np.nan]), "episode 1: arm at frame 4 has a value that is missing or not finite"),
        ("parquet", _arm(None), "arm at frame 4 has a value that is missing"),
        ("parquet", _arm([0.0] * 4), r"arm at frame 4 has the shape \[4\], and elsewhere \[5\]"),
    ],
)
def test_damage_is_found_before_any_work_and_costs_only_its_episode(tmp_path, version, ending, damage, reason):
    file = max(own(tmp_path, version=version, video=True, per_file=1).glob(f"[dv]*/**/*.{ending}"))
    damage(file)
    recorded = open_data_set(tmp_path)
    with pytest.raises(vlajax.VlajaxError, match=reason) as refusal:
        recorded.check(list(OWN))
    assert str(file.relative_to(tmp_path)) in str(refusal.value) or "episode 1" in str(refusal.value)
    with pytest.raises(vlajax.VlajaxError, match=reason):
        list(recorded.stream(recorded.episodes[1], list(OWN), 1))
    recorded.check(list(OWN), recorded.episodes[:1])
    assert np.array_equal(read(recorded, 0, "front"), made_up(OWN, 0, 9)["front"])


def test_a_missing_image_file_is_found_before_any_work(tmp_path):
    (own(tmp_path, image_files=True) / "images/front/1/7.png").unlink()
    with pytest.raises(vlajax.VlajaxError, match=r"has no file images/front/1/7\.png"):
        open_data_set(tmp_path).check(["front"])


def test_an_image_of_depths_is_not_read_as_colours(tmp_path):
    Image.fromarray(np.full((4, 4), 900, np.uint16)).save(stored := io.BytesIO(), "png")
    (own(tmp_path, image_files=True) / "images/front/0/0.png").write_bytes(stored.getvalue())
    with pytest.raises(vlajax.VlajaxError, match=r"0\.png holds depth"):
        read(open_data_set(tmp_path), 0, "front")


@pytest.mark.parametrize("version", ["v2.1", "v3.0"])
def test_a_damaged_description_is_refused_by_its_file(tmp_path, version):
    files = sorted(file for file in own(tmp_path, version=version).glob("meta/**/*") if file.is_file())
    assert len(files) == 3
    for file, damage in itertools.product(files, (_cut, _pointer, lambda file: file.write_text("[1]"))):
        whole = file.read_bytes()
        damage(file)
        with pytest.raises(vlajax.VlajaxError, match=file.name):
            open_data_set(tmp_path)
        file.write_bytes(whole)
