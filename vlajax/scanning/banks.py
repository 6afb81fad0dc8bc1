"""The bank that a scan's methods read, and the one that it writes."""

import collections
import dataclasses
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from vlajax.errors import VlajaxError, log
from vlajax.evaluation.banks import bank_from_recordings
from vlajax.evaluation.options import BankOptions
from vlajax.evaluation.recorded import frame_checksum
from vlajax.interventions.bank import Bank, bank_from, load_bank
from vlajax.interventions.builder import BankBuilder
from vlajax.interventions.contrast import uses_contrast
from vlajax.io.writing import require_free
from vlajax.languages import bundled
from vlajax.languages.placing import spelling
from vlajax.methods.labels import parse_methods
from vlajax.options import BankOrFolder
from vlajax.policies.base import Policy
from vlajax.scanning.options import ScanOptions
from vlajax.scanning.records import Key
from vlajax.suites.base import CHANGED_TASK_FILES, Suite
from vlajax.suites.demonstrations.recordings import Recordings


def renumbered(given: BankOrFolder | None, suite: Suite, methods: Sequence[str]) -> BankOrFolder | None:
    """For `leave-out`, gives a bank whose tasks have the numbers that the data set gives their instructions."""
    if not any(label.leave_out for label in parse_methods(methods).values()) or (bank := bank_from(given)) is None:
        return given
    names = {int(index): english for index, english in bank.origin.get("task_names", {}).items()}
    if not names and bank.origin.get("suite") in bundled.SUITES:
        names = {task.index: task.english for task in bundled.tasks(bank.origin["suite"])}
    if not names:
        raise VlajaxError(
            "leave-out needs a bank that says which instruction each of its steps had, and this one does not. "
            "Build one of recordings, with vlajax scan --bank-out."
        )
    own = {spelling(task.english): task for task in suite.tasks}
    same = {index: own[spelling(english)] for index, english in names.items() if spelling(english) in own}
    # A task that the data set lacks gets a negative number, which no task has.
    tasks = np.array([same[index].index if index in same else -1 - index for index in bank.task.tolist()], np.int32)
    instructions = [own[spelling(text)].english if spelling(text) in own else text for text in bank.instructions]
    origin = {key: value for key, value in bank.origin.items() if key not in (CHANGED_TASK_FILES, "task_names")}
    return dataclasses.replace(bank, task=tasks, origin=origin | {"suite": suite.name, "instructions": instructions})


def kept_frames(banks: Iterable[Bank | None], keys: Sequence[str]) -> set[bytes]:
    """The checksums of the sample observations that some banks keep."""
    kept = (obs for bank in banks if bank for obs in bank.kept_observations())
    return {frame_checksum(obs, keys) for obs in kept if keys and all(key in obs for key in keys)}


def check_bank_out(options: ScanOptions, policy: Policy, recordings: Recordings) -> None:
    """Refuses now what would stop the bank from being built once the scan is done."""
    if options.bank_out is None:
        if (options.site, options.sensitivity, options.max_gib) != (None, ScanOptions.sensitivity, ScanOptions.max_gib):
            raise VlajaxError("--site, --sensitivity and --max-gib are for --bank-out. Give it too, or leave them out.")
        return
    path, out = Path(options.bank_out).resolve(), Path(options.out).resolve()
    if out.is_relative_to(path):
        raise VlajaxError(
            f"The scan cannot be kept inside its bank. Name another folder, as in --bank-out {out / 'bank'}"
        )
    known = [task.english for task in recordings.tasks] if uses_contrast(options.sensitivity) else None
    BankBuilder(policy, [options.site], max_gib=options.max_gib, exact=False, known=known)
    # The same command must work again once it has written the bank.
    if not ((out / "run.json").exists() and (path / "bank.json").exists()):
        require_free(Path(options.bank_out), "bank")


def write_bank(options: ScanOptions, policy: Policy, recordings: Recordings, episodes: Iterable[Key]) -> None:
    """Saves a bank of the scanned episodes. A bank that is there already must be the same one."""
    if options.bank_out is None:
        return
    counts, path = collections.Counter(task for task, _ in episodes), Path(options.bank_out)
    sizes = {"site": options.site, "sensitivity": options.sensitivity, "max_gib": options.max_gib}
    wanted = BankOptions(policy, tasks=counts, episodes=max(counts.values()), seed=options.seed, **sizes)  # type: ignore[arg-type]
    bank = bank_from_recordings(policy, recordings, wanted)
    if (path / "bank.json").exists() and load_bank(path).fingerprint == bank.fingerprint:
        log.info("%s holds this bank already.", path)
        return
    bank.save(path)
    log.info("%s: %s steps at %s.", path, f"{len(bank):,}", bank.site)
