"""The whole study of "When Does Language Matter?", with `centred` added, for one policy."""

import gc
import math
from pathlib import Path
from typing import Any

import vlajax
from vlajax.evaluation.banks import discard_leftovers
from vlajax.evaluation.options import BankSizeOptions
from vlajax.interventions.sites import alignable, resolve_site
from vlajax.options import DemonstrationOptions, ResourceOptions, fields_of, takes
from vlajax.policies.mini import policy as mini
from vlajax.policies.registry import policy_from
from vlajax.store.finished import Run
from vlajax.studies.checks import checked_suites, listed
from vlajax.studies.options import StudyOptions
from vlajax.tuning.options import SearchOptions

_METHODS = "none,stepwise{0},all-steps{0},random-steps{0},stepwise[tuned],average-shift,en-cot,centred"
_LEFT_OUT = "stepwise[tuned,leave-out],centred[leave-out]"
_CONTROLS = "en,paraphrase,wrong-task,empty"


@takes(StudyOptions)
def study(options: StudyOptions) -> Run:
    """Repeats the study of "When Does Language Matter?" for a policy. The same call resumes.

    For each suite it builds a bank, tunes on validation states, and evaluates the languages under every method, the
    three controls, and the retrieving methods with the task left out of the bank. Only the bank of the untuned methods
    is made from `demonstrations`, and only the evaluations run on `ray`.

    Returns:
        The report of all the runs together, in `OUT/report`, with its tables and figures exported.

    >>> run = vlajax.study("oft:checkpoints/{suite}", out="studies/oft")  # doctest: +SKIP
    """
    folders = []
    for suite in checked_suites(options):
        folders += _study_suite(options, suite)
        gc.collect()  # A policy and its compiled programs refer to each other, and two may not fit on the device.
    return vlajax.write_report(*folders, out=Path(options.out, "report"), export=True)


def _study_suite(options: StudyOptions, suite: str) -> list[Path]:
    """Builds the bank, tunes and evaluates on one suite, and gives the folders of its runs."""

    def chosen(*names: str) -> dict[str, Any]:
        return {name: getattr(options, name) for name in names}

    folder = Path(options.out, suite.replace("/", "_"))
    source = options.policy.replace("{suite}", suite) if isinstance(options.policy, str) else options.policy
    if options.weights:
        source = mini.load(suite, Path(options.weights))
    policy = policy_from(source, suite=suite, config=options.config)
    for site in listed(options.sites or ()):  # Tuning would refuse a wrong one only after the bank is built.
        resolve_site(site, alignable(policy).layout)
    shared = {"suite": suite, **chosen("tasks", "seed"), **fields_of(options, ResourceOptions)}
    if not (folder / "bank").exists():
        contents = fields_of(options, DemonstrationOptions) | fields_of(options, BankSizeOptions)
        vlajax.collect_bank(policy, **shared, **contents, episodes=options.bank_episodes, out=folder / "bank")
    discard_leftovers(folder / "bank")
    shared |= chosen("instructions", "instructions_language")
    few: dict[str, Any] = {"languages": options.few_languages or options.languages}
    search = fields_of(options, SearchOptions) | fields_of(options, BankSizeOptions)
    tuned = vlajax.tune(policy, **shared, **few, **search, episodes=options.tune_episodes, out=folder / "tuning")

    # The paper's nudge has alpha 1 for OpenVLA-OFT, and the default alpha for π0.5.
    methods = _METHODS.format("[alpha=1]" if policy.spec.name.startswith("OpenVLA-OFT") else "")
    banks, plain = {"bank": folder / "bank", "tuned": tuned}, {"sensitivity_episodes": 0, "animations": False}
    runs: dict[str, dict[str, Any]] = {
        "methods": {**banks, **chosen("languages"), "methods": methods, "sensitivity_episodes": 3, "hotspots": True},
        "controls": {**plain, "languages": _CONTROLS},
        "left-out": {**plain, **banks, **few, "methods": _LEFT_OUT, "episodes": math.ceil(options.episodes / 5)},
    }
    shared |= {"policy": source, "config": options.config} if options.ray else {"policy": policy}
    shared |= chosen("episodes", "ray", "ray_replicas")
    del policy
    for name, settings in runs.items():
        gc.collect()  # On Ray, each evaluation loads its own copy of the policy here.
        vlajax.evaluate(**shared | settings, out=folder / name)
    return [folder / name for name in runs]
