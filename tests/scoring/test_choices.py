"""Replies to a question with lettered options, and to a claim."""

import pytest

import figmill

RIGHT = [
    "B",
    "b",
    "(B)",
    "B.",
    "**B**",
    "(b) Norway",
    "B) Norway",
    "B. Norway",
    "B: Norway",
    "Option B",
    "Norway",
    "The answer is B.",
    "Answer: (B) Norway",
    "\\boxed{B}",
    "The correct option is B.",
    "I would choose (B).",
    "B, because Norway has the tallest bar.",
    "It is Norway.",
    "(B) Norway, not (A) Chad",
    "A rise of 3 puts Norway ahead, so the answer is B.",
    "Chad has 12 and Norway has 45.\n\nB",
    "(A) Chad is too low.\n(C) Peru is too low.\nThat leaves option B.",
    "<think>A or C?</think>B",
    "The answer is A. Wait, I misread. The answer is B.",
]
WRONG = [
    "A",
    "(a) Norway",
    "C) Peru",
    "Peru",
    "A or B",
    "B or C",
    "B/C",
    "(B) or maybe (C)",
    "A\nB\nC\nD",
    "",
    "(A) Chad\n(B) Norway\n(C) Peru\n(D) Mali",
    "It is not B.",
    "unanswerable",
    "The answer is A, not B.",
]


def score(reply, option="Norway"):
    return figmill.score(reply=reply, answer="B", answer_type="choice", alternatives=[option])


@pytest.mark.parametrize("reply", RIGHT)
def test_a_reply_that_chooses_the_right_option(reply):
    assert score(reply) == 1


@pytest.mark.parametrize("reply", WRONG)
def test_a_wrong_or_hedged_choice(reply):
    assert score(reply) == 0


def test_a_number_chooses_only_the_option_that_it_equals():
    assert [score(reply, "1,200") for reply in ("1200", "About 1,200.", "(B) 1,200", "1,230")] == [1, 1, 1, 0]


@pytest.mark.parametrize("reply", ["True", "true.", "**True**", "The claim is true.", "True: it is about 45.", "Yes"])
def test_a_claim(reply):
    assert figmill.score(reply=reply, answer="True", answer_type="yes_no") == 1
    assert figmill.score(reply=reply, answer="False", answer_type="yes_no") == 0
