"""Graph to source to graph is the identity, whatever the labels say."""

import string

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import figmill
from figmill.core.graph import Edge, Graph, Group, Node
from figmill.core.languages import LANGUAGES, dot, mermaid, minimal_code, plantuml
from figmill.readers.sources import read_source

SHAPES = {"mermaid": mermaid.SHAPES, "dot": dot.SHAPES, "plantuml": plantuml.SHAPES}
AWKWARD = [
    "Pay (card)", "end", "o", "Step: pay", "<none> or <all>", "Save to D:\\", "run a__b__c",
    "use **kwargs and **opts", "From $5 to $10", "Tier $$", "売上", "Upload <image>", "&amp;", "#35;", "&#35;",
    "<U+0041>", "a\\nb", "\\N", "fa:fa-car", "direction TB", "a<br>b", "%date()", '%getenv("A")', "«x»", "<<x>>",
    "[[x]]", "a /' b '/ c", "x <3 y> z", "1. a", "a as b", "@enduml", "!include a", "style a fill:#f00;",
    "%%{init}%%", "😀", "a >", "```", "skinparam a {", "if a then", "null",
]  # fmt: skip
PLACES = ["_", "_ a", "a _", "a_b_c", "a _ b _ c", "__a__"]
PUNCTUATED = [place.replace("_", mark) for mark in string.punctuation for place in PLACES]


def assert_comes_back(graph, language):
    code = minimal_code(graph, language)
    back = read_source(code)
    assert sorted(back.triples()) == sorted(graph.triples()), code
    assert sorted((n.label, n.shape) for n in back.nodes) == sorted((n.label, n.shape) for n in graph.nodes), code


@pytest.mark.parametrize("language", LANGUAGES)
def test_awkward_text_in_every_part(language):
    labels = AWKWARD + PUNCTUATED
    for start in range(0, len(labels), 30):
        some = list(enumerate(labels[start : start + 30]))
        graph = Graph(
            tuple(Node(f"n{n}", label, group=f"g{n}") for n, label in some),
            tuple(Edge(f"n{n}", f"n{n}", label) for n, label in some),
            groups=tuple(Group(f"g{n}", label) for n, label in some),
        )
        assert_comes_back(graph, language)


@st.composite
def graphs(draw, shapes):
    pieces = st.sampled_from([*string.punctuation, *"   ab1é", *AWKWARD])
    text = st.lists(pieces, min_size=1, max_size=6).map(lambda parts: " ".join("".join(parts).split()) or "a")
    groups = []
    for number in range(draw(st.integers(0, 3))):
        groups.append(Group(f"g{number}", draw(text), draw(st.sampled_from([None, *(group.id for group in groups)]))))
    homes = [group.id for group in groups] + draw(
        st.lists(st.sampled_from([None, *(g.id for g in groups)]), min_size=1, max_size=5)
    )
    nodes = [Node(f"n{n}", draw(text), draw(st.sampled_from(list(shapes))), home) for n, home in enumerate(homes)]
    ids = st.sampled_from([node.id for node in nodes])
    edges = draw(st.lists(st.builds(Edge, ids, ids, st.just("") | text), max_size=8))
    return Graph(tuple(nodes), tuple(edges), groups=tuple(groups))


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(data=st.data())
def test_any_graph(language, data):
    assert_comes_back(data.draw(graphs(SHAPES[language])), language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_arrows_between_groups(language):
    nodes = (Node("a", "a", group="p"), Node("b", "b", group="q"), Node("c", "c"))
    edges = (Edge("p", "q", "x"), Edge("c", "p"), Edge("q", "a"))
    assert_comes_back(Graph(nodes, edges, groups=(Group("p", "P"), Group("q", "Q"))), language)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("label", ["x = x + 1", "i <= n?", "Pay (card)", "Seller's Fee", "n % 2 == 0?"])
def test_ordinary_labels_stay_readable(language, label):
    assert f'"{label}"' in minimal_code(Graph((Node("a", label),), ()), language)


@pytest.mark.parametrize("engine", ["mermaid", "graphviz", "plantuml"])
def test_a_generated_source_reads_as_its_truth(engine):
    for sample in figmill.Flowcharts(n=24, engine=engine, family="dag,network,process"):
        assert sorted(map(list, read_source(sample.source).triples())) == sorted(sample.truth["triples"]), sample.source
