"""Reads the text that an Excel workbook's cells show."""

import functools
import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring

from vlajax.errors import VlajaxError
from vlajax.io.nodes import Size
from vlajax.io.text import too_large, visible

MOST_UNPACKED_BYTES = 20 * 2**20
MOST_CELLS = 100_000_000
_LEAST_CELLS_IN_A_ROW = 16

Sheet = tuple[str, list[tuple[int, list[str]]]]
"""A sheet's title, and the number and the cells of each row that is not blank."""


class _Reader(ExcelReader):
    def read_strings(self) -> None:
        """Keeps escapes whole. openpyxl drops `x005F_`, after which a typed `_x0041_` would look like an escape."""
        if (part := self.package.find(SHARED_STRINGS)) is not None:
            strings = fromstring(self.archive.read(part.PartName[1:])).iter(f"{{{SHEET_MAIN_NS}}}si")
            self.shared_strings = [Text.from_tree(string).content for string in strings]


def _text(value: Any) -> str:
    """Returns a cell's text. Excel escapes a character that XML cannot hold, such as a carriage return: `_x000D_`."""
    if not isinstance(value, str):
        return "" if value is None else str(value)
    # An emoji is escaped as the two halves of its UTF-16 form.
    text = unescape(value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return visible(text.replace("\r\n", "\n").replace("\r", "\n"))


def _open(content: bytes, *, formulas: bool) -> list[Any]:
    """Returns the sheets, whose cells hold either their formulas or the values that those last had."""
    reader = _Reader(io.BytesIO(content), read_only=True, data_only=not formulas)
    reader.read()
    for sheet in reader.wb.worksheets:
        sheet.reset_dimensions()  # Some writers state a wrong size, and rows past it would be dropped.
    return reader.wb.worksheets


def _sheets(content: bytes, skipped: list[str]) -> Iterator[Sheet]:
    size, scanned = Size(), 0
    with_formulas = functools.cache(functools.partial(_open, content, formulas=True))
    for index, sheet in enumerate(_open(content, formulas=False)):
        title, rows, blank = visible(sheet.title), [], set()
        for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            # One formatted cell far from the data makes openpyxl yield every blank cell on the way to it.
            if (scanned := scanned + max(len(values), _LEAST_CELLS_IN_A_ROW)) > MOST_CELLS:
                raise too_large(f"{MOST_CELLS:,} cells, counting blank ones")
            if filled := len(values) - values.count(None):
                cells = _texts_up_to_last_filled(values, filled)
                size.add(len(cells), sum(map(len, cells)))
                rows.append((number, cells))
            elif values:
                blank.add(number)
        if blank:  # A program that writes formulas does not calculate them, so their rows look blank.
            for number, values in enumerate(with_formulas()[index].iter_rows(values_only=True), start=1):
                if number in blank and any(values):
                    skipped.append(f"sheet {title!r}, row {number} has formulas but no values; save it in Excel")
        yield title, rows


def _texts_up_to_last_filled(values: tuple[Any, ...], filled: int) -> list[str]:
    cells = []
    for value in values:
        cells.append(_text(value))
        if not (filled := filled - (value is not None)):
            break
    return cells


def read_sheets(content: bytes, skipped: list[str]) -> list[Sheet]:
    """Returns every sheet, with the values that its formulas last had, and adds unread rows to `skipped`."""
    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MOST_UNPACKED_BYTES:
            raise too_large(f"{MOST_UNPACKED_BYTES >> 20} MiB when unpacked")
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(content, skipped))
    except VlajaxError:
        raise
    except Exception as error:  # openpyxl passes on whatever its ZIP and XML readers raise.
        raise VlajaxError(f"it is not a readable workbook ({error}). Save it again as .xlsx or CSV UTF-8.") from None
