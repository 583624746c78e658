"""Waterfall charts: the changes that lead from one total to another."""

from collections.abc import Iterator
from random import Random

from figmill.charts.english import capital, listed
from figmill.charts.family import ChartType, Family, FamilyDrawing, Sizes
from figmill.charts.proof.family_proof import FamilyProof
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.run_findings import say
from figmill.charts.tasks.seen import HIGHEST, LOWEST, Seen, ranked, total
from figmill.core.questions import Answer, QuestionKinds

WATERFALL = ChartType(
    name="waterfall",
    noun="waterfall chart",
    mark="bar",
    rows=Sizes(usual=(5, 8), limits=(4, 12)),
    table="bridges",
)


# Tables and drawing


DRAWING = FamilyDrawing()


# Proof


PROOF = FamilyProof()


# Tasks


QUESTIONS = QuestionKinds[ChartFacts]()
MOVES = ("increase", "decrease")


def _steps(facts: ChartFacts) -> list[tuple[str, Seen]]:
    """The name and signed size of each bar between the two totals."""
    bars = list(zip(facts.chart.labels, facts.columns[0], strict=True))
    return bars[1:-1]


def _makes(step: Seen, move: str) -> bool:
    return step.value > 0 if move == "increase" else step.value < 0


def _largest(facts: ChartFacts, move: str) -> tuple[str, Seen] | None:
    """The step that makes the largest increase or decrease, if one stands clear."""
    steps = _steps(facts)
    sizes = [size for _, size in steps]
    index = ranked(sizes, HIGHEST if move == "increase" else LOWEST)
    if index is None or not _makes(sizes[index], move):
        return None
    return steps[index]


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "What change does {a} make? A decrease is negative.",
        "Give the signed effect of {a}.",
        "By how much does {a} move the total, with its sign?",
    ],
)
def step_value(facts: ChartFacts, rng: Random) -> Answer | None:
    name, size = rng.choice(_steps(facts))
    return chart_answers.quantity(size, f"Its bar is labelled {size}.", a=name)


@QUESTIONS.kind(
    "text",
    wordings=[
        "Which step makes the largest {move}?",
        "What causes the biggest single {move}?",
        "Totals aside, which bar shows the largest {move}?",
    ],
)
def largest_step(facts: ChartFacts, rng: Random) -> Answer | None:
    move = rng.choice(MOVES)
    if not (step := _largest(facts, move)):
        return None
    name, size = step
    return chart_answers.label(name, f"Its step of {size} is the largest {move}.", move=move)


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "What is the running total just after {a}?",
        "Where does the total stand once {a} is included?",
        "Starting from the first bar, add each step up to and including {a}. What is the result?",
    ],
)
def running_total(facts: ChartFacts, rng: Random) -> Answer | None:
    values = facts.columns[0]
    last_step = len(values) - 2  # after which the running total is the closing one
    row = rng.randrange(1, last_step)
    parts = values[: row + 1]
    reasoning = f"Add {listed([str(part) for part in parts])}."
    rivals = [total(values[:row]), total(values[: row + 2])]
    return chart_answers.quantity(total(parts), reasoning, rivals=rivals, a=facts.chart.labels[row])


@QUESTIONS.kind(
    "quantity",
    wordings=[
        "What is the net change from the first total to the last? A decrease is negative.",
        "Subtract the opening total from the closing total.",
        "What do all the steps between the totals add up to, with their signs?",
    ],
)
def net_change(facts: ChartFacts, rng: Random) -> Answer | None:
    first, *_, last = facts.columns[0]
    if not first.apart(last):
        return None
    return chart_answers.quantity(last - first, f"The total goes from {first} to {last}.")


@QUESTIONS.kind(
    "count",
    wordings=[
        "How many of the steps {move} the total?",
        "Count the steps that {move} the running total.",
        "Totals aside, how many bars {move} the running total?",
    ],
)
def count_steps(facts: ChartFacts, rng: Random) -> Answer | None:
    move = rng.choice(MOVES)
    names = [name for name, size in _steps(facts) if _makes(size, move)]
    return chart_answers.count(len(names), f"They are: {listed(names) or 'none'}.", move=move)


def _findings(facts: ChartFacts, rng: Random) -> Iterator[str]:
    measure = facts.chart.measure
    first, *_, last = facts.columns[0]
    verb = "rose" if last > first else "fell"
    if first == last:
        verb = "went"
    yield f"{capital(measure.name)} {verb} from {say(first, measure)} to {say(last, measure)}."
    nouns = {"increase": ("addition", "increase"), "decrease": ("decrease", "reduction")}
    for move in MOVES:
        noun = rng.choice(nouns[move])
        if step := _largest(facts, move):
            name, size = step
            yield f'The largest {noun} came from "{name}", at {say(abs(size), measure)}.'


TASKS = FamilyTasks(rows_alike=False, colour_shows="direction", questions=QUESTIONS, findings=_findings)


FAMILY = Family(name="waterfall", types=(WATERFALL,), drawing=DRAWING, proof=PROOF, tasks=TASKS)
