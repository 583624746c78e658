"""A workbook is read as it shows."""

import datetime
import tracemalloc

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

import figmill
from figmill.charts.tables.own.formats import shown


def workbook(rows, formats=None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    for column, code in (formats or {}).items():
        for cell in book.active[column][1:]:
            cell.number_format = code
    return book


@pytest.fixture
def path(tmp_path):
    def path(book):
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return path


def test_hidden_rows_columns_and_sheets_are_left_out(read, path):
    book = workbook(
        [["Orchard", "Old", "Scratch", "Crates"], ["Ash", 1, 91, 120], ["Draft", 2, 92, 77], ["Elm", 3, 9, 45]]
    )
    book.active.row_dimensions[3].hidden = True
    book.active.column_dimensions.group("B", "C", hidden=True)
    secret = book.create_sheet("Secret")
    secret.sheet_state = "hidden"
    for row in (["Name", "Pay"], ["Ada", 5], ["Bo", 7]):
        secret.append(row)
    assert read(path(book)) == [{"Crates": {"Ash": 120, "Elm": 45}}]
    reading = figmill.Charts(tables=path(book)).reading
    assert all(text in reading for text in ("hidden rows: 1", "hidden columns: 2", "(Secret): the sheet is hidden"))


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (0.125, "0.0%", "12.5 %"),
        (0.125, "0%", "13 %"),
        (12.5, '0.0"%"', "12.5 %"),
        (333333.3333333333, "#,##0", "333333"),
        (2.675, "0.00", "2.68"),
        (-1200.5, "#,##0.00 [$€-407];[Red]-#,##0.00 [$€-407]", "-1200.50 €"),
        (1200, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "1200 $"),
        (2450000, "#,##0.0,,", "2.5 million"),
        (2450000, '$#,##0,"k"', "2450 $k"),
        (7, "000", "007"),
        (0.1 + 0.2, "General", "0.3"),
        (12345.678, "0.00E+00", "12345.678"),
        (5, ";;;", ""),
        (datetime.datetime(2024, 3, 1), "mmm-yy", "2024-03"),
        (datetime.datetime(2024, 3, 1, 9), "dd/mm/yyyy", "2024-03-01"),
    ],
)
def test_a_cell_is_what_its_format_shows(value, code, text):
    assert shown(value, code) == text


def test_percentages_are_in_percent(read, path):
    book = workbook([["Orchard", "Sold"], ["Ash", 0.125], ["Elm", 0.34]], {"B": "0.0%"})
    assert read(path(book)) == [{"Sold [%]": {"Ash": 12.5, "Elm": 34}}]


def test_labels_have_the_digits_that_the_sheet_shows(path):
    book = workbook([["Orchard", "Crates"], ["Ash", 1000000 / 3], ["Birch", 2020], ["Elm", 2450000]], {"B": "#,##0"})
    sample = figmill.Charts(tables=path(book), type="horizontal_bar")[0]
    assert sample.truth["table"]["rows"] == [["Ash", 333333], ["Birch", 2020], ["Elm", 2450000]]
    assert not any(".0" in element.text for element in sample.elements)


def test_merged_headings_and_footnote_marks(read, path):
    noted = CellRichText("Ohio", TextBlock(InlineFont(vertAlign="superscript"), "6, 7"))
    book = workbook(
        [
            ["State", "Men", None, "Women"],
            [None, "Young", "Old", "Poor", "Rich"],
            [noted, 5, 6, 7, 9],
            ["Utah", 8, 4, 3, 2],
        ]
    )
    for cells in ("A1:A2", "B1:C1", "D1:E1"):
        book.active.merge_cells(cells)
    [table] = read(path(book))
    assert list(table) == ["Men Young", "Men Old", "Women Poor", "Women Rich"]
    assert table["Men Old"] == {"Ohio": 6, "Utah": 4}


@pytest.mark.parametrize("blank", range(6))
def test_an_empty_row_changes_nothing(read, path, blank):
    rows = [
        [None, "Kind:", "well", "well", "well"],
        [None, "Site:", "A", "B", "C"],
        ["Parameter", "Units"],
        ["Nitrogen", "mg/L", 3.2, 1.2, 2.5],
        ["Lead", "µg/L", 0.4, 0.7, 0.6],
    ]
    rows.insert(blank, [])
    assert read(path(workbook(rows))) == [
        {"Nitrogen [mg/L]": {"A": 3.2, "B": 1.2, "C": 2.5}, "Lead [µg/L]": {"A": 0.4, "B": 0.7, "C": 0.6}}
    ]


def test_a_stray_cell_takes_no_memory(read, path):
    book = workbook([["Region", "Sales"], ["North", 120], ["South", 340]])
    file = path(book)
    read(file)  # loads the fonts and the calendars
    book.active["XFD1048576"] = "x"
    file = path(book)
    tracemalloc.start()
    try:
        assert read(file) == [{"Sales": {"North": 120, "South": 340}}]
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()


def test_a_damaged_workbook_is_refused(read, saved):
    with pytest.raises(figmill.UsageError, match="cannot be read"):
        read(saved(b"not a zip", "book.xlsx"))
