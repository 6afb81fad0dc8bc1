"""What is known of each type of policy. LeRobot declares none of it, so an unknown type gets the safe answers."""

import dataclasses
from collections.abc import Collection
from typing import Any

_FLOW_MATCHING = ("smolvla", "pi0", "pi05")
KNOWN = (*_FLOW_MATCHING, "act", "diffusion")
_WITHOUT_LANGUAGE = ("act", "diffusion", "vqbet", "tdmpc", "gaussian_actor", "sac")
# These steps carry nothing from one query to the next. The step for relative actions keeps a query's state only until
# the same query's actions come back.
_STATELESS_STEPS = {
    "rename_observations_processor",
    "to_batch_processor",
    "device_processor",
    "normalizer_processor",
    "unnormalizer_processor",
    "tokenizer_processor",
    "smolvla_new_line_processor",
    "pi0_new_line_processor",
    "pi05_prepare_state_tokenizer_processor_step",
    "relative_actions_processor",
    "delta_actions_processor",
    "absolute_actions_processor",
}


@dataclasses.dataclass(frozen=True, kw_only=True)
class Traits:
    """How a policy must be run.

    Attributes:
        memory: Why it must see every step of an episode in order, as a phrase; None if a query needs only itself.
        noise_shape: The shape of the noise that it takes; None if it takes none.
        draws: Whether it may also draw from torch's own generator.
        reads_language: Whether the prompt may reach its actions.
        needs_trained_size: Whether it takes pictures as they come, and so misreads those of another size.
    """

    memory: str | None
    noise_shape: tuple[int, int] | None
    draws: bool
    reads_language: bool
    needs_trained_size: bool


def traits_of(kind: str, config: Any, steps: Collection[str]) -> Traits:
    """Reads them from the type's name, LeRobot's config and the names of the processors' steps."""
    noise_shape, draws = None, kind not in KNOWN
    if kind in _FLOW_MATCHING:
        noise_shape = (config.chunk_size, config.max_action_dim)
    elif kind == "diffusion":
        noise_shape, draws = (config.horizon, config.action_feature.shape[0]), config.noise_scheduler_type != "DDIM"
    unknown_steps = [step for step in steps if step not in _STATELESS_STEPS]
    return Traits(
        memory=_memory(kind, config, unknown_steps),
        noise_shape=noise_shape,
        draws=draws or bool(unknown_steps),
        reads_language=kind not in _WITHOUT_LANGUAGE,
        needs_trained_size=kind in _WITHOUT_LANGUAGE and not getattr(config, "resize_shape", None),
    )


def _memory(kind: str, config: Any, unknown_steps: list[str]) -> str | None:
    if config.n_obs_steps > 1:
        return f"it reads the last {config.n_obs_steps} frames"
    if getattr(config, "temporal_ensemble_coeff", None) is not None:
        return "it averages the chunks of earlier steps"
    if used := [name for name, value in vars(config).items() if name.endswith("_memory") and value is True]:
        return f"its config sets {used[0]}"
    if kind not in KNOWN:
        return f"vlajax does not know whether the type {kind} remembers earlier steps"
    if unknown_steps:
        return f"vlajax does not know whether its processor step {unknown_steps[0]} remembers earlier steps"
    return None
