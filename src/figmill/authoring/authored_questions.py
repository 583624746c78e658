"""A model's question is kept if its expression gives its answer, the picture can tell it, and the words fit."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from figmill.authoring.expressions import WalkedExpression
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


class Checked(NamedTuple):
    """A task, what figmill checked of it, and what it could not."""

    task: Task
    checked: str
    unchecked: str = ""


def read_question(item: Any, facts: ChartFacts, language: Language) -> Checked:
    fields: Mapping[str, Any] = item if isinstance(item, dict) else {}
    text, said = sentence(fields.get("question"), 6, 400), fields.get("answer")
    said = sentence(str(said) if isinstance(said, int | float) else said, 1, 200)
    language.require(text)
    if not (expression := str(fields.get("expression") or "").strip()):
        return _unchecked(text, said, facts, language)
    done = WalkedExpression.of(expression, facts)
    asked = _answer(done, said, language)
    check_fit(text, done, language)
    answer = language.answers[not asked.value] if asked.answer_type == "yes_no" else asked.text
    task = Task(
        task="qa",
        prompt=language.question(text, asked.answer_type),
        answer=answer,
        answer_type=asked.answer_type,
        reasoning=f"{' '.join(expression.split())} = {answer}",
        kind="computed",
        tolerance=asked.tolerance,
    )
    return Checked(task, "answer computed from the table", "that the question means the expression")


def _unchecked(text: str, said: str, facts: ChartFacts, language: Language) -> Checked:
    """An answer that the table could have given must come with its expression; a colour or a trend has none."""
    chart = facts.chart
    computable = says("|".join([*language.answers, "yes|no|true|false"]), said) or numbers_in(said, True)
    if computable or names_in(said, [*chart.labels, *chart.names])[0] or says("how (?:many|much)|why", text):
        raise Rejected("no expression", "a number, a name, or a yes or no needs an expression")
    check_prose(said, facts, language.english)
    if len(said.split()) > 4:
        raise Rejected("wrong form", "an answer has at most four words")
    task = Task(task="qa", prompt=language.question(text, "text"), answer=said, answer_type="text", kind="unchecked")
    return Checked(task, "", "answer")


def _answer(done: WalkedExpression, said: str, language: Language) -> Answer:
    """figmill's own answer, where the model's agrees with it."""
    value, asked = done.value, None
    if isinstance(value, bool):
        word = language.answers[not value]
        asked = Answer({}, value, "")
        agreed = key(said.rstrip(".")) in map(key, (word, str(value), Language().answers[not value]))
    elif isinstance(value, str):
        asked, agreed = chart_answers.label(value, ""), key(said.rstrip(".")) == key(value.rstrip("."))
    elif isinstance(value, Seen) and abs(value.value) < 1e15:
        stated = numbers_in(said, language.english)
        agreed = len(stated) == 1 and stated[0].means(value.value) and (said[0] in "-−") == (value.value < 0)
        inexact = bool({"/", "*", "mean"} & set(done.steps))
        counted = done.steps[-1] == "count"
        asked = (
            chart_answers.count(int(value.value), "") if counted else chart_answers.quantity(value, "", derived=inexact)
        )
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
