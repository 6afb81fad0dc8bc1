"""A converted checkpoint that openpi trained in PyTorch, under the transforms of its training config."""

import dataclasses
from pathlib import Path

from openpi import transforms
from openpi.policies.policy import Policy
from openpi.training.config import AssetsConfig, DataConfigFactory, TrainConfig

from vlajax.errors import VlajaxError, log, require_count
from vlajax.policies.pi05 import configs, install
from vlajax.policies.pi05.adoption import adopt
from vlajax.policies.pi05.converted import weights
from vlajax.policies.pi05.converted.description import ASSETS, Description, FromOpenpi
from vlajax.policies.pi05.converted.model import PytorchConfig, model_fields
from vlajax.policies.pi05.policy import Pi05


def _recorded_config(folder: Path, source: FromOpenpi) -> TrainConfig:
    if ":" in source.config:
        raise VlajaxError(
            f"{folder} was trained with the config {source.config}, and a checkpoint may not run code by itself. "
            f"If you trust that module, add --config {source.config}"
        )
    try:
        return configs.train_config(source.config)
    except VlajaxError:
        raise VlajaxError(
            f"{folder} was trained with the config {source.config}, which this openpi lacks. Use the openpi that "
            "trained it, or name that config with --config MODULE:NAME."
        ) from None


def data_for(config: TrainConfig, about: Description, folder: Path) -> DataConfigFactory:
    """A config's data, with the checkpoint's statistics, and with the switches that its source records.

    Where the checkpoint has statistics for several robots, the config chooses among them.
    """
    data, assets = config.data, folder / ASSETS
    asset_id = data.assets.asset_id or data.repo_id
    if len(list(assets.rglob("norm_stats.json"))) == 1:
        asset_id = about.asset_id
    recorded = about.behaviour.data if isinstance(about.behaviour, FromOpenpi) else {}
    switches = {name: value for name, value in recorded.items() if hasattr(data, name)}
    return dataclasses.replace(data, assets=AssetsConfig(assets_dir=str(assets), asset_id=asset_id), **switches)


def load(
    folder: Path,
    about: Description,
    source: FromOpenpi,
    config: "TrainConfig | None",
    *,
    dtype: str | None,
    flow_steps: int,
    actions_per_query: int | None,
) -> Pi05:
    """Loads it under `config`, or else under the one that was recorded as it was converted."""
    given = config or _recorded_config(folder, source)
    model = PytorchConfig(**model_fields(about, given, folder), dtype=dtype or given.model.dtype, sizes=about.sizes)
    if actions_per_query is not None:
        require_count("actions_per_query", actions_per_query, most=model.action_horizon)
    weights.check_tokenizer(folder, about.sizes.vocabulary)
    data = configs.checked_data(folder, dataclasses.replace(given, model=model, data=data_for(given, about, folder)))
    note = (
        f"It was converted from openpi's PyTorch model, and runs under the config {given.name}, with the statistics "
        f"of {data.asset_id}."
    )
    if source.assumed and config is None:
        note += " That config is assumed, since the source did not record its own."
        log.warning("Loading %s. %s %s", folder, note, install.NAME_THE_CONFIG)
    else:
        log.info("Loading %s. %s", folder, note)
    scaling = {"norm_stats": data.norm_stats, "use_quantiles": data.use_quantile_norm}
    stock = Policy(
        weights.restore(folder, model),
        transforms=[*data.data_transforms.inputs, transforms.Normalize(**scaling), *data.model_transforms.inputs],
        output_transforms=[
            *data.model_transforms.outputs,
            transforms.Unnormalize(**scaling),
            *data.data_transforms.outputs,
        ],
        sample_kwargs={"num_steps": flow_steps},
        metadata=given.policy_metadata,
    )
    policy = adopt(stock, actions_per_query=actions_per_query)
    policy.spec = dataclasses.replace(
        policy.spec, name=f"{policy.spec.name} ({about.source})", notes=(*policy.spec.notes, note)
    )
    return policy
