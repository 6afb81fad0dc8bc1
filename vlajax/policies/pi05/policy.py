"""An openpi policy as an alignable one."""

import concurrent.futures
import copy
import hashlib
import math
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from flax import nnx
from jaxtyping import Array, Float
from openpi.models import model as openpi_model
from openpi.policies import policy as openpi_policy
from openpi.shared import nnx_utils

from vlajax.errors import VlajaxError, cause_of, require_count
from vlajax.policies.alignable import AlignablePolicy, Camera, CameraContents, Hook, Layout, TokenLabels, Tokens
from vlajax.policies.base import Noise, Observation, PolicySpec
from vlajax.policies.patterns import pattern
from vlajax.policies.pi05 import probing
from vlajax.policies.pi05.attention import choose_kernel
from vlajax.policies.pi05.network import Inputs, Network, gemma_of
from vlajax.policies.pi05.preparation import Preparer

FLOW_STEPS = 10
ACTIONS_PER_QUERY = 5  # As in openpi's LIBERO evaluation.
_RANDOM_PROBES = 16
_LARGE_DEVICE_BYTES = 28 * 2**30


class Pi05(AlignablePolicy):
    """π0.5 or π0. It shares the weights of the openpi policy, and leaves that policy as it was."""

    def __init__(
        self,
        source: openpi_policy.Policy,
        *,
        stock_code: bool,
        example: Observation | None,
        actions_per_query: int | None,
    ) -> None:
        model = source._model
        self._preparer = Preparer(source._input_transform, example)
        self._prepare_frame = self._preparer.prepare_frame
        self._output_transform = source._output_transform
        # openpi's sampler reads three cameras by name and ignores any other. A sampler of the user's own may read more.
        given, stock = tuple(self._preparer.transformed["image"]), openpi_model.IMAGE_KEYS
        cameras = stock if stock_code or set(given) == set(stock) else given
        flow_steps = int(source._sample_kwargs.get("num_steps", FLOW_STEPS))
        self._network = Network(model, cameras, flow_steps, choose_kernel(jnp.dtype(gemma_of(model).embed_dtype)))
        self._locate, self._pictures = jax.jit(self._network.locate), jax.jit(self._network.pictures)
        self.params = jax.tree.map(_on_one_device, nnx.state(model))
        self.example, self.metadata = self._preparer.example, dict(source.metadata)
        self.optional_keys = probing.optional_keys(source._input_transform, self.example)
        # Kept without its model, which would hold a second copy of the weights on every device but the first.
        self._source = copy.copy(source)
        self._source._model = self._source._sample_actions = None

        self._padded = chunk, _ = model.action_horizon, model.action_dim
        state = np.asarray(self._preparer.transformed["state"], np.float32)
        self._real = probing.real_columns(lambda actions: self._to_robot(state, actions), self._padded)
        outputs = self._to_robot(state, pattern(self._padded, 0).astype(np.float32))
        run = min(ACTIONS_PER_QUERY, len(outputs)) if actions_per_query is None else actions_per_query
        require_count("actions_per_query", run, most=len(outputs))

        name = "π0.5" if model.pi05 else "π0"
        sees_state = ", and the state is written into its prompt" if self._preparer.state_in_prompt else ""
        self.spec = PolicySpec(
            name=name,
            fingerprint=self._fingerprint(outputs, run),
            observation_keys=probing.keys_read(source._input_transform, self.example),
            image_size=openpi_model.IMAGE_RESOLUTION[0],
            actions_per_query=run,
            noise_shape=self._padded,
            dtype=self._network.dtype.name,
            notes=(
                f"{name} samples {len(outputs)} actions in {self._network.flow_steps} flow steps, "
                f"of which {run} are run{sees_state}.",
            ),
        )
        memory = (jax.local_devices()[0].memory_stats() or {}).get("bytes_limit", 0)
        self.layout = Layout(
            layers=self._network.layers,
            prefix_width=self._network.experts[0].width,
            action_width=self._network.experts[1].width,
            action_tokens=chunk,
            flow_steps=self._network.flow_steps,
            backward_batch=48 if memory >= _LARGE_DEVICE_BYTES else 8,
            # Eight plain probes often rank one episode's steps below 0.9. Whole eights fill the backward batches.
            probes=8 * math.ceil((len(self._real) + _RANDOM_PROBES) / 8),
            exact_means=True,
        )

    def _fingerprint(self, outputs: np.ndarray, actions_per_query: int) -> str:
        """Covers the transforms by what they do, so that neither a path nor a class's name is part of it."""
        network, inputs = self._network, self._preparer.unpadded(self.example)
        scalings = [
            sorted((part, lora.scaling_value) for part, lora in expert.lora_configs.items())
            for expert in network.experts
        ]
        arrays = by_path({"weights": self.params.to_pure_dict(), "inputs": inputs, "outputs": np.float32(outputs)})
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            checksums = sorted(zip(arrays, pool.map(_checksum, arrays.values()), strict=True))
        identity = (checksums, scalings, network.dtype.name, network.flow_steps, int(actions_per_query))
        return hashlib.sha256(repr(identity).encode()).hexdigest()

    def stock_infer(self) -> Callable[[Observation, Noise], Float[np.ndarray, "chunk size"]]:
        """Gives a function that runs openpi's own `Policy.infer` on these weights, at the same precision."""
        source = copy.copy(self._source)
        source._model = self._network.model(self.params)
        source._sample_actions = nnx_utils.module_jit(source._model.sample_actions)

        def infer(obs: Observation, noise: Noise) -> Float[np.ndarray, "chunk size"]:
            with self._network.precision():
                return np.asarray(source.infer(probing.laid_out_like(self.example, obs), noise=noise)["actions"])

        return infer

    def count_tokens(self, prompt: str) -> int:
        """The whole prompt's length, with the longest state where the state is part of it."""
        return self._preparer.count_tokens(prompt)

    def check_prompt(self, prompt: str) -> None:
        """Refuses a prompt that openpi would cut at any step."""
        when = " with the longest state" if self._preparer.state_in_prompt else ""
        self._preparer.check_length(self.count_tokens(prompt), when)

    def check_shapes(self, obs: Observation) -> None:
        """Refuses a state that is not of the size which the policy was trained on."""
        self._preparer.check_state(obs)

    def prepare(self, obs: Observation) -> Inputs:
        """Runs openpi's input transforms."""
        return self._preparer(obs)

    def embed(self, params: nnx.State, inputs: Inputs) -> Tokens:
        """Encodes the images and looks up the prompt's tokens."""
        with self._network.precision():
            return self._network.embed(params, inputs)

    def act(
        self, params: nnx.State, tokens: Tokens, noise: Float[Array, "chunk padded"], hook: Hook
    ) -> tuple[Float[Array, "chunk real"], Any]:
        """Samples a chunk. The padding takes part in every flow step, and is dropped after the last."""
        with self._network.precision():
            actions, memory = self._network.act(params, tokens, noise, hook)
        return actions[:, self._real], memory

    def finish(self, inputs: Inputs, actions: Float[np.ndarray, "chunk real"]) -> Float[np.ndarray, "chunk size"]:
        """Runs openpi's output transforms."""
        padded = np.zeros(self._padded, np.float32)
        padded[:, self._real] = actions
        return self._to_robot(inputs["state"], padded)

    def label_tokens(self, obs: Observation) -> TokenLabels:
        """The grids cover the pictures after openpi has resized and padded them to a square."""
        inputs = self.prepare(obs)
        in_prompt, in_camera = jax.device_get(self._locate(self.params, inputs))
        text, words = np.full(len(in_prompt), "", object), self._preparer.token_text(inputs)
        if len(words) == in_prompt.sum():  # A subclass of the model may drop or repeat the prompt's tokens.
            text[in_prompt] = words
        cameras = []
        for name, mask in in_camera.items():
            if side := math.isqrt(mask.sum()):
                grid = (side, side) if side**2 == mask.sum() else None
                cameras.append(Camera(self._preparer.camera_sources.get(name, name), np.flatnonzero(mask), grid))
        return TokenLabels(tuple(text), tuple(sorted(cameras, key=lambda camera: camera.positions[0])))

    def camera_contents(self, obs: Observation) -> CameraContents:
        """Gives the pictures as the model gets them, after all of openpi's transforms and its own resizing."""
        pictures = jax.device_get(self._pictures(self.prepare(obs)))
        return {
            self._preparer.camera_sources.get(name, name): np.round(127.5 * (picture + 1)).clip(0, 255).astype(np.uint8)
            for name, picture in pictures.items()
        }

    def _to_robot(self, state: Float[np.ndarray, " padded"], actions: Float[np.ndarray, "chunk padded"]) -> np.ndarray:
        try:
            return np.asarray(probing.apply(self._output_transform, {"state": state, "actions": actions})["actions"])
        except Exception as error:  # The transforms are the user's.
            raise VlajaxError(
                f"openpi's output transforms fail ({cause_of(error)}). "
                "Check that the config and the normalisation statistics belong together."
            ) from error


def by_path(tree: dict[str, Any]) -> dict[str, Any]:
    """The arrays of nested dicts, by their keys joined with slashes. A missing bias or a random key is no weight."""
    leaves = jax.tree_util.tree_leaves_with_path(tree)
    numbers = [(path, leaf) for path, leaf in leaves if not jax.dtypes.issubdtype(leaf.dtype, jax.dtypes.prng_key)]
    return {"/".join(str(part.key) for part in path): leaf for path, leaf in numbers}


def _on_one_device(leaf: Any) -> Any:
    """With the weights on every device, as openpi loads them, a bank would be sent to all of them at every call."""
    if isinstance(leaf, jax.Array):
        return leaf.addressable_data(0) if leaf.is_fully_replicated else leaf
    return jax.device_put(leaf) if isinstance(leaf, np.ndarray) else leaf


def _checksum(leaf: Any) -> str:
    """A model from `eval_shape` has only shapes, which is enough to lower it."""
    checksum = hashlib.sha256(f"{np.dtype(leaf.dtype).name} {leaf.shape}".encode())
    if isinstance(leaf, jax.Array):
        # A new handle, since an array keeps the host copy that is made of it for as long as it lives.
        shards = [shard.data for shard in leaf.addressable_shards]
        leaf = jax.make_array_from_single_device_arrays(leaf.shape, leaf.sharding, shards)
    if not isinstance(leaf, jax.ShapeDtypeStruct):
        checksum.update(np.ascontiguousarray(leaf).reshape(-1).view(np.uint8).data)
    return checksum.hexdigest()
