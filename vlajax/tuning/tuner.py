"""The stages of tuning: banks, ceilings, a search by action error, and the closed loop."""

import collections
import dataclasses
import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from vlajax.errors import VlajaxError, log
from vlajax.evaluation.bank_filling import placed
from vlajax.evaluation.duplicates import Duplicates
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Assignment, JobFactory
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.reuse import Reuse, Reusing
from vlajax.evaluation.runner import Result, local_runner, run_all
from vlajax.interventions.bank import Bank
from vlajax.interventions.samples import Sample
from vlajax.interventions.sites import Site, alignable, resolve_site
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.arms import Arm
from vlajax.methods.base import NONE, Grid
from vlajax.methods.labels import Label
from vlajax.methods.tuned import Finalist, Trial, TuningPlan, TuningResults, site_method
from vlajax.progress import progress, waiting
from vlajax.store.runs import RunStore, StoredRun
from vlajax.suites.in_jax.own import OwnJaxSuite
from vlajax.suites.own.suite import OwnSuite
from vlajax.suites.seeds import Purpose
from vlajax.tuning import search
from vlajax.tuning.search import Settings
from vlajax.tuning.validation import Validation, ValidationStep


class _Candidate(NamedTuple):
    """A method with its settings and its bank, and the name under which the journal keeps its episodes."""

    name: str
    arm: Arm
    trial: Trial


class Tuner:
    """Every score and episode goes into the journal under a key, so that none is worked out twice."""

    def __init__(self, plan: Plan, sizes: TuningPlan, banks: dict[Site, Bank], store: RunStore) -> None:
        self._plan, self._sizes, self._banks, self._store = plan, sizes, banks, store
        self._journal = {record["key"]: record["value"] for record in StoredRun.open(store.path).records()}
        self._trials: dict[str, Trial] = {}

    def _keep(self, key: str, value: Any) -> None:
        self._store.append([{"key": key, "value": value}])
        self._journal[key] = value

    @waiting("Measuring the action error")
    def _once(self, key: str, work: Callable[[], float]) -> float:
        if key not in self._journal:
            self._keep(key, work())
        return self._journal[key]

    def _episodes(self, languages: Sequence[str], labels: Iterable[str]) -> list[Episode]:
        grid = itertools.product(self._plan.tasks, range(self._plan.episodes), labels, languages)
        return [Episode(self._plan.suite.name, task, index, 0, code, label) for task, index, label, code in grid]

    def _run(self, title: str, arms: dict[str, Arm], assignments: Sequence[Assignment]) -> Iterator[Result]:
        plan = self._plan
        jobs = JobFactory(plan.suite, self._sizes["seed"], plan.instructions, arms)
        is_pure = not isinstance(plan.suite, OwnSuite) or isinstance(plan.suite, OwnJaxSuite)
        reuse = Reuse(Duplicates(arms, jobs, seeds_repeat=is_pure))
        with local_runner(plan.policy, plan.suite, jobs, plan.resources) as runner:
            yield from run_all(Reusing(runner, reuse), title, assignments)

    @functools.cached_property
    @waiting("Collecting the validation steps")
    def _validation(self) -> Validation:
        sample, episodes = Sample(self._sizes["observations"]), self._episodes([ENGLISH], [NONE])
        assignments = [Assignment(episode, Purpose.TUNING, keep_steps=True) for episode in episodes]
        for episode, record, steps in self._run("Validation states", self._plan.arms, assignments):
            for place, *step in placed(episode, steps if record["error"] is None else ()):
                sample.offer(place, step)
        if not (kept := sample.in_order()):
            raise VlajaxError("Every English validation episode ended in an error. See why with eval --languages en.")
        # With fewer steps than were asked for, each is used in several languages.
        others, texts = self._plan.languages[1:], {(r.task, r.language): r.instruction for r in self._plan.instructions}
        rounds = min(len(others), max(self._sizes["observations"] // len(kept), 1))
        chosen = [
            ValidationStep(obs, noise, language := others[(row + turn) % len(others)], texts[place.task, language])
            for row, (place, (obs, noise)) in enumerate(kept)
            for turn in range(rounds)
        ]
        return Validation(alignable(self._plan.policy), chosen, self._plan.resources.batch_size)

    def _arm(self, label: Label, site: Site) -> Arm:
        return Arm(label, label.load(), dataclasses.replace(self._plan.context, bank=self._banks[site]))

    def _score(self, label: Label, site: Site, settings: Settings) -> float:
        return self._try(label, site, settings).trial["error_removed"]

    def _try(self, label: Label, site: Site, settings: Settings) -> _Candidate:
        """Scores a method's settings with the bank of a site."""
        label = label.with_defaults(settings)
        arm = self._arm(label, site)
        # The journal of a stored tuning has these keys, so their form must not change.
        key = f"{label.name} {sorted(label.settings.items())}" if label.is_plugin else repr(arm.method)
        own_site = arm.method._own_site()
        name = f"{own_site or site} {key}"

        def score() -> float:
            removed = self._validation.removed_by(arm.with_context(logged=None))
            if not math.isfinite(removed):
                raise VlajaxError(f"{name} gives actions that are not finite. Take that setting out of its grid.")
            return removed

        removed = self._once(key if own_site else name, score)
        shown = dict(label.settings if label.is_plugin else arm.stored_settings)
        trial = Trial(method=label.name, site=str(own_site or site), settings=shown, error_removed=removed)
        return _Candidate(name, arm, self._trials.setdefault(name, trial))

    def _search(self, label: Label, sites: Sequence[Site]) -> list[_Candidate]:
        """Tries a spread of settings at each site, and refines the best at the sites that lead."""
        grid = grid_of(label, list(self._banks))
        points, best = search.spread_out(grid, self._sizes["trials"], self._sizes["seed"]), {}
        score = functools.partial(self._score, label)
        with progress(f"Sites searched for {label.name}", len(sites)) as advance:
            for site in sites:
                best[site] = max(points, key=functools.partial(score, site))
                advance(1)
        leaders = sorted(best, key=lambda site: -score(site, best[site]))[: self._sizes["finalists"]]
        return [self._try(label, at, search.refine(grid, best[at], functools.partial(score, at))) for at in leaders]

    def _closed_loop(self, candidates: Sequence[_Candidate]) -> list[Finalist]:
        arms = {candidate.name: candidate.arm for candidate in candidates}
        episodes = self._episodes(self._plan.languages, arms)
        left = [Assignment(episode, Purpose.TUNING) for episode in episodes if str(episode) not in self._journal]
        for episode, record, _ in self._run("Closed loop", arms, left):
            self._keep(str(episode), record["success"])
        outcomes = collections.defaultdict(list)
        for episode in episodes:
            outcomes[episode.method, episode.language == ENGLISH].append(self._journal[str(episode)])
        return [
            {
                **trial,
                "episodes": len(outcomes[name, False]),
                "success_rate": sum(outcomes[name, False]) / len(outcomes[name, False]),
                "english_success_rate": sum(outcomes[name, True]) / len(outcomes[name, True]),
            }
            for name, trial in {candidate.name: candidate.trial for candidate in candidates}.items()
        ]

    def _ceiling(self, site: Site) -> float:
        removed = self._once(f"ceiling {site}", lambda: self._validation.ceiling(site))
        log.info("The English state at %s removes %.0f%% of the action error.", site, 100 * removed)
        return removed

    def run(self, others: Sequence[Label]) -> TuningResults:
        """Chooses the site with the paper's method, and then tunes the other methods at that site."""
        lead, sites = Label(site_method()), list(self._banks)
        for label in others:  # Fitting them now puts their warnings and errors before the search.
            _ = self._arm(label, sites[0]).policy
        ceilings = {site: self._ceiling(site) for site in sites}

        # The defaults come before the settings that the search finds, so that they win a tie.
        leaders, usual = self._search(lead, sites), resolve_site(None, alignable(self._plan.policy).layout)
        defaults = [self._try(lead, usual, {})] if usual in sites else []
        plain, no_change = self._plan.arms[NONE], Trial(method=NONE, site=None, settings={}, error_removed=0.0)
        finalists = self._closed_loop([_Candidate(f"{usual} {plain.method}", plain, no_change), *defaults, *leaders])
        site = Site.parse(str(_winner(finalists, lead.name)["site"]))
        for label in others:
            finalists += self._closed_loop([self._try(label, site, {}), *self._search(label, [site])])

        choice = {label.name: _winner(finalists, label.name)["settings"] for label in (lead, *others)}
        grid, chosen = grid_of(lead, sites), choice[lead.name]
        importance = {"site": [[str(other), self._score(lead, other, chosen)] for other in sites]}
        for name, values in grid.items():
            importance[name] = [[value, self._score(lead, site, chosen | {name: value})] for value in values]
        return {
            "policy_name": self._plan.policy.spec.name,
            "suite": self._plan.suite.name,
            "plan": self._sizes,
            "choice": {"site": str(site), **choice},
            "action_error": self._once("action error", lambda: self._validation.error),
            "ceilings": [{"site": str(other), "error_removed": ceilings[other]} for other in sites],
            "trials": list(self._trials.values()),
            "finalists": finalists,
            "importance": importance,
        }


def _winner(finalists: Sequence[Finalist], method: str) -> Finalist:
    rows = (row for row in finalists if row["method"] == method)
    return max(rows, key=lambda row: (row["success_rate"], row["english_success_rate"]))


def grid_of(label: Label, sites: Sequence[Site]) -> Grid:
    """The values to try of each setting that the label leaves open. They must be ones that `tuning.json` can hold."""
    grid = label.load()._grid_at(sites)
    plain = isinstance(grid, dict) and all(
        isinstance(values, list | tuple | range) and values and all(isinstance(v, int | float | str) for v in values)
        for values in grid.values()
    )
    if not plain:
        raise VlajaxError(
            f"The grid of {label.name} must give each setting a list of numbers, booleans or text, "
            f'as in grid = {{"alpha": [0.5, 1.0]}}. It is {grid!r:.80}.'
        )
    return {name: values for name, values in grid.items() if name not in label.settings}
