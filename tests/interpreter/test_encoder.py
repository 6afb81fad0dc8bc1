import os
import subprocess
import sys

import numpy as np
import pytest

from support.tiny_encoder import oracle_states, write_encoder
from vlajax import VlajaxError
from vlajax.interpreter import cache
from vlajax.interpreter.encoder import Encoder


@pytest.mark.parametrize(("family", "first_position"), [("bert", 0), ("xlm-roberta", 2)])
def test_texts_that_share_a_row_each_get_the_states_of_the_oracle(tmp_path, family, first_position):
    folder = write_encoder(tmp_path / "tiny", model_type=family)
    texts = {"put the cup": ["put", "the", "c", "##u", "##p"], "on": ["on"], "in " * 126: ["in"] * 126}
    done = []
    encoded = Encoder(folder).encode([*texts, *texts], done.append)
    assert done == [2, 1, 2, 1]
    assert encoded[0].pieces == [" put", " the", " c", "u", "p"]
    for text, pieces in zip(encoded, [*texts.values()] * 2, strict=True):
        np.testing.assert_allclose(text.states, oracle_states(folder, pieces, first_position), atol=4e-3)


def test_it_knows_what_it_cannot_read(tmp_path):
    encoder = Encoder(write_encoder(tmp_path / "tiny"))
    assert [encoder.fits("in " * count) for count in (126, 127)] == [True, False]
    assert [encoder.knows_letters(text) for text in ("put it", "put it не", "")] == [True, False, False]


@pytest.mark.parametrize("file", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_folder_with_a_file_cut_short_or_missing_is_refused_with_the_cure(tmp_path, file):
    folder = write_encoder(tmp_path / "tiny")
    path = tmp_path / "tiny" / file
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(VlajaxError, match=r"tiny cannot be read.*Download config\.json"):
        Encoder(folder)
    path.unlink()
    with pytest.raises(VlajaxError, match=f"lacks {file}"):
        Encoder(folder)


def test_another_architecture_is_refused(tmp_path):
    with pytest.raises(VlajaxError, match="is a mpnet model"):
        Encoder(write_encoder(tmp_path / "tiny", model_type="mpnet"))


def test_offline_the_command_says_what_to_fetch_and_where_to_put_it(tmp_path):
    environment = {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    command = [sys.executable, "-m", "vlajax", "interpret", "-", "--suite", "tabletop"]
    ended = subprocess.run(
        command, input="leg den Ball weg", env=environment, capture_output=True, text=True, check=False
    )
    assert ended.returncode
    assert "Traceback" not in ended.stderr
    for part in ("https://huggingface.co/sentence-transformers/LaBSE", "model.safetensors", "--encoder FOLDER"):
        assert part in ended.stderr


def test_candidates_are_encoded_once_and_a_damaged_one_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    encoder, asked = Encoder(write_encoder(tmp_path / "tiny")), []
    encode = encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda texts, advance: asked.extend(texts) or encode(texts, advance))
    first = cache.encode_known(encoder, ["put the cup", "on"])
    second = cache.encode_known(encoder, ["in", "on", "put the cup"])
    assert asked == ["put the cup", "on", "in"]
    np.testing.assert_array_equal(first[0].states, second[2].states)
    for path in (tmp_path / "cache").rglob("*.safetensors"):
        path.write_bytes(path.read_bytes()[:-1])
    np.testing.assert_array_equal(cache.encode_known(encoder, ["on"])[0].states, first[1].states)
    assert asked[3:] == ["on"]
    other = Encoder(write_encoder(tmp_path / "other", seed=1))
    assert not np.array_equal(cache.encode_known(other, ["on"])[0].states, first[1].states)


def test_a_cache_that_cannot_be_written_costs_only_a_warning(tmp_path, monkeypatch, caplog):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    assert len(cache.encode_known(Encoder(write_encoder(tmp_path / "tiny")), ["on", "in"])) == 2
    assert caplog.text.count("XDG_CACHE_HOME") == 1
