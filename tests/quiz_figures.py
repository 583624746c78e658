"""A small dataset with known answers, for testing evaluation without drawing anything."""

import io

from PIL import Image

from figmill.core.generator import Generator, numbered
from figmill.core.graph import Edge, Graph, Group, Junction, Node, triples_text
from figmill.core.sample import Element, Sample, Task

GRAPH = Graph(
    (Node("a", "Weigh flour"), Node("b", "Knead dough", group="g"), Node("c", "Bake loaf"), Node("d", "Cool down")),
    (Edge("a", "j"), Edge("j", "b"), Edge("j", "c"), Edge("b", "c"), Edge("c", "d")),
    (Junction("j", "split"),),
    (Group("g", "Bench"),),
)
CORNERS = {"a": (10, 10), "j": (10, 60), "b": (10, 110), "c": (110, 110), "d": (110, 10)}
ELEMENTS = (
    *(
        Element("node", id, label, (*CORNERS[id], CORNERS[id][0] + 40, CORNERS[id][1] + 20))
        for id, label, *_ in GRAPH.nodes
    ),
    *(Element("edge", e.ref, "", (0, 0, 1, 1), (CORNERS[e.source], CORNERS[e.target])) for e in GRAPH.edges),
)


class Quiz(Generator):
    """Every prompt names its figure, so a server can look the answer up."""

    kind = "flowchart"

    def __init__(self, n=6, seed=0, split="train"):
        super().__init__(n=n, seed=seed, split=split)

    def options(self):
        return {}

    def versions(self):
        return {}

    def draw(self, index):
        file, id = io.BytesIO(), self.sample_id(index)
        Image.new("L", (200, 150), 250 - index % 200).save(file, "PNG")
        tasks = [
            Task(
                task="triples", prompt=f"Triples of {id}?", answer=triples_text(GRAPH.triples()), answer_type="triples"
            ),
            Task(task="qa", prompt=f"Count in {id}?", answer=str(index + self.seed), answer_type="count", kind="count"),
            Task(task="qa", prompt=f"Why {id}?", answer="To make the bread rise.", answer_type="prose", kind="why"),
            Task(
                task="summary",
                input="text",
                prompt=f"Sum up {id}.",
                answer="Flour becomes a cool loaf.",
                answer_type="prose",
            ),
            Task(task="grounding", prompt=f"Locate in {id}.", answer="[10, 10, 50, 30]", answer_type="box"),
        ]
        return Sample(
            id=id, kind=self.kind, engine=("mermaid", "graphviz")[index % 2], image_bytes=file.getvalue(), width=200,
            height=150, source="", truth=GRAPH.to_truth(), elements=ELEMENTS, tasks=numbered(id, tasks),
            params={"nodes": 4 + index, "scan": "none"},
        )  # fmt: skip


TASKS = [task for sample in Quiz() for task in sample.tasks]
GOLD = {task.prompt: task.answer for task in TASKS}
