"""What a column holds, by its cells."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import figmill
from figmill.charts.tables.own.periods import periods
from figmill.core.notation.numerals import cell_number


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.integers(-(10**11), 10**11),
    st.sampled_from([(",", "."), (".", ","), (" ", ","), ("'", "."), ("", ",")]),
    st.sampled_from([("{}", ""), ("{} €", "€"), ("¥{}", "¥"), ("{}%", "%"), ("{} kg", "kg"), ("CHF {}", "CHF")]),
)
def test_a_number_reads_back_in_any_locale(cents, marks, dress):
    text = f"{cents / 100:,.2f}".translate(str.maketrans({",": marks[0], ".": marks[1]}))
    assert cell_number(dress[0].format(text), marks[1]) == (cents / 100, dress[1])


@pytest.mark.parametrize("text", ["007", "18-24", "65+", "3A", "1.2.3", "<5", "Task 1", "10:30", "1/2", "(5", "5)"])
def test_a_label_is_no_number(text):
    assert cell_number(text, ".") is None and cell_number(text, ",") is None


@pytest.mark.parametrize(
    "labels",
    [
        "2018|2019|2020*|2021 (est.)|2022p|2023 [1]",
        "2008/09|2009/10|2010/11",
        "Januar|Februar|März|Mai",
        "janv. 2020|févr. 2020|août 2020|déc. 2020",
        "январь|февраль|март",
        "2020年11月|2020年12月|2021年1月",
        "2019M12|2020M01|2020M02",
        "4T2019|1T2020|2T2020",
        "Mo|Di|Mi|Do|Fr",
        "31.12.2019|01.02.2020|13.02.2020",
        "5 de marzo de 2021|2 de abril de 2021|1 de enero de 2022",
        "20191231|20200102|20200201",
        "9:30 AM|11:00 AM|1:15 PM",
    ],
)
def test_periods_are_put_in_order_in_any_language(labels):
    ordered = labels.split("|")
    found = periods([ordered[1], ordered[0], *ordered[2:]][::-1] if len(ordered) > 3 else ordered[::-1])
    assert sorted(found.places, key=found.places.get) == ordered


@pytest.mark.parametrize("labels", ["Q1|Q2|Q3|Q4|Q5", "1950|2010|2150", "Market|Maybe|Junior", "1.5|2.5", "A1|A2|A3"])
def test_other_labels_are_no_periods(labels):
    assert periods(labels.split("|")) is None


@pytest.mark.parametrize("heading", ["No", "Consumer Price Index", "Rank change", "Year-end stock", "Total", "Date"])
def test_a_heading_does_not_make_amounts_labels(read, heading):
    assert read(f"Item,Yes,{heading}\nA,61,40\nB,35,67\nC,80,22\n")[0][heading] == {"A": 40, "B": 67, "C": 22}


def test_footnoted_years_stay_in_the_line(picked):
    content = "Year,Sales\n2018,10\n2019,12\n2020*,6\n2021,14\n2022,15\n2023 (est.),18\n"
    [chart] = picked(content, each=1, type="line", rows=6)
    assert chart.labels == ["2018", "2019", "2020*", "2021", "2022", "2023 (est.)"]


@pytest.mark.parametrize("years", [[*range(1990, 1998), *range(1997, 2003)], [*range(1990, 1997), *range(1998, 2003)]])
def test_a_line_keeps_to_one_side_of_a_repeated_or_absent_year(picked, years):
    content = "Year,Workers\n" + "".join(f"{year},{5000 + n * n}\n" for n, year in enumerate(years))
    for chart in picked(content, each=12, type="line", rows="3-12"):
        assert chart.label_steps and "1997" not in chart.labels


@pytest.mark.parametrize("header", ["year,month,day,shop,loaves", "Jahr,Monat,Tag,Laden,Brote"])
@pytest.mark.parametrize("shuffled", [False, True])
def test_year_month_and_day_are_one_date(read, header, shuffled):
    rng = Random(0)
    rows = {
        (y, m, d, shop): rng.randint(200, 400)
        for y in (2020, 2021)
        for m in range(1, 13)
        for d in (1, 15)
        for shop in ("East", "West")
    }
    lines = [f"{y},{m},{d},{shop},{count}" for (y, m, d, shop), count in rows.items()]
    if shuffled:
        rng.shuffle(lines)
    expected = {f"{y}-{m:02}-{d:02} / {shop}": count for (y, m, d, shop), count in rows.items()}
    assert read("\n".join([header, *lines])) == [{header.rpartition(",")[2]: expected}]


def test_counters_ranks_and_codes_are_not_amounts(read):
    rng = Random(1)
    ranks = rng.sample(range(1, 25), 24)
    lines = [f"{n},Ort {chr(65 + n)},{rng.randint(10001, 99999)},{ranks[n]},{rng.randint(50, 900)}" for n in range(24)]
    assert list(read("\n".join(["Nr,Ort,Schlüssel,Platz,Betten", *lines]))[0]) == ["Betten"]


def test_years_are_amounts_only_when_stated(read):
    content = "Shop,Sales\nAsh,1878\nElm,1905\nOak,2092\n"
    with pytest.raises(figmill.UsageError, match="--measure"):
        read(content)
    assert read(content, measure="sales") == [{"Sales": {"Ash": 1878, "Elm": 1905, "Oak": 2092}}]


@pytest.mark.parametrize(("written", "mark"), [(",", "comma"), (".", "point")])
@pytest.mark.parametrize("separator", "\t;")
def test_a_doubtful_decimal_mark_needs_the_option(read, separator, written, mark):
    content = f"Stadt{separator}Anteil\nBonn{separator}1{written}125\nUlm{separator}2{written}250\n"
    with pytest.raises(figmill.UsageError, match=rf"'1\{written}125' could hold.*--decimal-mark"):
        read(content)
    assert read(content, decimal_mark=mark) == [{"Anteil": {"Bonn": 1.125, "Ulm": 2.25}}]
    other = "point" if mark == "comma" else "comma"
    assert read(content, decimal_mark=other) == [{"Anteil": {"Bonn": 1125, "Ulm": 2250}}]


def test_date_order_settles_swappable_dates(picked):
    content = "Day,N\n01/02/2024,15\n02/01/2024,27\n03/03/2024,31\n"
    assert picked(content, type="line", date_order="month-first")[0].values == [[15, 27, 31]]
    assert picked(content, type="line", date_order="day-first")[0].values == [[27, 15, 31]]


def test_another_encoding_needs_the_option(read):
    content = "Город;Жители\nМосква;13010\nКазань;1308\n".encode("cp1251")
    with pytest.raises(figmill.UsageError, match="--encoding"):
        read(content)
    assert read(content, encoding="cp1251") == [{"Жители": {"Москва": 13010, "Казань": 1308}}]


def test_long_quotients_are_rounded_unless_all_digits(read):
    content = "City,Share\nEly,0.617956656\nRye,0.875\n"
    assert read(content) == [{"Share": {"Ely": 0.618, "Rye": 0.875}}]
    assert read(content, all_digits=True) == [{"Share": {"Ely": 0.617956656, "Rye": 0.875}}]
