"""A LeRobot policy with its two processors, called with NumPy arrays."""

import contextlib
import copy
import dataclasses
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from jaxtyping import Float

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.policies.lerobot.keys import Feature, Keys
from vlajax.policies.lerobot.traits import Traits

Arrays = Mapping[str, np.ndarray]
"""The arrays of one observation, as `Keys.arrays` gives them."""
_SEEDS = 2**63
# torch's generator belongs to the process, and the processors keep the query that they are working on.
_LOCK = threading.RLock()


@dataclasses.dataclass(frozen=True, kw_only=True)
class Model:
    """LeRobot's objects, with what is needed to feed them.

    Attributes:
        name: What messages call the policy.
        network: LeRobot's `PreTrainedPolicy`.
        before: Its preprocessor.
        after: Its postprocessor.
        keys: Where its features come from.
        traits: How it must be run.
        device: Where it runs.
    """

    name: str
    network: Any
    before: Any
    after: Any
    keys: Keys
    traits: Traits
    device: torch.device
    _warned: set[str] = dataclasses.field(default_factory=set)

    def fork(self) -> "Model":
        """A copy at the start of an episode, which shares nothing with this one but the weights and the tokenizers."""
        holders = (*self.network.modules(), *self.before.steps, *self.after.steps)
        shared = [
            *self.network.parameters(),
            *filter(_is_tokenizer, (v for each in holders for v in vars(each).values())),
        ]
        with _LOCK:
            # One call copies all three, since a step of the postprocessor may point at one of the preprocessor.
            parts = copy.deepcopy((self.network, self.before, self.after), {id(each): each for each in shared})
        for part in parts:
            part.reset()
        return dataclasses.replace(self, network=parts[0], before=parts[1], after=parts[2])

    def batch(self, rows: Sequence[Arrays], prompts: Sequence[str]) -> dict[str, Any]:
        """What the preprocessor takes, for observations whose arrays have the same shapes."""
        given = [feature for feature in self.keys.features if feature.name in rows[0]]
        tensors = {each.source: self._tensor(each, np.stack([row[each.name] for row in rows])) for each in given}
        return {**tensors, "task": list(prompts)}

    def chunks(
        self, rows: Sequence[Arrays], prompts: Sequence[str], noise: Sequence[np.ndarray], seed: int
    ) -> Float[np.ndarray, "row chunk size"]:
        """The whole chunk of each observation, for a policy without memory."""
        with self._running(seed):
            batch, options = self.before(self.batch(rows, prompts)), self._noise(noise)
            if self.network.config.type != "diffusion":
                return _to_numpy(self.after(self.network.predict_action_chunk(batch, **options)))
            # Diffusion's predict_action_chunk reads the queue that only its select_action fills.
            self.network.reset()
            steps = range(self.network.config.n_action_steps)
            return _to_numpy(self.after(torch.stack([self.network.select_action(batch, **options) for _ in steps], 1)))

    def step(self, arrays: Arrays, prompt: str, noise: np.ndarray, seed: int) -> Float[np.ndarray, "1 size"]:
        """The next action of this copy's episode, as LeRobot's own loop gets it."""
        with self._running(seed):
            batch = self.before(self.batch([arrays], [prompt]))
            return _to_numpy(self.after(self.network.select_action(batch, **self._noise([noise]))))

    def _tensor(self, feature: Feature, values: np.ndarray) -> torch.Tensor:
        tensor = torch.from_numpy(values).to(self.device)
        if not feature.is_camera:
            return tensor
        tensor = tensor.permute(0, 3, 1, 2).contiguous()
        tensor = tensor.float() / 255 if tensor.dtype == torch.uint8 else tensor
        if not self.traits.needs_trained_size or values.shape[1:] == feature.shape:
            return tensor
        if feature.name not in self._warned:
            self._warned.add(feature.name)
            message = "%s was trained on pictures of %d×%d for %s, so those of %d×%d are resized."
            log.warning(message, self.name, *feature.shape[:2], feature.key, *values.shape[1:3])
        return torch.nn.functional.interpolate(tensor, feature.shape[:2], mode="bilinear", antialias=True)

    def _noise(self, noise: Sequence[np.ndarray]) -> dict[str, torch.Tensor]:
        if self.traits.noise_shape is None:
            return {}
        return {"noise": torch.from_numpy(np.stack(noise).astype(np.float32)).to(self.device)}

    @contextlib.contextmanager
    def _running(self, seed: int) -> Iterator[None]:
        """Seeds torch for one call, and gives the caller's generator back afterwards."""
        on_cpu = self.device.type == "cpu"
        devices: dict[str, Any] = (
            {"devices": []} if on_cpu else {"devices": [self.device], "device_type": self.device.type}
        )
        precision = torch.autocast(self.device.type) if self.network.config.use_amp else contextlib.nullcontext()
        with _LOCK, torch.random.fork_rng(**devices), torch.inference_mode(), precision:
            (torch.default_generator if on_cpu else torch).manual_seed(seed % _SEEDS)
            try:
                yield
            except torch.OutOfMemoryError as error:
                raise OutOfMemoryError(
                    f"{self.name} ran out of memory on {self.device}. Free the device, or use fewer --workers."
                ) from error
            except Exception as error:  # Each type of policy fails in its own ways.
                raise VlajaxError(f"LeRobot fails to run {self.name} ({cause_of(error)}).") from error


class OutOfMemoryError(VlajaxError):
    """A call does not fit on torch's device."""


def _is_tokenizer(value: object) -> bool:
    transformers = sys.modules.get("transformers")
    kinds = (transformers.PreTrainedTokenizerBase, transformers.ProcessorMixin) if transformers else ()
    return isinstance(value, kinds)


def _to_numpy(actions: torch.Tensor) -> np.ndarray:
    return actions.float().cpu().numpy().copy()
