"""Questions about shapes and colours, and questions that the picture cannot answer."""

from collections.abc import Mapping
from random import Random

from figmill.core.prompts import UNANSWERABLE
from figmill.core.questions import Answer
from figmill.flowcharts.content.label_pool import key
from figmill.flowcharts.questions.facts import FlowchartFacts, kind, listed, one
from figmill.scoring.colour_names import true_names

# The options of one question come from different families, so that only one could be meant.
SHAPES = {
    "rectangle": "box", "ellipse": "round", "circle": "round", "diamond": "diamond", "hexagon": "polygon",
    "octagon": "polygon", "parallelogram": "slanted", "trapezoid": "slanted", "cylinder": "cylinder", "cloud": "round",
}  # fmt: skip
COLOURS = {
    "red": "red", "pink": "red", "orange": "red", "yellow": "yellow", "green": "green", "blue": "blue",
    "purple": "purple", "grey": "grey",
}  # fmt: skip
COUNTABLE = ("diamond", "hexagon", "parallelogram", "cylinder")  # no other shape could be taken for one of these


def _options(right: str, families: Mapping[str, str], rng: Random) -> str:
    others = {families[name]: name for name in rng.sample(list(families), len(families))}
    others.pop(families[right])
    *first, last = rng.sample([right, *rng.sample(list(others.values()), 3)], 4)
    return f"{', '.join(first)} or {last}"


@kind("text")
def shape(facts: FlowchartFacts, rng: Random) -> Answer | None:
    name = one(rng, dict.fromkeys(node.shape for node in facts.graph.nodes if node.shape in SHAPES))
    if facts.process:  # a node's label says what it is, and so its shape
        return None
    if not name or not (a := one(rng, (node.label for node in facts.graph.nodes if node.shape == name))):
        return None
    return Answer({"a": a, "options": _options(name, SHAPES, rng)}, name, f'The outline of "{a}" is the {name}.')


@kind("count", 1.2)
def shape_count(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (name := one(rng, dict.fromkeys(node.shape for node in facts.graph.nodes if node.shape in COUNTABLE))):
        return None
    nodes = [node.label for node in facts.graph.nodes if node.shape == name]
    return Answer({"shape": name}, len(nodes), f"That shape is drawn around {listed(nodes)}.")


@kind("text", 3)
def colour(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not (id := one(rng, facts.colours)):
        return None
    a, name = facts.graph.labels[id], facts.colours[id]
    shades = true_names(facts.fills[id], [name]) if id in facts.fills else ()
    return Answer({"a": a, "options": _options(name, COLOURS, rng)}, name, f'"{a}" is filled with {name}.', shades)


@kind("text", 1.2)
def absent_node(facts: FlowchartFacts, rng: Random) -> Answer | None:
    """An ordinary question, about a label that would fit the figure and is not even part of any text in it."""
    shown = [key(text) for text in facts.graph.texts()]
    label = one(rng, facts.absent)
    if not label or any(key(label) in text or (len(text) > 3 and text in key(label)) for text in shown):
        return None
    posing = rng.choice(("successors", "predecessors", "out_degree", "in_degree", "distance", "arrow_label"))
    slots = {"a": label, "b": rng.choice(facts.nodes)}
    return Answer(slots, UNANSWERABLE, f'No node is labelled "{label}".', posing_as=posing)


@kind("text", 0.4)
def beyond_the_picture(facts: FlowchartFacts, rng: Random) -> Answer | None:
    if not facts.absent:  # a user's own diagram may well say who, when and how much
        return None
    return Answer(
        {"a": rng.choice(facts.nodes)}, UNANSWERABLE, "The flowchart shows nodes and arrows, and does not say."
    )
