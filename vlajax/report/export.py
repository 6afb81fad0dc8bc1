"""Draws blocks as files for a paper: tables as CSV, Markdown and LaTeX, and plots as PDF and PNG."""

import contextlib
import csv
import dataclasses
import hashlib
import io
import re
from collections.abc import Iterable
from pathlib import Path

from vlajax.errors import VlajaxError, log
from vlajax.io import manifest, writing
from vlajax.report.blocks import Block, Plot, unfolded
from vlajax.report.latex import as_latex, one_line
from vlajax.report.shortfall import Shortfall
from vlajax.report.tables import Table

_VERSION = 1
_FOLDERS = ("tables", "figures")
_PATHS = ("tables/{}.csv", "tables/{}.md", "tables/{}.tex", "figures/{}.png", "figures/{}.pdf")
_LONGEST_NAME = 100


def _lines(table: Table) -> list[list[str]]:
    return [[one_line(cell) for cell in row] for row in (table.header, *table.rows)]


def as_csv(table: Table) -> str:
    """Returns the cells, with any remarks in a last column. An apostrophe disarms text that looks like a formula."""
    if any(table.remarks):
        table = table.with_column("Note", table.remarks)
    file = io.StringIO()
    rows = ([f"'{c}" if re.match(r"[=@]|[+-](?![\d.\s,\[\]%+-]*$)", c) else c for c in row] for row in _lines(table))
    csv.writer(file, lineterminator="\n").writerows(rows)
    return file.getvalue()


def as_markdown(table: Table) -> str:
    """Returns the title, a pipe table and the notes."""
    table = table.footnoted()

    def escaped(text: str) -> str:
        return re.sub(r"[\\|`*<&$~]|(?<![^\W_])_|_(?![^\W_])|\](?=\()", r"\\\g<0>", one_line(text))

    header, *rows = (f"| {' | '.join(map(escaped, row))} |" for row in _lines(table))
    grid = "\n".join([header, "|" + "---|" * len(table.header), *rows])
    return "\n\n".join([f"**{escaped(table.title)}**", grid, *map(escaped, table.notes)]) + "\n"


def _slug(name: str) -> str:
    return re.sub(r"[^\w=+-]+", "-", name.replace(".", "_"), flags=re.ASCII).strip("-")


def file_name(name: str) -> str:
    """Returns a name that is safe for a file. Any but a plain one ends in a hash, since two can have one slug."""
    if len(name) <= _LONGEST_NAME and re.fullmatch(r"[a-z0-9_=+.,\[\]-]+", name):
        return _slug(name)
    return f"{_slug(name)[:_LONGEST_NAME]}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def _table_files(table: Table, stem: str, lacking: Shortfall | None) -> dict[str, str]:
    """A CSV has no place for a note, so what the run lacks goes in two more columns."""
    counted = noted = table
    if lacking:
        noted = dataclasses.replace(table, notes=[lacking.sentence(), *table.notes])
        counted = counted.with_column(f"Lost {lacking.unit} in the run", [str(lacking.lost)] * len(table.rows))
        counted = counted.with_column(f"Missing {lacking.unit} in the run", [str(lacking.missing)] * len(table.rows))
    return {"csv": as_csv(counted), "md": as_markdown(noted), "tex": as_latex(noted, f"tab:{stem}")}


def write(folder: Path, blocks: Iterable[Block], prefix: str = "", lacking: Shortfall | None = None) -> set[str]:
    """Writes each table and plot that has a name, as `prefix` and that name, and returns the paths within `folder`.

    Every file says what the run is `lacking`, since a file is passed on without the report that would say so.
    """
    from vlajax.report.column import sheets
    from vlajax.report.plots import pdf, print_png

    files: dict[str, bytes] = {}
    for block in named(blocks):
        stem = file_name(prefix + block.name)
        if isinstance(block, Table):
            texts = _table_files(block, stem, lacking)
            files |= {f"tables/{stem}.{ending}": text.encode() for ending, text in texts.items()}
        else:
            for number, sheet in enumerate(sheets(block.figure, lacking.sentence() if lacking else ""), 1):
                path = f"figures/{stem}" if number == 1 else f"figures/{stem}--part{number}"
                files |= {f"{path}.png": print_png(sheet), f"{path}.pdf": pdf(sheet)}
    for path, content in files.items():
        writing.write_bytes(folder / path, content)
    return set(files)


def named(blocks: Iterable[Block]) -> list[Table | Plot]:
    """Returns the tables and plots that have a name, which are the ones that are exported."""
    return [block for block in unfolded(blocks) if isinstance(block, Table | Plot) and block.name]


def existing(folder: Path, names: Iterable[str]) -> set[str]:
    """Returns the files that were written under any of these names. Earlier releases gave no name a hash."""
    stems = {stem for name in names for stem in (file_name(name), _slug(name))}
    return _present(folder) & {path.format(stem) for stem in stems for path in _PATHS}


def _present(folder: Path) -> set[str]:
    """Only these are ever removed, so no list of names can lead out of the two folders."""
    return {f"{kind}/{path.name}" for kind in _FOLDERS for path in (folder / kind).glob("*") if path.is_file()}


def listed(folder: Path) -> set[str]:
    """Returns the files that `exported.json` names and that still exist. A damaged list names none."""
    try:
        if (folder / "exported.json").exists():
            return _present(folder) & set(manifest.read(folder, "exported", _VERSION, ("files",), "")["files"])
    except (VlajaxError, TypeError, RecursionError):
        log.warning("%s is damaged or from a later release, so the files it lists may stay.", folder / "exported.json")
    return set()


def supersede(folder: Path, earlier: set[str], written: set[str]) -> None:
    """Removes the earlier files that were not written again, and lists the written ones in `exported.json`."""
    for path in (folder / name for name in earlier - written):
        with writing.explained(path):
            path.unlink(missing_ok=True)
        with contextlib.suppress(OSError):  # Only an empty folder goes.
            path.parent.rmdir()
    if written:
        manifest.write(folder, "exported", _VERSION, {"files": sorted(written)})
    elif (path := folder / "exported.json").is_file():
        with writing.explained(path):
            path.unlink()
