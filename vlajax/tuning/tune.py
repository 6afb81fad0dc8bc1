"""`vlajax tune`: checks its options, builds the banks, and saves the choice with its report."""

from pathlib import Path
from typing import cast

from vlajax.devices import environment
from vlajax.errors import VlajaxError, log, require_count
from vlajax.evaluation.bank_progress import discard, folder_for
from vlajax.evaluation.banks import BankCollector
from vlajax.evaluation.episodes import MOST_EPISODES
from vlajax.evaluation.options import BankOptions, EvalOptions
from vlajax.evaluation.planning import make_plan
from vlajax.evaluation.report.tuning import write_tuning_report
from vlajax.interventions.bank import load_bank
from vlajax.interventions.contrast import uses_contrast
from vlajax.interventions.sites import Site, alignable, resolve_site
from vlajax.io import manifest
from vlajax.methods import tuned
from vlajax.methods.base import NONE
from vlajax.methods.labels import Label, bundled_methods, parse_methods
from vlajax.options import convert, takes
from vlajax.store.runs import RunStore
from vlajax.suites.registry import load_suite
from vlajax.tuning import search
from vlajax.tuning.options import TuneOptions
from vlajax.tuning.tuner import Tuner, grid_of


@takes(TuneOptions)
def tune(options: TuneOptions) -> tuned.Tuning:
    """Chooses the site and the settings on validation states, which evaluation never uses. The same call resumes.

    >>> small = {"tasks": [0], "languages": "zh", "episodes": 1, "bank_episodes": 1, "observations": 4, "trials": 0}
    >>> vlajax.tune("mini", sites="action@2", **small, out="tuning").site
    'action@2'
    """
    most_episodes = MOST_EPISODES // len(load_suite(options.suite).tasks)
    require_count("--bank-episodes", options.bank_episodes, most=most_episodes)
    further = _further_methods(options)
    plan = make_plan(convert(options, EvalOptions, methods=NONE, sensitivity_episodes=0), for_tuning=True)

    layout = alignable(plan.policy).layout
    named = options.sites.split(",") if isinstance(options.sites, str) else options.sites
    sites = (
        search.candidate_sites(layout) if named is None else [*dict.fromkeys(resolve_site(n, layout) for n in named)]
    )
    if not sites:
        raise VlajaxError("No site is named. Leave sites out, or give some such as action@2,language@0.")
    bank_options = convert(options, BankOptions, episodes=options.bank_episodes)
    collector = BankCollector(plan.policy, plan.suite, plan.tasks, list(map(str, sites)), bank_options)
    sizes = tuned.TuningPlan(
        tasks=plan.tasks,
        languages=plan.languages,
        episodes=plan.episodes,
        seed=int(options.seed),
        sites=list(map(str, sites)),
        bank_episodes=int(options.bank_episodes),
        observations=int(options.observations),
        trials=int(options.trials),
        finalists=int(options.finalists),
        max_gib=float(options.max_gib),
        keep_failures=bool(options.keep_failures),
    )
    if uses_contrast(options.sensitivity):  # The key is left out otherwise, so that earlier tunings resume.
        sizes = cast("tuned.TuningPlan", {**sizes, "sensitivity": options.sensitivity})
    settings = {**plan.settings(), **sizes}
    if further:  # The key is left out otherwise, so that tunings of earlier releases resume.
        settings["further_methods"] = {label.name: label.stored_settings(label.load()) for label in further}

    with RunStore(Path(options.out)) as store:
        store.begin("tuning", settings, plan.about(), environment.describe())
        if not (store.path / "tuning.json").is_file():
            folders = {site: tuned.bank_folder(store.path, site) for site in sites}
            _save_banks(collector, folders, folder_for(store.path / "banks"))
            banks = {site: load_bank(folder) for site, folder in folders.items()}
            usual = [Label(name) for name, kind in bundled_methods().items() if kind.always_tuned]
            others = [label for label in (*usual, *further) if label.name != tuned.site_method()]
            manifest.write(store.path, "tuning", tuned.VERSION, {**Tuner(plan, sizes, banks, store).run(others)})
        chosen = tuned.load_tuning(store.path)
        write_tuning_report(chosen.results, store.path)
        return chosen


def _save_banks(collector: BankCollector, folders: dict[Site, Path], unfinished: Path) -> None:
    """Builds the banks that are missing. A try that is stopped keeps its episodes in `unfinished`."""
    if all(map(Path.exists, folders.values())):
        discard(unfinished)
        return
    with collector.collecting(unfinished) as banks:
        for bank in banks:
            if not folders[bank.site].exists():
                bank.save(folders[bank.site])


def _further_methods(options: TuneOptions) -> list[Label]:
    """Loads and checks the methods that the user adds to those of every tuning."""
    labels: dict[str, Label] = {}
    for text, label in parse_methods(options.methods).items() if options.methods else ():
        if label == Label(label.name) and label.kind.always_tuned:
            continue
        if label.name in labels or label.kind.always_tuned or label.tuned or label.leave_out:
            raise VlajaxError(f"{text}: name each method once, with no settings for those that every tuning has.")
        if not (label.is_plugin or label.kind.grid) or label.load().needs_translations:
            raise VlajaxError(f"{text} has no settings that tune can try. Leave it out of --methods.")
        if not grid_of(label, []):
            log.warning(
                '%s leaves no setting open, so it is only measured. Give it a grid, as {"alpha": [1, 2]}.', text
            )
        labels[label.name] = label
    return list(labels.values())
