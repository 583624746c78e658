"""Questions about the chart as a whole: its look, its series against each other, and what it cannot tell."""

from dataclasses import replace
from random import Random

from figmill.charts.english import listed, plural
from figmill.charts.tasks.chart_answers import ENDS, count, figures, kind, label, quantity
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun, is_year
from figmill.charts.tasks.colours import candidates, certain_names
from figmill.charts.tasks.seen import gap, ranked, total
from figmill.core.prompts import UNANSWERABLE
from figmill.core.questions import Answer
from figmill.scoring.colour_names import true_names

_COLOURED = ("bars", "stack", "lines", "layers", "dots", "wedges", "tiles", "rose", "radar", "funnel")


@kind("count")
def count_rows(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    if chart.cloud or not facts.all_named or len(chart.labels) > 14 or chart.marks == "waterfall":
        return None
    return count(len(chart.labels), f"They are {listed(chart.labels)}.", noun=facts.noun)


@kind("count")
def count_series(facts: ChartFacts, rng: Random) -> Answer | None:
    series = facts.chart.series
    return (
        count(len(series), f"They are {listed(series)}.", noun=facts.series_noun)
        if series and facts.chart.marks != "dual"
        else None
    )


def _by_colour(facts: ChartFacts, rng: Random) -> tuple[int, str] | None:
    names = certain_names(facts.colours) if len(facts.colours) > 1 else {}
    return rng.choice(list(names.items())) if names else None


@kind("text", *_COLOURED)
def name_of_colour(facts: ChartFacts, rng: Random) -> Answer | None:
    if not (found := _by_colour(facts, rng)):
        return None
    chart, (index, colour) = facts.chart, found
    name, noun = (chart.series or chart.labels)[index], facts.series_noun if chart.series else facts.noun
    return label(name, f"The one drawn in {colour} is named {name}.", colour=colour, noun=noun)


@kind("text", *_COLOURED, "points", "dual")
def colour_of_name(facts: ChartFacts, rng: Random) -> Answer | None:
    if len(facts.colours) < 2:
        return None
    index = rng.randrange(len(facts.colours))
    name, names = (facts.chart.series or facts.chart.labels)[index], candidates(facts.colours[index])
    others = (*names[1:], *true_names(facts.colours[index], names))
    asked = replace(label(names[0], f"{name} is drawn in {names[0]}.", a=name), alternatives=others)
    return asked if len(names) <= 2 else None


@kind("quantity", *_COLOURED)
def value_by_colour(facts: ChartFacts, rng: Random) -> Answer | None:
    if not (found := _by_colour(facts, rng)):
        return None
    chart, (index, colour) = facts.chart, found
    row, column = (rng.randrange(len(chart.labels)), index) if chart.series else (index, 0)
    mark = f"{colour} {chart.kind.mark}" + f" {facts.at(chart.labels[row])}" * bool(chart.series)
    own = " (its own size, not the running total)" * (chart.marks in ("stack", "layers"))
    seen = facts.columns[column][row]
    return quantity(
        seen,
        f"{colour.capitalize()} stands for {(chart.series or chart.labels)[index]}, and that value is {seen}.",
        mark=mark + own,
    )


@kind("text", "lines", "bars")
def extreme_by_colour(facts: ChartFacts, rng: Random) -> Answer | None:
    if not facts.chart.series or not (found := _by_colour(facts, rng)):
        return None
    run, (place, word) = facts.series_runs[found[0]], rng.choice(ENDS)
    if (row := ranked(run.values, place)) is None:
        return None
    reasoning = f"{found[1].capitalize()} stands for {facts.chart.series[found[0]]}; {figures(run, row)}, its {word}."
    return label(run.names[row], reasoning, colour=found[1], noun=run.noun, end=word)


@kind("quantity", "bars", "dots", "funnel")
def value_by_place(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    if chart.series or len(chart.labels) < 4:
        return None
    place, far = rng.randrange(3), rng.random() < 0.5
    row = -1 - place if far else place
    side = (("left", "right"), ("top", "bottom"))[chart.horizontal][far]
    mark = f"{('first', 'second', 'third')[place]} {chart.kind.mark} from the {side}"
    return quantity(facts.columns[0][row], f"That is {chart.labels[row]}, at {facts.columns[0][row]}.", mark=mark)


def _two_series(facts: ChartFacts, rng: Random) -> tuple[ValueRun, ValueRun, dict[str, str]] | None:
    if not facts.comparable:
        return None
    one, other = rng.sample(facts.series_runs, 2)
    return one, other, {"a": facts.chart.names[one.column], "b": facts.chart.names[other.column], "noun": one.noun}


@kind("count")
def count_leads(facts: ChartFacts, rng: Random) -> Answer | None:
    if not (pair := _two_series(facts, rng)) or not all(
        a.apart(b) for a, b in zip(pair[0].values, pair[1].values, strict=True)
    ):
        return None
    one, other, slots = pair
    names = [name for name, a, b in zip(one.names, one.values, other.values, strict=True) if a > b]
    if len(names) in (0, len(one.names)) and rng.random() < 0.8:  # or most answers would be "none" and "all"
        return None
    where = f"the higher one {facts.at(listed(names))}" if names else "never the higher one"
    return count(len(names), f"{slots['a']} is {where}.", **slots)


@kind("text")
def widest_gap(facts: ChartFacts, rng: Random) -> Answer | None:
    if not (pair := _two_series(facts, rng)):
        return None
    one, other, slots = pair
    gaps, (place, word) = (
        [abs(a - b) for a, b in zip(one.values, other.values, strict=True)],
        rng.choice(((0, "widest"), (-1, "narrowest"))),
    )
    row = ranked(gaps, place)
    return (
        None
        if row is None
        else label(one.names[row], f"The gap there is {gaps[row]}, the {word} of all.", end=word, **slots)
    )


@kind("text")
def overtakes(facts: ChartFacts, rng: Random) -> Answer | None:
    if not facts.chart.ordered or not (pair := _two_series(facts, rng)):
        return None
    one, other, slots = pair
    for row, (a, b) in enumerate(zip(one.values, other.values, strict=True)):
        if not a.apart(b) or (a > b and not row):
            break
        if a > b:
            return label(one.names[row], f"{slots['a']} is lower until then; there it is {a} against {b}.", **slots)
    return None


@kind("text")
def highest_total(facts: ChartFacts, rng: Random) -> Answer | None:
    if not facts.comparable or not facts.chart.measure.additive:
        return None
    sums, (place, word) = [total(run.values) for run in facts.row_runs], rng.choice(ENDS)
    row = ranked(sums, place)
    if row is None:
        return None
    reasoning = f"Its parts add up to {sums[row]}, the {word} sum."
    return label(facts.chart.labels[row], reasoning, noun=facts.noun, end=word, series=plural(facts.series_noun))


@kind("quantity")
def value_at_extreme(facts: ChartFacts, rng: Random) -> Answer | None:
    if len(facts.series_runs) < 2:
        return None
    (one, other), (place, word) = rng.sample(facts.series_runs, 2), rng.choice(ENDS)
    if (row := ranked(one.values, place)) is None:
        return None
    reasoning = f"The {word} is {one.names[row]}; the value asked for there is {other.values[row]}."
    return quantity(other.values[row], reasoning, noun=one.noun, end=word, what=one.what, other=other.what)


@kind("text", "panels")
def panel_with_extreme(facts: ChartFacts, rng: Random) -> Answer | None:
    pick, place, word = (max, 0, "highest") if rng.random() < 0.5 else (min, -1, "lowest")
    bests = [pick(column) for column in facts.columns]
    index = ranked(bests, place)
    return (
        None
        if index is None
        else label(facts.chart.names[index], f"That panel reaches {bests[index]}, the {word} of all.", end=word)
    )


@kind("quantity", "panels")
def gap_across_panels(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    (a, b), row = rng.sample(range(len(chart.names)), 2), rng.randrange(len(chart.labels))
    one, other = facts.columns[a][row], facts.columns[b][row]
    reasoning = f"The {chart.names[a]} panel has {one} and the {chart.names[b]} panel has {other}."
    gaps = list(map(gap, facts.columns[a], facts.columns[b]))
    rivals = gaps[:row] + gaps[row + 1 :]
    at = facts.at(chart.labels[row])
    return quantity(gaps[row], reasoning, rivals=rivals, a=chart.names[a], b=chart.names[b], at=at)


def _unanswerable(reasoning: str, cell: str) -> Answer:
    return Answer({"cell": cell}, UNANSWERABLE, reasoning, posing_as="value")


@kind("quantity")
def absent_row(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    absent = list(chart.absent_rows)
    if all(map(is_year, chart.labels)):
        absent = [str(int(min(chart.labels)) - rng.randint(1, 4)), str(int(max(chart.labels)) + rng.randint(1, 3))]
    if not absent or not facts.series_runs:
        return None
    name = rng.choice(absent)
    return _unanswerable(f"The chart has no {facts.noun} {name}.", facts.cell(name, rng.randrange(len(chart.names))))


@kind("quantity")
def absent_series(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    if not facts.comparable or not chart.absent_series:
        return None
    name = rng.choice(chart.absent_series)
    return _unanswerable(
        f"The chart shows {listed(chart.series)}, but not {name}.", facts.cell(rng.choice(chart.labels), 0, name)
    )


@kind("quantity", "boxes", "violins", "errors")
def absent_statistic(facts: ChartFacts, rng: Random) -> Answer | None:
    chart = facts.chart
    word, shown = (rng.choice(("median", "maximum")), "means") if chart.marks == "errors" else ("mean", "medians")
    cell = facts.cell(rng.choice(chart.labels), chart.names.index(shown[:-1].capitalize())).replace(shown[:-1], word, 1)
    return _unanswerable(f"The chart marks {shown}; it gives neither the {word} nor the observations.", cell)
