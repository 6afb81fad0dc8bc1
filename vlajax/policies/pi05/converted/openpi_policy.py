"""A converted checkpoint that openpi trained in PyTorch, under the transforms of its training config."""

import dataclasses
from pathlib import Path
from typing import Any

from openpi import transforms
from openpi.policies.policy import Policy
from openpi.training.config import TrainConfig

from vlajax.errors import VlajaxError, log, require_count
from vlajax.policies.pi05 import configs
from vlajax.policies.pi05.adoption import adopt
from vlajax.policies.pi05.converted import weights
from vlajax.policies.pi05.converted.description import Description, FromOpenpi
from vlajax.policies.pi05.converted.model import PytorchConfig, model_fields
from vlajax.policies.pi05.policy import Pi05


def _recorded_config(folder: Path, about: Description, source: FromOpenpi) -> TrainConfig:
    if ":" in source.config:
        raise VlajaxError(
            f"{folder} was trained with the config {source.config}, and a checkpoint may not run code by itself. "
            f"If you trust that module, add --config {source.config}"
        )
    try:
        config = configs.train_config(source.config)
    except VlajaxError:
        raise VlajaxError(
            f"{folder} was trained with the config {source.config}, which this openpi lacks. Use the openpi that "
            "trained it, or name that config with --config MODULE:NAME."
        ) from None
    assets = dataclasses.replace(config.data.assets, asset_id=about.asset_id)
    return (
        dataclasses.replace(config, data=dataclasses.replace(config.data, assets=assets)) if source.assumed else config
    )


def load(
    folder: Path,
    about: Description,
    source: FromOpenpi,
    config: Any,
    *,
    dtype: str | None,
    flow_steps: int,
    actions_per_query: int | None,
) -> Pi05:
    """Loads it under `config`, or else under the one that was recorded as it was converted."""
    given = _recorded_config(folder, about, source) if config is None else configs.train_config(config)
    model = PytorchConfig(**model_fields(about, given, folder), dtype=dtype or given.model.dtype, sizes=about.sizes)
    if actions_per_query is not None:
        require_count("actions_per_query", actions_per_query, most=model.action_horizon)
    weights.check_tokenizer(folder, about.sizes.vocabulary)
    # Only the checkpoint's statistics are used, so those of the config need not be downloaded.
    assets = dataclasses.replace(given.data.assets, assets_dir=str(folder / "assets"))
    data = configs.checked_data(
        folder, dataclasses.replace(given, model=model, data=dataclasses.replace(given.data, assets=assets))
    )
    note = f"It was converted from openpi's PyTorch model, and runs under the config {given.name}."
    is_assumed = source.assumed and config is None
    if is_assumed:
        note += " That config is assumed, since the source did not record its own."
    (log.warning if is_assumed else log.info)(
        "Loading %s. %s%s", folder, note, f" {configs.NAME_THE_CONFIG}" if is_assumed else ""
    )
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
