"""Gantt charts: a bar from the start to the end of each task."""

from collections.abc import Iterator
from random import Random

from figmill.charts.english import listed
from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import FamilyTasks, MarkLength
from figmill.charts.tasks.layout_edits import narrow_bars, toggle_grid
from figmill.charts.tasks.run_findings import say
from figmill.charts.tasks.seen import HIGHEST, LOWEST, Seen, ranked
from figmill.core.questions import Answer, QuestionKinds

GANTT = ChartType(
    name="gantt",
    noun="Gantt chart",
    mark="bar",
    rows=Sizes(usual=(5, 9), limits=(3, 16)),
    horizontal=True,
    table="plans",
)
FIELDS = ("Start", "End")


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


QUESTIONS = QuestionKinds[ChartFacts]()
VERBS = ("start", "end")  # for each column


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "At what point on the time axis does {a} {verb}?",
        "When does {a} {verb}?",
        "Read off the {verb} of {a}.",
    ],
)
def task_end(facts: ChartFacts, rng: Random) -> Answer | None:
    names = facts.chart.labels
    row = rng.randrange(len(names))
    column = rng.randrange(len(VERBS))
    time = facts.columns[column][row]
    verb = VERBS[column]
    return chart_answers.quantity(time, f"Its bar {verb}s at {time}.", a=names[row], verb=verb)


@QUESTIONS.kind(
    "text",
    wordings=[
        "Which {verb}s {than}, {a} or {b}?",
        "Of {a} and {b}, which has the {than} {verb}?",
        "Compare {a} with {b}. Which {verb}s {than}?",
    ],
)
def starts_first(facts: ChartFacts, rng: Random) -> Answer | None:
    names = facts.chart.labels
    a, b = rng.sample(range(len(names)), 2)
    column = rng.randrange(len(VERBS))
    word = rng.choice(("earlier", "later"))
    times = facts.columns[column]
    if not times[a].apart(times[b]):
        return None
    earlier, later = (a, b) if times[a] < times[b] else (b, a)
    winner = earlier if word == "earlier" else later
    verb = VERBS[column]
    reasoning = f"{names[a]} {verb}s at {times[a]}, and {names[b]} at {times[b]}."
    return chart_answers.label(names[winner], reasoning, a=names[a], b=names[b], verb=verb, than=word)


@QUESTIONS.kind(
    "set",
    wordings=[
        "Which {nouns} are under way at {time}?",
        "List every {noun} that is in progress at {time}.",
        "A vertical line is drawn at {time}. Which {nouns} does it cross?",
    ],
)
def under_way(facts: ChartFacts, rng: Random) -> Answer | None:
    starts, ends = facts.columns
    earliest = int(min(starts).value)
    latest = int(max(ends).value)
    time = Seen(rng.randint(earliest, latest))
    bars = zip(facts.chart.labels, starts, ends, strict=True)
    names = [name for name, start, end in bars if start < time < end]
    if not names or not all(map(time.apart, starts + ends)):
        return None
    reasoning = f"A line at {time} crosses {listed(names)}."
    return chart_answers.several(names, reasoning, time=f"{time} on the time axis", noun=facts.phrases.noun)


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "How long does the whole plan last?",
        "How much time passes from the first start to the last end?",
        "What is the overall length of the schedule?",
    ],
)
def project_length(facts: ChartFacts, rng: Random) -> Answer | None:
    start = min(facts.field("Start"))
    end = max(facts.field("End"))
    return chart_answers.quantity(end - start, f"The first bar starts at {start} and the last ends at {end}.")


def _findings(facts: ChartFacts, rng: Random) -> Iterator[str]:
    names = facts.chart.labels
    starts, ends = facts.columns
    duration = say(max(ends) - min(starts), facts.chart.measure)
    yield f"The {len(names)} parts of the plan take {duration} from start to finish."
    first = ranked(starts, LOWEST)
    if first is not None:
        verb = rng.choice(("begins", "opens"))
        yield f"Work {verb} with {names[first]}."
    last = ranked(ends, HIGHEST)
    if last is not None:
        yield f"{names[last]} is the last to finish."


TASKS = FamilyTasks(
    values_are_amounts=False,
    length=MarkLength(
        low="Start",
        high="End",
        name="duration",
        adjective="long",
        greatest="longest",
        least="shortest",
        overlapping="time spans",
    ),
    colour_shows="nothing",
    questions=QUESTIONS,
    findings=_findings,
    edits=(toggle_grid, narrow_bars),
)


FAMILY = Family(name="spans", types=(GANTT,), fields=FIELDS, drawing=DRAWING, proof=PROOF, tasks=TASKS)
