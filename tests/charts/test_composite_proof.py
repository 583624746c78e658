"""Composites whose sources are damaged, each of which must fail its proof."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

import figmill
from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.composite import composite_draft, table_views
from figmill.charts.composite.composite_draft import COMPOSITE_WRITERS, CompositeBrief, CompositeDraft
from figmill.charts.composite.composite_page import Lettering
from figmill.charts.composite.composite_proof import CutPicture, check_frame, prove_panel
from figmill.charts.composite.grids import PanelGrid
from figmill.charts.tables.themes import themes
from figmill.core.errors import Rejected
from figmill.drawing.scan import Scan

pytestmark = pytest.mark.parametrize("engine", COMPOSITE_WRITERS)


def draft(engine, make, seed, types=("bar", "grouped_bar")):
    rng = Random(seed)
    subject = make(themes()["software_revenue"], 2, types, rng)
    style_for = figmill.Charts(style="matplotlib").style_for
    brief = CompositeBrief(
        engine=engine, scan=Scan(), font=None, max_pixels=None, sample_style=style_for, annotations=["none"]
    )
    made = CompositeDraft(subject, PanelGrid("ab"), brief, rng)
    made.lettering = Lettering(form="(a)")
    made.dashboard = subject.takes_headlines
    made.shares_legend = made.shares_axes = subject.alike
    return made


@cache
def dashboard(engine):
    return draft(engine, table_views.mixed_views, 0).proven().page


@cache
def sharing(engine):
    """Two panels with one legend and one value axis."""
    drafts = (draft(engine, table_views.small_multiples, seed) for seed in range(50))
    return next(each for each in drafts if each.page().keys and each.page().shared_axes).proven().page


def source_of(engine, page):
    return COMPOSITE_WRITERS[engine].write(page)


def prove_source(engine, page, source):
    scene, pixels = CHART_ENGINES[engine].draw(source, page.style.font, page.style.dpi)
    picture = CutPicture.of(scene, pixels, COMPOSITE_WRITERS[engine].regions(page, scene))
    for index in range(len(page.plans)):
        prove_panel(page, picture, index, Scan().min_text)
    check_frame(page, picture, Scan().min_text)


def fails(engine, page, drawn, reasons):
    source = drawn if isinstance(drawn, str) else source_of(engine, drawn)
    assert source != source_of(engine, page)
    with pytest.raises(Rejected) as raised:
        prove_source(engine, page, source)
    assert re.fullmatch(reasons, raised.value.reason), raised.value


def with_second_layout(page, layout):
    first, second = page.plans
    return replace(page, plans=(first, replace(second, layout=layout)))


def test_the_undamaged_pages_pass(engine):
    assert dashboard(engine).headlines
    for page in (dashboard(engine), sharing(engine)):
        prove_source(engine, page, source_of(engine, page))


def test_swapped_panels(engine):
    page = dashboard(engine)
    fails(engine, page, replace(page, plans=page.plans[::-1]), "wrong heading")


def test_data_swapped_under_the_same_headings(engine):
    page = sharing(engine)
    one, other = page.plans
    swapped = [
        replace(own, layout=replace(own.layout, chart=its.layout.chart)) for own, its in ((one, other), (other, one))
    ]
    fails(engine, page, replace(page, plans=tuple(swapped)), "mark differs from table")


@pytest.mark.parametrize("letter", ["(a)", "(c)"])
def test_a_wrong_letter(engine, letter):
    page = dashboard(engine)
    fails(engine, page, source_of(engine, page).replace('"(b) ', f'"{letter} '), "wrong heading")


def test_a_wrong_headline_figure(engine):
    page = dashboard(engine)
    first, second, *others = page.headlines
    wrong = replace(first, text=f"1{first.text}")
    fails(engine, page, replace(page, headlines=(wrong, second, *others)), "wrong headline figure")
    swapped = replace(first, text=second.text), replace(second, text=first.text)
    fails(engine, page, replace(page, headlines=(*swapped, *others)), "wrong headline figure")


def test_a_shared_legend_whose_colours_are_swapped(engine):
    page = sharing(engine)
    names, colours = zip(*page.keys, strict=True)
    keys = tuple(zip(names, colours[::-1], strict=True))
    fails(engine, page, replace(page, keys=keys), "mark differs from table")


def test_a_shared_legend_that_is_true_of_one_panel_only(engine):
    page = sharing(engine)
    layout = page.plans[1].layout
    recoloured = replace(layout, style=replace(layout.style, colours=layout.style.colours[::-1]))
    fails(engine, page, with_second_layout(page, recoloured), "mark differs from table")


def test_a_shared_axis_that_is_not_the_scale_of_its_panel(engine):
    page = sharing(engine)
    layout = page.plans[1].layout
    (scale,) = layout.scales
    stretched = replace(layout, scales=(replace(scale, high=1.2 * scale.high),))
    fails(engine, page, with_second_layout(page, stretched), "mark differs from table")


def test_only_a_failing_panel_changes_and_the_picture_is_still_that_of_the_source(engine, monkeypatch):
    types = ("bar", "horizontal_bar", "lollipop", "grouped_bar", "stacked_bar", "heatmap", "line", "area")
    made = draft(engine, table_views.mixed_views, 0, types)
    made.dashboard = False
    first_charts = [plan.chart for plan in made.page().plans]
    proven_panels = []

    def failing_once(page, picture, index, min_text):
        proven_panels.append(index)
        if proven_panels == [0, 1]:
            raise Rejected("mark hidden", "as the test says")
        return prove_panel(page, picture, index, min_text)

    monkeypatch.setattr(composite_draft, "prove_panel", failing_once)
    proven = made.proven()
    assert [plan.chart == chart for plan, chart in zip(proven.page.plans, first_charts, strict=True)] == [True, False]
    _, pixels = CHART_ENGINES[engine].draw(proven.source, made.style.font, made.style.dpi)
    assert np.array_equal(pixels, proven.picture.pixels)
