import os
import pickle
import zipfile

import numpy as np
import pytest

from benchmarks import oft_checkpoint
from support import outside
from vlajax import VlajaxError
from vlajax.io import torch_archive


def values(file):
    return {name: tensor.read("") for name, tensor in torch_archive.read(file, "").items()}


def rewritten(file, change):
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (members | change).items():
            archive.writestr(name, content)
    return file


@pytest.fixture
def file(tmp_path):
    oft_checkpoint.save_pt(tmp_path / "head.pt", {"weight": np.arange(6, dtype=np.float32).reshape(2, 3)})
    return tmp_path / "head.pt"


def test_what_torch_saves_reads_back_with_views_parameters_and_every_float(tmp_path):
    outside.require_torch()
    import torch

    whole = torch.randn(6, 5, generator=torch.manual_seed(0))
    state = torch.nn.Linear(3, 2).state_dict()
    state.update(turned=whole.T, part=whole[2:, 1::2], lone=whole[1, 1], parameter=torch.nn.Parameter(whole))
    state.update({str(kind): whole.to(kind) for kind in (torch.bfloat16, torch.float16, torch.float64)})
    torch.save(state, tmp_path / "state.pt")
    ours = {name: (each.dtype.name, each.tolist()) for name, each in values(tmp_path / "state.pt").items()}
    assert ours == {name: (str(each.dtype).removeprefix("torch."), each.tolist()) for name, each in state.items()}


def test_torch_reads_what_the_tests_write(file):
    outside.require_torch()
    import torch

    assert torch.load(file, map_location="cpu")["weight"].tolist() == values(file)["weight"].tolist()


def test_a_pickle_that_names_a_function_is_refused_and_not_run(file, tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    with pytest.raises(VlajaxError, match=r"head.pt is refused: its pickle names '\w+.mkdir'"):
        values(rewritten(file, {"archive/data.pkl": pickle.dumps({"weight": Call()}, 2)}))
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("member", "content", "cause"),
    [
        ("data.pkl", pickle.dumps([1], 2), "it holds no dict"),
        ("data.pkl", pickle.dumps({"step": 7}, 2), "'step' is not a tensor"),
        ("data.pkl", b"\x80\x02}r\xff\xff\xff\x7f.", "its pickle is malformed"),
        ("data.pkl", bytes(2**20 + 1), "over 1,048,576 bytes"),
        ("data/0", bytes(20), "'weight' does not fit its storage"),
        ("byteorder", b"big", "not little-endian"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_of_something_else_is_named(file, member, content, cause):
    with pytest.raises(VlajaxError, match=f"head.pt is cut short, damaged or not a state dict .*{cause}"):
        values(rewritten(file, {f"archive/{member}": content}))


def test_any_cut_or_flipped_byte_is_refused_or_changes_nothing(file):
    whole, refused = file.read_bytes(), 0
    for place in range(len(whole)):
        for damaged in (whole[:place], whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :]):
            file.write_bytes(damaged)
            try:
                assert {name: each.tolist() for name, each in values(file).items()} == {
                    "weight": [[0, 1, 2], [3, 4, 5]]
                }
            except VlajaxError:
                refused += 1
    assert refused > len(whole)
