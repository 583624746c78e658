"""Which of the Diagrams package's icons a node gets: one that shows what its label names, or else a neutral one."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from figmill.core.graph import Graph
from figmill.core.yaml_files import read_yaml

NEUTRAL = "neutral"
DARK_ICONS = "outline"  # the set that shows on light pages only


class IconClass(NamedTuple):
    module: str
    name: str


def chosen_icons(graph: Graph, light_page: bool, rng: Random) -> dict[str, IconClass]:
    """The class of each node that is an icon, all from one set."""
    names = list(icon_sets())
    if not light_page:
        names.remove(DARK_ICONS)
    icons = icon_sets()[rng.choice(names)]
    chosen = {}
    for node in graph.nodes:
        if node.shape == "icon":
            suitable = icons.get(subject_of(node.label), icons[NEUTRAL])
            chosen[node.id] = rng.choice(suitable)
    return chosen


def subject_of(label: str) -> str:
    """What the label's last word names, which in a noun phrase is what the whole names."""
    words = re.findall(r"\w+", label.lower())
    if not words:
        return NEUTRAL
    subjects = _subjects()
    last = words[-1]
    return subjects.get(last) or subjects.get(last.removesuffix("s"), NEUTRAL)


@cache
def icon_sets() -> dict[str, dict[str, list[IconClass]]]:
    """The icons of each set, by their subject."""
    sets = {}
    for name, modules in read_yaml(Path(__file__).with_name("icons.yaml")).items():
        by_subject = defaultdict(list)
        for module, icons in modules.items():
            for icon, subject in icons.items():
                by_subject[subject].append(IconClass(module, icon))
        sets[name] = dict(by_subject)
    return sets


@cache
def _subjects() -> dict[str, str]:
    """The subject of each word."""
    subjects = {}
    for subject, words in read_yaml(Path(__file__).with_name("icon_subjects.yaml")).items():
        subjects.update(dict.fromkeys(words, subject))
    return subjects
