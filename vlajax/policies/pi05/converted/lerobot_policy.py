"""A converted checkpoint that LeRobot trained, fed as LeRobot would feed it."""

import copy
import dataclasses
import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from openpi.models import pi0
from openpi.policies import policy as openpi_policy

from vlajax.errors import log, require_count
from vlajax.policies.base import Observation
from vlajax.policies.lerobot.keys import Keys, keys_for
from vlajax.policies.lerobot.layout import STATE
from vlajax.policies.pi05.adoption import adopt
from vlajax.policies.pi05.converted import releases, weights
from vlajax.policies.pi05.converted.description import Description, FromLerobot
from vlajax.policies.pi05.converted.model import PytorchConfig, model_fields
from vlajax.policies.pi05.converted.transforms import Outputs, input_transforms
from vlajax.policies.pi05.policy import Pi05

_MOST_TOKENS = 2048


@dataclasses.dataclass(frozen=True)
class _Recipe:
    """All but the weights. `source` has the user's settings in place of the checkpoint's own."""

    about: Description
    source: FromLerobot
    keys: Keys

    def transforms(self) -> list[Any]:
        early = releases.conventions(self.source.release).early
        return input_transforms(self.source, self.about.sizes, self.keys, early=early)

    def release_note(self) -> str:
        if self.source.release:
            return f"Its prompt and pictures are prepared as in LeRobot {self.source.release}."
        return releases.assumption(has_later_fields=self.source.has_later_fields)


class LerobotPi05(Pi05):
    """A π0.5 or π0 from LeRobot."""

    _recipe: _Recipe
    _lerobot_keys: Keys

    @property
    def release(self) -> str:
        """The release of LeRobot that it is fed as."""
        return self._recipe.source.release or releases.LATE

    @property
    def other_release(self) -> str:
        """A release on the other side of the change of prompt."""
        return releases.LATE if releases.conventions(self.release).early else releases.EARLY

    def check_shapes(self, obs: Observation) -> None:
        """Refuses a picture or a state that is not of the kind which the policy was trained on."""
        self._lerobot_keys.arrays(obs)

    def under(self, release: str) -> "LerobotPi05":
        """The same weights, fed as that release would feed them."""
        source = dataclasses.replace(self._recipe.source, release=release)
        return _assemble(self._network.model(self.params), dataclasses.replace(self._recipe, source=source))


def _assemble(model: pi0.Pi0, recipe: _Recipe) -> LerobotPi05:
    source, keys, rules = recipe.source, recipe.keys, releases.conventions(recipe.source.release)
    model = copy.copy(model)
    model.sums_time = rules.sums_time
    stock = openpi_policy.Policy(
        model,
        transforms=recipe.transforms(),
        output_transforms=[Outputs(source.actions)],
        sample_kwargs={"num_steps": source.flow_steps},
    )
    adopted = adopt(stock, example=keys.example(), actions_per_query=source.actions_per_query, kind=LerobotPi05)
    policy = cast(LerobotPi05, adopted)
    policy._recipe, policy._lerobot_keys = recipe, keys
    policy._preparer.cure_for_length = "Shorten the instruction, or raise the limit with [max_tokens=N]."
    # The example's pictures may be square, and then show no bars.
    identity = f"{policy.spec.fingerprint} {rules.early} {rules.sums_time} {keys.detail}"
    policy.spec = dataclasses.replace(
        policy.spec,
        name=f"{policy.spec.name} ({recipe.about.source})",
        fingerprint=hashlib.sha256(identity.encode()).hexdigest(),
        observation_keys=keys.observation_keys,
        notes=(*policy.spec.notes, f"It was converted from LeRobot. {recipe.release_note()}", *keys.notes),
    )
    return policy


def load(
    folder: Path, about: Description, source: FromLerobot, chosen: Mapping[str, str] | None, settings: dict[str, Any]
) -> LerobotPi05:
    """Loads it with the user's keys, and with `settings` in place of those fields of `source` that are not None."""
    source = dataclasses.replace(source, **{name: value for name, value in settings.items() if value is not None})
    require_count("actions_per_query", source.actions_per_query, most=source.chunk)
    require_count("max_tokens", source.max_token_len, most=_MOST_TOKENS)
    recipe = _Recipe(about, source, keys_for(source.cameras, {STATE: len(source.state.first)}, source.renamed, chosen))
    weights.check_tokenizer(folder, about.sizes.vocabulary)
    recipe.transforms()  # It refuses a bad release or too many cameras before the weights are read.
    say = log.info if source.release or source.has_later_fields else log.warning
    say("Loading %s in %s. %s", folder, source.dtype, recipe.release_note())
    config = PytorchConfig(**model_fields(about, None, folder), dtype=source.dtype, sizes=about.sizes)
    return _assemble(weights.restore(folder, config), recipe)
