"""An icon suits its label, or is neutral."""

import re
from random import Random

import pytest

import figmill
from figmill.core.graph import Graph, Node
from figmill.flowcharts.engines.icon_choice import NEUTRAL, chosen_icons, icon_sets, subject_of


@pytest.mark.parametrize(
    ("label", "subject"),
    [
        ("Credit Report", "document"),
        ("Lab\nReports", "document"),
        ("Report Server", "server"),
        ("Drain Table", NEUTRAL),
        ("Key Account", NEUTRAL),
        ("???", NEUTRAL),
    ],
)
def test_a_label_names_what_its_last_word_does(label, subject):
    assert subject_of(label) == subject


def test_a_database_gets_a_database_and_a_cheese_vat_nothing_in_particular():
    graph = Graph((Node("a", "Orders Database", "icon"), Node("b", "Cheese Vat", "icon")), ())
    neutral = {icon for icons in icon_sets().values() for icon in icons[NEUTRAL]}
    databases = {"RDS", "Dynamodb", "Redshift", "Aurora", "ProductionReadyDatabase", "SQL", "GenericDatabase"}
    for seed in range(40):
        chosen = chosen_icons(graph, light_page=True, rng=Random(seed))
        assert chosen["a"].name in databases
        assert chosen["b"] in neutral


def test_drawn_icons_are_those_of_their_labels():
    icons = [(icon.name, subject) for own in icon_sets().values() for subject in own for icon in own[subject]]
    suited = 0
    for sample in figmill.Flowcharts(n=8, engine="diagrams", difficulty="easy", domain="finance"):
        for node in sample.truth["nodes"]:
            name = re.search(rf"\b{node['id']} = (\w+)\(", sample.source)[1]
            assert (name, subject_of(node["label"])) in icons or (name, NEUTRAL) in icons
            suited += (name, NEUTRAL) not in icons
    assert suited
