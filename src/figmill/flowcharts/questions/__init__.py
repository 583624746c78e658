"""Questions about a flowchart. A kind is one function marked `@kind`, and its wordings in `wordings.yaml`."""

from itertools import islice
from random import Random

from figmill.core import flowchart_prompts
from figmill.core.questions import pick_questions
from figmill.core.sample import Task
from figmill.flowcharts.questions import (  # noqa: F401 (they register their kinds)
    arrow_questions,
    look_questions,
    path_questions,
    process_questions,
)
from figmill.flowcharts.questions.flowchart_facts import KINDS, FlowchartFacts

QUESTIONS_A_FIGURE = 6


def ask(facts: FlowchartFacts, rng: Random, count: int = QUESTIONS_A_FIGURE) -> dict[str, Task]:
    """Up to `count` questions by kind, each of another kind. Kinds that few figures allow come first more often."""
    questions = islice(pick_questions(KINDS, facts, rng), count)
    return {question.name: question.task(flowchart_prompts.question, rng) for question in questions}
