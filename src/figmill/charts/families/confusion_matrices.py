"""Confusion matrices: a heatmap of how often the cases of each true class were given each predicted class."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.english import listed, lower
from figmill.charts.families import heatmaps
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.layout import TEXT_GAP, Layout
from figmill.charts.figures.page_size import PageSize
from figmill.charts.figures.pyplot_script import PyplotScript, lit
from figmill.charts.figures.style import Style, widest
from figmill.charts.figures.vega_spec import VegaSpec
from figmill.charts.plane import axis_towards
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.charts.tables.family_tables import MADE_UP_ONLY, FamilyTables
from figmill.charts.tables.order import Order
from figmill.charts.tables.themes import Theme, some_places
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.seen import HIGHEST, LOWEST, Seen, percentage, ranked
from figmill.core.questions import Answer, QuestionKinds
from figmill.readers.scene import Scene

CLASSES = Sizes(usual=(3, 6), limits=(2, 8))
CONFUSION_MATRIX = ChartType(
    name="confusion_matrix", noun="confusion matrix", mark="cell", rows=CLASSES, series=CLASSES
)


# Tables and drawing


RECALLS = (0.55, 0.96)
LUMPINESS = 0.6  # the smaller it is, the more of a class's errors go to one other class
# In points:
SMALLEST_CELL, AROUND_NAME = 46, 12
BESIDE_CELLS, AROUND_CELLS = 110, 135
CELL_ASPECT = 0.8


def _fits(theme: Theme, order: Order) -> bool:
    return order.rows == order.series <= len(theme.by)


def _invent(theme: Theme, order: Order, rng: Random) -> Chart:
    numbers = np.random.default_rng(rng.getrandbits(64))
    classes = [theme.by.members[place] for place in some_places(len(theme.by), order.rows, rng)]
    rows = []
    for true in range(order.rows):
        recall = rng.uniform(*RECALLS)
        errors = (1 - recall) * numbers.dirichlet(np.full(order.rows - 1, LUMPINESS))
        cases = round(theme.within(0, rng.uniform(-1, 1)))
        rows.append(numbers.multinomial(cases, np.insert(errors, true, recall)))
    true_title, predicted_title = WORDS.texts("confusion_matrices.axes", by=lower(theme.by.name))
    titles = WORDS.texts("confusion_matrices.titles", Subject=theme.subject, subject=lower(theme.subject))
    columns = np.transpose(rows).tolist()
    chart = Chart.of([true_title, *classes], classes, columns, theme.measure, type=order.type, title=rng.choice(titles))
    return replace(chart, series_name=predicted_title)


def _page(chart: Chart, style: Style) -> PageSize:
    """Cells that are nearly square, and as wide as the longest word of a name."""
    longest_word = widest(" ".join(chart.names).split(), style)
    cell = max(SMALLEST_CELL, longest_word + AROUND_NAME, style.height / 2 / len(chart.names))
    cells = cell * len(chart.names)
    return PageSize(cells + widest(chart.labels, style) + BESIDE_CELLS, CELL_ASPECT * cells + AROUND_CELLS)


def _margins(layout: Layout) -> Layout:
    title = layout.style.line + TEXT_GAP
    return heatmaps.DRAWING.margins(layout.with_room(left=title, bottom=title))


def _pyplot(layout: Layout) -> PyplotScript:
    chart = layout.chart
    script = heatmaps.pyplot_cells(layout)
    titles = [f"ax.set_xlabel({lit(chart.series_name)})", f"ax.set_ylabel({lit(chart.table.columns[0])})"]
    return replace(script, body=[*script.body, *titles])


def _vega_lite(layout: Layout) -> VegaSpec:
    spec = heatmaps.vega_lite_cells(layout)
    encoding = spec.view["encoding"]
    encoding["x"]["axis"]["title"] = layout.chart.series_name
    encoding["y"]["axis"]["title"] = layout.chart.table.columns[0]
    return spec


TABLES = FamilyTables(themes="classes", fits=_fits, invent=_invent, own=MADE_UP_ONLY)
DRAWING = replace(
    heatmaps.DRAWING, writers={"matplotlib": _pyplot, "vega-lite": _vega_lite}, page=_page, margins=_margins
)


# Proof


def _check_axes(chart: Chart, scene: Scene, readings: Readings) -> None:
    """Both axes list the same classes, so only their titles tell the truth from the prediction."""
    if chart.labels != chart.names:
        raise wrong_type(chart, "its rows and columns are not the same classes")
    titles = [axis_towards(scene.axes, direction).title for direction in "yx"]
    if titles != [chart.table.columns[0], chart.series_name]:
        raise wrong_type(chart, "its axes do not say which is true and which is predicted")


PROOF = replace(
    heatmaps.PROOF,
    check=_check_axes,
    author=AuthorRules(objection="its rows and its columns must be the same classes"),
)


# Tasks


QUESTIONS = QuestionKinds[ChartFacts]()


def _counts(facts: ChartFacts) -> np.ndarray:
    """By true class, and then by predicted class."""
    return np.array(facts.chart.values).T


def _sum_told(counts: np.ndarray) -> str:
    return f"{' + '.join(map(str, counts))} = {counts.sum()}"


def _recalls(counts: np.ndarray) -> list[Seen]:
    return [Seen(float(share)) for share in 100 * counts.diagonal() / counts.sum(1)]


def _worst_confusion(counts: np.ndarray) -> tuple[int, int] | None:
    errors = counts - np.diag(counts.diagonal())
    cell = ranked([Seen(int(count)) for count in errors.flat], HIGHEST)
    return None if cell is None else divmod(cell, len(counts))


def _share_answer(right: int, counts: np.ndarray, where: str, a: str) -> Answer | None:
    share = percentage(Seen(int(right)), Seen(int(counts.sum())))
    reasoning = (
        f"{where} {_sum_told(counts)}, of which {right} are right: {right} / {counts.sum()} = {share.value:.1f}%."
    )
    return chart_answers.quantity(share, reasoning, derived=True, a=a)


@QUESTIONS.kind(
    "count",
    wordings=[
        "How many cases of {a} were predicted as {b}?",
        "How often was the prediction {b} when the truth was {a}?",
        "Give the number of true {a} cases that the model labelled {b}.",
    ],
)
def confused_cases(facts: ChartFacts, rng: Random) -> Answer | None:
    counts = _counts(facts)
    true, predicted = rng.choice(np.argwhere(counts > 1).tolist())
    a, b = facts.chart.labels[true], facts.chart.labels[predicted]
    count = int(counts[true, predicted])
    return chart_answers.count(count, f"The {a} row has {count} in the {b} column.", a=a, b=b)


@QUESTIONS.kind(
    "count",
    wordings=[
        "How many true {a} cases were misclassified?",
        "How many cases of {a} were given some other label?",
        "Count the errors that the model made on true {a} cases.",
    ],
)
def missed_cases(facts: ChartFacts, rng: Random) -> Answer | None:
    true = rng.randrange(len(facts.chart.labels))
    errors = np.delete(_counts(facts)[true], true)
    a = facts.chart.labels[true]
    return chart_answers.count(int(errors.sum()), f"Off the diagonal, the {a} row holds {_sum_told(errors)}.", a=a)


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "What is the recall for {a}, in percent?",
        "What percentage of the true {a} cases were classified correctly?",
        "What percentage of the cases in the true class {a} did the model get right?",
    ],
)
def class_recall(facts: ChartFacts, rng: Random) -> Answer | None:
    counts = _counts(facts)
    true = rng.randrange(len(counts))
    a = facts.chart.labels[true]
    return _share_answer(counts[true, true], counts[true], f"The {a} row holds", a=a)


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "What is the precision for {a}, in percent?",
        "What percentage of the predictions of {a} were correct?",
        "Of all cases that the model labelled {a}, what percentage really belong to that class?",
    ],
)
def class_precision(facts: ChartFacts, rng: Random) -> Answer | None:
    counts = _counts(facts)
    predicted = rng.randrange(len(counts))
    a = facts.chart.labels[predicted]
    return _share_answer(counts[predicted, predicted], counts[:, predicted], f"The {a} column holds", a=a)


@QUESTIONS.kind(
    "count",
    wordings=[
        "How many cases were classified correctly in all?",
        "What is the total number of correct predictions?",
        "Across all classes, how often did the prediction match the truth?",
    ],
)
def correct_cases(facts: ChartFacts, rng: Random) -> Answer | None:
    diagonal = _counts(facts).diagonal()
    return chart_answers.count(int(diagonal.sum()), f"The diagonal holds {_sum_told(diagonal)}.")


@QUESTIONS.kind(
    "text",
    wordings=[
        "Which class has the {end} recall?",
        "For which true class is the share of correct predictions {end}?",
        "Which class has the {end} share of its cases on the diagonal?",
    ],
)
def extreme_recall(facts: ChartFacts, rng: Random) -> Answer | None:
    counts = _counts(facts)
    place, end = rng.choice(chart_answers.ENDS)
    recalls = _recalls(counts)
    true = ranked(recalls, place)
    if true is None:
        return None
    classes = enumerate(facts.chart.labels)
    told = [f"{name} {counts[row, row]} of {counts[row].sum()} ({recalls[row].value:.0f}%)" for row, name in classes]
    return chart_answers.label(facts.chart.labels[true], f"Correct in each row: {listed(told)}.", end=end)


@QUESTIONS.kind(
    "text",
    wordings=[
        "Which class is {a} most often mistaken for?",
        "When the model gets a true {a} case wrong, what does it predict most often?",
        "What is the commonest wrong prediction for {a}?",
    ],
)
def commonest_mistake(facts: ChartFacts, rng: Random) -> Answer | None:
    classes = facts.chart.labels
    true = rng.randrange(len(classes))
    errors = [Seen(0 if column == true else int(count)) for column, count in enumerate(_counts(facts)[true])]
    predicted = ranked(errors, HIGHEST)
    if predicted is None or len(classes) < 3:
        return None
    reasoning = f"Off the diagonal, the {classes[true]} row is largest under {classes[predicted]}: {errors[predicted]}."
    return chart_answers.label(classes[predicted], reasoning, a=classes[true])


def _findings(facts: ChartFacts, rng: Random) -> Iterator[str]:
    classes = facts.chart.labels
    counts = _counts(facts)
    right, cases = counts.trace(), counts.sum()
    things = facts.chart.measure.said.removeprefix("number of ")
    yield f"The model classifies {right:,} of the {cases:,} {things} correctly, or {right / cases:.0%}."
    if worst := _worst_confusion(counts):
        true, predicted = worst
        yield f"Its commonest error is to predict {classes[predicted]} for {classes[true]}, in {counts[worst]:,} cases."
    for place, word in ((HIGHEST, "best"), (LOWEST, "worst")):
        if (row := ranked(_recalls(counts), place)) is not None:
            found, all_cases = counts[row, row], counts[row].sum()
            yield f"It does {word} on {classes[row]}, with {found:,} of {all_cases:,} right."


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart = facts.chart
    axes = f"Rows give the {chart.heading} and columns the {lower(chart.series_name)}"
    yield f"{axes} ({listed(chart.labels)}), and each cell is shaded by its {chart.measure.said}."


def _requests(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart = facts.chart
    yield f'Title the vertical axis "{chart.table.columns[0]}" and the horizontal axis "{chart.series_name}".'


TASKS = FamilyTasks(
    values_are_amounts=False,
    colour_shows="value",
    series_shown_as="column",
    general_questions=(),
    questions=QUESTIONS,
    findings=_findings,
    encoding=_encoding,
    requests=_requests,
    looks={"variant": "Add a colour bar.", "markers": "Leave thin gaps between the cells."},
)


FAMILY = Family(
    name="confusion_matrices", types=(CONFUSION_MATRIX,), tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS
)
