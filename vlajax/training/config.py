"""Turns any `TrainConfig` of π0.5 or π0 into one that trains in other languages, on the sensitive steps."""

import dataclasses
import functools
from pathlib import Path
from typing import Any, Literal

import numpy as np
from openpi import transforms
from openpi.models import pi0_config

from vlajax.errors import VlajaxError, log
from vlajax.interventions.contrast import TOO_FEW_INSTRUCTIONS
from vlajax.policies.pi05.preparation import real_tokens, uncut
from vlajax.policies.prompts import own_tokens
from vlajax.training.model import SensitivePi0Config
from vlajax.training.prompts import TrainingPrompt, TranslatePrompts, prompt_of
from vlajax.training.weights import Weighting

TrainingStep = dict[str, Any]
_STEPS_BEFORE_WARNING = 256


@dataclasses.dataclass(frozen=True)
class MarkEnglish:
    """Goes before the tokenizer, and adds the English prompt's tokens, with a mask of the instruction's.

    r is a mean over tokens, so under each step's own prompt the ranking would partly be one of languages. The two
    arrays travel in the fields of `Observation` that only π0-FAST reads, since it drops any other. Padding is -1.
    """

    tokenize: transforms.TokenizePrompt

    def __call__(self, data: TrainingStep) -> TrainingStep:
        """Leaves an observation at inference, which has no actions, as it is."""
        if "actions" not in data:
            return data
        if not isinstance(prompt := data.get("prompt"), TrainingPrompt):
            if prompt is not None and not isinstance(prompt, np.ndarray):
                raise VlajaxError(
                    "A data transform has replaced the prompt, so its English is lost. "
                    "Change prompts in repack_transforms, which come before the translation."
                )
            prompt = TrainingPrompt.of(prompt_of(data), prompt_of(data))  # The config's default prompt.
        unlimited = dataclasses.replace(self.tokenize, tokenizer=uncut(self.tokenize.tokenizer))

        def tokens(text: str) -> np.ndarray:
            return real_tokens(unlimited({**data, "prompt": text}))

        english, limit = tokens(prompt.english), len(self.tokenize({**data, "prompt": ""})["tokenized_prompt"])
        if (length := max(len(english), len(tokens(prompt)))) > limit:
            raise VlajaxError(
                f"The training prompt {str(prompt)!r} needs {length} tokens, and openpi would cut it to {limit}. "
                "Shorten it, or raise max_token_len in the config."
            )
        padding = (0, limit - len(english))
        return {
            **data,
            "token_ar_mask": np.pad(english, padding, constant_values=-1).astype(np.int32),
            "token_loss_mask": np.pad(own_tokens(english, tokens("")), padding),
        }


class _WarnOfOneInstruction:
    """Says so if the first steps that a loader reads all have one instruction, which the loss cannot under `jit`."""

    def __init__(self) -> None:
        self._steps, self._instructions = 0, set[str]()

    def __call__(self, data: TrainingStep) -> TrainingStep:
        self._steps += 1
        if self._steps <= _STEPS_BEFORE_WARNING:
            self._instructions.add(getattr(data.get("prompt"), "english", ""))
        if self._steps == _STEPS_BEFORE_WARNING and len(self._instructions) == 1:
            log.warning(
                "%s The first %d training steps all have the same one, and such batches get uniform weights. "
                'For a data set of one task, use sensitivity="r".',
                *(TOO_FEW_INSTRUCTIONS, self._steps),
            )
        return data


def _keep_prompt(data: TrainingStep) -> TrainingStep:
    return {**data, "prompt": TrainingPrompt.of(prompt_of(data), prompt_of(data))} if "prompt" in data else data


@functools.cache
def _model_class(base: type) -> type:
    if issubclass(base, SensitivePi0Config):
        return base
    if base is pi0_config.Pi0Config:
        return SensitivePi0Config
    return dataclasses.make_dataclass(f"Sensitive{base.__name__}", [], bases=(SensitivePi0Config, base), frozen=True)


def _data_class(base: Any, translate: TranslatePrompts | None) -> type:
    """A subclass with no field of its own, so that openpi's command line and logging meet nothing new."""

    class Targeted(base):
        untargeted = base

        def create(self, assets_dirs: Path, model_config: Any) -> Any:
            data = super().create(assets_dirs, model_config)
            inputs = []
            for transform in data.model_transforms.inputs:
                if isinstance(transform, transforms.TokenizePrompt):
                    inputs.append(MarkEnglish(transform))
                inputs.append(transform)
            prompting: list[Any] = [translate or _keep_prompt]
            if getattr(model_config, "sensitivity", "r") == "contrast" and model_config.weighting != "uniform":
                prompting.append(_WarnOfOneInstruction())
            return dataclasses.replace(
                data,
                repack_transforms=data.repack_transforms.push(inputs=prompting),
                model_transforms=dataclasses.replace(data.model_transforms, inputs=inputs),
            )

    return Targeted


def _copy_as(cls: type, config: Any, **changes: Any) -> Any:
    values = {field.name: getattr(config, field.name) for field in dataclasses.fields(config) if field.init}
    return cls(**values | changes)


def targeted(
    config: Any,
    *,
    translate: TranslatePrompts | None = None,
    weighting: Weighting = SensitivePi0Config.weighting,
    p: float = SensitivePi0Config.p,
    probes: int = SensitivePi0Config.probes,
    flow_steps: int = SensitivePi0Config.flow_steps,
    sensitivity: Literal["r", "contrast"] = SensitivePi0Config.sensitivity,
    alternatives: int = SensitivePi0Config.alternatives,
) -> Any:
    """Returns a copy of a `TrainConfig` whose loss is weighted by r or the contrast, under the English prompt.

    The copy keeps its name, so openpi finds the same statistics, and loads the checkpoints under the plain config.

    Args:
        config: An openpi `TrainConfig` of π0.5 or π0.
        translate: Swaps prompts for translations; by default, they stay as they are.
        weighting: `critical`, `proportional` or `uniform`.
        p: The percentage of each batch that is critical.
        probes: The number of random cotangents that estimate r.
        flow_steps: The number of steps of the sampler that either is measured through.
        sensitivity: `r`, or the `contrast` against other instructions of the same batch.
        alternatives: The number of those instructions.

    >>> config = vlajax.training.targeted(get_config("pi05_libero"), p=25)  # doctest: +SKIP
    """
    if not isinstance(model := getattr(config, "model", None), pi0_config.Pi0Config):
        raise VlajaxError(
            f"targeted takes an openpi TrainConfig whose model is a Pi0Config, not {type(model or config).__name__}. "
            "Use that of a π0.5 or a π0, such as openpi.training.config.get_config('pi05_libero')."
        )
    if not isinstance(translate, TranslatePrompts | None):
        raise VlajaxError(f"translate must be a TranslatePrompts, not {type(translate).__name__}.")
    settings: dict[str, Any] = {"weighting": weighting, "p": p, "probes": probes, "flow_steps": flow_steps}
    settings |= {"sensitivity": sensitivity, "alternatives": alternatives}
    plain = getattr(config.data, "untargeted", type(config.data))
    base: Any = type(model)
    model, data = _copy_as(_model_class(base), model, **settings), _copy_as(_data_class(plain, translate), config.data)
    return dataclasses.replace(config, model=model, data=data)
