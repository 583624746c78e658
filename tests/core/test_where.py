"""Slices, and the filter over them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from figmill.core.errors import UsageError
from figmill.core.sample import Task
from figmill.core.where import SliceCensus, Where, bands, figure_slices, task_slices

PARAMS = {
    "direction": "LR",
    "nodes": 3,
    "rotation": -1.25,
    "lanes": True,
    "theme": "",
    "font": "Open Sans",
    "effects": ["grid", "no outline"],
    "palettes": [],
    "annotations": "range+threshold",
    "domain": "salt, pepper",
}
FIGURE = figure_slices("flowchart", "mermaid", PARAMS)
TASKS = [
    Task(task="qa", prompt="?", answer="2", answer_type="count", kind="distance"),
    Task(task="to_code", prompt="?", answer="digraph { a }", answer_type="diagram"),
]


@pytest.mark.parametrize(
    "typed",
    [
        "direction=lr",
        " Direction = TB, LR ",
        "nodes=3.0",
        "nodes=1-3",
        "rotation=-2..-1",
        "rotation=-2–0",
        "lanes=True",
        "lanes=yes",
        "theme=none",
        "font=open-sans",
        "effects=no outline",
        "effects=grid+no_outline",
        "palettes=none",
        "annotations=threshold",
        "annotations=range+threshold",
        'domain="salt, pepper"',
        "kind=Flowchart",
        ["direction=TB", "direction=LR"],
        {"lanes": True, "nodes": [2, 3.0], "theme": None, "domain": ["salt, pepper"]},
    ],
)
def test_values_are_taken_as_users_type_them(typed):
    where = Where.of(typed)
    assert where.keeps(FIGURE)
    assert Where.of(where.conditions()) == Where.of(where.to_json()) == where


@pytest.mark.parametrize(
    "typed",
    ["direction=L", "nodes=30", "nodes=4-9", "rotation=1.25", "lanes=false", "effects=grid+hops", "style=none"],
)
def test_other_values_and_absent_keys_do_not_pass(typed):
    assert not Where.of(["engine=mermaid", typed]).keeps_figure(FIGURE, TASKS)


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        ("engine=mermaid", [0, 1]),
        ("question=distance", [0]),
        ("kind=distance", [0]),
        ("language=dot", [1]),
        ("language=EN", [0, 1]),
        ("language=de", []),
        (["question=distance", "task=to_code"], []),
    ],
)
def test_a_condition_on_tasks_keeps_some_of_them(typed, places):
    assert Where.of(typed).tasks(FIGURE, TASKS) == [TASKS[place] for place in places]


def test_every_slice_can_be_asked_for():
    for task in TASKS:
        slices = task_slices(FIGURE, task)
        assert all(Where.of({key: [text]}).keeps(slices) for key in slices for text in slices[key])


@settings(max_examples=60, derandomize=True)
@given(st.lists(st.integers(-50, 50) | st.floats(-1e20, 1e20), min_size=1, max_size=30))
def test_a_band_keeps_its_own_numbers_and_no_others(numbers):
    texts = [figure_slices("", "", {"x": number})["x"][0] for number in numbers]
    labels = bands(texts)
    for label in set(labels.values()):
        where = Where.of(f"x={label}")
        assert all(where.allows("x", text) == (labels[text] == label) for text in texts)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("direction", "takes KEY=VALUE"),
        ("direction=", "has no value"),
        ("direction=LR,lanes=true", "give --where lanes=true by itself"),
        ("directon=LR", "Did you mean direction"),
        ("font=open sand", "Choose from: Open Sans"),
        (["question=distance", "task=to_code"], "never with the others"),
    ],
)
def test_a_filter_that_keeps_nothing_is_refused_with_the_cause(typed, cause):
    with pytest.raises(UsageError, match=cause):
        census = SliceCensus(Where.of(typed))
        census.add(FIGURE, TASKS)
        census.require_some("in data")


def test_one_absent_value_among_several_is_a_warning():
    census = SliceCensus(Where.of("engine=mermaid,grapviz"))
    assert census.add(FIGURE, TASKS)
    with pytest.warns(UserWarning, match="grapviz does not occur in data"):
        census.require_some("in data")
