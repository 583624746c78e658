"""Processes: their structure, and that their sense is the domain's."""

import itertools
import re
from collections import Counter
from dataclasses import replace
from random import Random

import networkx as nx
import pytest

import figmill
from figmill.flowcharts.content.label_pool import key
from figmill.flowcharts.content.labelling import LABELS
from figmill.flowcharts.content.lexicon import FIELDS, Lexicon, built_in
from figmill.flowcharts.content.plans import ProcessPlan
from figmill.flowcharts.content.procedure import Choice, Decision, Phase, Step, Together, possible_labels, walk
from figmill.flowcharts.content.process import most_nodes

DIFFICULTIES = ("easy", "medium", "hard")
DOMAINS = {domain.name: domain for field in FIELDS for domain in built_in(field)}
OWN_PROCESS = """
- name: bakery
  nodes: [Oven]
  edges: [feeds]
  process:
    - phase: Dough
      summary: Make the dough
      by: Mixer
      steps:
        - {input: Read the order, data: Order, optional: true}
        - Weigh the flour
        - together: [Warm the water, Grease the tins]
        - Knead
        - {question: "Smooth?", then: retry, back_to: Knead}
    - phase: Baking
      by: Baker
      steps:
        - {question: "Oven hot?", if_no: [Wait], then: wait}
        - {question: "Which loaf?", branches: {Tin: Fill the tins, Round: Shape a ball}}
        - Bake
        - {question: "Baked through?", if_no: [Bin it], then: stop}
        - {step: Sell it, by: Shop}
"""


def content(seed, labels="sentences", lexicon=None, **knobs):
    rng = Random(seed)
    plan = ProcessPlan.pick(DIFFICULTIES[seed % 3], knobs, labels, rng)
    return plan, plan.content(lexicon or Lexicon(), rng)


def by_label(graph):
    return nx.DiGraph((graph.labels[a], graph.labels[b], {"label": label}) for a, b, label in graph.arrows)


def lexicon_of(tmp_path, text):
    path = tmp_path / "domains.yaml"
    path.write_text(text)
    return Lexicon(path)


def check_structure(plan, graph):
    flow = nx.DiGraph((a, b, {"label": label}) for a, b, label in graph.arrows)
    start, end = graph.nodes[0].id, graph.nodes[-1].id
    assert (len(graph.nodes), len(graph.groups)) == (plan.nodes, plan.groups)
    assert len(set(map(key, graph.labels.values()))) == len(graph.labels)
    assert flow.number_of_edges() == len(graph.arrows)
    assert plan.self_loops or not nx.number_of_selfloops(flow)
    assert nx.descendants(flow, start) | {start} == nx.ancestors(flow, end) | {end} == {n.id for n in graph.nodes}
    assert [node.id for node in graph.nodes if node.shape == "terminal"] == [start, end]
    assert all(any(node.group == group.id for node in graph.nodes) for group in graph.groups)
    for node in graph.nodes:
        answers = [label for *_, label in flow.out_edges(node.id, data="label")]
        assert len(answers) <= plan.fan
        if node.shape == "decision":
            assert all(answers)
            assert len(set(answers)) == len(answers) >= 2
        else:
            assert not any(answers)
            assert len([edge for edge in graph.edges if edge.source == node.id]) == (node.id != end)
    return flow


@pytest.mark.parametrize("labels", LABELS)
def test_processes_are_well_formed(labels):
    loops, seen = 0, set()
    for seed in range(200):
        sizes = {"nodes": (4, 5, 6, 7, 80)[seed % 5]} if seed < 20 else {}
        plan, made = content(seed, labels, **sizes)
        graph = made.graph
        flow = check_structure(plan, graph)
        loops += not nx.is_directed_acyclic_graph(flow)
        seen |= {f"{min(3, flow.out_degree(node.id))} ways" for node in graph.nodes if node.shape == "decision"}
        features = {"parallel": graph.junctions, "lanes": graph.lanes, "nested": any(g.parent for g in graph.groups)}
        seen |= {name for name, present in features.items() if present}
    assert 70 <= loops <= 120
    assert seen == {"2 ways", "nested"} | (set() if labels == "code" else {"3 ways", "parallel", "lanes"})


@pytest.mark.parametrize("labels", LABELS)
@pytest.mark.parametrize(("nodes", "groups"), [(14, 4), (40, 12), (80, 26)])
def test_the_most_groups_that_are_allowed_are_drawn(labels, nodes, groups):
    plan, made = content(0, labels, nodes=nodes, groups=groups)
    check_structure(plan, made.graph)


def test_every_built_in_process_fills_a_hard_figure_with_its_own_distinct_words():
    assert len(DOMAINS) == 120
    for domain in DOMAINS.values():
        blocks = list(walk(domain.process))
        titles = [block.phase for block in blocks if isinstance(block, Phase)]
        texts = domain.sentences() + domain.all_roles() + titles
        assert len(set(map(key, texts))) == len(texts), domain.name
        assert most_nodes([domain], fan=3) >= 30, domain.name
        assert any(isinstance(block, Decision) and block.loops for block in blocks), domain.name
        assert all(phase.by and phase.summary for phase in domain.process), domain.name


def labels_under(phase):
    return {label for block in walk([phase]) for label in possible_labels(block)}


def check_phase_is_told(phase, shown):
    """A phase is told by its summary, or by all its essential parts."""
    if phase.summary in shown:
        assert labels_under(phase) & shown == {phase.summary}
        return
    for block in phase.steps:
        if isinstance(block, Phase):
            check_phase_is_told(block, shown)
        elif isinstance(block, Together):
            assert {step.label for step in block.together} <= shown
        elif isinstance(block, Step | Choice | Decision) and not block.optional:
            assert shown.intersection(possible_labels(block))


def test_a_figure_keeps_its_domains_order_essential_steps_answers_and_titles():
    whole = 0
    for seed in range(300):
        _, made = content(seed)
        domain, graph = DOMAINS[made.domain], made.graph
        flow = by_label(graph)
        _, *inner, end = (node.label for node in graph.nodes)
        shown = {statement for label in inner for statement in label.split("; ")}
        assert shown <= set(domain.sentences())
        told = [place for place, phase in enumerate(domain.process) if labels_under(phase) & shown]
        assert told == list(range(told[0], told[-1] + 1))
        whole += len(told) == len(domain.process)
        for place in told:
            check_phase_is_told(domain.process[place], shown)
        main_line = [graph.labels[id].split("; ")[0] for id in made.main_line[1:-1]]
        assert main_line == sorted(main_line, key=domain.sentences().index)
        for block in walk(domain.process):
            if isinstance(block, Decision) and block.question in shown and block.then != "continue":
                [after_no] = (b for b in flow[block.question] if flow[block.question][b]["label"][0] in "Nn")
                if block.if_no:
                    assert after_no == block.if_no[0].label
                    [after_no] = flow[after_no]
                assert after_no == (end if block.then == "stop" else block.back_to or block.question)
            if isinstance(block, Step) and block.unrolled and block.label in shown:
                assert any(block.label in cycle for cycle in nx.simple_cycles(flow))
        phases = {block.phase: block for block in walk(domain.process) if isinstance(block, Phase)}
        for group in graph.groups:
            members = {node.label for node in graph.nodes if node.group == group.id}
            if graph.lanes:
                assert group.label in domain.all_roles()
                assert members == {graph.labels[id] for id, role in made.roles.items() if role == group.label}
            else:
                assert members <= labels_under(phases[group.label])
    assert whole > 240


def test_a_large_process_keeps_to_one_domain():
    for seed in range(12):
        _, made = content(seed, nodes="45-80", groups=0)
        domain = DOMAINS[made.domain]
        titles = [phase.phase for phase in domain.process]
        for node in made.graph.nodes[1:-1]:
            assert node.label in domain.sentences() or any(title in node.label for title in titles)


def test_inputs_outputs_and_roles_are_on_the_content():
    carried = 0
    for seed in range(60):
        _, made = content(seed)
        data = {node.id for node in made.graph.nodes if node.shape == "data"}
        assert data == made.inputs.keys() | made.outputs.keys()
        for id, noun in {**made.inputs, **made.outputs}.items():
            assert noun.lower() in made.graph.labels[id].lower()
        assert len(made.roles) in (0, len(made.graph.nodes))
        carried += bool(data and made.roles)
    assert carried > 30


def test_a_decision_loops_to_itself_only_where_the_plan_allows_it():
    looped = 0
    for seed in range(90):
        plan, _ = content(seed)
        plan = plan.with_self_loops()
        graph = plan.content(Lexicon(), Random(seed)).graph
        flow = check_structure(plan, graph)
        assert all(flow[a][b]["label"][0] in "Nn" for a, b in nx.selfloop_edges(flow))
        looped += bool(nx.number_of_selfloops(flow))
    assert looped >= 5


def branches_taken(graph, inputs):
    """The arrows that a program follows, when it is run as Python."""
    flow, values = by_label(graph), dict(inputs)
    here = graph.nodes[0].label
    while flow[here]:
        ways = list(flow[here])
        if len(ways) == 2:
            holds = eval(here.rstrip("?"), {}, values)
            ways = [way for way in ways if (flow[here][way]["label"][0] in "YyTt") == holds]
        elif " = " in here:
            exec(here, {}, values)
        yield here, ways[0]
        here = ways[0]


def test_a_program_has_no_dead_branch_and_titles_its_boxes_by_what_they_hold():
    shared_boxes = 0
    for seed in range(45):
        _, made = content(seed, "code")
        graph = made.graph
        names = made.inputs["n1"].split(", ")
        taken = set()
        for values in itertools.product(range(1, 10), repeat=len(names)):
            taken.update(branches_taken(graph, zip(names, values, strict=True)))
        assert taken == set(by_label(graph).edges)
        shared_boxes += any("; " in node.label for node in graph.nodes)
        for group in graph.groups:
            first = next(node for node in graph.nodes if node.group == group.id)
            if named := re.fullmatch(r"(?:Loop over|Repeat with|Branch on|Test of|Check of) (\w+)", group.label):
                assert first.label.startswith(f"{named[1]} ")
    assert 5 <= shared_boxes <= 30


def test_a_file_of_plain_lists_gives_processes_in_the_order_of_its_steps(tmp_path):
    entries = []
    for name in "ab":
        steps = ", ".join(f"{name} step {number:02}" for number in range(18))
        entries.append(
            f"""
- name: {name}
  nodes: [Thing]
  edges: [feeds]
  steps: [{steps}]
  questions: ["{name} good?", "{name} done?"]
  remedies: [{name} mend, {name} redo]
  outcomes: [continue, retry]
  roles: [Ann, Bob]
  actors: [{", ".join("01"[number > 8] for number in range(18))}]
  choices: [{{question: "{name} size?", branches: {{S: {name} small, L: {name} large}}}}]
  inputs: [{name} in]
"""
        )
    lexicon = lexicon_of(tmp_path, "".join(entries))
    for seed in range(60):
        plan, made = content(seed, lexicon=lexicon)
        check_structure(plan, made.graph)
        steps = [node.label for node in made.graph.nodes if node.label.startswith(f"{made.domain} step")]
        assert steps == sorted(steps)


def test_a_users_own_process_is_told_at_every_size_that_it_has(tmp_path):
    lexicon = lexicon_of(tmp_path, OWN_PROCESS)
    for nodes, loops in itertools.product(range(4, 15), (False, True)):
        plan = ProcessPlan(nodes=nodes, fan=2, groups=0, loops=loops, lanes=False, labels="sentences")
        check_structure(plan, plan.content(lexicon, Random(nodes)).graph)
    plan = replace(plan, nodes=17)
    flow = by_label(plan.content(lexicon, Random(0)).graph)
    assert flow.has_edge("Smooth?", "Knead")
    assert set(flow["Weigh the flour"]) == {"Warm the water", "Grease the tins"}
    with pytest.raises(figmill.UsageError, match="at most 14 nodes"):
        figmill.Flowcharts(family="process", domains=tmp_path / "domains.yaml")
    options = {"family": "process", "difficulty": "easy", "engine": "graphviz", "domain": "Bakery"}
    flowcharts = figmill.Flowcharts(domains=tmp_path / "domains.yaml", **options)
    assert flowcharts[0].params["labels"] == "sentences"
    assert flowcharts.recipe()["domains"] != lexicon_of(tmp_path, OWN_PROCESS.replace("Bin it", "Eat it")).fingerprint()


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("back_to: Knead", "back_to: Bake", "must be an earlier step of the same phase"),
        ("if_no: [Wait], ", "", "needs a step under"),
        ("if_no: [Bin it]", "if_yes: [Bin it]", "leave out `if_yes`"),
        (", Round: Shape a ball", "", "at least two"),
        ("then: stop", "than: stop", "`than`: is not a key"),
        ("        - Bake\n", "        - [Bake]\n", "item 3: must be text or a mapping"),
        ("  edges: [feeds]", "  edges: [feeds]\n  steps: [Mix]", "leave out those lists"),
    ],
)
def test_a_faulty_process_is_refused_with_its_cause(tmp_path, right, wrong, reason):
    with pytest.raises(figmill.UsageError, match=reason):
        lexicon_of(tmp_path, OWN_PROCESS.replace(right, wrong))


def test_domains_and_fields_are_picked_by_name():
    lexicon = Lexicon(names="Coffee Roasting, health")
    picked = Counter(lexicon.pick(Random(seed))[0].name for seed in range(200))
    assert len(picked) == 11
    assert {"coffee roasting", "MRI examination"} <= set(picked)
    flowcharts = figmill.Flowcharts(domain="salmon farming", family="dag,process", difficulty="easy", engine="graphviz")
    assert {flowcharts[index].params["domain"] for index in range(4)} == {"salmon farming"}
    assert flowcharts.recipe()["domain"] == ("salmon farming",)
    with pytest.raises(figmill.UsageError, match="Did you mean coffee roasting"):
        figmill.Flowcharts(domain="cofee roasting")
    with pytest.raises(figmill.UsageError, match="makes its own words"):
        figmill.Flowcharts(domain="health", labels="code")
