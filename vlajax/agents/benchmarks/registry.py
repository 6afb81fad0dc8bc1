"""Benchmarks by the names that users give them."""

import collections
import os
import re
from collections.abc import Callable, Collection, Iterable
from importlib import resources
from pathlib import Path
from typing import NamedTuple

import yaml

from vlajax.agents.benchmarks import public
from vlajax.agents.benchmarks.finding import HUB, Files, find_files
from vlajax.agents.benchmarks.items import Benchmark, Candidate, Item, Measure, align
from vlajax.agents.benchmarks.user_file import check_text, read_user_file
from vlajax.errors import VlajaxError, require_count
from vlajax.languages import bundled
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name, in_order, parse_languages

SYNTHETIC, _FILE, _FLORES = "synthetic", "file", "flores200"
Languages = str | Iterable[str] | None


class _Published(NamedTuple):
    measure: Measure
    repository: str
    credit: str


_PUBLIC = {
    _FLORES: _Published("chrf", "openlanguagedata/flores_plus", "FLORES is by the NLLB Team, under CC BY-SA 4.0."),
    "xquad": _Published("f1", "google/xquad", "XQuAD is by Artetxe, Ruder and Yogatama, under CC BY-SA 4.0."),
    "xnli": _Published("choice", "facebook/xnli", "XNLI is by Conneau et al., under CC BY-NC 4.0 (non-commercial)."),
    "belebele": _Published("choice", "facebook/belebele", "Belebele is by Bandarkar et al., under CC BY-SA 4.0."),
    "xcopa": _Published("choice", "cambridgeltl/xcopa", "XCOPA is by Ponti et al., under CC BY 4.0."),
}
_READERS: dict[str, Callable[[Path, str], Iterable[Candidate]]] = {
    "xquad": public.xquad,
    "xnli": public.xnli,
    "belebele": public.belebele,
    "xcopa": public.xcopa,
}


def _choose_languages(
    source: str, available: Collection[str], languages: Languages, default: Collection[str]
) -> tuple[str, ...]:
    if not available:
        raise VlajaxError(f"{source} holds no file that is named for a language. docs/benchmarks.md has the layouts.")
    if isinstance(languages, str) and languages.strip().lower() == "all":
        return in_order(available)
    codes = in_order(set(default) & set(available) or available) if languages is None else parse_languages(languages)
    if absent := [code for code in codes if code not in available]:
        raise VlajaxError(
            f"{source} has no {', '.join(absent)}. Choose --languages from {', '.join(in_order(available))}."
        )
    return codes


def _synthetic(languages: Languages, limit: int | None) -> Benchmark:
    rows = yaml.safe_load(resources.files("vlajax.agents").joinpath("data", "synthetic.yaml").read_text("utf-8"))
    entries = {
        code: [
            Candidate(Item(row["task"], code, f"{row[code]}\n\nFinish with a number in digits.", (row["answer"],)), "")
            for row in rows
        ]
        for code in _choose_languages("The synthetic suite", bundled.LANGUAGES, languages, bundled.LANGUAGES)
    }
    return align(SYNTHETIC, "match", entries, limit, ["The synthetic suite is model-written and model-translated."])


def _user_benchmark(path: Path, languages: Languages, limit: int | None) -> Benchmark:
    entries = read_user_file(path)
    codes = _choose_languages(str(path), entries, languages, entries)
    for code in codes:
        check_text(code, entries[code])
    name = "".join(character if character.isprintable() else "?" for character in path.stem)
    return align(f"{_FILE}:{name}", "match", {code: entries[code] for code in codes}, limit)


def _flores(files: Files, codes: Iterable[str], target: str) -> dict[str, Iterable[Candidate]]:
    if target not in files.names:
        raise VlajaxError(f"{files.source} has no {target} to translate into. Add its file, or choose with --target.")
    references = public.flores_sentences(files.path(target))
    return {code: public.flores(files.path(code), code, target, references) for code in codes}


def _public(name: str, source: str, languages: Languages, limit: int | None, target: str | None) -> Benchmark:
    files, notes = find_files(source), [_PUBLIC[name].credit]
    by_language = collections.defaultdict(list)  # XNLI's authors put every language in one file.
    if name == "xnli" and set(files.names) == {None}:
        for entry in public.xnli(files.path(None), None):
            by_language[entry.item.language].append(entry)
    available = set(by_language) or {code for code in files.names if code}
    if name == "xcopa" and available and ENGLISH not in available:
        source = f"{source} (XCOPA was published without English; the first language is then the reference)"
    codes = _choose_languages(source, available, languages, bundled.LANGUAGES)
    if name == _FLORES:
        [into, *_] = parse_languages([target or ENGLISH])
        entries = _flores(files, codes, into)
        if into in codes:
            notes.append(
                f"Sentences are translated into {english_name(into)}, so in {into} the task is only to copy, and its "
                "route may differ for that reason. A --target outside the languages avoids this."
            )
        name += "" if into == ENGLISH else f"-{into}"
    else:
        entries = {code: by_language.get(code) or list(_READERS[name](files.path(code), code)) for code in codes}
    if name == "xnli" and not by_language and len({len(list(rows)) for rows in entries.values()}) > 1:
        raise VlajaxError(f"{source}: its languages differ in length, and rows align by order. Download it again.")
    if files.split == "dev" and name != "xquad":
        notes.append("This is the development split.")
    return align(name, _PUBLIC[name.partition("-")[0]].measure, entries, limit, notes)


def load_benchmark(
    benchmark: str | os.PathLike[str] = SYNTHETIC,
    *,
    languages: Languages = None,
    limit: int | None = None,
    target: str | None = None,
) -> Benchmark:
    """Reads a benchmark, and keeps the tasks that are the same in every one of the languages.

    Args:
        benchmark: `synthetic`; `flores200`, `xquad`, `xnli`, `belebele` or `xcopa`, from the hub or as `NAME:PATH`;
            or a file of your own, as `file:PATH` or its path alone.
        languages: Codes or names, or `all`. By default, every language of your own file; for any other benchmark,
            the ten bundled languages as far as it has them.
        limit: The most tasks to keep.
        target: For FLORES, the language to translate into; by default, English.

    Examples:
        >>> benchmark = vlajax.load_benchmark("synthetic", languages="en,Thai", limit=5)
        >>> benchmark.languages, len(benchmark.tasks)
        (('en', 'th'), 5)
    """
    if limit is not None:
        require_count("The limit", limit)
    text = os.fspath(benchmark)
    first, colon, source = (_FILE, ":", text) if isinstance(benchmark, os.PathLike) else text.partition(":")
    name = re.sub(r"^flores(?:200)?$", _FLORES, re.sub(r"[\s_-]", "", first.lower()))
    if target is not None and name != _FLORES:
        raise VlajaxError("Only flores200 has a target language. Leave --target out.")
    if name == SYNTHETIC and not colon:
        return _synthetic(languages, limit)
    if name in _PUBLIC and (source or not colon):
        return _public(name, source or HUB + _PUBLIC[name].repository, languages, limit, target)
    if (name == _FILE and source) or (not colon and Path(text).suffix):
        return _user_benchmark(Path(source or text).expanduser(), languages, limit)
    raise VlajaxError(
        f"{text!r} is not a benchmark. Choose {SYNTHETIC}; one of {', '.join(_PUBLIC)}, from the hub or as NAME:PATH; "
        f"or {_FILE}:PATH for your own."
    )
