import dataclasses
import pickle
import subprocess
import sys

import numpy as np
import pytest
from openpi import transforms

from vlajax.policies.pi05 import probing
from vlajax.policies.pi05.shortcuts import QuickChain
from vlajax.testing import tiny_pi05


@dataclasses.dataclass(frozen=True)
class Darken:
    """A user's transform that works in place."""

    def __call__(self, data):
        for image in data["image"].values():
            image[:100] //= 2
            image[0] = 9
        return data


class EditedOpenpi(Darken):
    __module__ = "openpi.policies.libero_policy"


def _parts(extra=None, place=0):
    config = tiny_pi05.CONFIG
    data = config.data.create(config.assets_dirs, config.model)
    parts = [*data.data_transforms.inputs, transforms.Normalize(tiny_pi05.statistics()), *data.model_transforms.inputs]
    return [*parts[:place], extra, *parts[place:]] if extra else parts


@pytest.mark.usefixtures("policy")
@pytest.mark.parametrize("extra", [(), (Darken(), 1), (Darken(), 99), (EditedOpenpi(), 1), (EditedOpenpi(), 99)])
def test_a_chain_gives_openpis_bits_with_frames_from_a_worker_and_leaves_the_observation_alone(extra):
    parts, obs = _parts(*extra), tiny_pi05.observation()
    expected, quick = probing.apply(transforms.compose(parts), obs), QuickChain(parts)
    quick.prepare_frame.remember(obs, quick.prepare_frame.of_frames(obs))
    for _ in range(2):
        assert probing.same(quick(obs), expected)
    assert probing.same(obs, tiny_pi05.observation())


def test_the_policy_resizes_no_frame_that_a_worker_has_resized(policy, monkeypatch):
    obs, prepare = tiny_pi05.observation(), policy._prepare_frame
    expected = policy.prepare(obs)
    code = "import pickle, sys; f, obs = pickle.load(sys.stdin.buffer); done = f.of_frames(obs); "
    code += "assert 'jax' not in sys.modules; pickle.dump(done, sys.stdout.buffer)"
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps((prepare, obs)), capture_output=True, check=True
    )
    prepare.remember(obs, pickle.loads(done.stdout))
    monkeypatch.delattr(transforms.image_tools, "_resize_with_pad_pil")
    assert probing.same(policy.prepare(obs), expected)
    with pytest.raises(Exception, match="_resize_with_pad_pil"):
        policy.prepare(obs | {"observation/image": np.flipud(obs["observation/image"])})


@pytest.mark.usefixtures("policy")
def test_a_users_own_resizing_is_not_handed_to_workers():
    class Own(transforms.ResizeImages):
        pass

    assert QuickChain([*_parts()[:1], Own(224, 224)]).prepare_frame is None
