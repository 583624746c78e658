"""Summaries and descriptions, read back sentence by sentence and compared with the graph."""

import itertools
import re
from dataclasses import replace
from functools import cache
from random import Random

import networkx as nx
import yaml

import figmill
from figmill.core import flowchart_prompts
from figmill.core.graph import Edge, Graph, Group, Node
from figmill.core.sample import Element
from figmill.flowcharts.content.lexicon import Lexicon
from figmill.flowcharts.content.plans import PLANS, Content
from figmill.flowcharts.narration.flowchart_description import description
from figmill.flowcharts.narration.flowchart_summary import summary
from figmill.flowcharts.narration.narrator import SENTENCES
from figmill.scoring.judge import judge_prompt

PHRASES = ("branch", "labelled")


@cache
def patterns(section):
    found = []
    for key, wordings in yaml.safe_load(SENTENCES.path.read_text())[section].items():
        found += [(key, re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(wording))) for wording in wordings]
    found = [(key, pattern.replace("<source>.+?", r"<source>\[\d+\]")) for key, pattern in found]
    return sorted(found, key=lambda pair: -len(re.sub(r"\(\?P.*?\)", "", pair[1])))


def sentences(text, section, graph):
    """The key and slots of each sentence. Labels are replaced by numbers in brackets, so that none reads as prose."""
    texts = sorted(set(graph.texts()))
    masked = re.sub(r'"(.*?)"', lambda label: f"[{texts.index(label[1])}]", text)
    for sentence in re.split(r"(?<=\.) ", masked):
        matches = ((key, re.fullmatch(pattern, sentence)) for key, pattern in patterns(section) if key not in PHRASES)
        key, match = next(pair for pair in matches if pair[1])
        slots = match.groupdict()
        labels = {name: [texts[int(n)] for n in re.findall(r"\[(\d+)\]", slot)] for name, slot in slots.items()}
        yield key, slots, labels


def number(phrase):
    word = phrase.split()[0]
    return {"no": 0, "one": 1}[word] if word.isalpha() else int(word)


def contents(count):
    for seed in range(count):
        rng = Random(seed)
        family = ("process", "process", "dag", "network")[seed % 4]
        labels = ("sentences", "code", "sentences", "code", "random")[seed % 5] if family == "process" else "domain"
        plan = PLANS[family].pick(("easy", "medium", "hard")[seed % 3], {}, labels, rng)
        yield plan.with_self_loops().content(Lexicon(), rng), rng


def column(graph):
    ids = list(graph.labels)
    return [Element("node", id, "", (0, 20 * place, 9, 20 * place + 9)) for place, id in enumerate(ids)]


def stated_triples(text, graph):
    for key, slots, labels in sentences(text, "description", graph):
        if key == "opening":
            assert (number(slots["nodes"]), number(slots["arrows"])) == (len(graph.nodes), len(graph.arrows))
        elif key == "run":
            for a, b in itertools.pairwise(labels["source"] + labels["targets"]):
                yield a, "connectedTo", b
        elif key == "decision":
            for label, target in zip(labels["branches"][::2], labels["branches"][1::2], strict=True):
                yield labels["source"][0], label, target
        elif key == "arrow":
            names = iter(labels["targets"])
            for labelled in re.findall(r"\[\d+\]( \(.*?\))?", slots["targets"]):
                target = next(names)
                yield labels["source"][0], next(names) if labelled else "connectedTo", target
        elif key == "group":
            yield from ((member, "partOf", labels["title"][0]) for member in labels["members"])


def test_a_description_states_every_triple_once():
    for content, rng in contents(120):
        graph = content.graph
        text = description(graph, column(graph), content.process, rng)
        assert sorted(stated_triples(text, graph)) == sorted(graph.triples()), text


def after_answer(flow, labels):
    [question], [answer] = labels["question"], labels["answer"]
    [target] = (node for node in flow[question] if flow[question][node]["label"] == answer)
    return question, target


def check_sentence(key, slots, labels, flow, graph):
    degrees = dict(flow.degree)
    if key == "process":
        assert nx.has_path(flow, *labels["first"], *labels["last"])
    if "decisions" in slots:
        assert number(slots["decisions"]) == sum(
            node.shape in ("decision", "exclusive_gateway") for node in graph.nodes
        )
    if key == "milestones":
        assert all(nx.has_path(flow, a, b) for a, b in itertools.pairwise(labels["steps"]))
    if key == "early_end":
        _, target = after_answer(flow, labels)
        assert [target] == labels["step"]
        assert list(flow[target]) == [next(node.label for node in graph.nodes if not flow[node.label])]
    if key in ("loop_back", "wait"):
        question, target = after_answer(flow, labels)
        [back] = labels.get("step", [question])
        assert back in (target, *flow[target])
        assert nx.has_path(flow, back, question)
    if key == "choice":
        assert sorted(labels["answers"]) == sorted(way["label"] for way in flow[labels["question"][0]].values())
    if key == "fork":
        assert len({tuple(flow.pred[step]) + tuple(flow[step]) for step in labels["steps"]}) == 1
    if key in ("lanes", "boxes"):
        assert graph.lanes == (key == "lanes")
        assert labels["titles"] == [group.label for group in graph.groups if not group.parent]
    if key in ("program_loops", "program_several_loops"):
        loops = [part for part in nx.strongly_connected_components(flow) if len(part) > 1]
        exits = {a.rstrip("?") for loop in loops for a, _ in nx.edge_boundary(flow, loop)}
        assert set(re.split(", | and ", slots["tests"])) == exits
    if key == "graph":
        assert (number(slots["nodes"]), number(slots["arrows"])) == (len(flow), flow.size())
    if key in ("sources", "sinks"):
        degree = flow.in_degree if key == "sources" else flow.out_degree
        assert set(labels["nodes"]) == {node for node, count in degree if not count}
    if key == "hub":
        [hub] = labels["node"]
        assert (number(slots["ins"]), number(slots["outs"])) == (flow.in_degree(hub), flow.out_degree(hub))
        assert degrees.pop(hub) > max(degrees.values())
    if key == "cycle":
        assert any(labels["node"][0] in cycle for cycle in nx.simple_cycles(flow))
    if key in ("acyclic", "program_straight"):
        assert nx.is_directed_acyclic_graph(flow)


def test_every_sentence_of_a_summary_is_true():
    seen = set()
    for content, rng in contents(240):
        graph = content.graph
        flow = nx.DiGraph((graph.labels[a], graph.labels[b], {"label": label}) for a, b, label in graph.arrows)
        for key, slots, labels in sentences(summary(graph, content, rng), "summary", graph):
            check_sentence(key, slots, labels, flow, graph)
            seen.add(key)
    assert seen >= {key for key, _ in patterns("summary")} - {"short_process", "program_straight", "pools"}


def test_a_bpmn_summary_tells_the_order_of_work_and_names_the_pools():
    seen = set()
    for seed in range(40):
        rng = Random(seed)
        content = PLANS["bpmn"].pick("medium", {}, "sentences", rng).content(Lexicon(), rng)
        graph = content.graph
        work = replace(graph, edges=tuple(edge for edge in graph.edges if graph.flow_kind(edge) == "sequence"))
        flow = nx.DiGraph((graph.labels[a], graph.labels[b], {"label": label}) for a, b, label in work.arrows)
        for key, slots, labels in sentences(summary(graph, content, rng), "summary", graph):
            seen.add(key)
            if key == "pools":
                assert labels["titles"] == [group.label for group in graph.groups if not group.parent]
                assert number(slots["pools"]) == len(labels["titles"])
            else:
                check_sentence(key, slots, labels, flow, graph)
    assert {"pools", "milestones", "loop_back"} <= seen


def test_an_odd_diagram_is_told_too():
    nodes = (Node("a", "Same", group="g"), Node("b", "Same"), Node("c", "Alone"))
    graph = Graph(nodes, (Edge("a", "a"), Edge("b", "g", "uses")), groups=(Group("g", "Box"),))
    text = description(graph, column(graph), False, Random(0))
    assert sorted(stated_triples(text, graph)) == sorted(graph.triples())
    assert '"Alone", with no arrows' in text
    assert "3 nodes" in summary(graph, Content(graph), Random(0))


def test_stored_prose_names_the_drawn_direction_and_prompts_vary():
    samples = list(figmill.Flowcharts(n=24, seed=5, family="dag,process", difficulty="easy", engine="graphviz"))
    ways = {"TB": "top to bottom", "BT": "bottom to top", "LR": "left to right", "RL": "right to left"}
    stated = 0
    for sample in samples:
        [task] = (task for task in sample.tasks if task.task == "description")
        named = {direction for direction, words in ways.items() if words in task.answer}
        stated += named == {sample.params["direction"]}
        assert "cannot see the flowchart" in judge_prompt(task, "A reply.")
    assert stated >= 18
    prompts = {task.prompt for sample in samples for task in sample.tasks}
    assert prompts >= {*flowchart_prompts.TRIPLES_WORDINGS, *flowchart_prompts.to_code_wordings("dot")}
