"""Keeps what each episode adds to a bank until the bank is saved, so that a command which was stopped resumes."""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from vlajax.devices import environment
from vlajax.errors import VlajaxError, log
from vlajax.interventions.builder import BankBuilder, Taken
from vlajax.io import writing
from vlajax.progress import waiting
from vlajax.store.runs import RunStore, StoredRun

KIND, VERSION = "unfinished bank", 1


class Attempt(TypedDict):
    """How one episode or demonstration of a bank ended."""

    task: int
    episode: int
    kept: bool
    success: bool | None
    error: NotRequired[str | None]
    error_kind: NotRequired[str | None]
    judged: NotRequired[bool]
    checksum: NotRequired[str]  # Of a demonstration's frames, by which a later try knows it again.


def folder_for(out: Path) -> Path:
    """Gives the hidden folder beside a bank's path in which its progress is kept."""
    out = out.resolve()
    return out.with_name(f".{out.name}.unfinished")


class BankProgress:
    """The attempts so far, by task and episode. With no store, they are kept in memory alone."""

    def __init__(self, store: RunStore | None = None) -> None:
        self.attempts: dict[tuple[int, int], Attempt] = {}
        self._store = store

    @contextlib.contextmanager
    def finishing(self) -> Iterator[None]:
        """Surrounds the making of the banks. If the attempts give none, there is nothing to resume either."""
        try:
            yield
        except VlajaxError:
            self.attempts.clear()
            raise

    def new_steps(self) -> Taken | None:
        """Gives what `BankBuilder.add` fills for `note`, unless nothing is stored."""
        return Taken(offered=0, instructions=[], observations=[], entries=[]) if self._store else None

    def note(self, attempt: Attempt, taken: Taken | None = None) -> None:
        """Adds an attempt. One that was lost to an infrastructure error is not stored, so the next try repeats it."""
        self.attempts[attempt["task"], attempt["episode"]] = attempt
        if self._store and attempt["success"] is not None:
            self._store.append([{**attempt, "taken": taken}])


@contextlib.contextmanager
def kept_in(folder: Path | None, settings: Mapping[str, Any], builder: BankBuilder) -> Iterator[BankProgress]:
    """Gives the builder what earlier tries have left in a folder, and removes the folder once the block has ended well.

    Raises:
        VlajaxError: If the folder holds the progress of a bank with other settings, or another process is using it.
    """
    if folder is None:
        yield BankProgress()
        return
    settings = {"progress_format": VERSION, **settings}
    cure = "It is an unfinished bank. Repeat its settings to finish it, or delete that folder to start again."
    with RunStore(folder) as store:
        store.check(KIND, settings, cure)
        progress = BankProgress(store)
        _restore(store.begin(KIND, settings, {}, environment.describe()), builder, progress)
        try:
            yield progress
        except BaseException:
            if not any(each["success"] is not None for each in progress.attempts.values()):
                discard(folder)
            raise
        discard(folder)


@waiting("Reading the unfinished bank")
def _restore(stored: StoredRun, builder: BankBuilder, progress: BankProgress) -> None:
    for _, record in stored.located_records():
        if (key := (record["task"], record["episode"])) not in progress.attempts:
            if taken := record.pop("taken"):
                builder.restore(taken)
            progress.attempts[key] = record
    if progress.attempts:
        log.info("Resuming the bank from %s: %d episodes are done.", stored.path, len(progress.attempts))


def discard(folder: Path) -> None:
    """Removes a bank's progress. The journal goes first, since a kill must not leave it without its settings."""
    writing.remove(folder / "records.jsonl")
    writing.remove(folder)
