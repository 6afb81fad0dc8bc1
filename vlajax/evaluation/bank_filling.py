"""What the two sources of a bank's steps, episodes and demonstrations, share."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from rich.filesize import decimal

from vlajax.errors import log
from vlajax.evaluation.bank_progress import Attempt, BankProgress, kept_in
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.options import BankOptions
from vlajax.interventions.bank import Bank, check_room
from vlajax.interventions.builder import BankBuilder
from vlajax.interventions.contrast import uses_contrast
from vlajax.interventions.samples import Place
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE
from vlajax.policies.base import Noise, Observation, Policy
from vlajax.policies.prompts import check_prompts
from vlajax.store.digests import digest
from vlajax.suites.base import Suite
from vlajax.suites.demonstrations.recordings import Recordings

_NO_SUITE = "recordings"
"""Stands for the suite in the noise's seeds, so that a bank does not depend on where its data set is kept."""


class Filler:
    """Puts the steps of a suite's episodes or of demonstrations into the banks of some sites."""

    def __init__(
        self,
        policy: Policy,
        source: Suite | Recordings,
        tasks: Sequence[int],
        sites: Sequence[str | None],
        options: BankOptions,
        kept_keys: Sequence[str],
    ) -> None:
        self._policy, self._all_tasks, self._tasks, self._options = policy, source.tasks, tasks, options
        self._suite_name = source.suite if isinstance(source, Recordings) else source.name
        known = [task.english for task in source.tasks] if uses_contrast(options.sensitivity) else None
        sizes: dict[str, Any] = {"max_gib": options.max_gib, "exact": options.exact}
        self.builder = BankBuilder(policy, sites, **sizes, known=known, seed=options.seed, kept_keys=kept_keys)

    def check(self, most_steps: int) -> None:
        """Checks the prompts, says how large the banks can get, and makes sure that the disk has room for them."""
        builder, tasks = self.builder, self._all_tasks
        check_prompts(self._policy, {f"Task {task} in {ENGLISH}": tasks[task].english for task in self._tasks})
        kept = min(most_steps, builder.capacity)
        thinned = f", thinned from up to {most_steps:,}" if most_steps > builder.capacity else ""
        size, sites = kept * builder.bytes_per_step, ", ".join(map(str, builder.sites))
        log.info("The bank at %s will hold at most %s: %s steps%s.", sites, decimal(size), f"{kept:,}", thinned)
        if self._options.out is not None:
            check_room(Path(self._options.out), size)

    def episode(self, task: int, index: int) -> Episode:
        """The episode whose noise a task's `index`-th rollout or recording gets."""
        return Episode(self._suite_name or _NO_SUITE, task, index, 0, ENGLISH, NONE)

    def resuming(self, folder: Path | None, **source: Any) -> contextlib.AbstractContextManager[BankProgress]:
        """Opens the progress that a folder keeps. `source` is all that decides the steps which are offered."""
        options = self._options
        settings = {
            "policy": self._policy.spec.fingerprint,
            "suite": self._suite_name,
            "instructions": f"{digest(*(task.english for task in self._all_tasks)):x}",
            "tasks": list(map(int, self._tasks)),
            "episodes": int(options.episodes),
            "seed": int(options.seed),
            "sites": list(map(str, self.builder.sites)),
            "max_gib": float(options.max_gib),
            "exact": bool(options.exact),
            "sensitivity": options.sensitivity,
        }
        return kept_in(folder, settings | source, self.builder)

    def add(self, done: BankProgress, attempt: Attempt, steps: Iterable[tuple[Observation, Noise]]) -> None:
        """Measures the steps of an attempt that is kept, and notes the attempt."""
        taken = done.new_steps() if attempt["kept"] else None
        if attempt["kept"]:
            self.builder.add(placed(self.episode(attempt["task"], attempt["episode"]), steps), taken)
        done.note(attempt, taken)

    def finish(self, **origin: Any) -> list[Bank]:
        """The banks, with how they were made."""
        suite = {"suite": self._suite_name} if self._suite_name else {}
        sizes = {"episodes": int(self._options.episodes), "seed": int(self._options.seed)}
        return self.builder.finish({**suite, "tasks": list(self._tasks), **sizes, **origin})


def placed(episode: Episode, steps: Iterable[tuple[Observation, Noise]]) -> Iterator[tuple[Place, Observation, Noise]]:
    """Gives each step of an episode its place, by which samples of steps are drawn."""
    return ((Place(episode.task, episode.init_state, index), *step) for index, step in enumerate(steps))
