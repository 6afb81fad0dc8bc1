"""What `vlajax tune` does."""

import dataclasses
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from vlajax.devices import environment
from vlajax.errors import VlajaxError, require_count
from vlajax.evaluation.episodes import MOST_EPISODES
from vlajax.evaluation.planning import prepare_study
from vlajax.evaluation.report import page
from vlajax.evaluation.report import tuning as shown
from vlajax.interventions.builder import MAX_GIB, BankBuilder
from vlajax.interventions.sites import alignable, resolve_site
from vlajax.io import manifest, writing
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.instructions import InstructionTable
from vlajax.methods import tuned as tuning
from vlajax.methods.base import NONE
from vlajax.policies.base import Policy
from vlajax.report import export
from vlajax.store.runs import RunStore
from vlajax.suites.base import Resources
from vlajax.suites.registry import load_suite
from vlajax.tuning import search
from vlajax.tuning.tuner import Tuner

_MOST_TRIALS, _MOST_OBSERVATIONS = 1000, 20_000


def tune(
    policy: Policy | str,
    *,
    out: str | os.PathLike[str],
    suite: str = "tabletop",
    config: Any = None,
    languages: str | Iterable[str] | None = None,
    instructions: str | os.PathLike[str] | None = None,
    tasks: str | Iterable[int] | None = None,
    sites: str | Iterable[str] | None = None,
    episodes: int = 3,
    bank_episodes: int = 10,
    observations: int = 400,
    trials: int = 24,
    finalists: int = 3,
    seed: int = 0,
    max_gib: float = MAX_GIB,
    keep_failures: bool = False,
    batch_size: int = 32,
    workers: int | None = None,
    timeout: float = 60.0,
    instructions_language: str | None = None,
) -> tuning.Tuning:
    """Chooses the site and the settings on validation states, which evaluation never uses. The same call resumes.

    Args:
        policy: An alignable policy, or its name.
        out: The folder for the choice, its banks and its report. `evaluate` takes it as `tuned`.
        suite: The suite to roll out.
        config: For `pi05:PATH`, its openpi config, as `load_policy` takes it.
        languages: By default, the bundled ones, or those of `instructions`. English is always run.
        instructions: A file of your own instructions.
        tasks: The tasks' indices; by default, all.
        sites: Those to try; by default, nine or fewer across the depth.
        episodes: How many validation states for each task.
        bank_episodes: How many English episodes of each task to try for the banks.
        observations: How many stored steps judge a setting by its action error.
        trials: How many settings to try at each site, besides the defaults.
        finalists: How many sites have their best setting run in closed loop.
        seed: Draws the resets, the noise and the trials.
        max_gib: The largest size of all the banks together.
        keep_failures: Whether failed episodes go into the banks too.
        batch_size: The most observations that the policy gets at once.
        workers: How many simulator processes to use; by default, one for each core.
        timeout: The seconds after which a simulator counts as hung.
        instructions_language: The language of `instructions`, for a file that names none.
    """
    described, resources = load_suite(suite), Resources(batch_size, workers, timeout)
    require_count("The number of bank episodes", bank_episodes, most=MOST_EPISODES // len(described.tasks))
    require_count("The number of observations", observations, most=_MOST_OBSERVATIONS)
    require_count("The number of trials", trials, least=0, most=_MOST_TRIALS)
    require_count("The number of finalists", finalists)
    path = None if instructions is None else Path(instructions)
    table = InstructionTable(described.name, described.tasks, path, language=instructions_language)
    calibration = table.whole_calibration()
    codes = {ENGLISH, *parse_languages(table.default_languages() if languages is None else languages)}
    if codes == {ENGLISH}:
        raise VlajaxError("Tuning needs a language besides English. Name one with --languages, such as zh,th.")
    study = prepare_study(
        policy,
        suite=described,
        config=config,
        languages=codes,
        methods=NONE,
        bank=None,
        instructions=instructions,
        tasks=tasks,
        episodes=episodes,
        seed=seed,
        sensitivity_episodes=0,
        instructions_language=instructions_language,
    )
    study = dataclasses.replace(study, materials=dataclasses.replace(study.materials, calibration=calibration))
    layout = alignable(study.policy).layout
    named = search.candidate_sites(layout) if sites is None else sites.split(",") if isinstance(sites, str) else sites
    if not (places := list(dict.fromkeys(resolve_site(each, layout) for each in named))):
        raise VlajaxError("No site is named. Leave sites out, or give some such as action@2,language@0.")
    builder = BankBuilder(study.policy, [str(site) for site in places], max_gib=max_gib, exact=False)
    plan = {key: study.settings()[key] for key in ("tasks", "languages", "episodes", "seed")} | {
        "sites": [str(site) for site in places],
        "bank_episodes": int(bank_episodes),
        "observations": int(observations),
        "trials": int(trials),
        "finalists": int(finalists),
        "max_gib": float(max_gib),
        "keep_failures": bool(keep_failures),
    }
    with RunStore(Path(out)) as store:
        stored = store.begin("tuning", study.settings() | plan, study.about(), environment.describe())
        if not (store.path / "tuning.json").is_file():
            results = Tuner(study, plan, store, stored, resources).run(builder)
            manifest.write(store.path, "tuning", tuning.VERSION, results)
        chosen = tuning.load_tuning(store.path)
        writing.write_bytes(chosen.report, page.render_tuning(chosen.results).encode())
        export.write(store.path, shown.tables(chosen.results), shown.figures(chosen.results))
        return chosen
