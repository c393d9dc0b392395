"""Reading the sheets of xlsx, xls and ods workbooks, and the records of Parquet files."""

from __future__ import annotations

import datetime as dt
import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from osce.core.errors import InputError, require, suggest
from osce.files import limits
from osce.files.delimited import Line
from osce.files.escaping import BrokenCell, unguard
from osce.files.names import normalise
from osce.files.number_formats import shown
from osce.files.numbers import WrittenFloat
from osce.files.sheet_xml import SheetDetails, check_extent, inspect_ods, inspect_xlsx, sheet_members, style_formats
from osce.files.text import FilePath, open_bytes

log = logging.getLogger("osce")

LONG_TEXT_SHEET = "Long texts"
"""Where the rest of a text too long for one cell is written, under the key in its marker."""

_FORMATS_UNREAD = "%s: number formats are not read in this kind of workbook, so 5%% is read as 0.05. Save it as .xlsx."
_CONTINUED = re.compile(rf"⟦continued in sheet '{LONG_TEXT_SHEET}' as (T[0-9]+), ([0-9]+) more⟧\s*\Z")


def continued(key: str, parts: int) -> str:
    return f"⟦continued in sheet '{LONG_TEXT_SHEET}' as {key}, {parts} more⟧"


@contextmanager
def _refusing(path: FilePath, kind: str, fix: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except BaseException as error:
        # Damaged archives raise many types, and a panic in calamine is not an Exception.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        raise InputError(f"this cannot be read as {kind} ({error})", file=path, fix=fix) from error


def _check_unpacked(size: int, path: FilePath) -> None:
    if size > limits.UNPACKED_BYTES:
        problem = f"it unpacks to over the limit of {limits.UNPACKED_BYTES // limits.MB:,} MB"
        raise InputError(problem, file=path, fix="Split it into smaller files.")


def parquet_records(path: FilePath) -> Iterator[tuple[str, Any]]:
    parquet = require("pyarrow.parquet", "tables", "Reading Parquet")
    with open_bytes(path) as stream, _refusing(path, "Parquet", "Export or download it again."):
        file = parquet.ParquetFile(stream)
        _check_unpacked(sum(file.metadata.row_group(i).total_byte_size for i in range(file.num_row_groups)), path)
        records = (record for batch in file.iter_batches(1024, use_threads=False) for record in batch.to_pylist())
        for number, record in enumerate(records, 1):
            yield f"row {number}", record


def read_sheets(path: FilePath, only: str | None = None, rows: int | None = None) -> dict[str, list[Line]]:
    """The filled rows of each visible sheet, or of the one named."""
    import zipfile

    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with open_bytes(path) as stream:
        data = stream.read()
    with _refusing(path, "a workbook", "Save it again as .xlsx, without a password."):
        archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
        ods: dict[str, SheetDetails] | None = None
        if archive:
            _check_unpacked(sum(member.file_size for member in archive.infolist()), path)
            if "content.xml" in archive.namelist():
                ods = inspect_ods(archive.read("content.xml"), path)
        members, formats = (sheet_members(archive), style_formats(archive)) if archive else ({}, {})
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))

        def grid(name: str, rows: int | None) -> list[list[Any]]:
            details = (ods or {}).get(name, SheetDetails())
            if archive and name in members:
                details = inspect_xlsx(archive.read(members[name]), formats, path, name)
            cells = _grid(book.get_sheet_by_name(name), details, rows, path)
            if rows is None and ods is None and not members and any(map(_has_fraction, cells)):
                log.warning(_FORMATS_UNREAD, path)
            return cells

        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        if only is not None:
            names = [name for name in book.sheet_names if name == only]
            names = names or [name for name in book.sheet_names if normalise(name) == normalise(only)][:1]
            if not names:
                raise InputError(f"there is no sheet {only!r}", file=path, fix=suggest(only, book.sheet_names))
        rests: dict[str, dict[int, str]] = {}
        if LONG_TEXT_SHEET in book.sheet_names:
            header, *body = grid(LONG_TEXT_SHEET, None) or [[]]
            if header == ["key", "part", "text"]:
                names = [name for name in names if name != LONG_TEXT_SHEET]
                for key, part, text in filter(all, body):
                    rests.setdefault(key, {})[int(part)] = unguard(text)
        return {name: list(_lines(grid(name, rows), rests)) for name in names}


def _has_fraction(cells: list[Any]) -> bool:
    return any(isinstance(cell, float) and not cell.is_integer() for cell in cells)


def _grid(sheet: Any, details: SheetDetails, rows: int | None, path: FilePath) -> list[list[Any]]:
    if sheet.end is None:
        return []
    check_extent(sheet.end[0] + 1, sheet.end[1] + 1, sheet.height * sheet.width, path, sheet.name)
    grid: list[list[Any]] = sheet.to_python(skip_empty_area=False, nrows=rows and rows + sheet.start[0])
    for (row, column), code in details.formats.items():
        if row < len(grid) and column < len(grid[row]):
            grid[row][column] = shown(grid[row][column], code)
    for (row, column), text in details.texts.items():
        if row < len(grid):
            grid[row] += [""] * (column + 1 - len(grid[row]))
            grid[row][column] = text
    # A cell merged downwards belongs to each of its rows. One merged sideways is a title, and is not repeated.
    filled = [any(cell != "" for cell in cells) for cells in grid]
    for (top, left), (bottom, _) in getattr(sheet, "merged_cell_ranges", None) or []:
        for row in range(top + 1, min(bottom + 1, len(grid))):
            if filled[row] and left < len(grid[row]):
                grid[row][left] = grid[top][left]
    return grid


def _lines(grid: list[list[Any]], rests: dict[str, dict[int, str]]) -> Iterator[Line]:
    for number, raw in enumerate(grid, 1):
        cells = [_text(cell, rests) if type(cell) is str else plain(cell) for cell in raw]
        if any(cell != "" for cell in cells):
            yield number, cells


def _text(cell: str, rests: dict[str, dict[int, str]]) -> str:
    if "⟦" not in cell or not (marker := _CONTINUED.search(cell)):
        return unguard(cell.replace("_x000D_", "").replace("\r\n", "\n"))
    parts = rests.get(marker[1], {})
    if len(parts) != int(marker[2]):
        return BrokenCell(f"a long text whose rest is missing from the sheet {LONG_TEXT_SHEET!r}")
    return unguard(cell[: marker.start()]) + "".join(parts[number] for number in sorted(parts))


def plain(cell: Any) -> Any:
    """A typed cell as a person would write it: 1 for 1.0, dates in ISO form, and "" for nothing."""
    if isinstance(cell, str):
        return cell
    if cell is None or cell != cell:
        return ""
    if isinstance(cell, float) and not isinstance(cell, WrittenFloat) and cell.is_integer() and abs(cell) <= 2**53:
        return int(cell)
    if isinstance(cell, dt.datetime):
        return cell.date().isoformat() if cell.time() == dt.time() and not cell.tzinfo else cell.isoformat(" ")
    return str(cell) if isinstance(cell, dt.date | dt.time | dt.timedelta) else cell
