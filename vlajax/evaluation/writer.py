"""Writes a try's records into a run, and extends a stored run only once there is something to add to it."""

import dataclasses
import json
from collections.abc import Mapping, Sequence

from vlajax.evaluation import kept
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.extension import additions
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.records import KIND, EpisodeRecord, RunAbout
from vlajax.evaluation.remeasuring import drop_stale_measurements
from vlajax.store.runs import RunStore, differences


@dataclasses.dataclass
class RunWriter:
    """A run cannot be made smaller again, so a new method that fails at once must leave it with its own settings.

    Attributes:
        store: The run's folder, whose settings `backlog_of` has compared with the plan's.
        plan: What is run.
        about: Its description.
        done: The `latest_records` of the episodes that need not run again.
    """

    store: RunStore
    plan: Plan
    about: RunAbout
    done: Mapping[Episode, EpisodeRecord]
    _is_extended: bool = dataclasses.field(default=False, init=False)

    def begin(self, machine: dict[str, str]) -> None:
        """Starts the run if it is new, and notes a machine that it runs on."""
        stored, settings = self.store.stored(), json.loads(json.dumps(self.plan.settings()))
        if stored and differences(stored.settings, settings):
            self.store.begin(KIND, stored.settings, stored.about, machine)
        else:
            self.store.begin(KIND, settings, self.about, machine)

    def extend(self) -> None:
        """Gives a stored run the plan's settings. The animations that it picked among fewer episodes go."""
        if self._is_extended:
            return
        stored, settings = self.store.stored(), json.loads(json.dumps(self.plan.settings()))
        if stored and differences(stored.settings, settings):
            if additions(settings, stored.settings):
                kept.remove_others(self.store.path / "clips")
            self.store.extend(settings, self.about)
        drop_stale_measurements(self.plan, self.store, self.done)
        self._is_extended = True

    def append(self, records: Sequence[EpisodeRecord]) -> None:
        """Adds records durably."""
        self.extend()
        self.store.append(records)
