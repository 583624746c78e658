"""Forest plots: each study's ratio with its confidence interval, beside a line of no effect, and the pooled ratio."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from figmill.charts.chart import Chart, Measure
from figmill.charts.chart_words import WORDS
from figmill.charts.claims import range_claims
from figmill.charts.english import listed
from figmill.charts.family import ChartType, Family, Sizes
from figmill.charts.figures.family_drawing import FamilyDrawing
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.margins import room_for_horizontal_rows
from figmill.charts.figures.pyplot_axes import row_script
from figmill.charts.figures.pyplot_script import PyplotScript, colour_data, column_data
from figmill.charts.figures.scale import Format, Scale
from figmill.charts.figures.style import Style, widest
from figmill.charts.figures.vega_channels import fixed_channel, layer, row_spec, single_mark, span
from figmill.charts.figures.vega_spec import VegaSpec, wide_rows
from figmill.charts.plane import Plane
from figmill.charts.proof.along_rows import AlongRows
from figmill.charts.proof.author_rules import AuthorRules
from figmill.charts.proof.cell_reading import Readings, wrong_type
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tables.family_tables import MADE_UP_ONLY, FamilyTables
from figmill.charts.tables.order import Order
from figmill.charts.tables.themes import Theme
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.seen import Seen, ranked
from figmill.core.errors import Rejected
from figmill.core.questions import Answer, QuestionKinds
from figmill.readers.ruler import SLACK
from figmill.readers.scene import Scene

FOREST = ChartType(
    name="forest",
    noun="forest plot",
    mark="marker",
    rows=Sizes(usual=(6, 12), limits=(4, 20)),
    horizontal=True,
    log_axis=True,
)
FIELDS = WORDS.texts("forest_plots.fields")
LOWER, ESTIMATE, UPPER = range(3)
NO_EFFECT = 1


# Tables and drawing. The last row pools the others.


Z95 = 1.96
STANDARD_ERRORS = (0.09, 0.42)  # of a study's log ratio
BETWEEN_STUDIES = 0.16  # the deviation of their true log ratios
YEARS = (2004, 2024)
DOUBLINGS = (0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16, 32)
TEXT_GAP = 10  # points from the plot to the printed numbers


def _invent(theme: Theme, order: Order, rng: Random) -> Chart:
    count = order.rows - 1
    true_effect = np.log(theme.within(0, rng.uniform(-1, 1)))
    errors = np.array([rng.uniform(*STANDARD_ERRORS) for _ in range(count)])
    effects = np.array([rng.gauss(true_effect, np.hypot(error, BETWEEN_STUDIES)) for error in errors])
    weights = errors**-2
    effects = np.append(effects, np.average(effects, weights=weights))
    margins = Z95 * np.append(errors, weights.sum() ** -0.5)
    columns = np.exp([effects - margins, effects, effects + margins]).tolist()
    authors = rng.sample(WORDS.texts("forest_plots.authors"), count)
    years = sorted(rng.randint(*YEARS) for _ in authors)
    pattern = rng.choice(("forest_plots.study", "forest_plots.study_in_brackets"))
    labels = [WORDS.text(pattern, author=author, year=year) for author, year in zip(authors, years, strict=True)]
    labels.append(rng.choice(WORDS.texts("forest_plots.pooled")))
    title = theme.title("forest_plots.titles", rng, subject=theme.subject)
    header = [WORDS.text("forest_plots.heading"), *FIELDS]
    return Chart.of(header, labels, columns, Measure(theme.measure.name, decimals=2), type=order.type, title=title)


def _restyle(chart: Chart, style: Style) -> Style:
    return replace(style, log=True, ticks=True, frame="open")


def _scales(chart: Chart, style: Style, height: float) -> tuple[Scale, ...]:
    low = max(tick for tick in DOUBLINGS if tick < min(chart.lowest, NO_EFFECT) or tick == DOUBLINGS[0])
    high = min(tick for tick in DOUBLINGS if tick > max(chart.highest, NO_EFFECT) or tick == DOUBLINGS[-1])
    ticks = tuple(tick for tick in DOUBLINGS if low <= tick <= high)
    return (Scale(low, high, ticks, Format(".2f" if low < 0.5 else ".1f"), log=True),)


def _printed(chart: Chart, row: int) -> str:
    lower, estimate, upper = chart.row_values(row)
    return f"{estimate:.2f} [{lower:.2f}, {upper:.2f}]"


def _margins(layout: Layout) -> Layout:
    texts = [_printed(layout.chart, row) for row in range(len(layout.chart.labels))]
    return room_for_horizontal_rows(layout).with_room(right=widest(texts, layout.style) + TEXT_GAP)


def _pyplot(layout: Layout) -> PyplotScript:
    marks = [
        f'ax.axvline({NO_EFFECT}, color="{layout.style.muted}", linewidth=0.8, linestyle="--")',
        "ax.hlines(positions, lower_limits, upper_limits, color=color, linewidth=1.5)",
        'ax.plot(estimates[:-1], positions[:-1], "s", color=color, markersize=6)',
        'ax.plot(estimates[-1], positions[-1], "D", color=color, markersize=8)',
        "for y, estimate, lower, upper in zip(positions, estimates, lower_limits, upper_limits):",
        '    ax.annotate(f"{estimate:.2f} [{lower:.2f}, {upper:.2f}]", (1, y), xycoords=("axes fraction", "data"),',
        f'                xytext=({TEXT_GAP}, 0), textcoords="offset points", va="center")',
    ]
    data = [*column_data(layout, "lower_limits", "estimates", "upper_limits"), colour_data(layout)]
    return row_script(layout, marks, data)


def _vega_lite(layout: Layout) -> VegaSpec:
    colour = layout.style.colours[0]
    intervals = span(layout, {"type": "rule", "color": colour, "strokeWidth": 1.5}, "lower", "upper")
    is_pooled = {"field": "label", "equal": layout.categories[-1]}
    shape = {"condition": {"test": is_pooled, "value": "diamond"}, "value": "square"}
    size = {"condition": {"test": is_pooled, "value": 140}, "value": 45}
    marker = {"type": "point", "filled": True, "color": colour, "opacity": 1}
    estimates = span(layout, marker, "estimate", shape=shape, size=size)
    lower, estimate, upper = (f"format(datum.{field}, '.2f')" for field in ("lower", "estimate", "upper"))
    numbers = f"{estimate} + ' [' + {lower} + ', ' + {upper} + ']'"
    text = {"type": "text", "align": "left", "dx": TEXT_GAP}
    printed = layer(text, x={"value": "width"}, text={"value": {"expr": numbers}})
    spec = row_spec(layout, wide_rows(layout, "lower", "estimate", "upper"), intervals, estimates, printed)
    rule = {"type": "rule", "color": layout.style.muted, "strokeDash": [4, 3]}
    no_effect = single_mark(rule, x=fixed_channel(NO_EFFECT, layout.scales[0]))
    return replace(spec, view={"layer": [no_effect, spec.view]})


TABLES = FamilyTables(themes="effects", fits=lambda theme, order: True, invent=_invent, own=MADE_UP_ONLY)
DRAWING = FamilyDrawing(
    writers={"matplotlib": _pyplot, "vega-lite": _vega_lite},
    claims=range_claims,
    direction="horizontal",
    value_labels="always",
    axis_titles="always",
    explanation=WORDS.text("forest_plots.note"),
    restyle=_restyle,
    scales=_scales,
    margins=_margins,
)


# Proof


_PRINTED = re.compile(r"([\d.]+) \[([\d.]+), ([\d.]+)\]")


def _read_studies(chart: Chart, scene: Scene) -> Readings:
    """Besides its marks, each row has its three numbers printed level with it."""
    readings = AlongRows()(chart, scene)
    plane = Plane.drawn(chart, scene.axes)
    for row, name in enumerate(chart.labels):
        y = plane.along.at(row)
        level = [text for text in scene.texts_of("label") if text.box[1] < y < text.box[3]]
        match = _PRINTED.fullmatch(level[0].text) if len(level) == 1 else None
        if not match or [float(match[group]) for group in (2, 1, 3)] != chart.row_values(row):
            raise Rejected("label differs from table", repr(name))
        for column in (LOWER, UPPER, ESTIMATE):  # the text's element points at the last of these
            readings[row, column] = replace(readings.pop((row, column)), error=0, label=level[0])
    _check_no_effect(chart, scene, plane)
    return readings


def _check_no_effect(chart: Chart, scene: Scene, plane: Plane) -> None:
    upright = [line.points[:, 0] for line in scene.marks_of("line") if np.ptp(line.points[:, 1]) > plane.along.slope]
    if len(upright) != 1 or abs(upright[0] - plane.across.at(NO_EFFECT)).max() > SLACK:
        raise wrong_type(chart, f"it has no line of no effect at {NO_EFFECT}")


PROOF = FamilyProof(read=_read_studies, author=AuthorRules(objection="its last row must pool the others"))


# Tasks


QUESTIONS = QuestionKinds[ChartFacts]()
OFF_THE_LINE = 0.015  # a limit that is printed as 0.99 to 1.01 leaves its side in doubt


def _studies(chart: Chart) -> range:
    return range(len(chart.labels) - 1)


def _side(chart: Chart, row: int) -> str | None:
    """Whether an interval lies "above" or "below" no effect, or "across" it. None where it just touches."""
    lower, _, upper = chart.row_values(row)
    if min(abs(lower - NO_EFFECT), abs(upper - NO_EFFECT)) < OFF_THE_LINE:
        return None
    if lower > NO_EFFECT:
        return "above"
    return "below" if upper < NO_EFFECT else "across"


def _clear_studies(chart: Chart) -> list[str] | None:
    """Those whose interval leaves out no effect."""
    sides = {chart.labels[row]: _side(chart, row) for row in _studies(chart)}
    return None if None in sides.values() else [name for name, side in sides.items() if side != "across"]


def _row_told(chart: Chart, row: int) -> str:
    return f"The row for {chart.labels[row]} reads {_printed(chart, row)}."


@QUESTIONS.kind(
    "quantity",
    wordings=["What is the {part} for {a}?", "Give the {part} in the {a} row.", "Read off the {part} for {a}."],
)
def study_number(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    row = rng.choice(_studies(chart))
    column, part = rng.choice(list(enumerate(("lower confidence limit", "point estimate", "upper confidence limit"))))
    return chart_answers.quantity(facts.columns[column][row], _row_told(chart, row), a=chart.labels[row], part=part)


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "What is the pooled estimate?",
        "What value does the diamond mark?",
        "Give the estimate for all studies combined.",
    ],
)
def pooled_estimate(facts: ChartFacts, rng: Random) -> Answer | None:
    return chart_answers.quantity(facts.columns[ESTIMATE][-1], _row_told(facts.chart, -1))


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "How wide is the confidence interval for {a}?",
        "For {a}, what is the upper limit minus the lower limit?",
        "How far apart are the two confidence limits of {a}?",
    ],
)
def interval_width(facts: ChartFacts, rng: Random) -> Answer | None:
    row = rng.choice(_studies(facts.chart))
    lower, upper = facts.columns[LOWER][row], facts.columns[UPPER][row]
    reasoning = f"It runs from {lower} to {upper}, and {upper} - {lower} = {upper - lower}."
    return chart_answers.quantity(upper - lower, reasoning, a=facts.chart.labels[row])


@QUESTIONS.kind(
    "yes_no",
    wordings=[
        "Does the confidence interval for {a} {include} the line of no effect?",
        "Does the interval of {a} {include} a ratio of 1?",
        "Look at {a}. Does its 95% interval {include} the value 1?",
    ],
)
def includes_no_effect(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    crosses = rng.random() < 0.5
    sides = ("across",) if crosses else ("above", "below")
    rows = [row for row in _studies(chart) if _side(chart, row) in sides]
    if not rows:
        return None
    row = rng.choice(rows)
    word = rng.choice(("include", "exclude"))
    true = crosses == (word == "include")
    return chart_answers.yes_no(true, _row_told(chart, row), a=chart.labels[row], include=word)


@QUESTIONS.kind(
    "count",
    wordings=[
        "How many single studies have a confidence interval that excludes 1?",
        "Leaving the pooled row aside, how many intervals lie wholly on one side of the dashed line?",
        "How many of the individual studies are significant at the 5% level?",
    ],
)
def count_significant(facts: ChartFacts, rng: Random) -> Answer | None:
    clear = _clear_studies(facts.chart)
    if clear is None:
        return None
    reasoning = f"The interval stays clear of 1 for {listed(clear)}." if clear else "Every study's interval includes 1."
    return chart_answers.count(len(clear), reasoning)


@QUESTIONS.kind(
    "text",
    wordings=[
        "Which study has the {end} point estimate?",
        "Which single study reports the {end} ratio?",
        "Leaving the pooled row aside, whose estimate is {end}?",
    ],
)
def extreme_study(facts: ChartFacts, rng: Random) -> Answer | None:
    place, end = rng.choice(chart_answers.ENDS)
    estimates = facts.columns[ESTIMATE][:-1]
    row = ranked(estimates, place)
    if row is None:
        return None
    name = facts.chart.labels[row]
    return chart_answers.label(name, f"The {end} estimate of any study is {estimates[row]}, in {name}.", end=end)


@QUESTIONS.kind(
    "count",
    wordings=[
        "How many single studies have a point estimate {side} the pooled one?",
        "How many studies report a ratio {side} the combined estimate?",
        "Count the studies whose estimate is {side} that of the diamond.",
    ],
)
def studies_beyond_pooled(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    *estimates, pooled = chart.values[ESTIMATE]
    side = rng.choice(("above", "below"))
    if pooled in estimates:
        return None
    names = [chart.labels[row] for row, value in enumerate(estimates) if (value > pooled) == (side == "above")]
    beyond = (
        f"The study's own estimate lies {side} it for {listed(names)}."
        if names
        else f"No study's estimate is {side} it."
    )
    reasoning = f"The pooled estimate is {Seen(pooled)}. {beyond}"
    return chart_answers.count(len(names), reasoning, side=side)


def _findings(facts: ChartFacts, rng: Random) -> Iterator[str]:
    chart = facts.chart
    lower, estimate, upper = chart.row_values(-1)
    count = len(_studies(chart))
    interval = f"95% confidence interval {lower:.2f} to {upper:.2f}"
    yield f"Across {count} studies, the pooled {chart.measure.said} is {estimate:.2f} ({interval})."
    if side := _side(chart, -1):
        yield "That interval includes 1." if side == "across" else f"That interval lies wholly {side} 1."
    low, high = (pick(_studies(chart), key=chart.values[ESTIMATE].__getitem__) for pick in (min, max))
    ends = [f"{chart.values[ESTIMATE][row]:.2f} in {chart.labels[row]}" for row in (low, high)]
    yield f"The studies' own estimates range from {ends[0]} to {ends[1]}."
    if (clear := _clear_studies(chart)) is not None:
        yield f"In {len(clear) or 'none'} of the {count} studies, the interval lies wholly on one side of 1."


def _encoding(facts: ChartFacts, rng: Random) -> Iterator[str]:
    measure = facts.chart.measure.said
    yield f"Each study has a square at its {measure} and a line for its confidence interval, on a logarithmic axis."
    yield "A diamond marks the pooled estimate, and a dashed line marks 1, which means no effect."


def _requests(facts: ChartFacts, rng: Random) -> Iterator[str]:
    yield "Mark each study with a square and the last row with a diamond, on a line between its limits."
    yield 'Add a dashed line at 1, and set the numbers to the right of the plot as "estimate [lower, upper]".'


TASKS = FamilyTasks(
    rows_alike=False,
    colour_shows="nothing",
    general_questions=(),
    questions=QUESTIONS,
    findings=_findings,
    encoding=_encoding,
    requests=_requests,
)


FAMILY = Family(
    name="forest_plots", types=(FOREST,), fields=FIELDS, tables=TABLES, drawing=DRAWING, proof=PROOF, tasks=TASKS
)
