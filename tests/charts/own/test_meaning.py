"""Totals, indicators and like columns, by arithmetic."""

import time
from random import Random

import numpy as np
import pytest

import figmill
from figmill.charts.tables.own.sums import find_sums

PARTS = {"Nord": 120, "Süd": 340, "Ost": 210, "West": 180}


def lines(values):
    return "".join(f"{name},{value}\n" for name, value in values.items())


@pytest.mark.parametrize("name", ["All regions", "Gesamt", "Итого", "合計", ""])
@pytest.mark.parametrize("place", [0, 2, 4])
def test_a_total_is_a_sum_under_any_name(picked, name, place):
    rows = list(PARTS.items())
    rows.insert(place, (name, 850))
    [pie] = [chart for chart in picked("Region,Umsatz\n" + lines(dict(rows)), each=1) if chart.type == "pie"]
    assert dict(pie.table.rows) == PARTS


@pytest.mark.parametrize(
    "values",
    [
        {"Smile Total": 261, "Brightly": 306, "Gentle Mint": 110, "Freshwave": 50},
        {"Yes": 50, "No": 30, "Unsure": 20},
        {"A": 10, "B": 20, "C": 30},
    ],
)
def test_a_row_that_is_no_sum_stays(picked, values):
    assert dict(picked("Product,Sales\n" + lines(values), type="pie")[0].table.rows) == values


def test_keep_restores_a_row_that_is_a_sum_by_chance(read):
    content = "Town,Beds\nEly,125\nRye,340\nYork,465\n"
    assert list(read(content)[0]["Beds"]) == ["Ely", "Rye"]
    assert list(read(content, keep="York")[0]["Beds"]) == ["Ely", "Rye", "York"]


def test_rounded_totals_and_means_are_left_out(read):
    assert list(read("Land,Anteil\nA,33.3\nB,41.2\nC,25.4\nZus.,100.0\n")[0]["Anteil"]) == ["A", "B", "C"]
    assert list(read("Land,Note\nA,133.3\nB,241.2\nC,125.4\nØ,166.6\n")[0]["Note"]) == ["A", "B", "C"]


@pytest.mark.parametrize("seed", range(20))
def test_subtotals_are_found_above_or_below_their_rows(seed):
    rng = np.random.default_rng(seed)
    groups = [rng.integers(100, 9000, (rng.integers(2, 6), 1 + seed % 3)) for _ in range(rng.integers(2, 5))]
    rows = [(row, place == len(group)) for group in groups for place, row in enumerate([*group, group.sum(0)])]
    rows.append((np.vstack(groups).sum(0), True))
    rows = rows[::-1] if seed % 2 else rows
    found = find_sums(np.array([row for row, _ in rows], float))
    assert found.rows == [place for place, (_, is_total) in enumerate(rows) if is_total]


def test_random_tables_seldom_seem_to_have_a_total():
    rng = np.random.default_rng(0)
    grids = [rng.integers(10, 1000, (rng.integers(3, 30), rng.integers(1, 5))).astype(float) for _ in range(300)]
    assert sum(bool(find_sums(grid).rows) for grid in grids) <= 3


def test_a_label_that_sums_the_others_leaves_a_long_table(read):
    rows = [(year, 310 + year % 7 * 13, 420 + year % 5 * 17) for year in range(2015, 2020)]
    by_sex = [f"{y},Hombres,{a}" for y, a, _ in rows] + [f"{y},Ambos,{a + b}" for y, a, b in rows]
    by_sex += [f"{y},Mujeres,{b}" for y, _, b in rows]
    [table] = read("\n".join(["Año,Sexo,Personas", *by_sex]))
    assert {label.partition(" / ")[2] for label in table["Personas"]} == {"Hombres", "Mujeres"}


def test_many_rows_named_total_take_linear_time(saved):
    path = saved("Item,Value\n" + "".join(f"Total revenue,{n * n % 997}\n" for n in range(10_000)))
    start = time.process_time()
    assert "10,000 rows" in figmill.Charts(tables=path, type="histogram").reading
    assert time.process_time() - start < 3  # comparing each row with all the others takes minutes


INDICATORS = {"Income": ("Euro", 30_000), "Jobless rate": ("Percent", 6), "Life expectancy": ("Years", 80)}


def indicator_table(with_units):
    rng = Random(0)
    rows = [
        (f"Town {town}", name, group, unit, round(size * rng.uniform(0.9, 1.1), 1))
        for town in "ABCDEFGHIJKLMNOPQRSTUV"
        for name, (unit, size) in INDICATORS.items()
        for group in ("Men", "Women")
    ]
    rows = [("Town", "What", "Group", "In", "Value"), *rows]
    return "".join(",".join(map(str, row if with_units else row[:3] + row[4:])) + "\n" for row in rows)


@pytest.mark.parametrize("with_units", [True, False])
@pytest.mark.parametrize("aggregate", [False, True])
def test_one_indicator_an_axis_and_no_sums(picked, with_units, aggregate):
    charts = picked(indicator_table(with_units), each=3, aggregate=aggregate)
    assert {"bar", "grouped_bar", "histogram"} <= {chart.type for chart in charts}
    for chart in charts:
        assert chart.params["aggregation"] != "sum"
        measures = [chart.binned] if chart.binned else chart.measures
        for measure, values in zip(measures, [chart.edges[1:2]] if chart.binned else chart.values, strict=True):
            [size] = [size for name, (_, size) in INDICATORS.items() if name in measure.name]
            assert all(0.8 * size < value < 1.2 * size for value in values), chart.title


@pytest.mark.parametrize(
    "content",
    [
        "Kennzahl,Einheit,2021,2022\nUmsatz,€,50,60\nMarge,%,12,14\n",
        "Kennzahl,2021,2022\nUmsatz,50 €,60 €\nMarge,12%,14%\n",
        "Kennzahl,2021,2022\nUmsatz (€),50,60\nMarge (%),12,14\n",
    ],
)
def test_rows_with_their_own_units_become_measures(read, content):
    assert read(content) == [{"Umsatz [€]": {"2021": 50, "2022": 60}, "Marge [%]": {"2021": 12, "2022": 14}}]


def test_one_column_with_two_units_is_two_measures(read):
    assert read("Item,Qty,Unit\nFlour,5,kg\nMilk,3,litres\nSugar,2,kg\nOil,4,litres\n") == [
        {"Qty [kg]": {"Flour": 5, "Sugar": 2}, "Qty [litres]": {"Milk": 3, "Oil": 4}}
    ]


def test_years_across_become_a_line(picked):
    [chart] = picked("Town,2021 votes,2020 votes,2019 votes\nEly,31,24,15\nRye,62,55,47\n", 1, type="line", series=2)
    assert chart.table.columns == ("Year", "Ely", "Rye") and chart.measure.name == "votes"
    assert chart.table.rows == (("2019", 15, 47), ("2020", 24, 55), ("2021", 31, 62))


def test_only_what_the_cells_support_joins_the_default_mix(picked):
    charts = picked("Name,Height,Salary\nAda,171,45100\nBo,182,61200\nCy,165,38300\nDi,158,52400\nEd,190,70500\n")
    assert {chart.type for chart in charts} == {"bar", "horizontal_bar", "lollipop", "scatter"}
    assert all(len(chart.names) == 1 for chart in charts if chart.type != "scatter")


def test_columns_that_add_up_are_stacked(picked):
    content = "Frage,Ja,Nein\nParken,60,40\nKantine,35,65\nSport,80,20\n"
    assert picked(content, type="percent_bar")[0].values == [[60, 35, 80], [40, 65, 20]]
    with pytest.raises(figmill.UsageError, match="make a whole"):
        picked(content, type="pie")


def test_candles_are_found_by_arithmetic(picked):
    rng, close, rows = Random(0), 500, []
    for day in range(1, 21):
        start, close = close + rng.choice((-1, 0, 1)), close + rng.randint(-30, 30)
        rows.append((f"2024-03-{day:02}", start, max(start, close) + 3, min(start, close) - 4, close))
    content = "Datum,Schluss,Tief,Eröffnung,Hoch\n" + "".join(f"{d},{c},{lo},{o},{hi}\n" for d, o, hi, lo, c in rows)
    assert set(picked(content, type="candlestick")[0].table.rows) <= set(rows)


def test_a_long_table_is_pooled_only_under_aggregate(picked):
    rng = Random(0)
    content = "Town,Year,Rain\n" + "".join(
        f"{town},{year},{rng.randint(400, 900)}\n" for town in ("Ely", "Rye", "York") for year in range(2010, 2020)
    )
    with pytest.raises(figmill.UsageError, match="--aggregate"):
        picked(content, type="histogram")
    assert sum(picked(content, type="histogram", aggregate=True)[0].values[0]) == 30


def test_every_value_of_a_long_table_is_the_files_own(picked):
    rng = Random(0)
    cells = {
        (t, s, str(y)): rng.randint(100, 999)
        for t in ("Ely", "Rye")
        for s in ("Old", "Young")
        for y in range(2015, 2021)
    }
    content = "Town,Age,Year,Visits\n" + "".join(f"{','.join(key)},{value}\n" for key, value in cells.items())
    by_labels = {frozenset(key): value for key, value in cells.items()}
    for chart in picked(content):
        for label, *values in chart.table.rows:
            for name, value in zip(chart.names, values, strict=True):
                assert by_labels[frozenset({label, name, *chart.subject.split(", ")} - {"Visits"})] == value
                assert all(part in chart.title for part in chart.subject.split(", "))


def test_indicators_of_like_size_are_kept_apart_by_their_heading_or_by_the_option(read):
    body = "Bonn,Rent,9.5\nBonn,Births,10.5\nUlm,Rent,11.5\nUlm,Births,9.1\n"
    apart = [{"Rent": {"Bonn": 9.5, "Ulm": 11.5}, "Births": {"Bonn": 10.5, "Ulm": 9.1}}]
    assert read("Town,Indikator,Value\n" + body) == apart
    assert read("Town,What,Value\n" + body, indicator="What") == apart
    assert list(read("Town,Indikator,Value\n" + body, label="Indikator")[0]) == ["Value"]


def test_a_column_of_flags_does_not_part_a_towns_indicators(read):
    content = "Town,What,In,Value,Flag\nBonn,Rent,€,9.5,p\nBonn,Idle,%,6.5,\nUlm,Rent,€,11.5,\nUlm,Idle,%,4.1,e\n"
    assert read(content) == [{"Rent [€]": {"Bonn": 9.5, "Ulm": 11.5}, "Idle [%]": {"Bonn": 6.5, "Ulm": 4.1}}]
