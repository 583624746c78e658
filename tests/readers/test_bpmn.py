"""BPMN files, with a diagram and without."""

import pytest

from figmill import UsageError
from figmill.readers.sources import read_file, read_source

MODEL = """<?xml version="1.0" encoding="ISO-8859-1"?>
<b:definitions xmlns:b="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:d="http://www.omg.org/spec/BPMN/20100524/DI">
<b:collaboration id="c">
  <b:participant id="cafe" name="Café" processRef="p"/><b:participant id="guest" name="Guest"/>
  <b:messageFlow id="m" name="bill" sourceRef="brew" targetRef="guest"/>
</b:collaboration>
<b:process id="p">
  <b:laneSet><b:lane id="bar" name="Bar">
    <b:flowNodeRef>go</b:flowNodeRef><b:flowNodeRef>brew</b:flowNodeRef><b:flowNodeRef>wait</b:flowNodeRef>
  </b:lane></b:laneSet>
  <b:startEvent id="go"/><b:exclusiveGateway id="fork"/>
  <b:subProcess id="brew" name="Brew&#10;tea">
    <b:dataInputAssociation id="i"><b:sourceRef>menu</b:sourceRef></b:dataInputAssociation>
    {inside}
  </b:subProcess>
  <b:intermediateCatchEvent id="wait" name="5 min"><b:timerEventDefinition/></b:intermediateCatchEvent>
  <b:dataObjectReference id="menu" dataObjectRef="o"/><b:dataObject id="o"/>
  <b:sequenceFlow id="f1" sourceRef="go" targetRef="fork"/>
  <b:sequenceFlow id="f2" name="hot" sourceRef="fork" targetRef="brew"/>
  <b:sequenceFlow id="f3" name="cold" sourceRef="fork" targetRef="wait"/>
  <b:textAnnotation id="note"/><b:association id="a" sourceRef="brew" targetRef="note"/>
</b:process>{diagrams}</b:definitions>"""
INSIDE = '<b:task id="x" name="Boil"/><b:task id="y" name="Pour"/><b:sequenceFlow id="f" sourceRef="x" targetRef="y"/>'
BOXES = {
    "cafe": (0, 0, 600, 300),
    "bar": (30, 0, 570, 150),
    "guest": (0, 400, 600, 60),
    "go": (80, 50, 36, 36),
    "fork": (160, 43, 50, 50),
    "brew": (300, 10, 100, 60),
    "wait": (300, 100, 36, 36),
    "menu": (450, 200, 36, 50),
    "note": (450, 10, 90, 30),
}
TRIPLES = [
    ("5 min", "partOf", "Bar"),
    ("Bar", "partOf", "Café"),
    ("Brew tea", "bill", "Guest"),
    ("Brew tea", "partOf", "Bar"),
    ("data object", "connectedTo", "Brew tea"),
    ("data object", "partOf", "Café"),
    ("start event", "cold", "5 min"),
    ("start event", "hot", "Brew tea"),
    ("start event", "partOf", "Bar"),
]


def diagram(boxes):
    shapes = "".join(
        f'<d:BPMNShape bpmnElement="{id}"><d:Bounds x="{x}" y="{y}" width="{width}" height="{height}"/></d:BPMNShape>'
        for id, (x, y, width, height) in boxes.items()
    )
    edge = '<d:BPMNEdge bpmnElement="f1"><d:waypoint x="116" y="68"/><d:waypoint x="160" y="68"/></d:BPMNEdge>'
    return f"<d:BPMNDiagram><d:BPMNPlane>{shapes}{edge}</d:BPMNPlane></d:BPMNDiagram>"


def test_a_model_gives_its_triples_shapes_and_positions(tmp_path):
    (tmp_path / "tea.bpmn").write_text(MODEL.format(inside="", diagrams=diagram(BOXES)), "latin-1")
    graph = read_file(tmp_path / "tea.bpmn").graph
    assert sorted(graph.triples()) == TRIPLES
    shapes = {node.id: node.shape for node in graph.nodes}
    assert shapes == {"go": "start_event", "brew": "rounded", "wait": "timer_event", "menu": "data_object"}
    assert graph.placement.boxes["fork"] == (160, 43, 210, 93)
    assert graph.placement.routes == {"go->fork": (116 + 68j, 160 + 68j)}


def test_a_model_with_no_diagram_gives_the_same_triples():
    graph = read_source(MODEL.format(inside="", diagrams=""))
    assert sorted(graph.triples()) == TRIPLES and graph.placement is None


def test_a_closed_sub_process_is_a_node_and_its_own_diagram_is_a_page():
    text = MODEL.format(inside=INSIDE, diagrams=diagram(BOXES) + diagram({"x": (0, 0, 90, 50), "y": (200, 0, 90, 50)}))
    first = read_source(text, page=1)
    assert sorted(first.triples()) == TRIPLES and "brew" in [node.id for node in first.nodes]
    assert read_source(text, page=2).triples() == [("Boil", "connectedTo", "Pour")]


def test_other_xml_is_refused():
    with pytest.raises(UsageError, match=r"not BPMN 2\.0"):
        read_source("<mxfile/>", "bpmn")
