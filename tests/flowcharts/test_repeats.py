"""Figures that repeat a label, or have an arrow to a group: what the proof accepts, and what is asked of them."""

import copy
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph, Group, Node
from figmill.drawing.fonts import PRINT
from figmill.drawing.svg import bounds
from figmill.flowcharts.engines import ENGINES
from figmill.flowcharts.proof import prove
from figmill.flowcharts.questions import ask
from figmill.flowcharts.questions.flowchart_facts import FlowchartFacts
from figmill.flowcharts.style_sampling import sample_style

TWINS = Graph(
    (
        Node("a", "Start"),
        Node("b", "Mix"),
        Node("c", "Stop", group="g"),
        Node("d", "Stop", group="h"),
        Node("e", "Tin"),
    ),
    (Edge("a", "b"), Edge("b", "c"), Edge("b", "d"), Edge("d", "e")),
    groups=(Group("g", "Oven"), Group("h", "Oven")),
)
TO_A_GROUP = Graph(
    (
        Node("a", "Order"),
        Node("b", "Pick", group="g"),
        Node("c", "Pack", group="g"),
        Node("d", "Post"),
        Node("e", "Bill"),
    ),
    (Edge("a", "g"), Edge("b", "c"), Edge("g", "d"), Edge("d", "e", "then")),
    groups=(Group("g", "Store"),),
)
every_engine = pytest.mark.parametrize("engine", ["mermaid", "graphviz", "plantuml"])


@cache
def _drawn(graph, engine):
    style = sample_style(
        graph, Random(1), fonts=PRINT[:1], themes={}, direction="LR", room=1.3, process=False, plain=True
    )
    style = replace(style, curve="smooth", padding=0.5)
    return ENGINES[engine].draw(graph, style, Random(1)).drawing


def drawn(graph, engine):
    return copy.deepcopy(_drawn(graph, engine))


def proven(graph, drawing):
    return prove(graph, drawing, (255, 255, 255))


def named(items, name):
    return next(item for item in items if item.name == name)


@every_engine
def test_twins_are_told_apart_by_their_arrows(engine):
    proof = proven(TWINS, drawn(TWINS, engine))
    start, *_ = proof.routes[Edge("d", "e")]
    assert proof.outlines["d"].distance(proof.outlines["h"]) == 0
    assert bounds(proof.items["d"].points())[1] <= start.imag <= bounds(proof.items["d"].points())[3]


@every_engine
@pytest.mark.parametrize(
    ("part", "names", "reason"),
    [
        ("nodes", {"c": "d", "d": "c"}, "arrows differ"),
        ("nodes", {"c": "d"}, "nodes differ"),
        ("nodes", {"c": "a"}, "nodes differ"),
        ("groups", {"g": "h", "h": "g"}, "groups differ|outsider"),
    ],
)
def test_the_engines_names_for_twins_are_not_trusted(engine, part, names, reason):
    drawing = drawn(TWINS, engine)
    for item in getattr(drawing, part):
        item.name = names.get(item.name, item.name)
    with pytest.raises(Rejected, match=reason):
        proven(TWINS, drawing)


@every_engine
def test_an_arrow_to_a_group_is_not_one_to_its_member(engine):
    proof = proven(TO_A_GROUP, drawn(TO_A_GROUP, engine))
    assert set(proof.routes) == set(TO_A_GROUP.edges)
    to_member = replace(TO_A_GROUP, edges=(Edge("a", "b"), *TO_A_GROUP.edges[1:]))
    for truth, picture in ((TO_A_GROUP, to_member), (to_member, TO_A_GROUP)):
        with pytest.raises(Rejected, match="arrows differ"):
            proven(truth, drawn(picture, engine))


@every_engine
def test_an_arrow_that_stops_just_short_of_a_member_is_unclear(engine):
    drawing = drawn(TO_A_GROUP, engine)
    tip = proven(TO_A_GROUP, drawing).routes[Edge("a", "g")][-1]
    member = named(drawing.nodes, "b")
    [outline] = member.shapes
    left, top, right, bottom = bounds(outline.points)
    left, top, bottom = tip.real + 0.7 * member.texts[0].size, min(top, tip.imag), max(bottom, tip.imag)
    corners = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
    member.shapes = [outline._replace(points=[*corners, corners[0]])]
    with pytest.raises(Rejected, match=r"unclear at a group|ends at no node"):
        proven(TO_A_GROUP, drawing)


def every_task(graph):
    facts = FlowchartFacts(graph)
    return [task for seed in range(40) for task in ask(facts, Random(seed), 99).values()]


def test_no_question_names_a_twin_or_has_one_for_its_answer():
    tasks = every_task(TWINS)
    for task in tasks:
        assert not any(twin in text for twin in ("Stop", "Oven") for text in (task.prompt, task.answer))
        assert task.reasoning.isascii()
    answers = {(task.kind, task.answer) for task in tasks}
    assert {("node_count", "5"), ("arrow_count", "4"), ("out_degree", "2"), ("distance", "3")} <= answers


def test_no_question_depends_on_where_an_arrow_to_a_group_leads():
    tasks = every_task(TO_A_GROUP)
    assert not {"reachable", "distance", "sources", "sinks", "arrow_count"} & {task.kind for task in tasks}
    for task in tasks:
        if task.kind in ("successors", "predecessors", "out_degree", "in_degree"):
            assert '"Bill"' in task.prompt
    assert ("group_members", '["Pick", "Pack"]') in {(task.kind, task.answer) for task in tasks}
