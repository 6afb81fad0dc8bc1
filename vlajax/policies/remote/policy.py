"""A policy that is served elsewhere."""

import dataclasses
import functools
import hashlib
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from vlajax.errors import VlajaxError, cause_of, log, require_count
from vlajax.io.access import plain_url
from vlajax.policies.base import (
    OWN_NOISE,
    Noise,
    Observation,
    Policy,
    PolicySpec,
    PolicyUnavailableError,
    PromptTooLongError,
)
from vlajax.policies.remote import protocol
from vlajax.policies.remote.client import Client, Conversation
from vlajax.policies.remote.protocol import Message
from vlajax.policies.stateful import StatefulPolicy, Step

# As in openpi's LIBERO example.
_IMAGES = ("observation/image", "observation/wrist_image")
_KEYS = (*_IMAGES, "observation/state")
_IMAGE_SIZE, _ACTIONS_PER_QUERY = 224, 5
_MOST_CONNECTIONS = 256


class Remote(Policy):
    """Any server of openpi's protocol. It gets what openpi's LIBERO example sends, and draws its own noise."""

    def __init__(self, client: Client, spec: PolicySpec) -> None:
        self._client, self.spec = client, spec

    def _request(self, obs: Observation, noise: Noise) -> Message:
        side = self.spec.image_size or _IMAGE_SIZE
        return {**obs, **{key: _padded_to_square(obs[key], side) for key in _IMAGES}}

    def _result(self, reply: Message, actions: np.ndarray) -> dict[str, Any]:
        return {"actions": actions}

    def infer_batch(self, observations: Sequence[Observation], noise: Sequence[Noise]) -> list[dict[str, Any]]:
        """Sends the observations side by side, so that the server can batch them."""
        replies = self._client.ask([self._request(*row) for row in zip(observations, noise, strict=True)])
        return [self._result(reply, self._actions(reply)) for reply in replies]

    def _actions(self, reply: Message) -> np.ndarray:
        try:
            actions = np.array(reply["actions"])
            if actions.dtype.kind in "iuf":
                return actions
        except (KeyError, ValueError):
            pass
        raise PolicyUnavailableError(
            f"The reply of {self.spec.name} has no array of numbers under actions. It holds: {list(reply)!s:.200}."
        )


class ServedByVlajax(Remote):
    """`vlajax serve` declares its policy and takes noise, so an episode is the one that the policy gives locally."""

    def __init__(self, client: Client, spec: PolicySpec) -> None:
        super().__init__(client, spec)
        # A server of an earlier release does not say, and may be on an accelerator.
        self.server_batches = bool(client.metadata[protocol.ABOUT].get("batching", True))
        self.optional_keys = tuple(client.metadata[protocol.ABOUT].get("optional_keys", ()))
        self._prompt_check = functools.lru_cache(4096)(lambda prompt: client.ask([{protocol.CHECK_PROMPT: prompt}])[0])

    def _request(self, obs: Observation, noise: Noise) -> Message:
        return dict(obs) if self.spec.noise_shape is None else {**obs, "noise": noise}

    def _result(self, reply: Message, actions: np.ndarray) -> dict[str, Any]:
        return {key: value for key, value in reply.items() if not key.endswith("_timing")} | {"actions": actions}

    def check_prompt(self, prompt: str) -> None:
        """Refuses a prompt that the server says is too long."""
        if refusal := self._prompt_check(prompt)["too_long"]:
            raise PromptTooLongError(refusal)

    def count_tokens(self, prompt: str) -> int | None:
        """Returns the number of tokens that the server counts in a prompt."""
        return self._prompt_check(prompt)["tokens"]


class StatefulServed(StatefulPolicy, ServedByVlajax):
    """The server keeps a stateful policy's memory by connection, so each episode has its own."""

    def begin(self, seed: int) -> Step:
        """Starts an episode on the server, with the seed that it would have locally."""
        conversation = Conversation(self._client, seed)

        def step(obs: Observation, noise: Noise) -> dict[str, Any]:
            reply = conversation.ask(self._request(obs, noise))
            return self._result(reply, self._actions(reply))

        return step


def _padded_to_square(image: Any, side: int) -> np.ndarray:
    image = np.asarray(image)
    if image.dtype != np.uint8 or image.shape[2:] != (3,):
        raise VlajaxError(f"Images must be uint8 [height, width, 3], not {image.dtype} {image.shape}.")
    return np.asarray(ImageOps.pad(Image.fromarray(image), (side, side), Image.Resampling.BILINEAR))


def load(
    address: str,
    *,
    name: str | None = None,
    image_size: int | None = None,
    actions_per_query: int | None = None,
    connections: int | None = None,
    timeout: float = 300.0,
    patience: float = 30.0,
    api_key_env: str = protocol.KEY_VARIABLE,
) -> Remote:
    """Connects to `ws://HOST:PORT`. docs/serving.md describes the settings."""
    form, example = "ws://HOST:PORT", "ws://localhost:8000"
    address = plain_url(address, schemes=("ws", "wss"), form=form, example=example, key_variable=protocol.KEY_VARIABLE)
    counts = {"image_size": image_size, "actions_per_query": actions_per_query, "connections": connections}
    for (setting, value), most in zip(counts.items(), (4096, None, _MOST_CONNECTIONS), strict=True):
        if value is not None:
            require_count(setting, value, most=most)
    for setting, seconds in (("timeout", timeout), ("patience", patience)):
        if isinstance(seconds, str) or not 0 < seconds < math.inf:
            raise VlajaxError(f"{setting} must be a number of seconds above 0, not {seconds!r}.")
    client = Client(address, key_variable=api_key_env, timeout=timeout, patience=patience)
    if protocol.ABOUT not in client.metadata:
        client.connections = connections or 1  # openpi's server answers one request at a time.
        side, n_actions = image_size or _IMAGE_SIZE, actions_per_query or _ACTIONS_PER_QUERY
        return Remote(client, _assumed_spec(address, client.metadata, name, side, n_actions))
    if name or image_size or actions_per_query:
        raise VlajaxError(
            f"{address} is a vlajax server, which declares name, image_size and actions_per_query. Leave them out."
        )
    spec, queue = _declared_spec(address, client.metadata[protocol.ABOUT])
    client.connections = connections or min(queue, _MOST_CONNECTIONS)
    return (StatefulServed if spec.stateful else ServedByVlajax)(client, spec)


def _declared_spec(address: str, about: Any) -> tuple[PolicySpec, int]:
    def frozen(value: Any) -> Any:
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    try:
        if about["version"] > protocol.VERSION:
            raise ValueError(f"it speaks version {about['version']}, and this vlajax {protocol.VERSION}")
        known = {field.name for field in dataclasses.fields(PolicySpec)}
        spec = PolicySpec(**{key: frozen(value) for key, value in about["spec"].items() if key in known})
        return spec, int(about["max_queue"])
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise VlajaxError(
            f"What {address} says of its policy is not understood ({cause_of(error)}). Upgrade vlajax."
        ) from None


def _assumed_spec(address: str, metadata: Message, name: str | None, side: int, n_actions: int) -> PolicySpec:
    if name is None:
        cure = f"To tie it to a name, write {address}[name=NAME]."
        log.warning("%s does not say which weights it holds, so a run would resume with any. %s", address, cure)
    return PolicySpec(
        name=name or address,
        fingerprint=hashlib.sha256(protocol.pack([name or address, metadata, side, n_actions])).hexdigest(),
        observation_keys=_KEYS,
        image_size=side,
        actions_per_query=n_actions,
        # Not None, which would declare it deterministic and let one episode stand as its own replicate.
        noise_shape=OWN_NOISE,
        dtype="unknown",
        notes=(
            f"The policy was asked at {address}, with images of {side} px. {n_actions} actions of each chunk were run.",
            "Its server draws any noise itself. So episodes are paired in their initial state alone, "
            "and running one again may give another result.",
            "The server does not say whether it cuts a long prompt.",
        ),
    )
