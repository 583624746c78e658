"""Finding tables and their headers in a file."""

import pytest

import figmill

SALES = {"Sales": {"North": 120, "South": 345, "East": 210}}
BODY = "North,120\nSouth,345\nEast,210\n"


@pytest.mark.parametrize(
    "content",
    [
        "Region,Sales\n" + BODY,
        "sep=,\nRegion,Sales\n" + BODY,
        "Region,Sales\n\n" + BODY,
        "Sales report,\nMade by:,Ann\nRegion,Sales\n" + BODY,
        "Report no,17\n\nRegion,Sales\n" + BODY,
        "Source,our books\nUpdated,2024-01-05\n\nRegion,Sales\n" + BODY,
        ",,\n,Region,Sales\n,North,120\n,South,345\n,East,210\n",
        "Region,Sales\nNorth,120\nRegion,Sales\nSouth,345\nEast,210\n",
        "Region,Sales\nNorth,120\n\nRegion,Sales\nSouth,345\nEast,210\n",
        "Region,Sales\nWest,withheld\n" + BODY,
        "Region,Sales\nNorth,120\nWest,vertraulich\nSouth,345\nEast,210\n",
        "Region,Sales\n" + BODY + "\nSource:,our books\nNote,provisional figures\n",
        "Region,Sales\rNorth,120\rSouth,345\rEast,210",
    ],
)
def test_the_table_is_found_among_other_lines(read, content):
    assert read(content) == [SALES]


@pytest.mark.parametrize("between", ["\nHerds\n", "\n", "Herds,,\n", ""])
def test_a_second_header_starts_a_second_table(read, between):
    first = "Orchards\nSize,Farms (thousand),Hectares (thousand)\nSmall,12,40\nLarge,2,160\n"
    assert read(first + between + "Herd,Farms,Cattle\nFew,8400,39000\nMany,1900,310000\n") == [
        {"Farms [thousand]": {"Small": 12, "Large": 2}, "Hectares [thousand]": {"Small": 40, "Large": 160}},
        {"Farms": {"Few": 8400, "Many": 1900}, "Cattle": {"Few": 39000, "Many": 310000}},
    ]


def test_tables_under_the_same_years_are_told_apart_by_their_titles(picked):
    charts = picked("Exporte\nLand,2019,2020\nAt,5,7\nBe,9,8\n\nImporte\nLand,2019,2020\nAt,50,70\nBe,90,80\n")
    assert {(chart.title.partition(":")[0], max(chart.values[0]) > 10) for chart in charts} == {
        ("Exporte", False),
        ("Importe", True),
    }


def test_tables_side_by_side(read):
    content = "Region,Sales,,Fruit,Crates\nNorth,120,,Fig,4\nSouth,345,,Pear,9\nEast,210,,,\n"
    assert read(content) == [SALES, {"Crates": {"Fig": 4, "Pear": 9}}]


@pytest.mark.parametrize(
    ("header", "names"),
    [
        (",2023,,2024,\nTown,In,Out,In,Out", ["2023 In", "2023 Out", "2024 In", "2024 Out"]),
        ("Town,In,,Out,\n,2023,2024,2023,2024", ["In 2023", "In 2024", "Out 2023", "Out 2024"]),
        (
            "Town,Rain,Sun,Wind,Cost\n,mm,hours,km/h,£000",
            ["Rain [mm]", "Sun [hours]", "Wind [km/h]", "Cost [£ thousand]"],
        ),
        ("Town,2021,2022,2023,Change", ["2021", "2022", "2023", "Change"]),
        ("Town,# of inns,%,Flow,Level\nSeries,a-one,b-two,c-three,d-four", ["# of inns", "%", "Flow", "Level"]),
        ("Town,A,B,C,D", ["A", "B", "C", "D"]),
    ],
)
def test_a_header_may_have_levels_and_units(read, header, names):
    [table] = read(header + "\nEly,11,25,37,49\nRye,52,68,73,81\n")
    assert list(table) == names
    assert [column["Rye"] for column in table.values()] == [52, 68, 73, 81]


def test_a_row_of_units_names_neither_the_axis_nor_the_measure(picked):
    header = ",Wheat harvest,Oat harvest\nUnit,000 tonnes,000 tonnes\nFrequency,Annual,Annual\n"
    for chart in picked(
        header + "".join(f"{2010 + n}-06-01,{311 + n * n},{90 + 7 * n}\n" for n in range(6)), type="line"
    ):
        assert chart.table.columns[0] == "Date" and chart.measure.unit == "thousand tonnes"
        assert "Annual" not in chart.title


def test_sections_are_labels_and_a_flag_is_missing(read):
    content = "Period,Houses,Flats\nAdjusted,,\nMay,734,S\nJune,895,S\nUnadjusted,,\nMay,753,1.8\nJune,799,8.6\n"
    assert read(content) == [
        {
            "Houses": {
                "May / Adjusted": 734,
                "June / Adjusted": 895,
                "May / Unadjusted": 753,
                "June / Unadjusted": 799,
            },
            "Flats": {"May / Unadjusted": 1.8, "June / Unadjusted": 8.6},
        }
    ]


def test_a_group_is_named_once_above_its_rows(read):
    [table] = read("Town,Year,Visits\nEly,2019,15\n,2020,27\nRye,2019,33\n,2020,49\n")
    assert table["Visits"] == {"Ely / 2019": 15, "Ely / 2020": 27, "Rye / 2019": 33, "Rye / 2020": 49}


@pytest.mark.parametrize(
    "content",
    ["Apples,red,12\nPears,green,30\nPlums,purple,22\n", "2019,5\n2020,7\n2021,9\n", "Fig,n/a\nPear,7\nLime,9\n"],
)
def test_a_table_with_no_header_is_refused(read, content):
    with pytest.raises(figmill.UsageError, match="seems to be no header"):
        read(content)


def test_headings_that_are_numbers_need_header_rows(read):
    content = "Load,10,20\nOak,3.5,4.5\nAsh,2.5,6.5\n"
    with pytest.raises(figmill.UsageError, match="--header-rows"):
        read(content)
    assert read(content, header_rows=1) == [{"10": {"Oak": 3.5, "Ash": 2.5}, "20": {"Oak": 4.5, "Ash": 6.5}}]
