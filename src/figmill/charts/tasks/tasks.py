"""Stage 3: the tasks of one proven chart."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from figmill.chart_engines import code_prompts
from figmill.charts.elements import cell_ref
from figmill.charts.english import plural
from figmill.charts.figures.engines import ENGINES
from figmill.charts.figures.layout import Layout
from figmill.charts.tasks import chart_questions, paragraphs, run_questions, type_questions
from figmill.charts.tasks.chart_answers import KINDS, pays_for_a_wrong_mark
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.layout_edits import edits
from figmill.core import chart_prompts, prompts
from figmill.core.questions import Answer, Question, pick_questions
from figmill.core.sample import Box, Task

QUESTIONS = 8
_REGISTERED = (run_questions, chart_questions, type_questions)  # importing each adds its kinds to KINDS


def tasks(facts: ChartFacts, engine: str, source: str, rng: Random) -> tuple[list[Task], list[str]]:
    """The tasks, and the kind of each question among them, in order."""
    asked = questions(facts, rng)
    made = asked + transcriptions(facts, engine, source)
    edit = [_edit(facts, facts.layout, engine, source, rng)] if facts.layout else []
    request = code_prompts.text_to_chart(engine, paragraphs.request(facts, rng), facts.chart.table.markdown())
    made += [
        Task(task="summary", prompt=chart_prompts.SUMMARY, answer=paragraphs.summary(facts, rng), answer_type="prose"),
        Task(
            task="description",
            prompt=chart_prompts.DESCRIPTION,
            answer=paragraphs.description(facts, rng),
            answer_type="prose",
        ),
        Task(task="text_to_chart", input="text", prompt=request, answer=source, answer_type="code"),
    ]
    return [*made, *edit, *groundings(facts, rng)], [task.kind for task in asked]


def transcriptions(facts: ChartFacts, engine: str, source: str) -> list[Task]:
    if not facts.all_readable:  # these answers would hold numbers that the picture does not
        return []
    table = facts.chart.table
    columns = table.columns[:1] if facts.comparable else table.columns
    return [
        Task(task="table", prompt=chart_prompts.table(columns), answer=table.markdown(), answer_type="table"),
        Task(task="to_code", prompt=code_prompts.to_code(engine), answer=source, answer_type="code"),
    ]


def groundings(facts: ChartFacts, rng: Random) -> list[Task]:
    targets = list(_targets(facts, rng))
    return [
        Task(task="grounding", prompt=prompts.grounding(target), answer=prompts.box_text(box), answer_type="box")
        for target, box in rng.sample(targets, min(len(targets), rng.randint(1, 2)))
    ]


def _edit(facts: ChartFacts, layout: Layout, engine: str, source: str, rng: Random) -> Task:
    instruction, edited = rng.choice(edits(layout, rng))
    prompt = code_prompts.edit(engine, instruction, "" if facts.all_readable and rng.random() < 0.6 else source)
    return Task(task="edit", prompt=prompt, answer=ENGINES[engine].write(edited), answer_type="code")


def questions(facts: ChartFacts, rng: Random) -> list[Task]:
    """Different kinds, in random order. Those made for this type, and plain reading, are likelier to be among them."""
    found = list(islice(pick_questions(KINDS, facts, rng, tries=3, fair=_fair), QUESTIONS))
    shuffled = rng.sample(found, len(found))
    return [_with_derived_slots(question, facts).task(chart_prompts.question, rng) for question in shuffled]


def _fair(answer: Answer, facts: ChartFacts) -> bool:
    return not pays_for_a_wrong_mark(answer, facts)


def _with_derived_slots(question: Question[ChartFacts], facts: ChartFacts) -> Question[ChartFacts]:
    slots = question.answer.slots
    cell = str(slots.get("cell", ""))
    derived = {
        "nouns": plural(str(slots.get("noun", ""))),
        "figure": facts.figure(str(slots.get("what", ""))),
        "short": cell.replace(facts.quantity(0), facts.amount(0)[0], 1) if facts.one_measure else facts.figure(cell),
    }
    return replace(question, answer=replace(question.answer, slots={**derived, **slots}))


def _targets(facts: ChartFacts, rng: Random) -> Iterator[tuple[str, Box]]:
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
