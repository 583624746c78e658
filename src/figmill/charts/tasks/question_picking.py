"""The questions of one chart: the general kinds together with its family's own, picked and put into words."""

from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

from figmill.charts.annotations import annotation_questions
from figmill.charts.chart import MissingCellError
from figmill.charts.english import plural
from figmill.charts.tasks.chart_answers import pays_for_a_wrong_mark
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.family_tasks import FamilyTasks
from figmill.charts.tasks.general import (
    appearance,
    between_series,
    furniture_questions,
    mark_lengths,
    missing_cells,
    over_time,
    rankings,
    sums_and_ratios,
    unanswerable,
)
from figmill.charts.tasks.general.any_run import FAVOURED
from figmill.charts.tasks.page_sentences import headline_gives_away
from figmill.core import chart_prompts
from figmill.core.questions import Answer, Question, QuestionKind, pick_questions
from figmill.core.sample import Task

QUESTIONS_A_CHART = 8
TRIES_A_KIND = 3  # a kind chooses its marks at random, and they may be too close to ask about

# Each kind's place in this order decides which random number it draws.
GENERAL_KINDS = {
    **appearance.KINDS,
    **between_series.KINDS,
    **unanswerable.KINDS,
    **mark_lengths.KINDS,
    **rankings.KINDS,
    **sums_and_ratios.KINDS,
    **over_time.KINDS,
    **annotation_questions.KINDS,
    **furniture_questions.KINDS,
    **missing_cells.KINDS,
}


@cache
def kinds_for(family: FamilyTasks) -> dict[str, QuestionKind[ChartFacts]]:
    """The general kinds and a family's own, by name."""
    if taken := GENERAL_KINDS.keys() & family.questions.keys():
        raise ValueError(f"there is already a general kind of question called {min(taken)}")
    own = [replace(kind, weight=FAVOURED * kind.weight) for kind in family.questions.values()]
    kinds = list(GENERAL_KINDS.values())
    place = list(GENERAL_KINDS).index(family.questions_before)
    kinds[place:place] = own
    if family.general_questions is not None:
        allowed = {*family.general_questions, *family.questions, *annotation_questions.KINDS}
        kinds = [kind for kind in kinds if kind.name in allowed]
    return {kind.name: _passing_over_gaps(kind) for kind in kinds}


def _passing_over_gaps(kind: QuestionKind[ChartFacts]) -> QuestionKind[ChartFacts]:
    """The kind, which now has no answer where it reaches for a missing value."""

    def ask(facts: ChartFacts, rng: Random) -> Answer | None:
        try:
            return kind.ask(facts, rng)
        except MissingCellError:
            return None

    return replace(kind, ask=ask)


def questions(facts: ChartFacts, rng: Random, most: int = 0) -> list[Task]:
    """Questions of different kinds, in random order. `most` is for a chart that is one panel of several."""
    found = pick_questions(kinds_for(facts.traits), facts, rng, tries=TRIES_A_KIND, fair=_is_fair)
    worded = (_worded(question, facts, rng) for question in found)
    open_questions = (task for task in worded if not headline_gives_away(facts.chart, task))
    picked = list(islice(open_questions, most or QUESTIONS_A_CHART))
    return rng.sample(picked, len(picked))


def _is_fair(answer: Answer, facts: ChartFacts) -> bool:
    if isinstance(answer.value, list) and any(name.endswith("*") for name in answer.value):
        return False  # a reply could have the footnote's star or not
    return not pays_for_a_wrong_mark(answer, facts)


def _worded(question: Question[ChartFacts], facts: ChartFacts, rng: Random) -> Task:
    """The question as a task. Its wordings may also use the slots that follow from a noun, a quantity or a cell."""
    slots = dict(question.answer.slots)
    if "noun" in slots:
        slots["nouns"] = plural(str(slots["noun"]))
    if "what" in slots:
        slots["figure"] = facts.phrases.figure(str(slots["what"]))
    if "cell" in slots:
        slots["short"] = facts.phrases.short(str(slots["cell"]))
    answer = replace(question.answer, slots=slots)
    return replace(question, answer=answer).task(chart_prompts.question, rng)
