"""What the formats of recordings share."""

import abc
import collections
import contextlib
import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from vlajax.errors import VlajaxError, cause_of, log
from vlajax.suites.base import IMAGE, STATE, WRIST_IMAGE, Observation
from vlajax.suites.demonstrations.features import Feature, FeatureMap, Source
from vlajax.suites.demonstrations.tasks import OwnTasks, TaskFinder
from vlajax.suites.observations import also_nested

KEYS = (IMAGE, WRIST_IMAGE, STATE)
"""The keys that the recordings of a bundled suite supply."""
ORIENTATIONS = {"upright": (1, 1), "rotated": (-1, -1), "flipped": (-1, 1), "mirrored": (1, -1)}
"""How stored images differ from those that a policy sees, as the direction of their rows and of their columns."""


@dataclasses.dataclass(frozen=True, slots=True, eq=False)
class Demonstration:
    """One episode: its task's index, its length, a phrase that says where it is, and what its reader needs."""

    task: int
    frames: int
    place: str
    details: Any


@contextlib.contextmanager
def reading(place: object) -> Iterator[None]:
    """Names the place in whatever a reader raises."""
    try:
        yield
    except VlajaxError:
        raise
    except Exception as error:  # HDF5, Arrow, Pillow and FFmpeg share no base class.
        raise VlajaxError(f"{place} cannot be read ({cause_of(error)}). It may be cut; copy it again.") from None


class Recordings(abc.ABC):
    """The episodes that a file or a folder holds. A reader calls `_add` for each, and then `_finish`.

    Attributes:
        path: Where they are.
        name: What messages call them.
        suite: The name of the suite whose tasks they were matched with; None if the tasks are their own.
        tasks: That suite's tasks, or one for each distinct instruction.
        orientation: How their images are stored.
        episodes: The episodes of those tasks, in the order recorded, which is the fastest order to read them in.
        notes: A sentence for each kind of episode that was passed over, split or given another spelling.
    """

    kind: ClassVar[str]
    orientation: str

    def __init__(self, path: Path, finder: TaskFinder) -> None:
        self.path, self.name, self.suite, self._finder = path, str(path), finder.suite, finder
        self.episodes: list[Demonstration] = []
        self._counts = collections.Counter[str]()
        self._no_task = f"showing no task of {self.suite}" if self.suite else "having no instruction"
        self._logged: set[str] = set()
        self._shapes: dict[str, tuple[int, ...]] = {}

    def _add(self, task: int | None, frames: int, place: str, details: Any) -> None:
        if task is None:
            self._pass_over(self._no_task)
        elif frames < 1:
            self._pass_over("having no frames")
        else:
            self.episodes.append(Demonstration(task, frames, place, details))

    def _pass_over(self, reason: str, count: int = 1) -> None:
        self._counts[f"Episodes passed over for {reason}"] += count

    def _finish(self, features: Mapping[str, Feature], chosen: str | Mapping[str, str] | None) -> None:
        self.tasks = self._finder.tasks
        if isinstance(self._finder, OwnTasks) and (respelled := len(self._finder.respelled)):
            self._counts["Instructions read as another that differs only in case or a final stop"] = respelled
        self.notes = [f"{what}: {count:,}." for what, count in self._counts.items()]
        self._map = FeatureMap(self.path, features, chosen, first_wins=self.suite is not None)

    @abc.abstractmethod
    def _read(self, episode: Demonstration, feature: str, stride: int) -> Iterator[np.ndarray]:
        """Every `stride`-th frame of one feature, as stored."""

    @abc.abstractmethod
    def _check_images(self, episodes: Sequence[Demonstration], feature: str, stride: int) -> None:
        """Refuses what can be found wrong with a camera's files without decoding them all."""

    def first_episodes(self, tasks: Iterable[int], most: int | None) -> dict[tuple[int, int], Demonstration]:
        """Up to `most` episodes of each of some tasks, in the order recorded, by task and index within the task."""
        counts, chosen = dict.fromkeys(tasks, 0), {}
        for episode in self.episodes:
            if episode.task in counts and counts[episode.task] != most:
                chosen[episode.task, counts[episode.task]] = episode
                counts[episode.task] += 1
        return chosen

    def prefer(self, names: Mapping[str, Sequence[str]]) -> None:
        """Takes each key from the first of these features that there is, unless the user has chosen another."""
        self._map.preferred = names

    def supplies(self, key: str) -> bool:
        """Whether some feature is known to belong to a key."""
        return bool(self._map.candidates(key))

    def describe(self, keys: Sequence[str]) -> dict[str, str]:
        """For each key, the features that supply it, with their declared shapes."""
        return {
            key: " + ".join(f"{name} ({self._map.features[name]})" for name in source)
            for key, source in self._map.sources(keys).items()
        }

    def check(self, keys: Sequence[str], episodes: Sequence[Demonstration] | None = None, stride: int = 1) -> None:
        """Refuses a key that nothing supplies, a missing or cut file and numbers that are not finite.

        It looks at the frames that `stream` would give of these episodes, by default all, but decodes few images.
        """
        if unread := [key for key, source in self._map.chosen.items() if source and key not in keys]:
            raise VlajaxError(
                f"--features names {', '.join(unread)}, which the policy does not read. Its keys are: "
                f"{', '.join(keys)}. Write KEY=FEATURE, with the policy's key first."
            )
        sources, episodes = self._map.sources(keys), self.episodes if episodes is None else episodes
        for key, text in self.describe([key for key in keys if key not in self._logged]).items():
            log.info("The policy's %s is the data set's %s.", key, text)
        self._logged.update(keys)
        for feature in dict.fromkeys(name for source in sources.values() for name in source):
            if self._map.features[feature].kind != "numbers":
                self._check_images(episodes, feature, stride)
                continue
            for episode in episodes:
                collections.deque(self._frames(episode, feature, stride), maxlen=0)

    def stream(self, episode: Demonstration, keys: Sequence[str], stride: int) -> Iterator[Observation]:
        """Every `stride`-th frame, with upright uint8 images [height, width, 3] and no prompt."""
        columns = [self._joined(episode, source, stride) for source in self._map.sources(keys).values()]
        for _, *values in zip(range(0, episode.frames, stride), *columns, strict=True):
            yield also_nested(dict(zip(keys, values, strict=True)))

    def _joined(self, episode: Demonstration, source: Source, stride: int) -> Iterator[np.ndarray]:
        for parts in zip(*(self._frames(episode, feature, stride) for feature in source), strict=True):
            yield parts[0] if len(parts) == 1 else np.concatenate(parts, axis=None)

    def _frames(self, episode: Demonstration, feature: str, stride: int) -> Iterator[np.ndarray]:
        """One feature's frames, each of them checked."""
        is_image, place = self._map.features[feature].kind != "numbers", f"{episode.place}: {feature}"
        with reading(place):
            values = self._read(episode, feature, stride)
            for frame, value in zip(range(0, episode.frames, stride), values, strict=True):
                where = f"{place} at frame {frame}"
                yield self._upright(value, where) if is_image else self._numbers(feature, np.atleast_1d(value), where)

    def _upright(self, image: np.ndarray, place: str) -> np.ndarray:
        if image.ndim == 3 and image.shape[0] == 3 != image.shape[2]:
            image = np.moveaxis(image, 0, 2)
        if image.dtype != np.uint8 or image.shape[2:] != (3,):
            raise VlajaxError(f"{place} is {image.dtype} {list(image.shape)}. Store images as uint8 with 3 channels.")
        rows, columns = ORIENTATIONS[self.orientation]
        return np.ascontiguousarray(image[::rows, ::columns])

    def _numbers(self, feature: str, value: np.ndarray, place: str) -> np.ndarray:
        cure = "Repair or remove that episode."
        if value.dtype.kind not in "biuf" or not np.isfinite(value).all():
            raise VlajaxError(f"{place} has a value that is missing or not finite: {value.tolist()!s:.200}. {cure}")
        if value.shape != (usual := self._shapes.setdefault(feature, value.shape)):
            raise VlajaxError(f"{place} has the shape {list(value.shape)}, and elsewhere {list(usual)}. {cure}")
        return value
