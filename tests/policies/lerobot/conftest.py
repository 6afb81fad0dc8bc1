import functools

import pytest

import vlajax


@pytest.fixture(scope="session")
def tiny():
    pytest.importorskip("lerobot.processor", reason="LeRobot is not installed; see docs/lerobot.md")
    from support import tiny_lerobot

    return tiny_lerobot


@pytest.fixture(scope="session")
def checkpoints(tiny, tmp_path_factory):
    """Gives the folder of a small checkpoint by its name, and saves it at its first use."""
    home = tmp_path_factory.mktemp("lerobot")
    blind = {"cameras": (), "vectors": {tiny.STATE: 8, tiny.ENVIRONMENT: 8}}

    @functools.cache
    def folder_of(name):
        if name == "smolvla":
            backbone = str(tiny.write_backbone(home / "backbone"))
            cameras = [f"observation.images.camera{number}" for number in (1, 2, 3)]
            renamed = {tiny.IMAGE: cameras[0], tiny.WRIST: cameras[1]}
            tiny.save(home / name, name, cameras, renamed=renamed, vlm_model_name=backbone, **tiny.SMOLVLA)
            # A fine-tune of SmolVLA's base model keeps that one's three cameras, and its state of 6.
            tiny.edit(home / name / "config.json", lambda own: own["input_features"][tiny.STATE].update(shape=[6]))
            return home / name
        if name == "ensemble":
            return tiny.linked(folder_of("act"), home / name, temporal_ensemble_coeff=0.01, n_action_steps=1)
        recipes = {
            "act": ("act", tiny.ACT),
            "diffusion": ("diffusion", tiny.DIFFUSION | {"cameras": (tiny.IMAGE,)}),
            "blind-act": ("act", tiny.ACT | blind),
            "one-frame": ("diffusion", tiny.DIFFUSION | blind | {"n_obs_steps": 1}),
            "tdmpc": ("tdmpc", blind | {"mlp_dim": 16, "n_gaussian_samples": 8, "n_pi_samples": 4, "n_elites": 4}),
        }
        kind, fields = recipes[name]
        return tiny.save(home / name, kind, **fields)

    return folder_of


@pytest.fixture(scope="session")
def loaded(checkpoints):
    """Gives a checkpoint's policy, loaded once for each text of settings."""
    return functools.cache(lambda name, settings="": vlajax.load_policy(f"lerobot:{checkpoints(name)}{settings}"))


@pytest.fixture(scope="session")
def stock(tiny, checkpoints):
    return functools.cache(lambda name: tiny.Stock(checkpoints(name)))
