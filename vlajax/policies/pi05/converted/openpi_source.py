"""Finds the training config and the statistics of one of openpi's PyTorch checkpoints."""

import shutil
from collections.abc import Collection
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.io import torch_archive
from vlajax.io.documents import read_object
from vlajax.io.shards import FETCH_AGAIN
from vlajax.policies.pi05.converted import files
from vlajax.policies.pi05.converted.description import ASSETS, FromOpenpi, Sizes
from vlajax.policies.pi05.install import NAME_THE_CONFIG

_MODEL_FIELDS = {"action_horizon": int, "max_token_len": int, "discrete_state_input": bool}
_DATA_SWITCHES = ("extra_delta_transform", "use_delta_joint_actions", "adapt_to_pi")
_LIBERO_ID, _LIBERO_LENGTHS = "physical-intelligence/libero", (8, 7)
_OTHER_ROBOTS = ("trossen", "droid", "franka", "ur5e", "arx", "fibocom", "aloha")
_UNNAMED_ID = "default"


class OpenpiSource:
    """All of one of openpi's PyTorch checkpoints but its weights, checked as it is made.

    Attributes:
        asset_id: Which statistics belong to the policy, as far as the source tells.
    """

    def __init__(self, folder: Path, names: Collection[str], shown: str, config: str | None) -> None:
        self._shown, self._statistics = shown, _statistics_files(folder, names, shown)
        lengths = {asset_id: _lengths(file) for asset_id, file in self._statistics.items()}
        recorded = _recorded(folder, names)
        self._model = _model_fields(_part(recorded, "model"), shown)
        data = _part(recorded, "data")
        self._data = {name: data[name] for name in _DATA_SWITCHES if isinstance(data.get(name), bool)}
        named = recorded["name"] if isinstance(recorded.get("name"), str) else None
        if config and named and config.rpartition(":")[2] != named and ":" not in config:
            log.warning("%s records the config %s, and %s is used as you ask.", shown, named, config)
        self._config = config or named
        asset_ids = (_part(data, "assets").get("asset_id"), data.get("repo_id"), _LIBERO_ID, *lengths)
        self.asset_id: str = next(each for each in asset_ids if isinstance(each, str) and each in lengths)
        if self._config is None and not _is_liberos(lengths):
            raise VlajaxError(
                f"{shown} does not record its training config, which says how it reads a robot, and its statistics "
                f"({', '.join(lengths)}) are not LIBERO's.\n{NAME_THE_CONFIG}"
            )

    def behaviour(self, sizes: Sizes) -> FromOpenpi:
        """The config of the model that has these sizes."""
        config = self._config or ("pi05_libero" if sizes.pi05 else "pi0_libero")
        self._behaviour = FromOpenpi(config=config, assumed=not self._config, model=self._model, data=self._data)
        return self._behaviour

    def write_assets(self, assets: Path) -> None:
        """Copies the statistics as they are."""
        for asset_id, file in self._statistics.items():
            (assets / asset_id).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, assets / asset_id / files.STATISTICS)

    def explain(self, destination: Path) -> None:
        """Says which config the policy has, and whether that is a guess."""
        if not self._behaviour.assumed:
            log.info("It runs with the config %s.", self._behaviour.config)
            return
        log.warning(
            "%s does not record its training config. Its statistics look like LIBERO's, so %s is assumed. The weights "
            "do not show the horizon or whether the prompt holds the state, so if it was trained with another config, "
            "its actions will be wrong: then give pi05:%s the right one with --config.",
            self._shown,
            self._behaviour.config,
            destination,
        )


def _statistics_files(folder: Path, names: Collection[str], shown: str) -> dict[str, Path]:
    """Each file of statistics by its asset id. Some people publish them beside the weights, with no `assets`."""
    paths = sorted(PurePosixPath(name) for name in names if PurePosixPath(name).name == files.STATISTICS)
    in_assets = {path.relative_to(ASSETS): path for path in paths if path.parts[0] == ASSETS}
    found = in_assets or {path: path for path in paths}
    if not found:
        raise VlajaxError(
            f"{shown} has no normalisation statistics, without which its actions mean nothing.\n"
            f"One of openpi's keeps them in {ASSETS}/ASSET_ID/{files.STATISTICS}: copy the {ASSETS} folder of its "
            f"training run or of its JAX checkpoint there. One of LeRobot's needs {files.CONFIG} and its processors."
        )
    return {"/".join(short.parts[:-1]) or _UNNAMED_ID: folder / path for short, path in found.items()}


def _lengths(file: Path) -> tuple[int, ...]:
    """Checks a file of statistics, and gives the lengths of the state and the actions without their padding."""
    content, lengths = read_object(file, FETCH_AGAIN).get("norm_stats"), []
    for part in ("state", "actions"):
        if not isinstance(content, dict) or not isinstance(stored := content.get(part), dict):
            if part == "state" and isinstance(content, dict):  # A π0.5 with no state in its prompt needs none.
                lengths.append(0)
                continue
            raise VlajaxError(f"{file} has no statistics for the actions under norm_stats. {FETCH_AGAIN}")
        names = ["mean", "std", *(name for name in ("q01", "q99") if stored.get(name) is not None)]
        try:
            values = np.array([stored[name] for name in names])
        except (KeyError, ValueError) as error:
            raise VlajaxError(
                f"{file}: the statistics of {part} are damaged ({cause_of(error)}). {FETCH_AGAIN}"
            ) from None
        if values.dtype.kind not in "fi" or values.ndim < 2 or values.size == 0 or not np.isfinite(values).all():
            raise VlajaxError(f"{file}: the statistics of {part} are not lists of finite numbers. Compute them again.")
        lengths.append(int(values.nonzero()[-1].max(initial=-1)) + 1)
    return tuple(lengths)


def _is_liberos(lengths: dict[str, tuple[int, ...]]) -> bool:
    """Whether statistics have LIBERO's id, or else are the only ones, have its lengths and name no other robot."""
    if _LIBERO_ID in lengths:
        return True
    (asset_id, found), *others = lengths.items()
    return not others and found == _LIBERO_LENGTHS and not any(robot in asset_id.lower() for robot in _OTHER_ROBOTS)


def _recorded(folder: Path, names: Collection[str]) -> dict[str, Any]:
    """The fields of the training config. Training saves them all, and openpi's converter from JAX a few."""
    if files.METADATA in names:
        cure = f"{FETCH_AGAIN} Or else remove this file. {NAME_THE_CONFIG}"
        if config := _part(torch_archive.read_plain_values(folder / files.METADATA, cure), "config"):
            return config
    return {"model": read_object(folder / files.CONFIG, FETCH_AGAIN)} if files.CONFIG in names else {}


def _part(values: Any, name: str) -> dict[str, Any]:
    part = values.get(name) if isinstance(values, dict) else None
    return part if isinstance(part, dict) else {}


def _model_fields(recorded: dict[str, Any], shown: str) -> dict[str, Any]:
    fields = {name: recorded[name] for name in _MODEL_FIELDS if recorded.get(name) is not None}
    for name, value in fields.items():
        if type(value) is not _MODEL_FIELDS[name] or (type(value) is int and value < 1):
            raise VlajaxError(f"{shown} records {value!r:.80} as its {name}, which no model has. {FETCH_AGAIN}")
    return fields
