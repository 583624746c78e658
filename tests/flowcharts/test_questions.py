"""Every kind of question, answered again from the stored triples and the prompt's own words, with NetworkX."""

import json
import re
from collections import Counter, defaultdict
from functools import cache
from random import Random

import networkx as nx
import pytest

import figmill
from figmill.core.graph import triples_text
from figmill.core.languages import LANGUAGES, minimal_code
from figmill.flowcharts.content.lexicon import Lexicon
from figmill.flowcharts.content.plans import DagPlan, NetworkPlan, ProcessPlan
from figmill.flowcharts.engines import ENGINES
from figmill.flowcharts.flowchart_style import palettes
from figmill.flowcharts.questions import ask
from figmill.flowcharts.questions.flowchart_facts import KINDS, FlowchartFacts
from figmill.flowcharts.shaping import shaped
from figmill.readers.sources import read_diagram


class World:
    def __init__(self, truth, colours):
        triples, self.colours = truth["triples"], colours
        self.g = nx.DiGraph((a, b, {"label": r}) for a, r, b in triples if r != "partOf")
        self.parts = nx.DiGraph((group, member) for member, r, group in triples if r == "partOf")
        self.shapes = {node["label"]: node["shape"] for node in truth["nodes"]}

    def inside(self, group):
        return nx.descendants(self.parts, group) & set(self.g)

    def loop(self, a):
        return min(
            (1 + nx.shortest_path_length(self.g, b, a) for b in self.g[a] if nx.has_path(self.g, b, a)), default=0
        )

    def branch(self, a, label):
        (target,) = (b for b in self.g[a] if self.g[a][b]["label"] == label)
        return target

    def walk(self, a, given, n):
        answers = {node: answer for answer, node in re.findall(r'"(.*?)" at "(.*?)"(?: and |$)', given)}
        for _ in range(int(n)):
            (a,) = [self.branch(a, answers[a])] if a in answers else self.g[a]
        return a

    def run(self, given):
        """The flowchart as a Python program: what it prints, and the nodes that it visits."""
        names, visited, printed = {}, [], None
        exec(given.replace(" and ", ";"), {}, names)
        (here,) = (node for node in self.g if not self.g.in_degree(node))
        while self.g[here]:
            visited.append(here)
            ways = list(self.g[here])
            if len(ways) == 2:
                answers = {"yes", "y", "true"} if eval(here.rstrip("?"), {}, names) else {"no", "n", "false"}
                ways = [way for way in ways if self.g[here][way]["label"].lower() in answers]
            elif " = " in here:
                exec(here, {}, names)
            elif here.split()[0].lower() in ("print", "output", "display"):
                printed = eval(here.split(" ", 1)[1], {}, names)
            (here,) = ways
        return printed, visited


def tied(degrees):
    return tuple(node for node, degree in degrees if degree == max(dict(degrees).values()))


def chosen(right, options):
    assert right in re.split(", | or ", options)
    return right


# A tuple holds every right answer.
ORACLES = {
    "successors": lambda w, a: set(w.g[a]),
    "predecessors": lambda w, a: set(w.g.pred[a]),
    "out_degree": lambda w, a: w.g.out_degree(a),
    "in_degree": lambda w, a: w.g.in_degree(a),
    "neighbour_count": lambda w, a: len(set(nx.all_neighbors(w.g, a)) - {a}),
    "most_outgoing": lambda w: tied(w.g.out_degree),
    "most_incoming": lambda w: tied(w.g.in_degree),
    "sources": lambda w: {node for node, degree in w.g.in_degree if not degree},
    "sinks": lambda w: {node for node, degree in w.g.out_degree if not degree},
    "direct_arrow": lambda w, a, b: w.g.has_edge(a, b),
    "arrow_label": lambda w, a, b: w.g[a][b]["label"],
    "arrow_target": lambda w, label: tuple(b for _, b, text in w.g.edges(data="label") if text == label),
    "shared_targets": lambda w, a, b: set(w.g[a]) & set(w.g[b]),
    "node_count": lambda w: len(w.g),
    "arrow_count": lambda w: w.g.number_of_edges(),
    "label_count": lambda w: sum(text != "connectedTo" for *_, text in w.g.edges(data="label")),
    "group_members": lambda w, g: w.inside(g),
    "group_size": lambda w, g: len(w.inside(g)),
    "group_of": lambda w, a: tuple(w.parts.pred[a]),
    "in_group": lambda w, a, g: a in w.inside(g),
    "arrows_leaving_group": lambda w, g: len(list(nx.edge_boundary(w.g, w.inside(g)))),
    "reachable": lambda w, a, b: nx.has_path(w.g, a, b),
    "distance": lambda w, a, b: nx.shortest_path_length(w.g, a, b),
    "shortest_route": lambda w, a, b: tuple(" -> ".join(path) for path in nx.all_shortest_paths(w.g, a, b)),
    "two_steps": lambda w, a: {c for b in w.g[a] for c in w.g[b]},
    "reach_count": lambda w, a: len(nx.descendants(w.g, a)),
    "comes_first": lambda w, a, b: tuple(x for x, y in ((a, b), (b, a)) if nx.has_path(w.g, x, y)),
    "must_pass": lambda w, a, b, c: not nx.has_path(nx.restricted_view(w.g, [c], []), a, b),
    "has_loop": lambda w: not nx.is_directed_acyclic_graph(w.g),
    "on_loop": lambda w, a: w.loop(a) > 0,
    "loop_length": World.loop,
    "branch_taken": World.branch,
    "walk": World.walk,
    "printed": lambda w, given: w.run(given)[0],
    "times_run": lambda w, a, given: w.run(given)[1].count(a),
    "shape": lambda w, a, options: chosen(w.shapes[a], options),
    "shape_count": lambda w, shape: list(w.shapes.values()).count(shape),
    "colour": lambda w, a, options: chosen(w.colours[a], options),
    "beyond_the_picture": lambda w, a: "unanswerable",
}


@cache
def patterns():
    def pattern(wording):
        names = set()
        return re.sub(
            r"\\{(\w+)\\}",
            lambda slot: f"(?P={slot[1]})" if slot[1] in names else names.add(slot[1]) or f"(?P<{slot[1]}>.+)",
            re.escape(wording),
        )

    return {name: [re.compile(pattern(wording)) for wording in kind.wordings] for name, kind in KINDS.items()}


def verify(name, task, world):
    names = patterns() if name == "absent_node" else [name]
    found = [(n, m.groupdict()) for n in names for p in patterns()[n] if (m := p.fullmatch(task.prompt.split("\n")[0]))]
    assert task.reasoning
    if name == "absent_node":
        assert task.answer == "unanswerable"
        assert not any(slots["a"] in world.g for _, slots in found)
        return
    right = ORACLES[name](world, **found[0][1])
    if isinstance(right, set):
        assert (task.answer_type, sorted(json.loads(task.answer))) == ("set", sorted(right))
    elif isinstance(right, bool):
        assert (task.answer_type, task.answer) == ("yes_no", "Yes" if right else "No")
    elif isinstance(right, int):
        assert (task.answer_type, task.answer) == ("count", str(right))
    else:
        assert sorted([task.answer, *task.alternatives]) == sorted(right if isinstance(right, tuple) else [right])


def test_every_kind_is_right_varied_and_balanced():
    answers, openings = defaultdict(Counter), defaultdict(set)
    for seed in range(360):
        rng = Random(seed)
        plans = ProcessPlan if seed % 2 else DagPlan if seed % 16 < 8 else NetworkPlan
        labels = ("domain", "sentences", "code", "random")[seed // 2 % 4]
        plan = plans.pick(("easy", "medium", "hard")[seed % 3], {}, labels, rng)
        content = plan.with_self_loops().content(Lexicon(), rng)
        graph = shaped(content.graph, ENGINES["graphviz"].shapes, rng, "clean")
        colours = {node.id: rng.choice(("red", "blue", "grey")) for node in graph.nodes[:3]}
        world = World(graph.to_truth(), {graph.labels[id]: colour for id, colour in colours.items()})
        for name, task in ask(
            FlowchartFacts(graph, colours, content.absent, content.process, content.program), rng, 99
        ).items():
            verify(name, task, world)
            for reply in (f"{task.reasoning}\n\n{task.answer}", f"{task.answer}\n\n{task.reasoning}"):
                assert figmill.score(reply=reply, answer=task.answer, answer_type=task.answer_type) == 1, task
            answers[name][task.answer] += 1
            openings[name].add(re.sub(r'".*"|\d', "", task.prompt)[:40])
    assert set(answers) == set(KINDS) >= set(ORACLES)
    assert len(KINDS) >= 25
    for name, counts in answers.items():
        assert len(openings[name]) >= 3
        if KINDS[name].answer_type == "yes_no":
            assert 0.38 < counts["Yes"] / counts.total() < 0.62, name
        elif name not in ("absent_node", "beyond_the_picture"):
            assert max(counts.values()) / counts.total() < 0.5, name


def test_tasks_are_right_where_a_decision_loops_to_itself():
    asked = set()
    for seed in range(120):
        rng = Random(seed)
        plan = ProcessPlan(nodes=16, fan=3, groups=0, loops=True, lanes=False, labels="sentences", self_loops=True)
        content = plan.content(Lexicon(names="food_and_farming"), rng)
        graph = shaped(content.graph, ENGINES["graphviz"].shapes, rng, "clean")
        looped = [head for head, _, tail in graph.triples() if head == tail]
        if not looped:
            continue
        for name, task in ask(FlowchartFacts(graph, process=True), rng, 99).items():
            verify(name, task, World(graph.to_truth(), {}))
            if looped[0] in task.prompt + task.answer:
                asked.add(name)
        for language in LANGUAGES:
            assert sorted(read_diagram(minimal_code(graph, language)).graph.triples()) == sorted(graph.triples())
        answer = triples_text(graph.triples())
        assert figmill.score(reply=answer, answer=answer, answer_type="triples") == 1
    assert asked >= {"loop_length", "on_loop", "branch_taken", "walk", "arrow_label"}


@pytest.fixture(scope="module")
def samples():
    return list(figmill.Flowcharts(n=48, seed=3, family="dag,process", difficulty="easy", engine="mermaid,graphviz"))


def test_stored_tasks_agree_with_the_stored_truth(samples):
    for sample in samples:
        kinds = Counter(task.task for task in sample.tasks)
        assert kinds == {"triples": 1, "to_code": 3, "qa": 6, "grounding": 2, "summary": 1, "description": 1}
        questions = [task for task in sample.tasks if task.task == "qa"]
        for name, task in zip(sample.params["questions"], questions, strict=True):
            if name != "colour":
                verify(name, task, World(sample.truth, {}))
        find, read = (task for task in sample.tasks if task.task == "grounding")
        boxes = {str(list(e.box)): e.text for e in sample.elements if e.role in ("node", "group")}
        assert f'"{boxes[find.answer]}"' in find.prompt
        assert boxes[re.search(r"\[\d.*?\]", read.prompt)[0]] == read.answer


def test_a_colour_answer_is_the_colour_of_the_pixels(samples):
    names = {paint.fill: paint.colour for tone in palettes().values() for paint in tone.values()}
    asked = [(s, t) for s in samples for t in s.tasks if t.reasoning.endswith(f"is filled with {t.answer}.")]
    assert asked
    for sample, task in asked:
        box = next(e.box for e in sample.elements if e.role == "text" and task.reasoning.startswith(f'"{e.text}"'))
        assert names["#" + bytes(max(sample.image.crop(box).getcolors(9999))[1]).hex()] == task.answer
        assert any(name.endswith(f" {task.answer}") for name in task.alternatives)
