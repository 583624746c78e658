"""Registering, picking and wording questions, on a toy figure that is a list of numbers."""

from collections import Counter
from random import Random

import pytest

from figmill.core.questions import Answer, QuestionKinds, pick_questions

KINDS = QuestionKinds({"size": ["how many are there in {where}?"]})


@KINDS.kind("count", 9, form="Use digits")
def size(numbers, rng):
    return Answer({"where": "{all}"}, len(numbers), "Count them.")


@KINDS.kind("text", suits=lambda numbers: len(numbers) > 1)
def elsewhere(numbers, rng):
    return Answer({"where": "Oslo"}, "unanswerable", "There is no Oslo.", posing_as="size")


@KINDS.kind("yes_no", wordings=["Is it lucky?"])
def lucky(numbers, rng):
    return Answer({}, True, "It is.") if rng.random() < 0.5 else None


def picked(numbers, seed, **options):
    return [question.name for question in pick_questions(KINDS, numbers, Random(seed), **options)]


@pytest.mark.parametrize(
    ("answer", "answer_type", "text"),
    [
        (Answer({}, False, ""), "yes_no", "No"),
        (Answer({}, 0, ""), "count", "0"),
        (Answer({}, 1e-7, "", tolerance=0), "quantity", "0.0000001"),
        (Answer({}, "2020", ""), "text", "2020"),
        (Answer({}, "2020", "", is_year=True), "year", "2020"),
        (Answer({}, ["Köln"], ""), "set", '["Köln"]'),
    ],
)
def test_an_answers_value_gives_its_type_and_text(answer, answer_type, text):
    assert (answer.answer_type, answer.text) == (answer_type, text)


def test_heavy_kinds_come_first_more_often():
    firsts = Counter(picked([1, 2], seed)[0] for seed in range(200))
    assert firsts["size"] > 4 * firsts["elsewhere"] > 0


def test_a_kind_is_tried_again_but_asked_once():
    assert not all("lucky" in picked([1], seed) for seed in range(20))
    assert all(sorted(picked([1], seed, tries=30)) == ["lucky", "size"] for seed in range(20))


def test_an_unfair_answer_is_dropped():
    assert picked([1, 2], 0, fair=lambda answer, numbers: answer.value in numbers[1:]) == ["size"]


def test_a_posing_question_borrows_the_whole_prompt_but_not_the_scoring():
    questions = pick_questions(KINDS, [1, 2], Random(0))
    tasks = {each.name: each.task(lambda *parts: "|".join(parts), Random(0)) for each in questions}
    assert tasks["size"].prompt == "How many are there in {all}?|count|Use digits"
    assert tasks["elsewhere"].prompt == "How many are there in Oslo?|count|Use digits"
    assert (tasks["elsewhere"].kind, tasks["elsewhere"].answer_type) == ("elsewhere", "text")


def test_a_name_is_registered_once():
    with pytest.raises(ValueError, match="called size"):
        KINDS.kind("count")(size)
