"""`--family bpmn`: the models, their XML, and the proof of their symbols."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from lxml import etree
from SpiffWorkflow.bpmn.parser.BpmnParser import BpmnValidator

import figmill
from figmill.core import bpmn
from figmill.core.errors import Rejected
from figmill.core.graph import Edge, Graph, Junction, Node
from figmill.drawing.fonts import PRINT
from figmill.flowcharts.engines import ENGINES
from figmill.flowcharts.figure import FigureBrief, develop
from figmill.flowcharts.style_sampling import sample_style
from figmill.readers.sources import read_source


@cache
def models():
    return list(figmill.Flowcharts(n=45, seed=4, family="bpmn", difficulty="easy,medium,hard"))


def test_canvas_is_its_default_and_only_engine():
    assert {sample.engine for sample in models()} == {"canvas"}
    with pytest.raises(figmill.UsageError, match="use canvas"):
        figmill.Flowcharts(family="bpmn", engine="mermaid")


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"labels": "code"}, "--labels code"), ({"groups": 6}, "lanes"), ({"density": 1}, "--density")],
)
def test_options_that_it_cannot_meet_are_refused_by_name(options, cause):
    with pytest.raises(figmill.UsageError, match=cause):
        figmill.Flowcharts(family="bpmn", **options)


def test_the_source_is_valid_against_the_schema_and_says_the_same():
    schema = BpmnValidator()
    for sample in models():
        root = etree.fromstring(sample.source.encode())
        schema.validate(root)
        ids = set(root.xpath("//@id"))
        assert set(root.xpath("//@sourceRef | //@targetRef | //@bpmnElement | //@processRef")) <= ids
        graph = read_source(sample.source, "bpmn")
        assert sorted(map(list, graph.triples())) == sorted(sample.truth["triples"])


def test_every_part_of_the_notation_turns_up():
    sources = "".join(sample.source for sample in models())
    tags = ["participant", "lane", "startEvent", "endEvent", "task", "exclusiveGateway", "parallelGateway"]
    tags += ["dataObjectReference", "dataStoreReference", "dataInputAssociation", "messageFlow"]
    for tag in [*tags, "timerEventDefinition", "messageEventDefinition"]:
        assert f"<{tag} " in sources, tag


def test_it_has_the_nodes_that_were_asked_for():
    for sample in figmill.Flowcharts(n=8, family="bpmn", nodes=14, groups="0-2"):
        assert len(sample.truth["nodes"]) == sample.params["nodes"] == 14


def test_prompts_state_the_convention_and_every_answer_scores_one():
    for sample in models()[:12]:
        for task in sample.tasks:
            if task.task in ("triples", "to_code", "qa"):
                assert bpmn.CONVENTIONS in task.prompt
                assert figmill.score(reply=task.answer, answer=task.answer, answer_type=task.answer_type) == 1


def rendered(shape, gateway):
    nodes = (Node("a", "Order in", shape), Node("b", "Pack", "rounded"), Node("c", "Bill", "rounded"))
    edges = (Edge("b", "a"), Edge("b", "j"), Edge("j", "c"))
    graph = Graph(nodes, edges, (Junction("j", "split"),), gateways={"j": gateway})
    style = sample_style(graph, Random(0), fonts=PRINT[:1], themes={}, direction="LR", room=1, process=True, plain=True)
    return ENGINES["canvas"].draw(graph, style, Random(0)), style


@pytest.mark.parametrize("shape", bpmn.PLAIN_SHAPES)
def test_a_symbol_passes_under_its_own_name_and_no_other(shape):
    rendering, style = rendered(shape, "parallel_gateway")
    brief = FigureBrief(ENGINES["canvas"])
    assert develop(rendering, style, brief, Random(0))[1].shapes["a"] == shape
    first, *rest = rendering.graph.nodes
    lies = [replace(rendering.graph, gateways={"j": "exclusive_gateway"})]
    for other in bpmn.PLAIN_SHAPES.keys() - {shape}:
        lies.append(replace(rendering.graph, nodes=(first._replace(shape=other), *rest)))
    for graph in lies:
        with pytest.raises(Rejected, match="shapes differ"):
            develop(rendering._replace(graph=graph), style, brief, Random(0))
