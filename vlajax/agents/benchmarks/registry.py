"""Benchmarks by the names that users give them."""

import collections
import dataclasses
import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from vlajax.agents.benchmarks import public
from vlajax.agents.benchmarks.finding import HUB, find_files
from vlajax.agents.benchmarks.items import Benchmark, ByLanguage, Candidate, Item, Measure, align
from vlajax.agents.benchmarks.user_file import check_text, draft_notes, read_user_file
from vlajax.errors import VlajaxError, require_count
from vlajax.languages import bundled
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.codes import english_name, in_order, parse_languages
from vlajax.progress import waiting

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
_READERS = {"xquad": public.xquad, "xnli": public.xnli, "belebele": public.belebele, "xcopa": public.xcopa}


def _by_language(entries: Iterable[Candidate]) -> ByLanguage:
    by_language = collections.defaultdict(list)
    for entry in entries:
        by_language[entry.item.language].append(entry)
    return by_language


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
    entries = _by_language(
        Candidate(Item(row["task"], code, f"{row[code]}\n\nFinish with a number in digits.", (row["answer"],)), "")
        for code in _choose_languages("The synthetic suite", bundled.LANGUAGES, languages, bundled.LANGUAGES)
        for row in bundled.data(SYNTHETIC, "vlajax.agents")
    )
    return align(SYNTHETIC, "match", entries, limit, ["The synthetic suite is model-written and model-translated."])


@waiting("Loading the benchmark")
def _user_benchmark(path: Path, languages: Languages, limit: int | None) -> Benchmark:
    entries = _by_language(read_user_file(path))
    codes = _choose_languages(str(path), entries, languages, entries)
    for code in codes:
        check_text(code, entries[code])
    name = "".join(character if character.isprintable() else "?" for character in path.stem)
    benchmark = align(f"{_FILE}:{name}", "match", {code: entries[code] for code in codes}, limit)
    return dataclasses.replace(benchmark, notes=tuple(draft_notes(benchmark, entries)))


@waiting("Loading the benchmark")
def _public(name: str, source: str, languages: Languages, limit: int | None, target: str | None) -> Benchmark:
    files, measure, notes = find_files(source), _PUBLIC[name].measure, [_PUBLIC[name].credit]
    in_one_file = name == "xnli" and set(files.names) == {None}  # XNLI's authors put every language in one.
    entries = _by_language(public.xnli(files.path(None), None) if in_one_file else ())
    available = set(entries) or {code for code in files.names if code}
    if name == "xcopa" and available and ENGLISH not in available:
        source = f"{source} (XCOPA was published without English; the first language is then the reference)"
    codes = _choose_languages(source, available, languages, bundled.LANGUAGES)
    if name == _FLORES:
        [into, *_] = parse_languages([target or ENGLISH])
        if into not in files.names:
            raise VlajaxError(f"{source} has no {into} to translate into. Add its file, or choose with --target.")
        references = public.flores_sentences(files.path(into))
        entries = {code: list(public.flores(files.path(code), code, into, references)) for code in codes}
        if into in codes:
            notes.append(
                f"Sentences are translated into {english_name(into)}, so in {into} the task is only to copy, and its "
                "route may differ for that reason. A --target outside the languages avoids this."
            )
        name += "" if into == ENGLISH else f"-{into}"
    else:
        entries = {code: entries.get(code) or list(_READERS[name](files.path(code), code)) for code in codes}
    if name == "xnli" and not in_one_file and len(set(map(len, entries.values()))) > 1:
        raise VlajaxError(f"{source}: its languages differ in length, and rows align by order. Download it again.")
    if files.split == "dev" and name != "xquad":
        notes.append("This is the development split.")
    return align(name, measure, entries, limit, notes)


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
