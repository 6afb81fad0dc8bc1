"""The stages of tuning: banks, ceilings, a cheap search, and the closed loop."""

import collections
import contextlib
import dataclasses
import functools
import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from vlajax.errors import VlajaxError, log
from vlajax.evaluation.banks import roll_out_banks
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.jobs import Arm, Lineup
from vlajax.evaluation.plan import Study
from vlajax.evaluation.rollouts import CURE_FOR_LOSSES, Job, Rollout, roll_out, sensors_for
from vlajax.interventions.bank import Bank, load_bank
from vlajax.interventions.builder import BankBuilder, Place, Sample
from vlajax.interventions.sites import Site, alignable, resolve_site
from vlajax.interventions.transforms import NudgeSettings
from vlajax.languages.bundled import ENGLISH
from vlajax.methods import tuned as tuning
from vlajax.methods.base import NONE, Centred, Method, Stepwise
from vlajax.methods.labels import CENTRED, STEPWISE
from vlajax.methods.retrieval.retriever import MatchSettings, Retriever
from vlajax.progress import progress
from vlajax.store.runs import RunStore, StoredRun
from vlajax.suites.base import Resources
from vlajax.suites.seeds import Purpose
from vlajax.tuning import search
from vlajax.tuning.validation import Step, Validation


@dataclasses.dataclass(frozen=True)
class _Candidate:
    name: str
    site: Site
    method: Method
    removed: float

    def row(self) -> dict[str, Any]:
        site = None if self.name == NONE else str(self.site)
        return {"method": self.name, "site": site, "settings": vars(self.method), "error_removed": self.removed}


class Tuner:
    """Every score and episode goes into the journal under a key, so that none is worked out twice."""

    def __init__(
        self, study: Study, plan: dict[str, Any], store: RunStore, stored: StoredRun, resources: Resources
    ) -> None:
        self._study, self._plan, self._store, self._resources = study, plan, store, resources
        self._known = {record["key"]: record["value"] for record in stored.records()}
        self._banks: dict[Site, Bank] = {}
        self._tried: dict[tuple[Site, Method], _Candidate] = {}

    def _keep(self, key: str, value: Any) -> None:
        self._store.append([{"key": key, "value": value}])
        self._known[key] = value

    def _once(self, key: str, work: Callable[[], float]) -> float:
        if key not in self._known:
            self._keep(key, work())
        return self._known[key]

    def _roll_out(self, label: str, jobs: Iterable[Job], count: int) -> Iterable[Rollout]:
        suite, lost = self._study.suite, None
        with (
            contextlib.closing(suite.simulators(sensors_for(self._study.policy, suite), self._resources)) as simulators,
            progress(label, count) as advance,
        ):
            for ended in roll_out(jobs, simulators, self._resources.batch_size):
                yield from (each for each in ended if each.outcome.success is not None)
                lost = next((each.outcome.error for each in ended if each.outcome.success is None), lost)
                advance(len(ended))
        if lost:
            raise VlajaxError(f"A validation episode was lost: {lost}.\n{CURE_FOR_LOSSES}")

    def _episodes(self, languages: Sequence[str], labels: Iterable[str]) -> list[Episode]:
        grid = itertools.product(self._plan["tasks"], labels, languages, range(self._plan["episodes"]))
        return [Episode(self._study.suite.name, task, index, 0, code, label) for task, label, code, index in grid]

    def _make_banks(self, builder: BankBuilder) -> None:
        folders = {site: tuning.bank_folder(self._store.path, site) for site in builder.sites}
        if not all(folder.exists() for folder in folders.values()):
            settings = {key: self._plan[key] for key in ("tasks", "seed", "keep_failures")}
            study, episodes = self._study, self._plan["bank_episodes"]
            made = roll_out_banks(
                builder, study.policy, study.suite, self._resources, episodes=episodes, out=self._store.path, **settings
            )
            for bank in (each for each in made if not folders[each.site].exists()):
                bank.save(folders[bank.site])
        self._banks = {site: load_bank(folder) for site, folder in folders.items()}

    @functools.cached_property
    def _validation(self) -> Validation:
        lineup, sample = self._study.lineup(), Sample(self._plan["observations"])
        plan = self._episodes([ENGLISH], [NONE])
        jobs = (dataclasses.replace(lineup.job(each, Purpose.TUNING), keep_observations=True) for each in plan)
        for rollout in self._roll_out("Validation states", jobs, len(plan)):
            episode = rollout.job.episode
            for step, obs in enumerate(rollout.observations if rollout.outcome.error is None else ()):
                sample.offer(Place(episode.task, episode.init_state, step), (obs, rollout.job.noise(step)))
        if not (kept := sample.in_order()):
            raise VlajaxError("Every English validation episode ended in an error. See why with eval --languages en.")
        # With fewer steps than were asked for, each is heard in several languages.
        others = self._plan["languages"][1:]
        rounds = min(len(others), max(self._plan["observations"] // len(kept), 1))
        steps = [
            Step(obs, noise, code := others[(row + turn) % len(others)], lineup.instruction(place.task, code))
            for row, (place, (obs, noise)) in enumerate(kept)
            for turn in range(rounds)
        ]
        return Validation(alignable(self._study.policy), steps, next(iter(self._banks)))

    def _ceiling(self, site: Site) -> float:
        return self._validation.ceiling(site)

    def _nudge(self, site: Site, settings: NudgeSettings) -> _Candidate:
        method = Stepwise(**vars(settings))
        removed = self._once(f"{site} {method}", lambda: self._validation.nudged(self._banks[site], settings))
        return self._tried.setdefault((site, method), _Candidate(STEPWISE, site, method, removed))

    def _retrieval(self, layer: int) -> _Candidate:
        bank, materials, site = next(iter(self._banks.values())), self._study.materials, Site("language", layer)

        def work() -> float:
            settings = MatchSettings(layer=layer)
            return self._validation.retrieved(Retriever(materials.policy, bank, materials.calibration, settings))

        method = Centred(layer=layer)
        return self._tried.setdefault((site, method), _Candidate(CENTRED, site, method, self._once(str(method), work)))

    def _cheap_search(self) -> list[_Candidate]:
        """The finalists: the defaults first, so that they win a tie."""
        points, best = search.spread_out(self._plan["trials"], self._plan["seed"]), {}
        with progress("Sites searched", len(self._banks)) as advance:
            for site in self._banks:
                best[site] = max(points, key=functools.partial(self._score, site))
                advance(1)
        leaders = sorted(best, key=lambda site: -self._score(site, best[site]))[: self._plan["finalists"]]
        nudges = [
            self._nudge(site, search.refine(best[site], functools.partial(self._score, site))) for site in leaders
        ]
        usual = resolve_site(None, alignable(self._study.policy).layout)
        defaults = [self._nudge(usual, NudgeSettings())] if usual in self._banks else []
        layers = sorted({0, *(site.layer for site in self._banks if site.group == "language")})
        retrieval = max(map(self._retrieval, layers), key=lambda each: each.removed)
        plain = _Candidate(NONE, usual, Method(), 0.0)
        return list(dict.fromkeys([plain, *defaults, *nudges, self._retrieval(0), retrieval]))

    def _score(self, site: Site, settings: NudgeSettings) -> float:
        return self._nudge(site, settings).removed

    def _closed_loop(self, candidates: Sequence[_Candidate]) -> list[dict[str, Any]]:
        study, any_bank, arms = self._study, next(iter(self._banks.values())), {}
        for each in candidates:
            materials = dataclasses.replace(study.materials, bank=self._banks.get(each.site, any_bank))
            arms[f"{each.site} {each.method}"] = Arm(each.method, materials)
        lineup, plan = (
            Lineup(study.suite, study.seed, study.instructions, arms),
            self._episodes(self._plan["languages"], arms),
        )
        left = [each for each in plan if str(each) not in self._known]
        for rollout in self._roll_out("Closed loop", (lineup.job(each, Purpose.TUNING) for each in left), len(left)):
            self._keep(str(rollout.job.episode), rollout.outcome.success)
        won = collections.defaultdict(list)
        for episode in plan:
            won[episode.method, episode.language == ENGLISH].append(self._known[str(episode)])
        return [
            {
                **each.row(),
                "episodes": len(won[label, False]),
                "success_rate": sum(won[label, False]) / len(won[label, False]),
                "english_success_rate": sum(won[label, True]) / len(won[label, True]),
            }
            for each, label in zip(candidates, arms, strict=True)
        ]

    def run(self, builder: BankBuilder) -> dict[str, Any]:
        """The content of `tuning.json`."""
        self._make_banks(builder)
        # Fitting centred measures its matching, so that a warning comes before the search and not after it.
        Centred().policies(dataclasses.replace(self._study.materials, bank=next(iter(self._banks.values()))))
        ceilings = []
        for site in self._banks:
            removed = self._once(f"ceiling {site}", functools.partial(self._ceiling, site))
            log.info("The English state at %s removes %.0f%% of the action error.", site, 100 * removed)
            ceilings.append({"site": str(site), "error_removed": removed})
        finalists = self._closed_loop(self._cheap_search())

        def winner(name: str) -> dict[str, Any]:
            own = (each for each in finalists if each["method"] == name)
            return max(own, key=lambda each: (each["success_rate"], each["english_success_rate"]))

        site, settings = Site.parse(winner(STEPWISE)["site"]), NudgeSettings(**winner(STEPWISE)["settings"])
        importance = {"site": [[str(each), self._score(each, settings)] for each in self._banks]} | {
            name: [[getattr(each, name), self._score(site, each)] for each in search.along(settings, name)]
            for name in search.GRID
        }
        return {
            "policy_name": self._study.policy.spec.name,
            "suite": self._study.suite.name,
            "plan": self._plan,
            "choice": {"site": str(site), STEPWISE: vars(settings), CENTRED: winner(CENTRED)["settings"]},
            "action_error": self._once("action error", lambda: self._validation.error),
            "ceilings": ceilings,
            "trials": [each.row() for each in self._tried.values()],
            "finalists": finalists,
            "importance": importance,
        }
