"""Questions about a flowchart. A kind is one function marked `@kind`, and its wordings in `wordings.yaml`."""

import json
from functools import cache
from pathlib import Path
from random import Random

from figmill.core.flowchart_prompts import question
from figmill.core.prompts import UNANSWERABLE
from figmill.core.sample import Task
from figmill.core.yaml_files import read_yaml
from figmill.flowcharts.questions import arrows, looks, paths, processes  # noqa: F401 (they register their kinds)
from figmill.flowcharts.questions.facts import KINDS, Answer, Facts

QUESTIONS_A_FIGURE = 6


@cache
def wordings() -> dict[str, list[str]]:
    return dict(read_yaml(Path(__file__).with_name("wordings.yaml")))


def ask(facts: Facts, rng: Random, count: int = QUESTIONS_A_FIGURE) -> dict[str, Task]:
    """Up to `count` questions by kind, each of another kind. Kinds that few figures allow come first more often."""
    tasks = {}
    for name in sorted(KINDS, key=lambda name: rng.expovariate(KINDS[name].weight)):
        if answer := KINDS[name].ask(facts, rng):
            tasks[name] = _task(name, answer, rng)
            if len(tasks) == count:
                break
    return tasks


def _task(name: str, answer: Answer, rng: Random) -> Task:
    asked = answer.posing_as or name
    value = answer.value
    text = rng.choice(wordings()[asked]).format(**answer.slots)
    if isinstance(value, bool):
        value = "Yes" if value else "No"
    elif isinstance(value, list):
        value = json.dumps(value, ensure_ascii=False)
    return Task(
        task="qa",
        prompt=question(text, KINDS[asked].answer_type, KINDS[asked].form),
        answer=str(value),
        alternatives=answer.alternatives,
        answer_type="text" if value == UNANSWERABLE else KINDS[asked].answer_type,
        reasoning=answer.reasoning,
        kind=name,
    )
