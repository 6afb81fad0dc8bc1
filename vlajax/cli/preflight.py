"""Refuses a command's bad options before JAX is imported.

Every check here is one of the library's own, which it makes again. What needs the policy, a method or a user's code is
left to the library alone.
"""

import contextlib
import functools
import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, log
from vlajax.evaluation import selection
from vlajax.evaluation.cluster.connection import check_cluster
from vlajax.evaluation.options import BankOptions, EvalOptions
from vlajax.interventions.bank_manifest import read_bank_manifest
from vlajax.languages.codes import parse_languages
from vlajax.methods.tuning_manifest import read_tuning_manifest
from vlajax.options import LanguageOptions, convert
from vlajax.policies.registry import parse_policy
from vlajax.progress import waiting
from vlajax.runs.replay_options import ReplayOptions
from vlajax.scanning.options import ScanOptions
from vlajax.serving.options import ServeOptions
from vlajax.studies.checks import checked_suites
from vlajax.studies.options import DemoOptions, StudyOptions
from vlajax.suites.base import Suite
from vlajax.suites.demonstrations.finding import find_files
from vlajax.suites.outline import outline_of
from vlajax.suites.registry import choose_tasks
from vlajax.training.options import ProbeOptions
from vlajax.tuning.options import TuneOptions
from vlajax.verification.options import VerifyOptions


class _UsersCodeError(Exception):
    """The checks have reached a suite of the user's, whose code must run only once, and after JAX is set up."""


def _suite(name: Any) -> Suite:
    if name.strip().lower().startswith("py:"):
        raise _UsersCodeError
    return outline_of(name)


@contextlib.contextmanager
def _checking() -> Iterator[None]:
    """Holds back the checks' warnings, since the library gives them again, unless a refusal ends the command."""
    held: list[logging.LogRecord] = []

    def let_through(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            held.append(record)
        return record.levelno < logging.WARNING

    log.addFilter(let_through)
    try:
        with waiting("Checking the options"), contextlib.suppress(_UsersCodeError):
            yield
    except VlajaxError:
        log.removeFilter(let_through)
        for record in held:
            log.handle(record)
        raise
    finally:
        log.removeFilter(let_through)


def _stored(options: EvalOptions | ScanOptions | ServeOptions) -> None:
    if isinstance(options.tuned, Path):
        read_tuning_manifest(options.tuned)
    if isinstance(options.bank, Path):
        read_bank_manifest(options.bank)


def _languages(options: LanguageOptions) -> None:
    if options.languages is not None:
        parse_languages(options.languages, with_controls=True)


def _policy(options: Any) -> None:
    parse_policy(options.policy, {"config": options.config})


def check(options: object) -> None:
    """Checks the options of any command that runs a policy."""
    with _checking():
        _check(options)


@functools.singledispatch
def _check(options: object) -> None:
    raise NotImplementedError(type(options))


@_check.register
def _demo(options: DemoOptions) -> None:
    selection.bank_suite(convert(options, BankOptions, policy="mini"), _suite(options.suite))


@_check.register
def _bank(options: BankOptions) -> None:
    """The tasks of demonstrations are known only once those are read."""
    suite = selection.bank_suite(options, _suite(options.suite))
    if options.demonstrations is None:
        selection.bank_tasks(suite, options)
    else:
        find_files(Path(options.demonstrations), suite.name, options.orientation)
    _policy(options)


@_check.register
def _tune(options: TuneOptions) -> None:
    selection.select(convert(options, EvalOptions), for_tuning=True, suite=_suite(options.suite))
    _policy(options)


@_check.register
def _evaluate(options: EvalOptions) -> None:
    check_cluster(options, options.policy)
    selection.select(options, suite=_suite(options.suite))
    _stored(options)
    _policy(options)


@_check.register
def _scan(options: ScanOptions) -> None:
    """The tasks and their instructions are known only once the data set is read."""
    options.check_counts()
    find_files(Path(options.data), None, options.orientation)
    _languages(options)
    _stored(options)
    _policy(options)


@_check.register
def _serve(options: ServeOptions) -> None:
    options.check()
    _stored(options)
    if options.suite is not None:
        _suite(options.suite)
    _policy(options)


@_check.register
def _study(options: StudyOptions) -> None:
    checked_suites(options, _suite)
    _policy(options)


@_check.register
def _probe(options: ProbeOptions) -> None:
    options.check()
    choose_tasks(_suite(options.suite), options.tasks)
    _languages(options)


@_check.register
def _replay(options: ReplayOptions) -> None:
    _policy(options)


@_check.register
def _verify(options: VerifyOptions) -> None:
    """A policy that cannot be loaded is the first of its own checks."""
    options.sizes()
    _suite(options.suite or "tabletop")
