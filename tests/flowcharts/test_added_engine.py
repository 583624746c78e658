"""A flowchart engine is added from one file: this one."""

import html

import pytest

import figmill
from figmill.drawing.svg import flatten
from figmill.flowcharts import engines
from figmill.flowcharts.engines.flowchart_engine import FlowchartEngine, Rendering
from figmill.readers.drawing import gathered

WIDTH, HEIGHT, PITCH = 260, 40, 110


class Column(FlowchartEngine):
    """Draws a path of nodes as a column of boxes."""

    name = "column"
    ending = "svg"
    default = False
    shapes = ("rectangle", "rounded")

    def draw(self, graph, style, rng):
        targets = {edge.target for edge in graph.edges}
        tops = {node.id: PITCH if node.id in targets else 0 for node in graph.nodes}
        parts = [self.box(node, tops[node.id], style) for node in graph.nodes]
        parts += [self.arrow(edge, style.ink) for edge in graph.edges]
        svg = f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(parts)}</svg>'
        found = flatten(svg, style.font)
        drawing = gathered(found, node="node", edge="edge", group="group", name=lambda part: part.attributes.get("id"))
        return Rendering(graph, svg, svg, drawing)

    def box(self, node, top, style):
        paint = style.paints[node.id]
        box = f'<rect y="{top}" width="{WIDTH}" height="{HEIGHT}" fill="{paint.fill}" stroke="{paint.border}"/>'
        text = f'<text x="12" y="{top + 25}" font-size="14" fill="{paint.text}">{html.escape(node.label)}</text>'
        return f'<g class="node" id="{node.id}">{box}{text}</g>'

    def arrow(self, edge, ink):
        line = f'<path d="M130 {HEIGHT}V{PITCH - 10}" fill="none" stroke="{ink}"/>'
        head = f'<path d="M130 {PITCH}l-5-10h10z" fill="{ink}"/>'
        return f'<g class="edge" id="{edge.source}">{line}{head}</g>'

    def version(self):
        return "1"


@pytest.fixture
def column():
    engines.register(Column())
    yield
    del engines.ENGINES["column"]


def test_an_added_engine_gives_proven_samples_with_tasks(column):
    figures = figmill.Flowcharts(n=6, engine="column", difficulty="easy", nodes=2, density=0.5, unlabeled=1)
    assert figures.versions() == {"column": "1"}
    for sample in figures:
        assert sample.engine == "column"
        assert len(sample.truth["triples"]) == 1
        assert {"triples", "qa", "grounding"} <= {task.task for task in sample.tasks}


def test_it_draws_only_when_it_is_named(column):
    assert "column" not in figmill.Flowcharts().versions()
