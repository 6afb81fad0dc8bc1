"""A run's folder: its settings and its journal, open to one process at a time."""

import dataclasses
import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Generic, Self, TypedDict, TypeVar

import filelock

from vlajax.errors import VlajaxError, bullets, log
from vlajax.io import manifest, writing
from vlajax.store import journal
from vlajax.store.journal import Record

VERSION = 2
"""The newest format that is read. A run is written as version 1 unless the first release would misread it."""
TRANSLATIONS = "input-translations.jsonl"
"""An agent's translated tasks. Like a bank, they may be in a folder before its run begins."""
_JOURNAL, _LOCK, _MANIFEST = "records.jsonl", ".lock", "run.json"
_EXCERPT = 90
REPEAT = "Repeat its settings to resume it, or choose another --out."
Settings = TypeVar("Settings", bound=Mapping[str, Any])
About = TypeVar("About", bound=Mapping[str, Any])


class Manifest(TypedDict, Generic[Settings, About]):
    """What a summary repeats of a run's `run.json`."""

    settings: Settings
    about: About
    environments: list[dict[str, str]]


@dataclasses.dataclass(frozen=True)
class StoredRun(Generic[Settings, About]):
    """A run as it stands on the disk. Reading needs no lock.

    Attributes:
        path: Its folder.
        kind: What its records are.
        settings: All that decides the records. A run resumes only with the same.
        about: What describes the run without deciding it.
        environments: Each set of devices and versions that it has run on.
    """

    path: Path
    kind: str
    settings: Settings
    about: About
    environments: list[dict[str, str]]

    @classmethod
    def open(cls, path: Path) -> Self:
        """Reads the manifest."""
        fields = ("kind", "settings", "about", "environments")
        return cls(path, **manifest.read(path, "run", VERSION, fields, "Name a folder that eval, agent or demo wrote."))

    def records(self) -> Iterator[Record]:
        """Yields every record, in the order written."""
        return journal.read(self.path / _JOURNAL)

    def located_records(self) -> Iterator[tuple[journal.Position, Any]]:
        """Yields every record with its place in the journal, in the order written."""
        return journal.located(self.path / _JOURNAL)


class RunStore:
    """Locks a run's folder and writes to it, as a context manager. The system frees the lock when its process dies."""

    def __init__(self, path: Path, version: int = 1) -> None:
        self.path, self._version = path, version
        self._lock = filelock.FileLock(path / _LOCK, timeout=0)
        self._may_be_torn = True

    @property
    def started(self) -> bool:
        """Whether the folder holds a run."""
        return (self.path / _MANIFEST).exists()

    def __enter__(self) -> Self:
        with writing.explained(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            self._refuse_other_files()
            try:
                self._lock.acquire()
            except filelock.Timeout:
                raise VlajaxError(
                    f"{self.path} is in use by another vlajax process. Wait for it to end, or choose another --out."
                ) from None
            for leftover in self.path.glob(f".*{writing.PARTIAL}"):
                writing.remove(leftover)
        return self

    def _refuse_other_files(self) -> None:
        with writing.explained(self.path):
            names = {entry.name for entry in self.path.iterdir()} if self.path.exists() else set()
        if not self.started and any(name not in ("bank", TRANSLATIONS) and not name.startswith(".") for name in names):
            raise VlajaxError(f"{self.path} holds files but no {_MANIFEST}. Choose a new or empty folder for --out.")

    def __exit__(self, *exception: object) -> None:
        self._lock.release()

    def stored(self) -> StoredRun | None:
        """Returns the run that the folder holds, if any."""
        return StoredRun.open(self.path) if self.started else None

    def check(self, kind: str, settings: Mapping[str, Any], cure: str = REPEAT) -> StoredRun | None:
        """Gives the run that was started here, if any. Refuses one with other settings, and a folder of other files."""
        self._refuse_other_files()
        stored, now = self.stored(), {"kind": kind, **json.loads(json.dumps(settings))}
        if stored and (changes := differences({"kind": stored.kind, **stored.settings}, now)):
            raise VlajaxError(
                f"{self.path} holds a run with other settings:\n{bullets(changes)}\n{cure} Nothing was changed."
            )
        return stored

    def begin(
        self, kind: str, settings: Mapping[str, Any], about: Mapping[str, Any], environment: dict[str, str]
    ) -> StoredRun:
        """Starts the run, or checks that it is the one which was started here."""
        stored = self.check(kind, settings)
        environments = stored.environments if stored else []
        if environment not in environments:
            if environments:
                changed = bullets(differences(environments[-1], environment))
                log.warning("%s goes on in another environment, which can move results:\n%s", self.path, changed)
            content = {"kind": kind, "settings": settings, "about": about, "environments": [*environments, environment]}
            manifest.write(self.path, "run", self._version, content)
        self._drop_torn_end()
        return StoredRun.open(self.path)

    def _drop_torn_end(self) -> None:
        journal.drop_torn_end(self.path / _JOURNAL)
        self._may_be_torn = False

    def extend(self, settings: Mapping[str, Any], about: Mapping[str, Any]) -> None:
        """Replaces a started run's settings in one step. The caller has checked that its records hold under them."""
        stored: StoredRun = StoredRun.open(self.path)
        content = {"kind": stored.kind, "settings": settings, "about": about, "environments": stored.environments}
        manifest.write(self.path, "run", self._version, content)

    def append(self, records: Iterable[Mapping[str, Any]]) -> None:
        """Adds records durably. A run that was started earlier needs no `begin` before this."""
        if self._may_be_torn:
            self._drop_torn_end()
        journal.append(self.path / _JOURNAL, records)


def differences(old: Mapping[str, Any], new: Mapping[str, Any], prefix: str = "") -> list[str]:
    """Returns a line for each setting that has changed."""
    changes = []
    for key in {**old, **new}:
        before, now = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(now, dict) and before.keys() == now.keys():
            changes += differences(before, now, f"{prefix}{key} ")
        elif before != now:
            changes.append("{}{}: was {}, now {}".format(prefix, key, *_excerpts(before, now)))
    return changes


def _excerpts(*values: Any) -> list[str]:
    """Writes values as JSON. Long ones are cut to the part in which they first differ."""
    texts = [json.dumps(list(value) if isinstance(value, dict) else value, ensure_ascii=False) for value in values]
    alike = next((index for index, marks in enumerate(zip(*texts, strict=False)) if len(set(marks)) > 1), 0)
    if max(map(len, texts)) > _EXCERPT and alike > _EXCERPT // 2:
        texts = [f"…{text[alike - _EXCERPT // 3 :]}" for text in texts]
    return [text if len(text) <= _EXCERPT else f"{text[: _EXCERPT - 1]}…" for text in texts]
