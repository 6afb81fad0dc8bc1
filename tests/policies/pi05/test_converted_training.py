"""A converted checkpoint in stock openpi."""

import dataclasses

import jax
import numpy as np
import pytest
from openpi import transforms
from openpi.models import pi0_config
from openpi.policies import policy_config
from openpi.training.config import get_config

import vlajax
from benchmarks import openpi_data, pi05_checkpoint
from support import openpi_training
from vlajax.policies.pi05.converted import description
from vlajax.testing import observation, tiny_pi05
from vlajax.training import TranslatePrompts, from_converted, targeted

pytestmark = pytest.mark.unoptimised


def convert(folder, sizes=pi05_checkpoint.TINY):
    return vlajax.convert_pi05(pi05_checkpoint.save_lerobot(folder / "source", sizes), folder / "jax")


def test_openpi_trains_it_further_from_the_sources_weights_prompt_and_statistics(tmp_path, caplog):
    folder = convert(tmp_path)
    plain = openpi_data.config_in(tmp_path, pi0_config.Pi0Config(pi05=True, dtype="float32"), num_train_steps=2)
    config = from_converted(dataclasses.replace(plain, batch_size=1), folder)
    assert "observation.images.image, observation.images.image2" in caplog.text
    assert "antialiases" in caplog.text

    ours, stock = vlajax.load_policy(f"pi05:{folder}"), policy_config.create_trained_policy(config, folder)
    inputs, theirs = ours.prepare(observation()), stock._input_transform(observation())
    length = len(inputs["tokenized_prompt"])
    np.testing.assert_array_equal(inputs["tokenized_prompt"], theirs["tokenized_prompt"][:length])
    np.testing.assert_allclose(inputs["state"], theirs["state"], atol=1e-5)
    weights = config.weight_loader.load(tiny_pi05.shapes(config.model))
    jax.tree.map(np.testing.assert_array_equal, weights, ours.params.to_pure_dict())

    translated = targeted(config, translate=TranslatePrompts.for_suites(), weighting="uniform")
    losses, state = openpi_training.train(translated, openpi_data.steps(2), weights)
    assert np.isfinite(losses).all()
    trained = vlajax.load_policy(f"pi05:{config.checkpoint_dir / '1'}", config=config)
    before, after = weights["action_out_proj"]["kernel"], trained.params.to_pure_dict()["action_out_proj"]["kernel"]
    np.testing.assert_array_equal(after, state.params.to_pure_dict()["action_out_proj"]["kernel"].astype("bfloat16"))
    assert not np.array_equal(after, before.astype("bfloat16"))


def test_at_the_published_sizes_the_config_stays_a_stock_one(tmp_path):
    folder = convert(tmp_path, pi05_checkpoint.TINY_PI0)
    about = description.read(folder)
    description.write(
        folder, dataclasses.replace(about, sizes=dataclasses.replace(description.PUBLISHED, pi05=False)), {}
    )
    lora = get_config("pi0_libero_low_mem_finetune")
    with pytest.raises(vlajax.VlajaxError, match="subtracts the state from the actions"):
        from_converted(lora, folder)
    with pytest.raises(vlajax.VlajaxError, match="is a π0 checkpoint, and the config pi05_libero is not"):
        from_converted(get_config("pi05_libero"), folder)

    config = from_converted(dataclasses.replace(lora, data=get_config("pi05_libero").data), folder)
    assert config.model == dataclasses.replace(lora.model, action_horizon=10)
    data, expected = config.data.create(config.assets_dirs, config.model), pi05_checkpoint.statistics(8)
    normalised = transforms.Normalize(data.norm_stats, data.use_quantile_norm)({"state": np.ones(8)})["state"]
    np.testing.assert_allclose(normalised, (1 - expected["mean"]) / expected["std"], rtol=1e-5)


def test_other_sizes_are_not_given_a_config_that_would_lose_its_weighting(tmp_path):
    with pytest.raises(vlajax.VlajaxError, match="Call from_converted before targeted"):
        from_converted(targeted(get_config("pi05_libero")), convert(tmp_path))
