"""Whatever a file holds, it is charted with its own values or refused with a reason."""

import csv
import io
from random import Random

import pytest

import figmill

KINDS = [
    ["North", "South", "East", "West", "Mid", "Total", "Süd", "🚀"],
    ["2018", "2019", "2020*", "2021", "2022"],
    ["Jan", "Feb", "März", "Q1", "Q2"],
    ["2020-01-05", "2020-02-30", "2020-03-01", "2021-03-01", "01/02/2020"],
    ["1", "2", "3", "4", "5", "6"],
    ["0", "0", "1"],
    ["12.5", "340", "-7", "95", "61.25", "880", "1e9", "0.001"],
    ["5%", "$12", "30 kg", "45%", "50%"],
    ["kg", "%", "Euro"],
]
ODD = ["", "", "", "S", "n/a", "Unit", "Note:", "Value", "Start", "End", "Duration"]
VALUES = {1, 2, 3, 4, 5, 6, 0, 12.5, 340, -7, 95, 61.25, 880, 1e9, 0.001, 12, 30, 45, 50, 2018, 2019, 2020, 2021, 2022}


def random_grid(rng):
    kinds = [rng.choice(KINDS + KINDS[6:7] * 4) for _ in range(rng.randint(2, 5))]
    noise = rng.choice((0, 0.05, 0.3))
    rows = [[rng.choice([f"Column {n}"] * 9 + ODD + ["2020", "2021"]) for n in range(len(kinds))]]
    for row in range(rng.choice((2, 3, 5, 8, 24))):
        cells = [kind[row % len(kind)] if place % 2 == 0 else rng.choice(kind) for place, kind in enumerate(kinds)]
        cells = [rng.choice(ODD) if rng.random() < noise else cell for cell in cells]
        rows.append(cells[: rng.randint(0, len(cells))] if rng.random() < noise else cells)
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("seed", range(60))
def test_a_random_grid_is_charted_or_refused(picked, seed):
    try:
        charts = picked(random_grid(Random(seed)), each=1, aggregate=seed % 4 == 0)
    except figmill.UsageError as error:
        assert "data.csv" in str(error) or "no table has" in str(error)
        return
    for chart in charts:
        assert all(chart.labels) and all(chart.table.columns) and "🚀" not in "".join(chart.texts())
        if chart.params["aggregation"] == "none" and chart.type != "gantt":
            assert {value for column in chart.present for value in column} <= VALUES
