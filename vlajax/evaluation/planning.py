"""Checks everything that an evaluation is given, before any episode runs or any file is written."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from vlajax.chat.server import Server
from vlajax.errors import VlajaxError, log, require_count
from vlajax.evaluation.episodes import MOST_EPISODES
from vlajax.evaluation.jobs import Arm
from vlajax.evaluation.plan import Study
from vlajax.evaluation.rollouts import sensors_for
from vlajax.interventions.bank import Bank, load_bank
from vlajax.interventions.sites import alignable, resolve_site
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import parse_languages
from vlajax.languages.controls import is_foreign, written_in
from vlajax.languages.instructions import InstructionTable
from vlajax.methods.base import Centred, EnglishFirst, Materials, Method
from vlajax.methods.labels import Label, parse_methods
from vlajax.methods.plugin import OwnMethod
from vlajax.methods.retrieval.retriever import Pairs, require_instructions
from vlajax.methods.tuned import Tuning, load_tuning
from vlajax.policies.base import Policy
from vlajax.policies.prompts import check_prompts
from vlajax.policies.registry import policy_from
from vlajax.suites.base import Suite
from vlajax.suites.registry import choose_tasks

_SEEDED_EPISODES = 10


def prepare_study(
    policy: Policy | str,
    *,
    suite: Suite,
    config: Any = None,
    languages: str | Iterable[str] | None = None,
    methods: str | Sequence[str],
    bank: Bank | str | os.PathLike[str] | None,
    instructions: str | os.PathLike[str] | None = None,
    tasks: str | Iterable[int] | None,
    episodes: int | None,
    replicates: int = 1,
    seed: int,
    sensitivity_episodes: int,
    translator: Server | None = None,
    tuned: Tuning | str | os.PathLike[str] | None = None,
    paraphrases: str | os.PathLike[str] | None = None,
    hotspots: bool = False,
    instructions_language: str | None = None,
) -> Study:
    """Takes the arguments of `evaluate`. The quick checks come first, and loading the policy last."""
    episodes = (suite.published_states or _SEEDED_EPISODES) if episodes is None else episodes
    require_count(f"The number of episodes for each task of {suite.name}", episodes, most=suite.published_states)
    require_count("The number of replicates", replicates)
    require_count("The seed", seed, least=0)
    require_count("The number of sensitivity episodes", sensitivity_episodes, least=0)
    tuning = tuned if tuned is None or isinstance(tuned, Tuning) else load_tuning(tuned)
    parsed, tuned_labels = tuned_methods(parse_methods(methods), tuning, has_bank=bank is not None)
    parsed = {label: own.loaded() if isinstance(own, OwnMethod) else own for label, own in parsed.items()}
    if any(method.needs_translations for method in parsed.values()) != bool(translator):
        raise VlajaxError(
            "The method translate and its chat server go together. Give all or none of: --methods translate "
            "--translator-url http://localhost:8000/v1 --translator-model NAME"
        )
    files = (None if file is None else Path(file) for file in (instructions, paraphrases))
    table = InstructionTable(suite.name, suite.tasks, *files, language=instructions_language)
    codes = table.default_languages() if languages is None else parse_languages(languages, with_controls=True)
    if paraphrases is not None and "paraphrase" not in codes:
        raise VlajaxError("--paraphrases is for the control paraphrase. Add it to the languages: en,paraphrase.")
    if hotspots and not (sensitivity_episodes and ENGLISH in codes and any(map(is_foreign, codes))):
        raise VlajaxError("Hotspots need English, another language, and at least one sensitivity episode.")
    rows = table.select(choose_tasks(suite, tasks), codes)
    cells = len({(row.task, row.language) for row in rows}) * len(parsed)
    require_count("The number of episodes in a run", cells * episodes * replicates, most=MOST_EPISODES)
    calibrated = any(method.needs_calibration for method in parsed.values())
    calibration = {code: table.calibration(code) for code in codes if calibrated and is_foreign(code)}
    pooled = table.whole_calibration() if any(isinstance(method, Centred) for method in parsed.values()) else {}
    simulator = dict(suite.versions())

    bank_name = "The bank" if isinstance(bank, Bank) else f"The bank {bank}"
    loaded = bank if bank is None or isinstance(bank, Bank) else load_bank(bank)
    tuned_bank = tuning.load_bank() if tuning else None
    policy = policy_from(policy, suite=suite.name, config=config)
    sensors_for(policy, suite)
    if hotspots or any(method.needs_bank for method in parsed.values()):
        alignable(policy)
    for name, own in ((bank_name, loaded), (f"The bank of {tuning and tuning.path}", tuned_bank)):
        if own:
            own.check_policy(policy, name)
            if own.origin.get("suite", suite.name) != suite.name:
                log.warning("%s holds states of %s, not of %s.", name, own.origin["suite"], suite.name)
    materials = Materials(policy, loaded or tuned_bank, pooled or calibration)
    study = Study(
        policy=policy,
        suite=suite,
        simulator=simulator,
        instructions=rows,
        methods=parsed,
        materials=materials,
        episodes=int(episodes),
        replicates=int(replicates),
        seed=int(seed),
        sensitivity_episodes=int(sensitivity_episodes),
        translator=translator,
        tuning=tuning,
        tuned=tuned_labels,
        tuned_bank=tuned_bank,
        hotspots=bool(hotspots),
    )
    for warning in study.bank_warnings():
        log.warning("%s", warning)
    for label, arm in study.arms().items():
        _check_arm(label, arm, suite)
    check_prompts(policy, _prompts_by_name(study, calibration))
    return study


def tuned_methods(
    methods: dict[str, Method], tuning: Tuning | None, *, has_bank: bool
) -> tuple[dict[str, Method], tuple[str, ...]]:
    """The methods with the tuning's settings where they take them, and the labels of those that do."""
    labels = {text: Label.parse(text) for text in methods}
    asking = [text for text, label in labels.items() if label.tuned]
    if tuning is None:
        if asking:
            raise VlajaxError(f"{asking[0]} needs the folder that vlajax tune wrote. Pass it as --tuned FOLDER.")
        return methods, ()
    if not (tuned := asking if has_bank else [text for text, method in methods.items() if method.needs_bank]):
        raise VlajaxError(
            "No method uses --tuned. Name one that needs a bank, such as stepwise; "
            "beside --bank, mark it as stepwise[tuned]."
        )
    return methods | {text: tuning._method(labels[text]) for text in tuned}, tuple(tuned)


def _check_arm(label: str, arm: Arm, suite: Suite) -> None:
    if not arm.method.needs_bank:
        return
    policy, bank = alignable(arm.materials.policy), arm.materials.require_bank()
    if arm.leave_out and (bank.origin.get("suite") != suite.name or len(set(bank.task)) < 2):
        raise VlajaxError(f"{label} needs a bank of two or more tasks of {suite.name}. Build one with vlajax bank.")
    if isinstance(arm.method, Centred):
        resolve_site(f"language@{arm.method.layer}", policy.layout)
        require_instructions(bank)


def _prompts_by_name(study: Study, calibration: Pairs) -> dict[str, str]:
    prompts = {}
    for row in study.instructions:
        name = f"Task {row.task} in {row.language}"
        name += f" ({row.instruction!r})" * (name in prompts)
        prompts[name] = row.instruction
        for label, method in study.methods.items():
            if isinstance(method, EnglishFirst | OwnMethod):
                told = method.prompt(row.instruction, written_in(row.language), study.materials)
                prompts |= {f"{name}, under {label}": told} if told != row.instruction else {}
    for language, pairs in calibration.items():
        for english, other in pairs:
            prompts[f"The calibration of {english!r} in {ENGLISH}"] = english
            prompts[f"The calibration of {english!r} in {language}"] = other
    return prompts
