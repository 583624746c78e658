"""A model's question is kept if its expression gives its answer, the picture can tell it, and the words fit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from figmill.authoring.expressions import LARGEST_NUMBER, WalkedExpression
from figmill.authoring.intent import check_fit
from figmill.authoring.languages import Language
from figmill.authoring.mentions import names_in, says, sentence
from figmill.authoring.prose import check_prose
from figmill.charts.tasks import chart_answers
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.seen import Seen
from figmill.core.errors import Rejected
from figmill.core.notation.numerals import numbers_in
from figmill.core.questions import Answer
from figmill.core.sample import Task
from figmill.scoring.words import key

MOST_WORDS = 4  # of an answer that has no expression


class Checked(NamedTuple):
    """A task, what figmill checked of it, and what it could not."""

    task: Task
    checked: str
    unchecked: str = ""


def read_question(item: Any, facts: ChartFacts, language: Language) -> Checked:
    fields: Mapping[str, Any] = item if isinstance(item, dict) else {}
    text = sentence(fields.get("question"), shortest=6, longest=400)
    given = fields.get("answer")
    if isinstance(given, int | float):
        given = str(given)
    said = sentence(given, shortest=1, longest=200)
    language.require(text)
    expression = str(fields.get("expression") or "").strip()
    if not expression:
        return _unchecked(text, said, facts, language)
    done = WalkedExpression.of(expression, facts)
    asked = _answer(done, said, language)
    check_fit(text, done, language)
    answer = language.answers[not asked.value] if asked.answer_type == "yes_no" else asked.text
    prompt = language.question(text, asked.answer_type)
    reasoning = f"{' '.join(expression.split())} = {answer}"
    task = Task(
        task="qa",
        prompt=prompt,
        answer=answer,
        answer_type=asked.answer_type,
        reasoning=reasoning,
        kind="computed",
        tolerance=asked.tolerance,
    )
    return Checked(task, "answer computed from the table", "that the question means the expression")


def _unchecked(text: str, said: str, facts: ChartFacts, language: Language) -> Checked:
    """An answer that the table could have given must come with its expression; a colour or a trend has none."""
    chart = facts.chart
    is_truth = says("|".join([*language.answers, "yes|no|true|false"]), said)
    names, _ = names_in(said, [*chart.labels, *chart.names])
    if is_truth or names or numbers_in(said, english=True) or says("how (?:many|much)|why", text):
        raise Rejected("no expression", "a number, a name, or a yes or no needs an expression")
    check_prose(said, facts, language.english)
    if len(said.split()) > MOST_WORDS:
        raise Rejected("wrong form", "an answer has at most four words")
    prompt = language.question(text, "text")
    task = Task(task="qa", prompt=prompt, answer=said, answer_type="text", kind="unchecked")
    return Checked(task, "", "answer")


def _answer(done: WalkedExpression, said: str, language: Language) -> Answer:
    """figmill's own answer, where the model's agrees with it."""
    value = done.value
    words = key(said.rstrip("."))
    asked: Answer | None
    if isinstance(value, bool):
        accepted = (language.answers[not value], str(value), Language().answers[not value])
        agreed = words in map(key, accepted)
        asked = Answer({}, value, "")
    elif isinstance(value, str):
        agreed = words == key(value.rstrip("."))
        asked = chart_answers.label(value, "")
    elif isinstance(value, Seen) and abs(value.value) < LARGEST_NUMBER:
        agreed = _states(said, value.value, language)
        asked = _number_answer(value, done.steps)
    else:
        raise Rejected("bad expression", "it gives a list, not one answer")
    if not agreed:
        shown = value.value if isinstance(value, Seen) else value
        raise Rejected("wrong answer", f"the expression gives {shown}, not {said}")
    if not asked:
        raise Rejected("picture cannot tell", "the answer cannot be read from the picture within 5%")
    if chart_answers.pays_for_a_wrong_mark(asked, done.facts):
        raise Rejected("picture cannot tell", "another value of the table is too close to the answer")
    return asked


def _states(said: str, value: float, language: Language) -> bool:
    stated = numbers_in(said, language.english)
    same_sign = said.startswith(("-", "−")) == (value < 0)
    return same_sign and len(stated) == 1 and stated[0].means(value)


def _number_answer(value: Seen, steps: list[str]) -> Answer | None:
    if steps[-1] == "count":
        return chart_answers.count(int(value.value), "")
    inexact = not {"/", "*", "mean"}.isdisjoint(steps)
    return chart_answers.quantity(value, "", derived=inexact)
