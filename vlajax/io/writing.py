"""Writes that either happen whole or leave things as they were."""

import contextlib
import errno
import glob
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError

PARTIAL = ".partial"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextlib.contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns a failure to write `path` into an error that names it and the cure."""
    try:
        yield
    except OSError as error:
        if error.errno in _NO_ROOM:
            raise VlajaxError(
                f"Cannot write {path}: the disk is full ({os.strerror(error.errno)}).\n"
                "Free some space and run the same command again. Everything saved so far is kept."
            ) from None
        reason = error.strerror or error
        raise VlajaxError(f"Cannot write {path}: {reason}.\nChoose a place that you can write to.") from None


def require_free(path: Path, kind: str) -> None:
    """Refuses a place for a new folder where there is something already, other than an empty folder to replace.

    It also removes the partial folder of an earlier try that was killed, whose room this try may need.
    """
    with explained(path):
        _remove_abandoned(path.resolve())
        if path.exists() and not (path.is_dir() and not any(path.iterdir())):
            raise VlajaxError(
                f"{path} already exists, and a {kind} is never overwritten. Choose another path, or remove it."
            )
    if os.path.ismount(path.resolve()):
        raise VlajaxError(f"{path} is a mount point, which a {kind} cannot replace. Name a new folder inside it.")


def require_room(path: Path, size: int) -> None:
    """Fails now as a later write of `size` bytes to `path` would. Claiming the space also meets any quota."""
    with explained(path):
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        usage = shutil.disk_usage(folder)
        if usage.total and usage.free < size:  # Some network file systems report no size at all.
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        with tempfile.TemporaryFile(dir=folder) as claim:
            try:
                if hasattr(os, "posix_fallocate"):
                    os.posix_fallocate(claim.fileno(), 0, size)
            except OSError as error:
                if error.errno in _NO_ROOM:  # Any other error is a file system that takes no claims.
                    raise


def sync(path: Path) -> None:
    """Waits until a file, or a folder's list of names, is on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextlib.contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Gives a place for a file or a folder, which takes the name `path` once the block ends well."""
    partial = path.with_name(f".{path.name}.{os.getpid()}{PARTIAL}")
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(path)
        try:
            yield partial
            for written in (*partial.rglob("*"), partial):
                sync(written)
            partial.replace(path)
            sync(path.parent)
        finally:
            remove(partial)


def _remove_abandoned(path: Path) -> None:
    """Removes what `atomic` had written for `path` in a process that was killed."""
    for partial in path.parent.glob(f".{glob.escape(path.name)}.*{PARTIAL}"):
        process = partial.name.removeprefix(f".{path.name}.").removesuffix(PARTIAL)
        if process.isdecimal() and (int(process) == os.getpid() or not _is_running(int(process))):
            remove(partial)


def _is_running(process: int) -> bool:
    try:
        os.kill(process, 0)
    except (OSError, OverflowError) as error:
        return isinstance(error, PermissionError)
    return True


def remove(path: Path) -> None:
    """Removes a file or a folder, if there is one."""
    if path.is_dir():
        shutil.rmtree(path, ignore_errors=True)
    else:
        path.unlink(missing_ok=True)


def write_bytes(path: Path, content: bytes) -> None:
    """Writes a file atomically."""
    with atomic(path) as partial:
        partial.write_bytes(content)


def write_json(path: Path, value: Any) -> None:
    """Writes strict JSON atomically."""
    write_bytes(path, json.dumps(value, indent=2, ensure_ascii=False, allow_nan=False).encode() + b"\n")
