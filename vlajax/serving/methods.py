"""Puts a policy under a method for requests, which say neither their language nor their task."""

import dataclasses
from collections.abc import Sequence
from typing import Any, NamedTuple

from vlajax.errors import VlajaxError, log
from vlajax.interventions.bank import Bank
from vlajax.interventions.sites import alignable
from vlajax.interventions.wrapped import RewritingPolicy
from vlajax.languages import bundled
from vlajax.languages.instructions import calibration_without
from vlajax.methods.arms import Arm, load_methods
from vlajax.methods.base import NONE, UNKNOWN_LANGUAGE, Method, MethodContext, Pairs
from vlajax.methods.interpreting.known import known_from
from vlajax.methods.labels import Label, bundled_methods, parse_methods
from vlajax.methods.options import REFUSE
from vlajax.methods.retrieval.policy import RetrievingPolicy
from vlajax.methods.substitution import checked_choice
from vlajax.methods.translator import Translator, translator_from
from vlajax.methods.tuned import Tuning, site_method
from vlajax.policies.base import Policy
from vlajax.policies.stateful import is_stateful
from vlajax.serving.options import ServeOptions
from vlajax.suites.base import Suite
from vlajax.suites.registry import load_suite


class Choice(NamedTuple):
    """A server's method, with what the options give it.

    Attributes:
        label: The method's label.
        method: The method, in its variant for servers.
        known: The known instructions, if the user lists them.
        translator: The translator, if there is one.
        refuses: Whether the user asks that prompts which are not understood get no actions.
    """

    label: Label
    method: Method
    known: Sequence[str] | None
    translator: Translator | None
    refuses: bool


def choose_method(options: ServeOptions, tuning: Tuning | None) -> Choice:
    """Loads the server's method. It refuses one that cannot be served, and options that the method would ignore."""
    has_bank = options.bank is not None or tuning is not None
    labels = parse_methods((site_method() if has_bank else NONE) if options.method is None else options.method)
    if len(labels) > 1:
        raise VlajaxError("A server has one method. Start one server for each.")
    [(text, label)] = labels.items()
    asked = None if options.not_understood is None else checked_choice(options.not_understood)
    if label.kind.reads_known:
        label = label.with_defaults({"not_understood": asked or REFUSE})
        if asked not in (None, label.settings["not_understood"]):
            raise VlajaxError(f"{text} and --not-understood {asked} disagree. Give one of them.")
    elif asked == REFUSE and not label.kind.can_refuse:
        raise VlajaxError(
            f"{text} cannot tell which prompts it understands, so it refuses none. Use --method interpret."
        )
    if not label.is_plugin:
        _check(text, label, label.load(), has_bank=has_bank)
    label, method = load_methods({text: label}, tuning, has_bank=False)[text]
    _check(text, label, method, has_bank=has_bank)
    if label.is_plugin:
        log.warning("Requests name no language, so %s is told %r for all, English ones too.", text, UNKNOWN_LANGUAGE)
    known, translator = _listed_known(text, method, options), _translator(text, method, options)
    return Choice(label, method._for_server(), known, translator, asked == REFUSE)


def _takes_known(method: Method) -> bool:
    return method.reads_known or method.needs_translations


def _check(text: str, label: Label, method: Method, *, has_bank: bool) -> None:
    if label.leave_out or method.needs_language or (method.needs_translations and label.is_plugin):
        servable = [name for name, kind in bundled_methods().items() if not kind.needs_language]
        raise VlajaxError(
            f"{text} cannot be served, since a request says neither its language nor its task. "
            f"Choose from {', '.join(servable)} or py:MODULE:FACTORY."
        )
    if method.needs_bank and not has_bank:
        raise VlajaxError(f"{text} needs a bank. Pass --bank BANK or --tuned FOLDER.")
    if has_bank and not (method.needs_bank or label.is_plugin or _takes_known(method)):
        raise VlajaxError(f"{text} uses no bank. Leave the bank out.")


def _listed_known(text: str, method: Method, options: ServeOptions) -> Sequence[str] | None:
    if not _takes_known(method):
        if options.known is not None:
            raise VlajaxError(f"{text} takes no known instructions. Use --method interpret, or leave --known out.")
        return None
    own = method._own_known()
    given = sum(source is not None for source in (own, options.known, options.bank))
    if given > 1:
        raise VlajaxError(f"{text} is given two lists of known instructions. Give one of --known, --bank and known=.")
    if method.reads_known and not given and options.suite is None:
        raise VlajaxError(
            f"{text} needs the English instructions that the policy knows. Give --known FILE, --suite SUITE or "
            "--bank BANK."
        )
    return own if options.known is None else known_from(options.known)


def _translator(text: str, method: Method, options: ServeOptions) -> Translator | None:
    if options.translator_url and options.translator_key_env == options.api_key_env:
        raise VlajaxError(
            "--api-key-env holds the key of this server's clients, which the translator must not get. "
            "Name another variable with --translator-key-env."
        )
    translator = translator_from(options)
    if translator is None and method.needs_translations:
        raise VlajaxError(f"{text} needs a chat server. Give --translator-url URL and --translator-model NAME.")
    if translator is not None and not _takes_known(method):
        raise VlajaxError(f"{text} uses no translator. Use --method interpret or translate, or leave it out.")
    return translator


def _known(choice: Choice, bank: Bank | None, suite: Suite | None) -> Sequence[str]:
    if choice.known is not None:
        return choice.known
    if bank is not None:
        return known_from(bank) if choice.method.reads_known else bank.instructions
    return tuple(dict.fromkeys(task.known for task in suite.tasks)) if suite else ()


def _kept_out_of_calibration(bank: Bank | None, suite: Suite | None) -> list[str]:
    """The instructions that may be served. A bank's suite is only a name, unless it is a bundled one."""
    if bank is not None:
        name = bank.origin.get("suite", "tabletop")
        suite = load_suite(name) if name in bundled.ALL_SUITES else suite
    elif suite is None:
        suite = load_suite("tabletop")
    of_suite = [text for task in suite.tasks for text in (task.english, task.known)] if suite else []
    return [*of_suite, *(bank.instructions if bank is not None else ())]


def served_policy(choice: Choice, policy: Policy, bank: Bank | None, suite: Suite | None) -> Policy:
    """Gives the policy that answers requests."""
    label, method = choice.label, choice.method
    if bank is not None and not _takes_known(method):  # The others read only the bank's instructions.
        bank.check_policy(alignable(policy))
    calibration: Pairs = {}
    if method.needs_calibration or method.pools_calibration:
        calibration = calibration_without(_kept_out_of_calibration(bank, suite))
    context = MethodContext(policy, bank, calibration, known=_known(choice, bank, suite), served=True)
    if choice.translator is not None:
        context = dataclasses.replace(context, translations=choice.translator)
        try:
            choice.translator.check()
        except VlajaxError as error:
            log.warning("Until the translator answers, the prompts that need it get an error. %s", error)
    arm = Arm(label, method, context)
    arm.call("check", object, method.check, arm.context)
    if label.is_plugin or type(method).prompt is not Method.prompt:
        return _MethodPolicy(arm)
    served = arm.policy(UNKNOWN_LANGUAGE)
    return served.refusing() if choice.refuses and isinstance(served, RetrievingPolicy) else served


class _MethodPolicy(RewritingPolicy):
    """Applies a method's `prompt` too, and has a fingerprint that covers the method's code and settings."""

    def __init__(self, arm: Arm) -> None:
        name, bank = arm.label.name, arm.context.bank
        detail = f"{arm.stored_settings} {bank and bank.fingerprint}"
        super().__init__(arm.policy(UNKNOWN_LANGUAGE), name=f"{name} on", about=f"under {name}", detail=detail)
        self._arm = arm
        if is_stateful(arm.context.policy):  # The method's own policy may not say so.
            self.spec = dataclasses.replace(self.spec, stateful=True)

    def rewrite(self, prompt: str) -> tuple[str, dict[str, Any]]:
        # `Arm.prompt` would remember every prompt that a client ever sends.
        return self._arm.call("prompt", str, self._arm.method.prompt, prompt, UNKNOWN_LANGUAGE, self._arm.context), {}

    def check_prompt(self, prompt: str) -> None:
        self.base.check_prompt(self.rewrite(prompt)[0])
