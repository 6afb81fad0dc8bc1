"""English hidden states at one site of one policy, and how they are stored."""

import dataclasses
import functools
import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import NamedSharding, PartitionSpec
from jaxtyping import Array, Bool, Float, Int

from vlajax.errors import VlajaxError, cause_of
from vlajax.interventions.bank_manifest import REBUILD, VERSION, read_bank_manifest
from vlajax.interventions.sites import Site
from vlajax.interventions.wrapped import unwrap
from vlajax.io import arrays as stored
from vlajax.io import manifest, writing
from vlajax.languages import bundled
from vlajax.policies.base import Observation, Policy
from vlajax.progress import waiting
from vlajax.suites.observations import also_nested

_ARRAYS = ("keys", "values", "ratio", "task", "episode", "step")
_STATES = {"keys", "values"}


@dataclasses.dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Bank:
    """One entry for each step of some English episodes.

    Attributes:
        site: Where the states were read.
        policy_name: The name of the policy that made them.
        policy_fingerprint: That policy's fingerprint. Only it, and policies that wrap it, may use the bank.
        keys: What is searched: the mean over the group's tokens at the first flow step, scaled to length 1.
        values: What a hidden state is moved toward.
        ratio: Each step's sensitivity r. It is NaN in a bank of the contrast, where r is not measured.
        task: Each step's task, or -1 where it is unknown. No method reads it.
        episode: Each step's episode within its task.
        step: Each step's index within its episode.
        observations: A few of the observations, stacked by key, from which any language's offset can be made.
        origin: How the episodes were made, and their `instructions`. A bank of recordings that belong to no suite has
            `task_names`, the instruction of each task, in place of `suite`.
        contrast: Each step's contrast, if that picks the critical steps in place of r.
    """

    site: Site
    policy_name: str
    policy_fingerprint: str
    keys: Float[np.ndarray, "entry width"]
    values: Float[np.ndarray, "entry flow_step token width"]
    ratio: Float[np.ndarray, " entry"]
    task: Int[np.ndarray, " entry"]
    episode: Int[np.ndarray, " entry"]
    step: Int[np.ndarray, " entry"]
    observations: dict[str, np.ndarray]
    origin: dict[str, Any]
    contrast: Float[np.ndarray, " entry"] | None = None

    def __len__(self) -> int:
        return len(self.task)

    def __repr__(self) -> str:
        return f"Bank({len(self):,} steps of {self.policy_name} at {self.site})"

    @functools.cached_property
    def rank(self) -> Int[np.ndarray, " entry"]:
        """Each entry's place by falling r or contrast, from 0. The top p% are critical; ties go to the lowest index."""
        sensitivity = self.ratio if self.contrast is None else self.contrast
        return np.argsort(np.argsort(-sensitivity, kind="stable")).astype(np.int32)

    @functools.cached_property
    def on_device(self) -> tuple[Array, Array, Array]:
        """The keys, values and ranks, copied once for all methods that use them."""
        return jax.device_put((self.keys, self.values, self.rank))

    def _beside(self, params: Any) -> tuple[Array, Array, Array]:
        """`on_device`, but on all the devices of sharded weights. It would otherwise be sent to them at every call."""
        shardings = (getattr(leaf, "sharding", None) for leaf in jax.tree.leaves(params))
        mesh = next((how.mesh for how in shardings if isinstance(how, NamedSharding) and how.num_devices > 1), None)
        if mesh is None:
            return self.on_device
        if mesh not in self._on_meshes:
            whole = NamedSharding(mesh, PartitionSpec())
            by_width = NamedSharding(mesh, PartitionSpec(None, None, None, mesh.axis_names))
            places = (whole, whole if self.values.shape[-1] % mesh.size else by_width, whole)
            self._on_meshes[mesh] = jax.device_put((self.keys, self.values, self.rank), places)
        return self._on_meshes[mesh]

    @functools.cached_property
    def _on_meshes(self) -> dict[Any, tuple[Array, Array, Array]]:
        return {}

    @functools.cached_property
    def fingerprint(self) -> str:
        """A checksum of everything that the bank holds."""
        about = [str(self.site), self.policy_fingerprint, self.origin, sorted(self.observations)]
        checksum = hashlib.sha256(json.dumps(about, sort_keys=True).encode())
        for array in self._arrays().values():
            checksum.update(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
        return checksum.hexdigest()

    @functools.cached_property
    def instructions(self) -> tuple[str, ...]:
        """The English instructions of its steps. A bank that does not list them had those of its suite's tasks."""
        if "instructions" in self.origin or self.origin.get("suite") not in bundled.SUITES:
            return tuple(self.origin.get("instructions", ()))
        return tuple(task.english for task in bundled.tasks(self.origin["suite"]) if task.index in self.task)

    @functools.cached_property
    def _task_on_device(self) -> Int[Array, " entry"]:
        """Each entry's task, counted from 1, so that an unknown one is 0."""
        return jax.device_put(self.task.astype(np.int32) + 1)

    def _source(self) -> tuple["Bank", Bool[np.ndarray, " entry"]]:
        """The bank whose arrays hold this one's entries, and which entries of it those are."""
        return self, np.ones(len(self), bool)

    def _without(self, tasks: Sequence[int], instruction: str) -> "Bank":
        """The bank that would have been made without an instruction, given all the tasks that have it."""
        kept, rest = ~np.isin(self.task, tasks), [text for text in self.instructions if text != instruction]
        if not kept.any():
            raise VlajaxError(
                f"The bank holds only the instruction {instruction!r}, so leave-out leaves nothing. "
                "Build one of tasks with different instructions."
            )
        return _ReducedBank.of(self, kept, {**self.origin, "instructions": rest})

    def kept_observations(self) -> list[Observation]:
        """The sample observations that the bank keeps, one by one and without a prompt."""
        rows = zip(*self.observations.values(), strict=True)
        return [also_nested(dict(zip(self.observations, row, strict=True))) for row in rows]

    def check_policy(self, policy: Policy, name: str = "The bank") -> None:
        """Refuses a policy that neither made the bank nor wraps the one that did."""
        if self.policy_fingerprint not in (layer.spec.fingerprint for layer in unwrap(policy)):
            source = "--demonstrations DATA" if "task_names" in self.origin else "--suite SUITE"
            raise VlajaxError(
                f"{name} was built at {self.site} of another policy ({self.policy_name} {self.policy_fingerprint[:8]}; "
                f"this one is {policy.spec.name} {policy.spec.fingerprint[:8]}).\n"
                f"Build one for this policy: vlajax bank POLICY {source} --out BANK"
            )

    def _entries(self) -> dict[str, Any]:
        """The arrays that have a row for each step."""
        return {name: array for name in (*_ARRAYS, "contrast") if (array := getattr(self, name)) is not None}

    def _arrays(self) -> dict[str, np.ndarray]:
        kept = {f"observation{index}": value for index, (_, value) in enumerate(sorted(self.observations.items()))}
        return self._entries() | kept

    @waiting("Saving the bank")
    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a new folder, whole or not at all."""
        path, arrays = Path(path), self._arrays()
        writing.require_free(path, "bank")
        # Orbax answers a full disk with tracebacks from its own threads, so the room is made sure of first.
        check_room(path, sum(array.nbytes for array in arrays.values()))
        with writing.atomic(path.resolve()) as folder:
            folder.mkdir()
            stored.save_in_pieces(folder / "arrays", arrays)
            content = {
                "site": str(self.site),
                "policy_name": self.policy_name,
                "policy_fingerprint": self.policy_fingerprint,
                "origin": self.origin,
                "observation_keys": sorted(self.observations),
                "arrays": {name: {"shape": array.shape, "dtype": array.dtype.name} for name, array in arrays.items()},
                "files": manifest.checksums(folder),
                "fingerprint": self.fingerprint,
            }
            manifest.write(folder, "bank", 1 if self.contrast is None else VERSION, content)


class _ReducedBank(Bank):
    """A bank without some tasks. Its keys and values are copied only when they are read, and a nudge reads none.

    So a run can hold one for each task, and all of them share the whole bank's arrays and one compiled program.
    """

    _view: tuple[Bank, Bool[np.ndarray, " entry"]] | None = None  # A copy by `dataclasses.replace` has none.

    @classmethod
    def of(cls, whole: Bank, kept: Bool[np.ndarray, " entry"], origin: dict[str, Any]) -> Self:
        fields = {field.name: getattr(whole, field.name) for field in dataclasses.fields(whole)}
        fields |= {name: array[kept] for name, array in whole._entries().items() if name not in _STATES}
        bank = object.__new__(cls)
        vars(bank).update({name: fields[name] for name in fields.keys() - _STATES}, origin=origin, _view=(whole, kept))
        return bank

    def __getattr__(self, name: str) -> np.ndarray:
        if name not in _STATES or self._view is None:
            raise AttributeError(name)
        whole, kept = self._view
        return getattr(whole, name)[kept]

    def _source(self) -> tuple[Bank, Bool[np.ndarray, " entry"]]:
        return self._view or super()._source()


def check_room(path: Path, array_bytes: int) -> None:
    """Refuses a place that cannot take a bank's arrays and the files that describe them."""
    writing.require_room(path, array_bytes + 2**20)


@waiting("Loading the bank")
def load_bank(path: str | os.PathLike[str]) -> Bank:
    """Reads the bank in a folder, and checks all of it against its checksum.

    >>> _ = vlajax.collect_bank("mini", tasks=[0], episodes=1, out="bank")
    >>> str(vlajax.load_bank("bank").site)
    'action@2'
    """
    path = Path(path)
    about = read_bank_manifest(path)
    # Orbax answers some damage with tracebacks from its own threads, so it never gets to see any.
    manifest.check_files(path, "bank", about["files"], REBUILD)
    try:
        shapes = {name: (info["shape"], jnp.dtype(info["dtype"])) for name, info in about["arrays"].items()}
        arrays = stored.restore_in_pieces(path / "arrays", shapes)
        bank = Bank(
            site=Site.parse(about["site"]),
            policy_name=about["policy_name"],
            policy_fingerprint=about["policy_fingerprint"],
            observations={key: arrays[f"observation{index}"] for index, key in enumerate(about["observation_keys"])},
            origin=about["origin"],
            contrast=arrays.get("contrast"),
            **{name: arrays[name] for name in _ARRAYS},
        )
    except Exception as error:  # Orbax raises anything up to a bare Exception for a damaged folder.
        cause = cause_of(error)
        raise VlajaxError(f"The bank {path} is damaged: its arrays cannot be read ({cause}).\n{REBUILD}") from error
    if about["version"] > 1 and bank.contrast is None:
        raise VlajaxError(f"The bank {path} ranks its steps by a sensitivity that this vlajax lacks. Upgrade it.")
    if bank.fingerprint != about["fingerprint"]:
        raise VlajaxError(f"The bank {path} is damaged: its content does not match its checksum.\n{REBUILD}")
    return bank


def bank_from(bank: Bank | str | os.PathLike[str] | None) -> Bank | None:
    """Gives the bank that a call was given, whether itself or as its folder."""
    return bank if bank is None or isinstance(bank, Bank) else load_bank(bank)
