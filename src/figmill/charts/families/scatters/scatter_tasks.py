"""The questions and prose of scatter plots and bubble charts. The rest of the family is in scatters.py."""

import statistics
from collections.abc import Iterator
from random import Random

from figmill.charts.chart import Chart
from figmill.charts.english import capital
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.run_findings import ranking, say
from figmill.charts.tasks.seen import HIGHEST, ranked
from figmill.core.questions import Answer, QuestionKinds

QUESTIONS = QuestionKinds[ChartFacts]()
CLEAR_CORRELATION = 0.6  # from this size on, anyone sees which way the points run
NO_CORRELATION = 0.3  # and below this, nobody does
MAX_COUNTED_POINTS = 12
ACROSS, UP, AREA = range(3)  # the columns


def _has_areas(chart: Chart) -> bool:
    """Whether the points are bubbles."""
    return len(chart.names) > AREA


def _correlation(chart: Chart) -> float:
    return statistics.correlation(chart.values[ACROSS], chart.values[UP])


@QUESTIONS.kind(
    "text",
    wordings=[
        "Is the correlation between {a} and {b} {options}?",
        "Do the points suggest a {options} link between {a} and {b}?",
        "Would a straight line fitted to {b} against {a} have a {options} slope?",
    ],
)
def correlation(facts: ChartFacts, rng: Random) -> Answer | None:
    options = " or ".join(rng.sample(("positive", "negative"), 2))
    link = _correlation(facts.chart)
    if abs(link) <= CLEAR_CORRELATION:
        return None
    sign, verb = ("positive", "rise") if link > 0 else ("negative", "fall")
    reasoning = f"From left to right the points tend to {verb}."
    x = facts.phrases.quantity(ACROSS)
    y = facts.phrases.quantity(UP)
    return chart_answers.label(sign, reasoning, a=x, b=y, options=options)


@QUESTIONS.kind(
    "count",
    wordings=[
        "How many points belong to {a}?",
        "Count the points in the {a} group.",
        "How many {a} points are plotted?",
    ],
)
def count_points(facts: ChartFacts, rng: Random) -> Answer | None:
    groups = facts.chart.labels
    group = rng.choice(groups)
    number = groups.count(group)
    if not facts.chart.cloud or number > MAX_COUNTED_POINTS:
        return None
    return chart_answers.count(number, f"{number} points have the colour of {group}.", a=group)


@QUESTIONS.kind(
    "text",
    wordings=[
        "To which {noun} does the point with the {end} {figure} belong?",
        "Which {noun} has the single {end} {figure}?",
        "Find the point with the {end} {figure}. What is its {noun}?",
    ],
)
def group_of_extreme(facts: ChartFacts, rng: Random) -> Answer | None:
    column = rng.choice((ACROSS, UP))
    place, word = rng.choice(chart_answers.ENDS)
    values = facts.columns[column]
    row = ranked(values, place)
    if not facts.chart.cloud or row is None:
        return None
    group = facts.chart.labels[row]
    reasoning = f"That point, at {values[row]}, has the colour of {group}."
    what = facts.phrases.quantity(column)
    return chart_answers.label(group, reasoning, end=word, what=what, noun=facts.phrases.noun)


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "Among the {a} points, what is the {end} {figure}?",
        "Give the {end} {figure} in the {a} group.",
        "Looking only at {a}, what is the {end} {figure}?",
    ],
)
def extreme_in_group(facts: ChartFacts, rng: Random) -> Answer | None:
    groups = facts.chart.labels
    group = rng.choice(groups)
    column = rng.choice((ACROSS, UP))
    place, word = rng.choice(chart_answers.ENDS)
    if not facts.chart.cloud:
        return None
    points = zip(groups, facts.columns[column], strict=True)
    own = [seen for name, seen in points if name == group]
    seen = max(own) if place == HIGHEST else min(own)
    reasoning = f"Of the {group} points, the {word} on that axis is at {seen}."
    return chart_answers.quantity(seen, reasoning, a=group, end=word, what=facts.phrases.quantity(column))


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "For the point with the {end} {figure}, give the {other}.",
        "Find the point with the {end} {figure}, and read off its {other}.",
        "What {other} goes with the {end} {figure}?",
    ],
)
def other_coordinate(facts: ChartFacts, rng: Random) -> Answer | None:
    given, sought = rng.choice(((ACROSS, UP), (UP, ACROSS)))
    place, word = rng.choice(chart_answers.ENDS)
    row = ranked(facts.columns[given], place)
    if row is None:
        return None
    point = [column[row] for column in facts.columns]
    reasoning = f"That point lies at {point[ACROSS]} across and {point[UP]} up."
    what = facts.phrases.quantity(given)
    other = facts.phrases.quantity(sought)
    return chart_answers.quantity(point[sought], reasoning, end=word, what=what, other=other)


def _findings(facts: ChartFacts, rng: Random) -> Iterator[str]:
    link = _correlation(facts.chart)
    x = facts.phrases.quantity(ACROSS)
    y = facts.phrases.quantity(UP)
    if abs(link) > CLEAR_CORRELATION:
        hedge = rng.choice(("generally", "broadly"))
        verb = "went up" if link > 0 else "went down"
        yield f"{capital(y)} {hedge} {verb} as {x} increased."
    elif abs(link) < NO_CORRELATION:
        yield f"There is no clear straight-line link between {x} and {y}."
    yield _range_told(facts, UP)
    yield _range_told(facts, ACROSS)
    if _has_areas(facts.chart):
        yield next(ranking(facts.series_runs[AREA], rng))


def _range_told(facts: ChartFacts, column: int) -> str:
    chart = facts.chart
    values = facts.columns[column]
    low = say(min(values), chart.measures[column])
    high = say(max(values), chart.measures[column])
    sentence = f"The figures for {facts.phrases.quantity(column)} run from {low} to {high}"
    row = ranked(values, HIGHEST)
    if row is None:
        return f"{sentence}."
    whose = "in the group" if chart.cloud else "for"
    return f"{sentence}, the highest being {whose} {chart.labels[row]}."


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart = facts.chart
    shown = [measure.said_label for measure in chart.measures]
    axes = f"{shown[ACROSS]} on the horizontal axis and {shown[UP]} on the vertical axis"
    yield f"Its {len(chart.labels)} points show {axes}."
    if _has_areas(chart):
        yield f"The area of each bubble shows {shown[AREA]}."


TASKS = FamilyTasks(
    questions=QUESTIONS,
    findings=_findings,
    encoding=_encoding,
    labels_are_values=False,
    points_are_targets=_has_areas,
)
