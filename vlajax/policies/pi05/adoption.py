"""Takes on an openpi policy only if vlajax can give the same actions as it does."""

import copy
from typing import Any

import jax
import numpy as np
from flax import nnx
from jaxtyping import Array
from openpi.models import model as openpi_model
from openpi.models import pi0, pi0_config, pi0_fast
from openpi.policies import policy as openpi_policy

from vlajax.devices.compilation import keep_compiled_programs
from vlajax.errors import VlajaxError, cause_of, log
from vlajax.policies.alignable import Hook
from vlajax.policies.base import Observation
from vlajax.policies.pi05.network import Inputs, Network, gemma_of
from vlajax.policies.pi05.policy import Pi05
from vlajax.policies.pi05.stand_ins import source_checksum

NO_FAST = (
    "π0-FAST writes its actions as discrete tokens, so they have no gradient and there is no action expert to align. "
    "Use a π0.5 or π0 checkpoint."
)

# Of the source of the three functions that `Pi05` stands in for, at the commit of openpi that the tests compare with.
_TESTED_CODE = "e7a718580588b38a"
_TOLERANCE = {"float32": 0.01, "bfloat16": 0.05}


def adopt(
    source: Any,
    *,
    example: Observation | None = None,
    actions_per_query: int | None = None,
    kind: type[Pi05] = Pi05,
) -> Pi05:
    """Checks an openpi policy, and wraps it in `Pi05` or a subclass of it."""
    if not isinstance(source, openpi_policy.Policy):
        raise VlajaxError(
            f"Expected an openpi.policies.policy.Policy, not {type(source).__name__}. "
            "Make one with openpi.policies.policy_config.create_trained_policy."
        )
    if source._is_pytorch_model:
        raise VlajaxError(
            "This policy holds a PyTorch model. Convert its checkpoint once with vlajax convert-pi05 SRC DST, and load "
            'that with vlajax.load_policy("pi05:DST").'
        )
    if isinstance(source._model, pi0_fast.Pi0FAST):
        raise VlajaxError(f"This policy holds a π0-FAST model. {NO_FAST}")
    if not isinstance(source._model, pi0.Pi0):
        raise VlajaxError(f"This policy holds a {type(source._model).__name__}. vlajax runs Pi0 and its subclasses.")
    keep_compiled_programs()
    stock_code = _code_checksum(type(source), source._model) == _TESTED_CODE
    policy = kind(source, stock_code=stock_code, example=example, actions_per_query=actions_per_query)
    if not stock_code:
        _compare(source, policy)
    return policy


def try_without_weights() -> str:
    """Traces the full-size π0.5 through vlajax's loops, which needs neither a checkpoint nor the tokenizer."""
    config = pi0_config.Pi0Config(pi05=True)
    model = nnx.eval_shape(config.create, jax.random.key(0))
    network, (observation, actions) = Network(model, openpi_model.IMAGE_KEYS, flow_steps=10), config.inputs_spec()
    inputs = {
        "image": observation.images,
        "image_mask": observation.image_masks,
        "state": observation.state,
        "tokenized_prompt": observation.tokenized_prompt,
        **dict.fromkeys(("tokenized_prompt_mask", "language"), observation.tokenized_prompt_mask),
    }

    def sample(params: Any, inputs: Inputs, noise: Array) -> Array:
        return network.act(params, network.embed(params, inputs), noise, Hook())[0]

    jax.eval_shape(jax.vmap(sample, in_axes=(None, 0, 0)), nnx.state(model), inputs, actions)
    if _code_checksum(openpi_policy.Policy, model) == _TESTED_CODE:
        return "π0.5 traces at full size"
    return "π0.5 traces at full size; this sampling code is new to vlajax, so each policy is checked as it loads"


def _code_checksum(kind: type[openpi_policy.Policy], model: pi0.Pi0) -> str | None:
    """Tells a fork or a subclass that samples in its own way from the openpi that vlajax was tested against."""
    return source_checksum(kind.infer, type(model).sample_actions, type(gemma_of(model)).__call__)


def _compare(source: openpi_policy.Policy, policy: Pi05) -> None:
    log.info("This policy's sampling code is new to vlajax, so one query is run both ways.")
    obs, noise = {**policy.example, "prompt": "pick it up"}, policy.spec.draw_noise(0)
    cure = "Changes to embed_prefix, embed_suffix, the layers or the transforms are followed; move yours there."
    try:
        # On a copy, since `infer` advances the policy's random key.
        with policy._network.precision():
            expected = np.asarray(copy.copy(source).infer(copy.deepcopy(obs), noise=noise)["actions"])
        difference = np.abs(policy.infer(obs, noise)["actions"] - expected).max() / np.abs(expected).max()
    except Exception as error:  # The code is the user's.
        raise VlajaxError(f"This policy cannot be run both ways ({cause_of(error)}). {cure}") from error
    if not difference <= _TOLERANCE.get(policy.spec.dtype, _TOLERANCE["bfloat16"]):
        raise VlajaxError(
            f"vlajax's actions differ from this policy's own by {difference:.0%}, because it changes Policy.infer, "
            f"Pi0.sample_actions or gemma.Module.__call__, which vlajax stands in for. {cure}"
        )
