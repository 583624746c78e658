"""Stage 3: the tasks of one proven chart."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import yaml

from figmill.charts.elements import cell_ref
from figmill.charts.english import capital, plural
from figmill.charts.figures.engines import ENGINES
from figmill.charts.figures.layout import Layout
from figmill.charts.tasks import chart_questions, prose, run_questions, type_questions
from figmill.charts.tasks.asking import KINDS, Asked, pays_for_a_wrong_mark
from figmill.charts.tasks.edits import edits
from figmill.charts.tasks.facts import Facts
from figmill.core import chart_prompts, prompts
from figmill.core.sample import Box, Task

QUESTIONS = 8
_REGISTERED = (run_questions, chart_questions, type_questions)  # importing each adds its kinds to KINDS


@cache
def wordings() -> dict[str, list[str]]:
    return dict(yaml.load(Path(__file__).with_name("wordings.yaml").read_bytes(), yaml.CSafeLoader))


def tasks(facts: Facts, engine: str, source: str, rng: Random) -> tuple[list[Task], list[str]]:
    """The tasks, and the kind of each question among them, in order."""
    asked = questions(facts, rng)
    made = [_question(facts, name, question, rng) for name, question in asked.items()]
    made += transcriptions(facts, engine, source)
    edit = [_edit(facts, facts.layout, engine, source, rng)] if facts.layout else []
    request = chart_prompts.text_to_chart(engine, prose.request(facts, rng), facts.chart.table.markdown())
    made += [
        Task(task="summary", prompt=chart_prompts.SUMMARY, answer=prose.summary(facts, rng), answer_type="prose"),
        Task(
            task="description",
            prompt=chart_prompts.DESCRIPTION,
            answer=prose.description(facts, rng),
            answer_type="prose",
        ),
        Task(task="text_to_chart", input="text", prompt=request, answer=source, answer_type="code"),
    ]
    return [*made, *edit, *groundings(facts, rng)], list(asked)


def transcriptions(facts: Facts, engine: str, source: str) -> list[Task]:
    if not facts.all_readable:  # these answers would hold numbers that the picture does not
        return []
    table = facts.chart.table
    columns = table.columns[:1] if facts.comparable else table.columns
    return [
        Task(task="table", prompt=chart_prompts.table(columns), answer=table.markdown(), answer_type="table"),
        Task(task="to_code", prompt=chart_prompts.to_code(engine), answer=source, answer_type="code"),
    ]


def groundings(facts: Facts, rng: Random) -> list[Task]:
    targets = list(_targets(facts, rng))
    return [
        Task(task="grounding", prompt=prompts.grounding(target), answer=prompts.box_text(box), answer_type="box")
        for target, box in rng.sample(targets, min(len(targets), rng.randint(1, 2)))
    ]


def _edit(facts: Facts, layout: Layout, engine: str, source: str, rng: Random) -> Task:
    instruction, edited = rng.choice(edits(layout, rng))
    prompt = chart_prompts.edit(engine, instruction, "" if facts.all_readable and rng.random() < 0.6 else source)
    return Task(task="edit", prompt=prompt, answer=ENGINES[engine].write(edited), answer_type="code")


def questions(facts: Facts, rng: Random) -> dict[str, Asked]:
    """Different kinds, in random order. Those made for this type, and plain reading, are likelier to be among them."""
    weights = {
        name: 3 if marks or name == "value" else 1
        for name, (_, marks) in KINDS.items()
        if not marks or facts.chart.marks in marks
    }
    order = sorted(weights, key=lambda name: rng.expovariate(weights[name]))
    found: dict[str, Asked] = {}
    for name in order * 3:
        if len(found) == QUESTIONS:
            break
        if name in found:
            continue
        asked = KINDS[name][0](facts, rng)
        if asked and not pays_for_a_wrong_mark(asked, facts):
            found[name] = asked
    return dict(rng.sample(list(found.items()), len(found)))


def _question(facts: Facts, name: str, asked: Asked, rng: Random) -> Task:
    slots, cell = asked.slots, asked.slots.get("cell", "")
    derived = {
        "nouns": plural(slots.get("noun", "")),
        "figure": facts.figure(slots.get("what", "")),
        "short": cell.replace(facts.quantity(0), facts.amount(0)[0], 1) if facts.one_measure else facts.figure(cell),
    }
    text = capital(rng.choice(wordings()[asked.worded_as or name]).format(**derived, **slots))
    form = "quantity" if asked.worded_as else "text" if asked.answer_type == "year" else asked.answer_type
    return Task(
        task="qa",
        prompt=chart_prompts.question(text, form),
        answer=asked.answer,
        alternatives=asked.alternatives,
        answer_type=asked.answer_type,
        reasoning=asked.reasoning,
        kind=name,
        tolerance=asked.tolerance,
    )


def _targets(facts: Facts, rng: Random) -> Iterator[tuple[str, Box]]:
    chart = facts.chart
    texts = [element for element in facts.elements if element.role == "text"]
    marks = {element.ref: element.box for element in facts.elements if element.role == "mark"}
    # A mark is a target where its box is plain to see: a shape, not one vertex of a line.
    shapes = [
        (row, column) for (row, column), reading in facts.readings.items()
        if (reading.mark.kind in ("rect", "wedge") or (chart.type == "bubble" and not column))
        and min(reading.box[2] - reading.box[0], reading.box[3] - reading.box[1]) >= 8
    ]  # fmt: skip
    part = {"boxes": "box, without its whiskers,", "candles": "body of the candle", "dual": "bar", "panels": "bar"}
    for row, column in dict(rng.sample(shapes, min(len(shapes), 3))).items():
        label = chart.labels[row]
        place = facts.place(label, chart.names[column]) if facts.comparable else facts.at(label)
        yield (
            f"the {part.get(chart.marks, chart.kind.mark)} {place}",
            marks[cell_ref(row, column)],
        )
    yield "the title", next(element.box for element in texts if element.ref == "/title")
    named = [element for element in texts if element.ref.endswith("/0") or element.ref.startswith("/table/columns")]
    for element in rng.sample(named, min(len(named), 1 if shapes else 2)):
        if sum(element.text in other.text for other in texts) == 1:
            yield f'the text "{element.text}"', element.box
