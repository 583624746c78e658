import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import figmill
from figmill.authoring.duplicates import StoredTables
from figmill.authoring.languages import Language
from figmill.authoring.tables import TableOrder
from figmill.charts.tables.order import Order, Wishes
from figmill.charts.types import TYPES
from figmill.core.errors import Rejected
from figmill.core.options import Span

REPLY = {"title": "Trees", "background": "From the nursery.", "measure": "Height", "unit": "m"}
TREES = [["Ash", 3], ["Elm", 4.5], ["Oak", 8]]
YEARS = ["2020", "2021", "2022"]


def text(rows=TREES, **changes):
    columns = ["Kind", *"ABCDE"[: len(rows[0]) - 1]]
    return json.dumps(REPLY | {"columns": columns, "rows": rows} | changes)


def read(reply, type="bar", trend="", series=1, wishes=None, language="en"):
    return TableOrder(Order(type, 3, series, trend), "trees", wishes or Wishes(), Language(language)).read(reply)


def test_a_table_is_found_among_chatter_and_fences():
    rows = [[2020, "1,200"], [2021, "$3.5"], [2022, 7]]
    chart = read(f"Sure!\n```json\n{text(rows)}\n```\nEnjoy {{it}}.")
    assert chart.table.columns == ("Kind", "Height (m)")
    assert chart.table.rows == (("2020", 1200), ("2021", 3.5), ("2022", 7))


@pytest.mark.parametrize(
    ("reply", "options", "reason"),
    [
        ("No.", {}, "not JSON"),
        (text()[:-9], {}, "not JSON"),
        ('{"a":' + "[" * 100_000, {}, "not JSON"),
        (text(title="\ud800"), {}, "not JSON"),
        (text(title=None), {}, "wrong form"),
        (text(title="Long " * 30), {}, "text too long"),
        (text([*TREES, ["Yew"]]), {}, "wrong form"),
        *((text([*TREES, ["Yew", cell]]), {}, "not a number") for cell in (None, True, "a", "1,5", 1e99, float("nan"))),
        (text([*TREES, ["ash", 1]]), {}, "repeated name"),
        (text(TREES[:2]), {}, "wrong size"),
        (text(), {"wishes": Wishes(rows=Span(5, 6))}, "wrong size"),
        (text(), {"type": "grouped_bar", "series": 2}, "wrong size"),
        (text([[name, 5] for name, _ in TREES]), {}, "does not suit the type"),
        (text([*TREES, ["Yew", -1]]), {"type": "pie"}, "does not suit the type"),
        (text(), {"type": "funnel"}, "does not suit the type"),
        (text([*TREES, ["End", 16]]), {"type": "waterfall"}, "does not suit the type"),
        (text([[name, v, 99 - v] for name, v in TREES]), {"type": "percent_bar"}, "does not suit the type"),
        (text([[name, v, v - 1, v + 1] for name, v in TREES]), {"type": "error_bar"}, "does not suit the type"),
        (text([["0-5", 1], ["5-10", 2], ["11-16", 3], ["16-21", 1]]), {"type": "histogram"}, "does not suit the type"),
        (text(), {"trend": "rising"}, "rows are not periods"),
        (text([*zip(YEARS[::-1], (1, 2, 3), strict=True)]), {"trend": "rising"}, "rows are not periods"),
        *((text([*zip(YEARS, (1, 2, 3), strict=True)]), {"trend": t}, "wrong trend") for t in ("falling", "peak")),
        (text(), {"language": "de"}, "wrong language"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_faulty_table_is_rejected(reply, options, reason):
    with pytest.raises(Rejected) as caught:
        read(reply, **options)
    assert caught.value.reason == reason


@pytest.mark.parametrize("type", sorted(TYPES.keys() - {"violin"}))
def test_a_sound_table_of_every_type_passes_unchanged(type):
    charts, rng = figmill.Charts(type=type), Random(type)
    charts.tables.untidy = False  # as in an authored run
    order = charts.tables.order(type, rng)
    own = charts.tables.chart(order, rng)
    wanted = TableOrder(order, "anything", Wishes(), Language())
    chart = wanted.read(json.dumps(REPLY | own.table.to_json()))
    assert (chart.table.rows, chart.edges, chart.cloud) == (own.table.rows, own.edges, own.cloud)
    assert f"{order.rows} rows" in wanted.prompt() and order.kind.noun in wanted.prompt()
    assert wanted.schema()["properties"]["columns"]["maxItems"] == len(own.table.columns)


CELLS = st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=4) | st.sampled_from(YEARS)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.lists(CELLS, min_size=2, max_size=3), min_size=1, max_size=4), st.sampled_from(sorted(TYPES)))
def test_nonsense_is_a_table_or_a_rejection(rows, type):
    try:
        assert len(read(text(rows), type).labels) == len(rows)
    except Rejected as rejection:
        assert rejection.detail


def truth(rows, title="Trees"):
    return {"title": title, "table": {"rows": rows}}


ROWS = [["Ash", 30], ["Elm", 45], ["Oak", 80], ["Yew", 12], ["Fir", 60]]


@pytest.mark.parametrize(
    "other",
    [
        truth(ROWS[::-1], "Woods"),
        truth([[name, value * 1.02] for name, value in ROWS], "Woods"),
        truth([[name * 2, value] for name, value in ROWS], "Woods"),
        truth([*ROWS[:4], ["Box", 7]], "Woods"),
        truth([[name, value * 3] for name, value in ROWS], " TREES"),
    ],
)
def test_near_duplicates(other):
    tables = StoredTables()
    tables.add(truth(ROWS), 5)
    tables.require_new(other, 5)  # that table came too late for this attempt to know
    tables.require_new(truth([[name, value * 3] for name, value in ROWS], "Woods"), 6)
    with pytest.raises(Rejected, match="near-duplicate"):
        tables.require_new(other, 6)
