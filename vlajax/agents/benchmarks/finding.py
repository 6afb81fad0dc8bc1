"""Finds each language's file of a public benchmark, in a folder or on the hub."""

import collections
import dataclasses
import itertools
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

from vlajax.errors import VlajaxError, cause_of
from vlajax.languages.codes import find_code

HUB = "hf://"
MOST_FILES = 20_000
_SPLITS = {"devtest": "test", "test": "test", "dev": "dev", "val": "dev", "valid": "dev", "validation": "dev"}
_ENDINGS = ("json", "jsonl", "ndjson", "tsv", "csv", "txt", "parquet", "dev", "devtest")
_CODE = re.compile(r"[a-z]{2}(?:[-_][a-z]{2,4})?|[a-z]{3}_[a-z]{4}")
# Machine translations into English lie under the name of the language that they came from.
_OTHER_DATA = re.compile(r"\..*|__macosx|data-gmt|translation-.*|all_languages|.*\btrain\b.*|metadata.*")


@dataclasses.dataclass(frozen=True)
class Files:
    """The files of one split of a benchmark.

    Attributes:
        source: The folder or the repository, as the user named it.
        split: `test` or `dev`, or None where no name says.
        names: The files by language. None stands for those whose name has no language.
        local: Gives a name's path, downloading the file if it must.
    """

    source: str
    split: str | None
    names: dict[str | None, list[str]]
    local: Callable[[str], Path]

    def path(self, language: str | None) -> Path:
        """Returns the path of a language's file, and refuses a language that has several."""
        first, *more = self.names[language]
        if more:
            raise VlajaxError(
                f"{self.source} has both {first} and {more[0]} for {language or 'all languages'}. "
                "Name a file or a folder that holds only one."
            )
        return self.local(first)


def _words(name: str) -> list[str]:
    """Returns a path's words, those of the file's own name first."""
    parts = reversed(PurePosixPath(name.lower()).parts)
    return [word for part in parts for word in re.sub(r"-\d+-of-\d+", "", part).split(".")]


def _language(name: str) -> str | None:
    near = _words("/".join(PurePosixPath(name).parts[-2:]))
    return next((code for word in near if _CODE.fullmatch(word) and (code := find_code(word))), None)


def _split(name: str) -> str | None:
    return next((_SPLITS[word] for word in _words(name) if word in _SPLITS), None)


def _walk(folder: Path) -> Iterator[str]:
    for parent, folders, files in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not _OTHER_DATA.fullmatch(name.lower())]
        yield from (Path(parent, name).relative_to(folder).as_posix() for name in (*folders, *files))


def _in_folder(path: Path) -> tuple[list[str], Callable[[str], Path]]:
    if not os.path.exists(path):  # noqa: PTH110  Unlike Path's, it takes a name that is too long.
        raise VlajaxError(f"{path} does not exist. Name the folder that holds the benchmark's files.")
    if "data-gmt" in path.resolve().parts[-3:]:
        raise VlajaxError(f"{path} holds machine translations into English, not the languages. Name the folder data.")
    if path.is_file():
        return [path.name], path.parent.joinpath
    names = list(itertools.islice(_walk(path), MOST_FILES + 1))
    if len(names) > MOST_FILES:
        raise VlajaxError(f"{path} holds over {MOST_FILES:,} files. Name the benchmark's own folder.")
    return [name for name in names if (path / name).is_file()], path.joinpath


def _on_hub(repository: str) -> tuple[list[str], Callable[[str], Path]]:
    import huggingface_hub

    def explained(call: Callable[..., str | list[str]], *arguments: str) -> list[str] | str:
        try:
            return call(repository, *arguments, repo_type="dataset")
        except Exception as error:  # The hub's client passes on the errors of whichever HTTP library it is built on.
            raise VlajaxError(
                f"Cannot download the data set {repository} ({cause_of(error)}).\n"
                "If it is gated, accept its terms on the hub and set HF_TOKEN. Or name your own copy, as NAME:PATH."
            ) from None

    names = list(explained(huggingface_hub.list_repo_files))
    return names, lambda name: Path(str(explained(huggingface_hub.hf_hub_download, name)))


def find_files(source: str) -> Files:
    """Finds the test split's files, or else the development split's, at a path or at `hf://OWNER/NAME`."""
    on_hub = source.startswith(HUB)
    repository = source.removeprefix(HUB).removeprefix("datasets/").strip("/")
    names, local = _on_hub(repository) if on_hub else _in_folder(Path(source).expanduser())
    by_split: dict[str | None, dict[str | None, list[str]]] = collections.defaultdict(dict)
    for name in sorted(names):
        parts = PurePosixPath(name.lower()).parts
        if parts[-1].rpartition(".")[2] in _ENDINGS and not any(map(_OTHER_DATA.fullmatch, parts)):
            by_split[_split(name)].setdefault(_language(name), []).append(name)
    split = next((name for name in ("test", "dev") if name in by_split), None)
    if len(by_split[None].keys() - {None}) > len(by_split[split].keys() - {None}) and None not in by_split[split]:
        split = None  # Belebele's names have no split, and a stray file's may.
    return Files(source, split, by_split[split], local)
