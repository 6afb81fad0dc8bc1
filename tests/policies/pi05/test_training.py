import csv
import dataclasses
import pickle
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import jax
import numpy as np
import pytest
from flax import nnx
from openpi import transforms
from openpi.models import pi0, pi0_config
from openpi.policies import policy_config
from openpi.training import config as openpi_config
from openpi.training import data_loader, sharding

import vlajax
from benchmarks import openpi_data
from support import openpi_training
from vlajax.interventions.contrast import contrast
from vlajax.interventions.sites import resolve_site
from vlajax.interventions.states import read_site
from vlajax.store.digests import digest
from vlajax.testing import tiny_pi05
from vlajax.training import SensitivePi0Config, TranslatePrompts, model, probe, targeted

KEY = jax.random.key(3)
PROBED = {"suite": "tabletop", "languages": "fr,es", "tasks": [0], "observations": 2}


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return openpi_data.config_in(tmp_path_factory.mktemp("training"), num_train_steps=24)


@pytest.fixture(scope="module")
def weights(plain):
    return tiny_pi05.random_weights(plain.model)


@pytest.fixture(scope="module")
def trained(plain, weights):
    config = targeted(plain, translate=TranslatePrompts.for_suites(), probes=1, flow_steps=2)
    losses, state = openpi_training.train(config, openpi_data.steps(20), weights)
    return SimpleNamespace(config=config, losses=losses, state=state, folder=config.checkpoint_dir)


def batch_of(config):
    return next(iter(openpi_data.loader(config, openpi_data.steps(4))))


@openpi_training.uncached()
def loss_of(config, weights, batch):
    return nnx.jit(lambda own, *batch: own.compute_loss(KEY, *batch))(config.model.load(weights), *batch)


def transformed(config, step):
    data = config.data.create(config.assets_dirs, config.model)
    return pickle.loads(pickle.dumps(data_loader.transform_dataset([step], data)))[0]


def test_the_loss_falls_and_stock_openpi_loads_the_checkpoint(plain, trained):
    assert np.mean(trained.losses[-5:]) < 0.6 * np.mean(trained.losses[:5])
    stock = policy_config.create_trained_policy(plain, trained.folder / "23")
    assert type(stock._model) is tiny_pi05.TinyPi0
    rounded = jax.tree.map(lambda leaf: leaf.astype("bfloat16"), trained.state.params.to_pure_dict())
    jax.tree.map(np.testing.assert_array_equal, nnx.state(stock._model).to_pure_dict(), rounded)
    assert np.isfinite(stock.infer(tiny_pi05.observation())["actions"]).all()
    also = policy_config.create_trained_policy(trained.config, trained.folder / "23")
    assert vlajax.from_openpi(also).spec == vlajax.from_openpi(stock).spec


def test_uniform_weights_give_exactly_the_stock_loss_and_others_multiply_it(plain, weights, monkeypatch):
    stock = np.asarray(loss_of(plain, weights, batch_of(plain)))
    uniform = targeted(plain, weighting="uniform")
    np.testing.assert_array_equal(loss_of(uniform, weights, batch := batch_of(uniform)), stock)
    monkeypatch.setattr(model, "ratios", lambda *_: jax.numpy.array([1.0, 4, 2, 3]))
    np.testing.assert_array_equal(loss_of(targeted(plain), weights, batch), stock * np.float32([[0], [2], [0], [2]]))


def test_r_in_the_loss_is_that_of_the_english_prompt_as_sensitivity_measures_it(plain, weights):
    settings, steps = {"probes": 64, "flow_steps": 2}, openpi_data.steps(4)
    english = targeted(plain, **settings)
    thai = targeted(plain, translate=TranslatePrompts.for_suites(languages="th", rate=1), **settings)
    ratios, sensitive = nnx.jit(model.ratios), english.model.load(weights)
    in_english, in_thai = batch_of(english), batch_of(thai)
    assert (in_english[0].tokenized_prompt != in_thai[0].tokenized_prompt).any(axis=1).all()
    measured = ratios(sensitive, KEY, *in_thai)
    np.testing.assert_array_equal(measured, ratios(sensitive, KEY, *in_english))

    policy = vlajax.from_openpi(tiny_pi05.stock_policy(plain, sample_kwargs={"num_steps": 2}))
    repack, noise = (
        plain.data.create(plain.assets_dirs, plain.model).repack_transforms.inputs[0],
        jax.random.normal(KEY, (10, 32)),
    )
    seen = [{key: value for key, value in repack(step).items() if key != "actions"} for step in steps]
    exact = [vlajax.sensitivity(policy, obs, noise, exact=True).ratio for obs in seen]
    np.testing.assert_allclose(measured, exact, rtol=0.03)
    assert np.ptp(exact) > 3 * 0.03 * np.mean(exact)

    unmarked = model._measured_prompt(batch_of(plain)[0], state_in_prompt=False)
    jax.tree.map(np.testing.assert_array_equal, unmarked, model._measured_prompt(in_thai[0], state_in_prompt=False))


@pytest.mark.unoptimised
def test_the_contrast_in_the_loss_is_that_of_the_batchs_english_prompts_at_each_steps_own_state(plain, weights):
    plain = dataclasses.replace(plain, model=tiny_pi05.TinyConfig(discrete_state_input=True))
    thai = TranslatePrompts.for_suites(languages="th", rate=1)
    config, steps = targeted(plain, translate=thai, sensitivity="contrast", flow_steps=2), openpi_data.steps(4)
    steps[3]["prompt"] = steps[0]["prompt"]
    with openpi_training.uncached():
        measured = nnx.jit(model.contrasts)(
            config.model.load(weights), KEY, *next(iter(openpi_data.loader(config, steps)))
        )

    policy = vlajax.from_openpi(tiny_pi05.stock_policy(plain, sample_kwargs={"num_steps": 2}))
    repack = plain.data.create(plain.assets_dirs, plain.model).repack_transforms.inputs[0]
    for step, value in zip(steps, measured, strict=True):
        obs = {key: own for key, own in repack(step).items() if key != "actions"}
        rows = [obs, *({**obs, "prompt": other["prompt"]} for other in steps[:3] if other["prompt"] != step["prompt"])]
        site, noise = resolve_site(None, policy.layout), [jax.random.normal(KEY, (10, 32))] * 3
        own, *others = (actions for actions, _ in read_site(policy, site, rows, noise))
        assert value == pytest.approx(np.mean([np.sqrt(np.mean((other - own) ** 2)) for other in others]), rel=1e-2)


def test_the_contrast_weights_the_loss_and_a_batch_of_one_instruction_is_uniform(plain, monkeypatch, caplog):
    config, steps = targeted(plain, sensitivity="contrast"), openpi_data.steps(2)
    sensitive = nnx.eval_shape(config.model.create, KEY)
    for measured, expected in (([1.0, 4, 2, 3], [0, 2, 0, 2]), ([0.0] * 4, [1] * 4)):
        monkeypatch.setattr(model, "contrasts", lambda *_, own=measured: jax.numpy.array(own))
        assert model.loss_weights(sensitive, KEY, None, None).tolist() == expected

    for count in (2, 1):
        assert "uniform weights" not in caplog.text
        repack = transforms.compose(config.data.create(config.assets_dirs, config.model).repack_transforms.inputs)
        for index in range(300):
            repack(steps[index % count])
    assert caplog.text.count("uniform weights") == 1
    transformed(config, steps[0])  # The loader's processes get the transforms by pickle.


def test_where_the_prompt_holds_the_state_only_the_instruction_is_marked(plain):
    config = dataclasses.replace(plain, model=tiny_pi05.TinyConfig(discrete_state_input=True))
    [step] = openpi_data.steps(1)
    marked = transformed(targeted(config, translate=TranslatePrompts.for_suites(rate=1)), step)
    words = config.data.create(config.assets_dirs, config.model).model_transforms.inputs[2].tokenizer._tokenizer
    assert words.decode(marked["token_ar_mask"][marked["token_loss_mask"]].tolist()).strip(" ,") == step["prompt"]
    with pytest.raises(vlajax.VlajaxError, match=r"vlajax\.training\.targeted"):
        model._measured_prompt(batch_of(config)[0], state_in_prompt=True)


def test_a_translation_that_would_be_cut_and_a_lost_english_are_refused(plain):
    [step] = openpi_data.steps(1)
    with pytest.raises(vlajax.VlajaxError, match="would cut it to 200"):
        transformed(targeted(plain, translate=TranslatePrompts({step["prompt"]: ["ß" * 200]}, rate=1)), step)
    data = targeted(plain).data.create(plain.assets_dirs, plain.model)
    with pytest.raises(vlajax.VlajaxError, match="its English is lost"):
        transforms.compose(data.model_transforms.inputs[2:])({"prompt": "changed", "actions": 0})


def test_the_published_config_changes_in_its_loss_alone_and_traces_at_full_size():
    stock = openpi_config.get_config("pi05_libero")
    config = targeted(targeted(stock, p=10), weighting="proportional")
    assert (type(config.model), config.name, config.model.p) == (SensitivePi0Config, stock.name, 50)
    assert dataclasses.asdict(stock.model).items() <= dataclasses.asdict(config.model).items()
    assert dataclasses.asdict(config)["data"] == dataclasses.asdict(stock)["data"]
    made = nnx.eval_shape(config.model.create, KEY)
    assert isinstance(made, pi0.Pi0)
    batch = config.model.inputs_spec(batch_size=2)
    assert nnx.eval_shape(lambda own, *batch: own.compute_loss(KEY, *batch), made, *batch).shape == (2, 10)
    assert issubclass(SensitivePi0Config, pi0_config.Pi0Config)
    with pytest.raises(vlajax.VlajaxError, match="not Pi0FASTConfig"):
        targeted(openpi_config.get_config("pi0_fast_libero"))


def test_the_line_in_the_docs_makes_a_config_whose_steps_get_both_prompts(plain):
    page = (Path(__file__).parents[3] / "docs" / "training.md").read_text("utf-8")
    configs = []
    exec(
        re.search(r"(?s)```python\n(.*?)```", page)[1],
        {"main": configs.append, "_config": SimpleNamespace(cli=lambda: plain)},
    )
    steps = [transformed(*configs, step) for step in openpi_data.steps(3)]
    assert any(step["tokenized_prompt"][1] != step["token_ar_mask"][1] for step in steps)


@pytest.mark.parametrize("sensitivity", ["r", "contrast"])
def test_on_a_mesh_every_layer_splits_the_batch_while_sensitivity_is_measured(plain, weights, sensitivity):
    def split_sizes(jaxpr):
        for equation in jaxpr.eqns:
            if equation.primitive.name == "sharding_constraint":
                parts = zip(equation.invars[0].aval.shape, equation.params["sharding"].spec, strict=False)
                yield tuple(size for size, axis in parts if axis == sharding.DATA_AXIS)
            for inner in jax.core.jaxprs_in_params(equation.params):
                yield from split_sizes(inner)

    config = targeted(plain, probes=1, sensitivity=sensitivity)
    sensitive, batch = config.model.load(weights), batch_of(config)
    with sharding.set_mesh(sharding.make_mesh(1)):
        traced = jax.make_jaxpr(lambda: sensitive.compute_loss(KEY, *jax.tree.map(jax.numpy.copy, batch)))()
    assert set(split_sizes(traced.jaxpr)) == {(plain.batch_size,)}


@pytest.mark.unoptimised
def test_the_probe_follows_checkpoints_as_they_come_and_logs_what_the_policy_gives(plain, trained, tmp_path):
    live, out = tmp_path / "live", tmp_path / "probe"
    shutil.copytree(trained.folder / "0", live / "0")
    shutil.copytree(trained.folder / "23", live / "23.orbax-checkpoint-tmp-1")

    def training_goes_on(record):
        if record["step"] == 0:
            (live / "23.orbax-checkpoint-tmp-1").rename(live / "23")
            shutil.rmtree(live / "0")

    first, last = vlajax.probe(live, out=out, config=plain, **PROBED, wait=600, until=23, each=training_goes_on)
    assert (first["step"], last["step"]) == (0, 23)
    assert first["ratio"] != last["ratio"]

    policy = vlajax.load_policy(f"pi05:{live / '23'}", config=plain)
    told = {row.language: row.instruction for row in vlajax.load_instructions(tasks=[0])}
    seen = [obs for _, obs in probe._resets(probe.load_suite("tabletop"), [0], 2, 0)]
    rows = [(obs, policy.spec.draw_noise(digest("probe", 0, 0, n))) for n, obs in enumerate(seen)]
    english, french = (
        [vlajax.sensitivity(policy, {**obs, "prompt": told[code]}, own) for obs, own in rows] for code in ("en", "fr")
    )
    gaps = [np.sqrt(np.mean((a.actions - b.actions) ** 2)) for a, b in zip(english, french, strict=True)]
    assert last["ratio"] == pytest.approx(np.mean([each.ratio for each in english]))
    assert last["gaps"]["fr"] == pytest.approx(np.mean(gaps), rel=1e-3)
    assert last["gap"] == pytest.approx((last["gaps"]["fr"] + last["gaps"]["es"]) / 2)
    table = list(csv.DictReader((out / "probe.csv").read_text().splitlines()))
    assert [float(row["gap_fr"]) for row in table] == [first["gaps"]["fr"], last["gaps"]["fr"]]
    known = [row.instruction for row in vlajax.load_instructions(languages="en")]
    contrasts = [contrast(policy, {**obs, "prompt": told["en"]}, known, own).value for obs, own in rows]
    assert float(table[1]["contrast"]) == last["contrast"] == pytest.approx(np.mean(contrasts), rel=1e-5)

    assert vlajax.probe(live, out=out, config=plain, **PROBED, each=pytest.fail) == [first, last]
    with pytest.raises(vlajax.VlajaxError, match="other settings"):
        vlajax.probe(live, out=out, config=plain, **PROBED, seed=1)
    with pytest.raises(vlajax.VlajaxError, match="is a probe"):
        vlajax.write_report(out)
    shutil.copytree(trained.folder / "23", live / "0")
    with pytest.raises(vlajax.VlajaxError, match="started anew"):
        vlajax.probe(live, out=out, config=plain, **PROBED)


def test_a_checkpoint_that_goes_while_it_is_read_is_passed_over(trained, tmp_path, monkeypatch, caplog):
    shutil.copytree(trained.folder / "0", tmp_path / "live" / "0")
    load = probe.load_policy
    monkeypatch.setattr(
        probe, "load_policy", lambda *name, **own: shutil.rmtree(tmp_path / "live/0") or load(*name, **own)
    )
    with pytest.raises(vlajax.VlajaxError, match="holds no checkpoint"):
        vlajax.probe(tmp_path / "live", out=tmp_path / "probe", **PROBED)
    assert "removed step 0" in caplog.text


def test_the_command_names_the_folder_that_it_wants(trained, refusal_of, tmp_path):
    said = refusal_of("probe", trained.folder / "23", "--out", tmp_path / "probe")
    assert f"Name the training run that holds it: {trained.folder}" in said
