"""Properties of reading a short answer: reasons change no score, a reply has one answer, and time is linear."""

import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import figmill

ANSWERS = {
    "text": ["Oven", "Mixer", "Toaster Oven", "In progress", "x = 5", "Is the stock low?", "Step 2", "unanswerable"],
    "count": ["0", "2", "3", "10", "48"],
    "year": ["1999", "2018", "2019", "2020"],
    "quantity": ["-4.5", "0.25", "12", "42.5", "2000"],
    "yes_no": ["Yes", "No"],
}
REASONS = [
    "The chart shows {count} bars.",
    "{text} is {quantity}, and {other} is 7.",
    'Arrows lead from "{text}" to "{other}".',
    "The highest is {text}, followed by {other}.",
    "In {year} the value was {quantity}.",
    "It rose from 3 in {year} to {quantity}.",
    "There are {count} nodes with no arrow.",
    "That is not true of **{other}**.",
    'The arrow that reads "{yes_no}" ends at "{text}".',
    "The sum is 4 + {count} = {quantity}.",
    "So the gap is {quantity}.",
    "Let me look at the legend.",
    "Hope that helps!",
    "The values are:\n- {text}: {quantity}\n- {other}: {count}\nI read them off the axis.",
]
FORMS = ["{}", "**{}**", "Answer: {}", "**Final answer:** {}", "\\boxed{{{}}}", "<answer>{}</answer>"]
JOINS = [" ", ". ", ", ", ": ", "\n", "\n\n", " or ", " and ", " is ", " (", ") ", " - ", ", so ", " is the largest "]
WORDS = ["The answer is ", "Wait, ", "not ", "**", '"', "It is ", "than ", "in ", "There are ", "Final answer: "]
QUICK = settings(max_examples=150, derandomize=True, deadline=None)


@st.composite
def reasons(draw):
    sentences = []
    for reason in draw(st.lists(st.sampled_from(REASONS), max_size=3, unique=True)):
        slots = {name: draw(st.sampled_from(answers)) for name, answers in ANSWERS.items()}
        slots["text"], slots["other"] = draw(st.permutations(["Oven", "Mixer", "Toaster Oven"]))[:2]
        sentences.append(reason.format(**slots))
    return draw(st.sampled_from([" ", "\n", "\n\n"])).join(sentences)


def right_for(reply, answer_type):
    golds = ANSWERS[answer_type]
    return [gold for gold in golds if figmill.score(reply=reply, answer=gold, answer_type=answer_type)]


@pytest.mark.parametrize("answer_type", ANSWERS)
@QUICK
@given(st.data(), reasons(), st.sampled_from(FORMS))
def test_reasons_before_or_after_never_change_a_score(answer_type, data, reasons, form):
    answer = data.draw(st.sampled_from(ANSWERS[answer_type]))
    alone = form.format(answer)
    for reply in (alone, f"{reasons}\n\n{alone}", f"{alone}\n\n{reasons}", f"{reasons}\n\n{alone}\n\nHope that helps!"):
        assert right_for(reply, answer_type) == [answer], reply


@pytest.mark.parametrize("answer_type", ["text", "count", "year", "yes_no"])
@QUICK
@given(st.data(), reasons())
def test_no_reply_is_right_for_two_answers(answer_type, data, reasons):
    piece = st.tuples(st.sampled_from(["", *WORDS]), st.sampled_from(ANSWERS[answer_type]), st.sampled_from(JOINS))
    jumble = "".join(map("".join, data.draw(st.lists(piece, min_size=1, max_size=4))))
    for reply in (jumble, reasons, f"{reasons} {jumble}", f"{jumble}\n{reasons}"):
        assert len(right_for(reply, answer_type)) <= 1, reply


@pytest.mark.parametrize("piece", ["1, ", '"', "(", "**a ", "so ", "It is {}. ", "Answer: {} ", "\\boxed{{", "- {}\n"])
def test_time_is_linear_in_the_reply(piece):
    def seconds(pieces):
        reply = "".join(piece.format(number) for number in range(pieces))
        start = time.process_time()
        for answer_type, answers in {**ANSWERS, "set": ['["a"]']}.items():
            figmill.score(reply=reply, answer=answers[0], answer_type=answer_type)
        return time.process_time() - start

    short, long = seconds(200), seconds(1600)
    assert long < 24 * short + 0.2  # eight times the length; squared, it would be 64 times
