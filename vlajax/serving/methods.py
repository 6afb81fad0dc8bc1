"""Puts a policy under a method for requests, which say neither their language nor their task."""

from typing import Any

from vlajax.errors import VlajaxError, log
from vlajax.interventions.bank import Bank
from vlajax.interventions.sites import alignable
from vlajax.interventions.wrapped import RewritingPolicy
from vlajax.languages.instructions import InstructionTable
from vlajax.methods.arms import Arm, load_methods
from vlajax.methods.base import NONE, UNKNOWN_LANGUAGE, Method, MethodContext, Pairs
from vlajax.methods.labels import Label, bundled_methods, parse_methods
from vlajax.methods.tuned import Tuning, site_method
from vlajax.policies.base import Policy
from vlajax.suites.registry import load_suite


def choose_method(name: str | None, tuning: Tuning | None, *, has_bank: bool) -> tuple[Label, Method]:
    """Loads the server's method, and refuses one that cannot be served."""
    labels = parse_methods((site_method() if has_bank else NONE) if name is None else name)
    if len(labels) > 1:
        raise VlajaxError("A server has one method. Start one server for each.")
    [(text, label)] = labels.items()
    if not label.is_plugin:
        _check(text, label, label.load(), has_bank=has_bank)
    label, method = load_methods(labels, tuning, has_bank=False)[text]
    _check(text, label, method, has_bank=has_bank)
    if label.is_plugin:
        log.warning("Requests name no language, so %s is told %r for all, English ones too.", text, UNKNOWN_LANGUAGE)
    return label, method._for_server()


def _check(text: str, label: Label, method: Method, *, has_bank: bool) -> None:
    if label.leave_out or method.needs_language or method.needs_translations:
        servable = [name for name, kind in bundled_methods().items() if not kind.needs_language]
        raise VlajaxError(
            f"{text} cannot be served, since a request says neither its language nor its task. "
            f"Choose from {', '.join(servable)} or py:MODULE:FACTORY."
        )
    if method.needs_bank and not has_bank:
        raise VlajaxError(f"{text} needs a bank. Pass --bank BANK or --tuned FOLDER.")
    if has_bank and not (method.needs_bank or label.is_plugin):
        raise VlajaxError(f"{text} uses no bank. Leave the bank out.")


def served_policy(label: Label, method: Method, policy: Policy, bank: Bank | None, suite: str | None) -> Policy:
    """Gives the policy that answers requests."""
    if bank is not None:
        bank.check_policy(alignable(policy))
    calibration: Pairs = {}
    if method.needs_calibration or method.pools_calibration:
        excluded = load_suite(bank.origin.get("suite", "tabletop") if bank else suite or "tabletop")
        calibration = InstructionTable(excluded.name, excluded.tasks).whole_calibration()
    arm = Arm(label, method, MethodContext(policy, bank, calibration))
    arm.call("check", object, method.check, arm.context)
    changes_prompts = type(method).prompt is not Method.prompt
    return _MethodPolicy(arm) if label.is_plugin or changes_prompts else arm.policy(UNKNOWN_LANGUAGE)


class _MethodPolicy(RewritingPolicy):
    """Applies a method's `prompt` too, and has a fingerprint that covers the method's code and settings."""

    def __init__(self, arm: Arm) -> None:
        name, bank = arm.label.name, arm.context.bank
        detail = f"{arm.stored_settings} {bank and bank.fingerprint}"
        super().__init__(arm.policy(UNKNOWN_LANGUAGE), name=f"{name} on", about=f"under {name}", detail=detail)
        self._arm = arm

    def rewrite(self, prompt: str) -> tuple[str, dict[str, Any]]:
        # `Arm.prompt` would remember every prompt that a client ever sends.
        return self._arm.call("prompt", str, self._arm.method.prompt, prompt, UNKNOWN_LANGUAGE, self._arm.context), {}

    def check_prompt(self, prompt: str) -> None:
        self.base.check_prompt(self.rewrite(prompt)[0])
