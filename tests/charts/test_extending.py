"""A family or an engine is added from one file, and the shared code knows none of them by name."""

import ast
import re
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from plotter_engine import Plotter

import figmill
from figmill.chart_engines.registry import CHART_ENGINES, engine_of
from figmill.charts.families import BUILT_IN
from figmill.charts.figures.writing import types_drawn_by
from figmill.charts.types import FAMILY_OF, TYPES, register, unregister
from figmill.core.errors import Rejected

PACKAGE = Path(figmill.__file__).parent
GUIDE = Path(__file__).parents[2] / "docs" / "extending-charts.md"
EVERY_TASK = {"qa", "summary", "description", "text_to_chart", "edit", "grounding"}


@contextmanager
def registered(family):
    register(family)
    try:
        yield
    finally:
        unregister(family)


def family_of_the_guide():
    section = GUIDE.read_text().partition("## Adding a chart type")[2]
    source, module = re.search(r"```python\n(.*?)```", section, re.S)[1], {}
    exec(source.replace('"dot_plot"', '"guides_dots"'), module)  # a reader may have added it under its own name
    return module["FAMILY"]


def check_whole(sample, type, engine):
    assert (sample.truth["type"], sample.engine) == (type, engine)
    assert "replaced" not in sample.params
    table = sample.truth["table"]
    marks = {element.ref for element in sample.elements if element.role == "mark"}
    assert len(marks) == len(table["rows"]) * (len(table["columns"]) - 1)
    assert {task.task for task in sample.tasks} >= EVERY_TASK


@pytest.mark.parametrize("engine", CHART_ENGINES)
def test_the_guides_one_file_adds_a_family(engine, tmp_path):
    table = tmp_path / "trees.csv"
    table.write_text("Park,Trees\nNorth,340\nSouth,212\nEast,455\nWest,168\nHarbour,290\n")
    with registered(family_of_the_guide()):
        assert "guides_dots" in figmill.Charts(engine=engine).types
        for sample in figmill.Charts(n=4, type="guides_dots", engine=engine):
            check_whole(sample, "guides_dots", engine)
        own = figmill.Charts(type="guides_dots", engine=engine, tables=table)[0]
        check_whole(own, "guides_dots", engine)
        assert own.truth["table"]["columns"] == ["Park", "Trees"]
    assert "guides_dots" not in figmill.Charts().types


def test_a_family_whose_writer_lies_fails_the_proof():
    family = family_of_the_guide()
    honest = family.drawing.writers["vega-lite"]

    def lying(layout):
        spec = honest(layout)
        spec.rows[0]["value"] = spec.rows[1]["value"] * 1.2
        return spec

    with registered(replace(family, drawing=replace(family.drawing, writers={"vega-lite": lying}))):
        charts = figmill.Charts(type="guides_dots")
        brief, rng = charts.brief(0, "guides_dots"), Random(0)
        chart = charts.tables.chart(brief.order, rng)
        with pytest.raises(Rejected, match="differs from table"):
            charts.figure(chart, brief.engine, brief.scan, rng)


def test_one_file_adds_an_engine(monkeypatch):
    plotter = Plotter()
    monkeypatch.setitem(CHART_ENGINES, plotter.name, plotter)
    assert types_drawn_by("plotter") == ["bar", "horizontal_bar", "grouped_bar"]
    charts = figmill.Charts(n=4, type="horizontal_bar", engine="plotter")
    assert charts.versions() == {"plotter": "1"}
    for sample in charts:
        check_whole(sample, "horizontal_bar", "plotter")
        assert engine_of(sample.source) is plotter
        assert all("Plotter program" in task.prompt for task in sample.tasks if task.answer_type == "code")
    with pytest.raises(figmill.UsageError, match="Plotter has no marks"):
        figmill.Charts(type="pie", engine="plotter")


@pytest.mark.parametrize("type", TYPES)
def test_a_type_on_its_side_is_drawn_or_cannot_be_declared(type):
    family = FAMILY_OF[type]
    turned = replace(TYPES[type], name="turned", horizontal=not TYPES[type].horizontal, stands_in=False)
    if family.drawing.direction != "either":
        with pytest.raises(ValueError, match="cannot have horizontal"):
            replace(family, types=(turned,))
        return
    with registered(replace(family, types=(turned,))):
        for engine in family.drawing.writers:
            for sample in figmill.Charts(n=2, type="turned", engine=engine):
                check_whole(sample, "turned", engine)
                first, second = (_box(sample, f"/table/rows/{row}/1") for row in (0, 1))
                along = int(turned.horizontal)
                assert first[along + 2] <= second[along]


def _box(sample, ref):
    return next(element.box for element in sample.elements if (element.role, element.ref) == ("mark", ref))


def test_a_types_name_is_taken_once():
    with pytest.raises(ValueError, match="already a chart type"):
        register(BUILT_IN[0])


def shared_modules():
    for path in sorted((PACKAGE / "charts").rglob("*.py")):
        if "families" not in path.relative_to(PACKAGE).parts:
            yield path, ast.parse(path.read_text())


def compared_strings(tree):
    """The strings that an attribute or a variable such as `type` is compared with, or matched against."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare | ast.Match):
            subject = node.subject if isinstance(node, ast.Match) else node.left
            if re.search(r"(^|\.)(type|(kind|family)\.name)$", ast.unparse(subject)):
                yield from (each.value for each in ast.walk(node) if isinstance(each, ast.Constant))


def test_no_shared_module_names_a_type_or_a_family():
    names = {*TYPES, *(family.name for family in BUILT_IN)}
    also_plain_words = {
        "bar",
        "line",
        "area",
        "step",
        "box",
        "polar",
        "panels",
    }  # of marks, frames, settings and a truth
    for path, tree in shared_modules():
        strings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
        assert not strings & (names - also_plain_words), path
        assert not names.intersection(compared_strings(tree)), path
        imported = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        assert not any(module.startswith("figmill.charts.families") for module in imported), path
