"""Opens the runs that are to be compared, groups their shards, and gives each run a label."""

import collections
import os
import re
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from vlajax.errors import VlajaxError
from vlajax.evaluation.shards import Shard
from vlajax.store.runs import StoredRun

if TYPE_CHECKING:
    from vlajax.evaluation.records import RobotRun

_ROBOT_KIND = "episodes"  # Importing it from `evaluation.records` would load JAX before a wrong folder is refused.
_OTHER_KINDS = {
    "agent rollouts": "an agent's run. To set agents' runs side by side, give them all to vlajax report",
    "scan": "a scan, which has no episodes that succeed or fail",
    "probes": "a probe, which has no episodes that succeed or fail",
}
_SHARED_BY_SHARDS = ("policy", "suite", "seed", "bank", "tuned_bank")


class LabelledRun(NamedTuple):
    """One of the runs in a comparison: what it is called, and its folder or the folders of its shards."""

    label: str
    shards: Sequence["RobotRun"]

    def __str__(self) -> str:
        more = len(self.shards) - 1
        return f"{self.shards[0].path}{f' (with {more} more of its shards)' if more else ''}"


def open_runs(folders: Sequence[Path], labels: Sequence[str] | str | None) -> list[LabelledRun]:
    """Reads the runs' settings, and refuses anything but two or more different runs of a robot policy."""
    seen = set()
    for folder in folders:
        if folder.resolve() in seen:
            raise VlajaxError(f"{folder} is named twice. Name each run once, with the run to compare against first.")
        seen.add(folder.resolve())
    groups = _group_shards([_open(folder) for folder in folders])
    if len(groups) < 2:
        found = f"the {len(folders)} folders are shards of one run" if len(folders) > 1 else "only one is named"
        raise VlajaxError(
            f"A comparison needs at least two runs, and {found if folders else 'none is named'}. Name the run to "
            "compare against first, and then the others. A run's own report compares its languages and methods."
        )
    names = _folder_names(groups) if labels is None else _checked_labels(labels, len(groups))
    return [LabelledRun(name, group) for name, group in zip(names, groups, strict=True)]


def _open(folder: Path) -> "RobotRun":
    if (folder / "summary.json").is_file() and not (folder / "run.json").exists():
        raise VlajaxError(
            f"{folder} holds a report on runs that are stored elsewhere. Name the runs' own folders. For a sharded "
            "run, name all of its shards, as in: vlajax compare runs/a-* runs/b-*"
        )
    run: RobotRun = StoredRun.open(folder)
    if run.kind != _ROBOT_KIND:
        what = _OTHER_KINDS.get(run.kind, f"a run of the kind {run.kind!r}")
        raise VlajaxError(f"compare takes the runs that eval or demo wrote, and {folder} holds {what}.")
    return run


def _group_shards(runs: Sequence["RobotRun"]) -> list[list["RobotRun"]]:
    """Joins the shards that have the same policy and seed, and keeps the order in which the runs are first named.

    A server can keep its fingerprint when its weights change. If a shard's number therefore comes twice, the shards
    are told apart by their folders' names.
    """

    def by_settings(run: "RobotRun") -> Hashable:
        if "shard" not in run.settings:
            return run.path
        return (Shard.parse(run.settings["shard"]).parts, *map(run.settings.get, _SHARED_BY_SHARDS))

    numbers = collections.Counter((by_settings(run), run.settings.get("shard")) for run in runs)
    ambiguous = {key for (key, _), count in numbers.items() if count > 1}
    groups = collections.defaultdict[Hashable, list["RobotRun"]](list)
    for run in runs:
        group = groups[by_settings(run), _unnumbered(run.path.absolute()) if by_settings(run) in ambiguous else None]
        if twin := next((other for other in group if other.settings["shard"] == run.settings["shard"]), None):
            raise VlajaxError(
                f"{twin.path} and {run.path} are both shard {run.settings['shard']} of the same policy and seed, so it "
                "is not clear which shards belong together. Give each run's shards one name and a number, such as "
                "early-0, early-1, late-0 and late-1."
            )
        group.append(run)
    return list(groups.values())


def _unnumbered(shard: Path) -> Path:
    """Gives `goal` for the shard `goal-0`, and for `goal/0`."""
    return Path(re.sub(r"[-_. ]?\d+$", "", str(shard)))


def _folder_names(groups: Sequence[Sequence["RobotRun"]]) -> list[str]:
    """Names each run by as many of the last parts of its path as it takes to tell the runs apart."""
    paths = [_common_path([Path(os.path.abspath(run.path)) for run in group]).parts for group in groups]  # noqa: PTH100

    def name(path: tuple[str, ...], number: int) -> str:
        for depth in range(1, len(path)):
            if sum(other[-depth:] == path[-depth:] for other in paths) == 1:
                return "/".join(path[-depth:])
        return f"{path[-1]} ({number})"

    return [name(path, number) for number, path in enumerate(paths, 1)]


def _common_path(shards: Sequence[Path]) -> Path:
    """Gives the shards' path without its number, or the first shard's if they have different names."""
    names = set(map(_unnumbered, shards))
    return names.pop() if len(names) == 1 < len(shards) else shards[0]


def _checked_labels(labels: Sequence[str] | str, runs: int) -> list[str]:
    names = [name.strip() for name in (labels.split(",") if isinstance(labels, str) else labels)]
    if len(names) != runs or len(set(filter(None, names))) != runs:
        raise VlajaxError(
            f"--labels needs {runs} different labels, one for each run, separated by commas, and has {names}. The "
            "shards of a run count as one run."
        )
    return names
