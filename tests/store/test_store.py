import numpy as np
import pytest

import vlajax
from vlajax.store.runs import RunStore, StoredRun

RECORDS = [{"n": n, "text": "ضع\n\u2028", "values": np.full((2, n), np.nan, np.float32)} for n in range(3)]


def write(path, records, settings=None, environment=None):
    with RunStore(path) as store:
        store.begin("test", settings or {"seed": 0}, {}, environment or {"jax": "1"})
        store.append(records)
    return StoredRun.open(path)


def test_records_come_back_exactly(tmp_path):
    np.testing.assert_equal(list(write(tmp_path, RECORDS).records()), RECORDS)


def test_a_cut_at_any_byte_loses_only_the_unfinished_record(tmp_path):
    write(tmp_path, RECORDS[:2])
    whole = (tmp_path / "records.jsonl").read_bytes()
    for length in range(len(whole)):
        (tmp_path / "records.jsonl").write_bytes(whole[:length])
        kept = [0] * whole[:length].count(b"\n")
        assert [record["n"] for record in write(tmp_path, RECORDS[2:]).records()] == [*kept, 2]


def test_a_damaged_line_is_named_and_never_believed(tmp_path, caplog):
    run = write(tmp_path, RECORDS)
    (tmp_path / "records.jsonl").write_bytes((tmp_path / "records.jsonl").read_bytes().replace(b'"n":1', b'"n":7'))
    assert [record["n"] for record in run.records()] == [0, 2]
    assert "line 2 is damaged" in caplog.text


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_a_place_gives_its_record_again_past_damage_and_after_more_are_written(tmp_path, ending):
    run, file = write(tmp_path, RECORDS), tmp_path / "records.jsonl"
    file.write_bytes(file.read_bytes().replace(b'"n":1', b'"n":77').replace(b"\n", ending) + b'{"crc32":"torn')
    places = [place for place, _ in run.located_records()]
    write(tmp_path, RECORDS)
    np.testing.assert_equal([place.read() for place in reversed(places)], [RECORDS[2], RECORDS[0]])


@pytest.mark.parametrize("instead", [None, [], RECORDS[1:]])
def test_a_place_never_gives_another_record(tmp_path, instead):
    (place, _), *_ = write(tmp_path, RECORDS).located_records()
    (tmp_path / "records.jsonl").unlink()
    if instead is not None:
        write(tmp_path, instead)
    with pytest.raises(vlajax.VlajaxError, match=r"records\.jsonl was moved or rewritten"):
        place.read()


def test_a_held_folder_is_refused_until_it_is_let_go(tmp_path):
    with RunStore(tmp_path), pytest.raises(vlajax.VlajaxError, match="in use"):
        write(tmp_path, [])
    assert write(tmp_path, []).settings == {"seed": 0}


def test_another_environment_is_recorded_with_a_warning(tmp_path, caplog):
    write(tmp_path, [])
    assert write(tmp_path, [], environment={"jax": "2"}).environments == [{"jax": "1"}, {"jax": "2"}]
    assert 'jax: was "1", now "2"' in caplog.text


@pytest.mark.parametrize(
    ("before", "now", "shown"),
    [
        (
            "put it " * 30 + "on the left",
            "put it " * 30 + "on the right",
            r'was ….* on the left", now ….* on the right"',
        ),
        (list(range(60)), list(range(59)), r"was ….* 58, 59\], now ….* 57, 58\]"),
        (dict.fromkeys([*map(str, range(40)), "th"]), dict.fromkeys([*map(str, range(40)), "zh"]), '"th".*now.*"zh"'),
        ("a" + "x" * 200, "b" + "x" * 200, r'was "ax{87}…, now "bx{87}…'),
    ],
)
def test_a_long_setting_is_quoted_where_it_differs(tmp_path, before, now, shown):
    write(tmp_path, [], {"setting": before})
    with pytest.raises(vlajax.VlajaxError, match=shown):
        write(tmp_path, [], {"setting": now})


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "report.html").write_text("mine")
    with pytest.raises(vlajax.VlajaxError, match="holds files but no run"):
        write(tmp_path, [])
    assert [each.name for each in tmp_path.iterdir()] == ["report.html"]
