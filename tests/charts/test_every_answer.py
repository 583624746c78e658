"""Every kind of question about a chart, asked of real samples and answered again independently."""

import json
import re
from collections import Counter, defaultdict

import pytest
from chart_solver import SOLVERS as PLAIN_SOLVERS
from chart_solver import KnownChart, solutions
from composed_solver import COMPOSED_SOLVERS

import figmill
from figmill.charts.annotations.annotation_questions import KINDS as ANNOTATION_KINDS
from figmill.charts.tables import untidiness
from figmill.charts.tasks import question_picking
from figmill.charts.types import FAMILY_OF, TYPES

KINDS = {name: kind for family in FAMILY_OF.values() for name, kind in question_picking.kinds_for(family.tasks).items()}
# For each kind of annotation, whose questions have it in their names, some types that allow them all.
ANNOTATED = dict.fromkeys(("threshold", "range", "callout", "fit", "band"), "line,training_curve,signal")
ANNOTATED |= {"fit": "line", "band": "training_curve", "inset": "training_curve"}
SOLVERS = PLAIN_SOLVERS | COMPOSED_SOLVERS
MAX_MORE_CHARTS = 20
FOUR_FIGURES = 5.001e-4  # the most by which a quotient is rounded, as a share of it


@pytest.fixture(scope="module")
def samples():
    """Charts that are each asked every kind of question that they allow."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(question_picking, "QUESTIONS_A_CHART", len(KINDS))
        patch.setattr(question_picking, "TRIES_A_KIND", 10)
        made = [
            *figmill.Charts(n=3 * len(TYPES), type=list(TYPES)),
            *figmill.Charts(n=3, type="line", series=2, trend="crossing"),
        ]
        with pytest.MonkeyPatch.context() as gaps:
            gaps.setattr(untidiness, "GAP_CHANCES", (1, 1))
            made += figmill.Charts(n=12, type="line,bar,horizontal_bar,grouped_bar")
        for kind, types in ANNOTATED.items():
            made += more_of(types, {name for name in ANNOTATION_KINDS if kind in name} - kinds_asked(made), kind)
        for type, family in FAMILY_OF.items():
            made += more_of(type, set(family.tasks.questions) - kinds_asked(made))
        return made


def more_of(type, missing, annotations=None):
    """Charts of one type, until the missing kinds of question have been asked or the charts run out."""
    charts = iter(figmill.Charts(n=MAX_MORE_CHARTS, type=type, seed=1, annotations=annotations))
    made = []
    while missing - kinds_asked(made) and (sample := next(charts, None)):
        made.append(sample)
    return made


def kinds_asked(samples):
    return {task.kind for sample in samples for task in questions(sample)}


def questions(sample):
    return [task for task in sample.tasks if task.task == "qa"]


def score(task, reply):
    gold = {name: getattr(task, name) for name in ("answer", "answer_type", "alternatives", "tolerance")}
    return figmill.score(reply=reply, **gold)


def right_option(prompt, right):
    options = dict(re.findall(r"^\((\w)\) (.+)$", prompt, re.MULTILINE))
    assert len(set(options.values())) == 4
    if isinstance(right, str):
        return {text: letter for letter, text in options.items()}[right]
    return min(options, key=lambda letter: abs(float(options[letter].replace(",", "")) - right))


def check(task, picture):
    kind = KINDS[task.kind]
    for right in solutions(SOLVERS[task.kind], kind.wordings or KINDS["value"].wordings, task.prompt, picture):
        if task.answer_type == "choice":
            assert task.answer == right_option(task.prompt, right)
        elif isinstance(right, Counter):
            assert task.answer in right or set(task.alternatives) & set(right)
        elif isinstance(right, str):
            assert task.answer == right
        elif kind.answer_type == "yes_no":
            assert task.answer == {True: "Yes", False: "No"}[right]
        elif kind.answer_type == "set":
            assert sorted(json.loads(task.answer)) == sorted(right)
        elif kind.answer_type == "count":
            assert task.answer == str(right)
        else:
            assert float(task.answer) == pytest.approx(right, rel=FOUR_FIGURES)
            assert score(task, f"{right:.9f}") == 1


def test_every_kind_has_an_independent_answer_and_is_asked(samples):
    assert set(SOLVERS) == set(KINDS)
    assert kinds_asked(samples) == set(KINDS)


def test_every_answer_is_right(samples):
    for sample in samples:
        picture = KnownChart(sample)
        for task in questions(sample):
            try:
                check(task, picture)
            except Exception as error:
                error.add_note(f"{sample.id}, {task.kind}: {task.prompt}\n{sample.truth['table']}")
                raise


def test_an_answer_has_the_type_that_its_prompt_asks_for(samples):
    for sample in samples:
        for task in questions(sample):
            if task.answer != "unanswerable" and task.answer_type != "choice":
                assert task.answer_type.replace("year", "text") == KINDS[task.kind].answer_type, task


def test_yes_is_as_likely_as_no(samples):
    answers = defaultdict(Counter)
    for sample in samples:
        for task in questions(sample):
            if task.answer_type == "yes_no":
                answers[task.kind][task.answer in ("Yes", "True")] += 1
    for kind, counts in answers.items():
        three_deviations = 3 * counts.total() ** 0.5
        assert abs(counts[True] - counts[False]) <= three_deviations, kind
