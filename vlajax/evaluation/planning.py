"""Checks everything that an evaluation is given, before any episode runs or any file is written."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import cast

from vlajax.chat.server import Server
from vlajax.errors import VlajaxError, log, require_count
from vlajax.evaluation.episodes import MOST_EPISODES
from vlajax.evaluation.options import EvalOptions
from vlajax.evaluation.plan import Plan
from vlajax.evaluation.rollouts import sensors_for
from vlajax.evaluation.selection import select
from vlajax.interventions.bank import Bank, bank_from
from vlajax.interventions.contrast import CURE_FOR_OWN_NOISE, DRAWS_OWN_NOISE
from vlajax.interventions.sites import alignable
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import is_foreign, written_in
from vlajax.languages.instructions import Instruction, InstructionTable
from vlajax.methods.arms import Arm, load_methods, needs_bank
from vlajax.methods.base import UNKNOWN_LANGUAGE, Method, MethodContext, Pairs
from vlajax.methods.interpreting.policy import InterpretingPolicy
from vlajax.methods.labels import bundled_methods, parse_methods
from vlajax.methods.translator import require_both
from vlajax.methods.tuned import tuning_from
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.base import OWN_NOISE
from vlajax.policies.prompts import check_prompts
from vlajax.policies.registry import policy_from
from vlajax.policies.stateful import refuse_stateful
from vlajax.progress import waiting
from vlajax.suites.base import Suite


@waiting("Preparing the policy and the methods")
def make_plan(
    options: EvalOptions, *, for_tuning: bool = False, suite: Suite | None = None, table: InstructionTable | None = None
) -> Plan:
    """Resolves the options. The quick checks come first, and loading the policy comes last.

    A plan `for_tuning` has English and another language, and the calibration of all languages. A `suite` and a `table`
    take the place of those that the options name.
    """
    selection = select(options, for_tuning=for_tuning, suite=suite, table=table)
    shard, resources, suite, episodes, table, languages, rows = selection
    tuning = tuning_from(options.tuned)
    loaded = load_methods(parse_methods(options.methods), tuning, has_bank=options.bank is not None)
    methods = [method for _, method in loaded.values()]
    translator = _translator(options, methods)

    cells = len({(row.task, row.language) for row in rows}) * len(loaded)
    require_count("The number of episodes in a run", cells * episodes * options.replicates, most=MOST_EPISODES)
    calibrated = filter(is_foreign, languages) if any(method.needs_calibration for method in methods) else ()
    calibration = {language: table.calibration(language) for language in calibrated}
    pooled = table.whole_calibration() if for_tuning or any(method.pools_calibration for method in methods) else {}
    simulator = dict(suite.versions())

    bank, tuned_bank = bank_from(options.bank), tuning.load_bank() if tuning else None
    policy = policy_from(options.policy, suite=suite.name, config=options.config)
    sensors_for(policy, suite)
    if options.hotspots:
        refuse_stateful(policy, "--hotspots")
    if options.hotspots and not isinstance(policy, AlignablePolicy) and policy.spec.noise_shape == OWN_NOISE:
        raise VlajaxError(
            f"Hotspots need the hidden states or the contrast, and {policy.spec.name} gives neither. A server's hidden "
            f"states stay on the server. {DRAWS_OWN_NOISE}\n{CURE_FOR_OWN_NOISE}"
        )
    if any(needs_bank(label, method) for label, method in loaded.values()):
        alignable(policy)
    bank_name = "The bank" if isinstance(options.bank, Bank) else f"The bank {options.bank}"
    for name, checked in ((bank_name, bank), (f"The bank of {tuning and tuning.path}", tuned_bank)):
        if checked:
            checked.check_policy(policy, name)
            if checked.origin.get("suite", suite.name) != suite.name:
                log.warning("%s holds states of %s, not of %s.", name, checked.origin["suite"], suite.name)
    known = tuple(dict.fromkeys(task.known for task in suite.tasks))
    context = MethodContext(
        policy, bank or tuned_bank, pooled or calibration, known=known, readings={}, languages=languages
    )
    tuned_context = dataclasses.replace(context, bank=tuned_bank)
    arms = {
        text: Arm(label, method, tuned_context if label.tuned else context).with_own_known()
        for text, (label, method) in loaded.items()
    }
    plan = Plan(
        options=options,
        suite=suite,
        simulator=simulator,
        instructions=rows,
        arms=arms,
        context=context,
        episodes=int(episodes),
        resources=resources,
        shard=shard,
        translator=translator,
        tuning=tuning,
        tuned_bank=tuned_bank,
    )
    for warning in plan.bank_warnings():
        log.warning("%s", warning)
    for text, arm in arms.items():
        _check_arm(text, arm, suite)
    check_prompts(policy, dict(_named_prompts(plan, calibration)))
    return dataclasses.replace(plan, unsure=_interpret_prompts(plan))


def _translator(options: EvalOptions, methods: Sequence[Method]) -> Server | None:
    url, model = options.translator_url, options.translator_model
    require_both(url, model)
    needed = any(method.needs_translations for method in methods)
    if needed != bool(url) and not (url and any(method.reads_known for method in methods)):
        name = next(name for name, kind in bundled_methods().items() if kind.needs_translations)
        raise VlajaxError(
            f"The method {name} and its chat server go together. Give all or none of: --methods {name} "
            "--translator-url http://localhost:8000/v1 --translator-model NAME"
        )
    return Server(url=url, model=model, key_variable=options.api_key_env) if url and model else None


def _check_arm(text: str, arm: Arm, suite: Suite) -> None:
    if needs_bank(arm.label, arm.method):
        bank = arm.context.require_bank()
        if arm.label.leave_out and (bank.origin.get("suite") != suite.name or len(set(bank.task)) < 2):
            raise VlajaxError(f"{text} needs a bank of two or more tasks of {suite.name}. Build one with vlajax bank.")
    arm.call("check", object, arm.method.check, arm.context)


def _named_rows(plan: Plan) -> Iterator[tuple[str, Instruction]]:
    """Every instruction, with a name for error messages."""
    names = set()
    for row in plan.instructions:
        if (name := f"Task {row.task} in {row.language}") in names:
            name += f" ({row.instruction!r})"
        names.add(name)
        yield name, row


def _interpret_prompts(plan: Plan) -> list[str]:
    """Has each interpreter read its prompts, and checks what the policy will be told. Gives those for the translator.

    This loads the encoder, so one that is missing is reported before any file is written.
    """
    jobs, unsure, told = plan.jobs(), [], {}
    for text in (text for text, arm in plan.arms.items() if arm.method.reads_known):
        log.info("Interpreting the prompts of %s.", text)
        for name, row in sorted(_named_rows(plan), key=lambda named: named[1].task):
            policy = cast("InterpretingPolicy", jobs.arm_for(text, None, row.task).policy(UNKNOWN_LANGUAGE))
            if plan.translator and policy.reader.is_unsure(row.instruction):
                unsure.append(row.instruction)
            elif not policy.decide(row.instruction).refused:
                told[f"{name}, under {text}"] = policy.rewrite(row.instruction)[0]
    check_prompts(plan.policy, told)
    return unsure


def _named_prompts(plan: Plan, calibration: Pairs) -> Iterator[tuple[str, str]]:
    """Every prompt that the policy will get, but for translations and interpretations, each with its name."""
    reads_originals = plan.options.hotspots or not all(arm.method.reads_known for arm in plan.arms.values())
    for name, row in _named_rows(plan):
        if reads_originals:
            yield name, row.instruction
        for text, arm in plan.arms.items():
            if arm.method.needs_translations:
                continue
            if (prompt := arm.prompt(row.instruction, written_in(row.language))) != row.instruction:
                yield f"{name}, under {text}", prompt
    for prompts in plan.contrast_prompts().values():
        yield from ((f"The instruction {prompt!r}, which the contrast needs", prompt) for prompt in prompts)
    for language, pairs in calibration.items():
        for english, other in pairs:
            yield f"The calibration of {english!r} in {ENGLISH}", english
            yield f"The calibration of {english!r} in {language}", other
