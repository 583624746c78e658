"""openpyxl's parser of one sheet. This is the only place where figmill uses private parts of openpyxl.

Its public read-only mode does not say what is hidden or merged. Its full mode does, but takes 1.8 times as long on a
filled sheet, and makes an object for each cell that a merge covers (2.2 s against 0.06 s for a merge of 110,000).
python-calamine gives neither number formats nor hidden rows.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from openpyxl.worksheet._reader import WorkSheetParser


@contextmanager
def sheet_parser(sheet: Any) -> Iterator[Any]:
    """A parser of a read-only sheet. It knows the merged and the hidden cells once `parse()` has ended."""
    book = sheet.parent
    with sheet._get_source() as source:
        yield WorkSheetParser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )
