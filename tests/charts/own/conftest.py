import math
from random import Random

import pytest

import figmill
from figmill.charts.tables.own.corrections import Corrections
from figmill.charts.tables.own.table_reading import read_tables


@pytest.fixture
def saved(tmp_path):
    def save(content, name="data.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save


@pytest.fixture
def read(saved):
    """The tables in a text or a file, each as {heading: {label: value}} without its missing values."""

    def read(content, **options):
        path = saved(content) if isinstance(content, str | bytes) else content
        return [_values(frame) for frame in read_tables(path, Corrections(**options), None, False)[0]]

    return read


def _values(frame):
    names = {row: " / ".join(column.text(row) for column in frame.key) for row in frame.keyed_rows}
    return {
        f"{column.measure} [{column.unit}]" if column.unit else column.name: {
            name: column.values[row] for row, name in names.items() if not math.isnan(column.values[row])
        }
        for column in frame.numbers
    }


@pytest.fixture
def picked(saved):
    """Charts of every type that the options allow, as they are before drawing."""

    def picked(content, each=6, **options):
        path = saved(content) if isinstance(content, str) else content
        charts = figmill.Charts(tables=path, **options)
        source, rng = charts.tables, Random(0)
        return [source.chart(source.order(type, rng), rng) for type in charts.types for _ in range(each)]

    return picked
