"""Made-up survey answers on a scale from against to for. Those who gave no answer are left out."""

from random import Random

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.tables.order import Order
from figmill.charts.tables.themes import Theme, some_places
from figmill.charts.tables.time_axes import recent_year

SCALE_POINTS = (2, 4)
UNDECIDED = (2, 12)  # percent of respondents
WOBBLE = 6  # percentage points by which a row differs from its typical value
LEAST_MILD, LEAST_STRONG = 16, 2  # percent; a milder answer's segment must hold its label
STRONG_SHARES = (0.25, 0.5)  # of a side
SORTED_CHANCE = 0.8


def fits_opinions(theme: Theme, order: Order) -> bool:
    return order.series in SCALE_POINTS and order.rows <= len(theme.by)


def invent_opinions(theme: Theme, order: Order, rng: Random) -> Chart:
    places = some_places(len(theme.by), order.rows, rng)
    sides = {theme.by.members[place]: _sides(theme.by.typical[place], rng) for place in places}
    labels = list(sides)
    if rng.random() < SORTED_CHANCE:
        labels.sort(key=lambda label: -sides[label][1])
    answers = theme.split.members
    rows: list[tuple[int, ...]] = [sides[label] for label in labels]
    if order.series == len(answers):
        rows = [_graded(against, in_favour, rng) for against, in_favour in rows]
    else:
        answers = answers[1:-1]
    year = str(recent_year(rng))
    title = WORDS.text("diverging_bars.title", subject=theme.subject, year=year)
    header = [theme.by.name, *answers]
    columns = list(zip(*rows, strict=True))
    return Chart.of(
        header, labels, columns, theme.measure, type=order.type, title=title, series_name=theme.split.name, when=year
    )


def _sides(typical: float, rng: Random) -> tuple[int, int]:
    """The percentages against and for."""
    decided = 100 - rng.randint(*UNDECIDED)
    least = LEAST_MILD + LEAST_STRONG
    in_favour = round(decided * typical / 100 + rng.uniform(-WOBBLE, WOBBLE))
    in_favour = max(least, min(decided - least, in_favour))
    return decided - in_favour, in_favour


def _graded(against: int, in_favour: int, rng: Random) -> tuple[int, ...]:
    """Each side as its strong and its milder answer, with the strong ones outermost."""
    left, right = (_strong_part(side, rng) for side in (against, in_favour))
    return left, against - left, in_favour - right, right


def _strong_part(side: int, rng: Random) -> int:
    return min(side - LEAST_MILD, round(side * rng.uniform(*STRONG_SHARES)))
