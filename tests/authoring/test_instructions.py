"""Questions, prose and edits, against a table whose picture is as exact as each test says."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import figmill
from figmill.authoring.authored_questions import read_question
from figmill.authoring.edits import read_edit
from figmill.authoring.expressions import WalkedExpression
from figmill.authoring.figures import read_figure
from figmill.authoring.languages import Language
from figmill.authoring.prose import check_prose
from figmill.charts.chart import Chart, Measure
from figmill.charts.proof.cell_reading import CellReading
from figmill.charts.record import ChartBrief
from figmill.charts.tables.order import Order
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.core.errors import Rejected
from figmill.drawing.isolated_pyplot import DEJAVU
from figmill.drawing.scan import Scan
from figmill.readers.scene import Mark, corners

NORTH, SOUTH = [300, 550, 820, 4376], [210, 640, 410, 97]


def facts(*columns, error=0, labels=("Ash", "Elm", "Oak", "Yew")):
    header = ["Kind", *["North", "South"][: len(columns)]]
    chart = Chart.of(
        header, labels, columns, Measure("Trees"), type="bar", title="Trees, 2021", ordered=labels[0] < "A"
    )
    readings = {
        (row, c): CellReading(Mark("rect", corners(0, 0, 1, 1), (30, 110, 200)), (), error)
        for row in range(4)
        for c in range(len(columns))
    }
    return ChartFacts(chart, readings, None, ())


ONE, TWO, YEARLY = facts(NORTH), facts(NORTH, SOUTH), facts(NORTH, labels=("2010", "2011", "2012", "2013"))


def ask(question, expression, answer, known=ONE, language="en"):
    return read_question({"question": question, "expression": expression, "answer": answer}, known, Language(language))


@pytest.mark.parametrize(
    ("question", "expression", "said", "answer", "form"),
    [
        ("How many trees are Elm in North?", "value('elm', 'North')", 550, "550", "quantity"),
        ("How much higher is North than South for Oak?", "value('Oak','North') - value('Oak','South')", "410", "410",
         "quantity"),
        ("What is the average of South?", "mean(column('South'))", "339", "339.2", "quantity"),
        ("What is the total for Ash?", "sum(row('Ash'))", "510 trees", "510", "quantity"),
        ("What percentage of South is Elm?", "value('Elm', 'South') / sum(column('South')) * 100", "47.2%", "47.16",
         "quantity"),
        ("By what percentage did North rise from Ash to Elm?",
         "(value('Elm', 'North') - value('Ash', 'North')) / value('Ash', 'North') * 100", "83%", "83.33", "quantity"),
        ("What is the ratio of South to North for Oak?", "value('Oak', 'South') / value('Oak', 'North')", "0.5", "0.5",
         "quantity"),
        ("Which kind is lowest in South?", "argmin(column('South'))", "yew", "Yew", "text"),
        ("Which series is highest for Elm?", "argmax(row('Elm'))", "South", "South", "text"),
        ("How many kinds are above 400 in North?", "count(column('North') > 400)", "3", "3", "count"),
        ("Is Ash higher than Elm in North?", "value('Ash', 'North') > value('Elm', 'North')", "false", "No", "yes_no"),
    ],
)  # fmt: skip
def test_the_stored_answer_is_computed(question, expression, said, answer, form):
    task, checked, _ = ask(question, expression, said, TWO)
    assert (task.answer, task.answer_type) == (answer, form) and checked
    assert task.prompt.startswith(question) and figmill.score(reply=answer, answer=answer, answer_type=form) == 1


DIFFERS = "question differs from expression"


@pytest.mark.parametrize(
    ("question", "expression", "said", "reason"),
    [
        ("What is Elm?", "value('Elm')", "560", "wrong answer"),
        ("What is Elm?", "value('Elm')", "-550", "wrong answer"),
        ("What is Elm?", "value('Elm')", "550 or 300", "wrong answer"),
        ("Which is highest?", "argmax(column())", "Oak", "wrong answer"),
        ("What is Elm?", "", "550", "no expression"),
        ("Which is highest?", None, "Yew", "no expression"),
        ("What is Elm?", "550", "550", "bad expression"),
        ("What is Fir?", "value('Fir')", "550", "bad expression"),
        ("What is Elm?", "value('Elm') / 0", "1", "bad expression"),
        ("What is Elm?", "value('Elm') ** 9 ** 9", "1", "bad expression"),
        ("What is Elm?", "value('Elm').value", "550", "bad expression"),
        ("What is Elm?", "-" * 399 + "1", "1", "bad expression"),
        ("What is the highest value for Elm?", "max(value('Elm'))", "550", "bad expression"),
        ("What is value('Elm')?", "value('Elm')", "550", "wrong form"),
        ("What are they?", "column()", "550", "bad expression"),
        ("What is Elm?", "value('Ash')", "300", DIFFERS),
        ("What is Elm?", "max(column())", "4376", DIFFERS),
        ("What is Elm?", "value('Elm') * 0 + 77", "77", DIFFERS),
        ("What is Elm?", "value('Elm') * 100", "55000", DIFFERS),
        ("What are Ash and Elm?", "value('Ash') * value('Elm')", "165000", DIFFERS),
        ("What is the lowest value?", "max(column())", "4376", DIFFERS),
        ("What is the total?", "mean(column())", "1511.5", DIFFERS),
        ("Which kind has the highest value?", "max(column())", "4376", DIFFERS),
        ("What is the second highest value?", "max(column())", "4376", DIFFERS),
        ("What was Elm in 1999?", "value('Elm')", "550", DIFFERS),
        ("Is Ash lower than Elm?", "value('Ash') > value('Elm')", "No", DIFFERS),
        ("Is Ash higher than Elm?", "value('Elm') > value('Ash')", "Yes", DIFFERS),
        ("What is the ratio of Ash to Elm?", "value('Elm') / value('Ash')", "1.83", DIFFERS),
        ("What is the percentage increase from Ash to Elm?", "value('Elm') - value('Ash')", "250", DIFFERS),
        ("How much higher is Ash than Elm?", "value('Elm') - value('Ash')", "250", DIFFERS),
        ("What is the change from Elm to Ash?", "value('Elm') - value('Ash')", "250", DIFFERS),
        ("What is the difference between Ash and Elm?", "value('Ash') - value('Elm')", "-250", DIFFERS),
        ("What percentage of the total is Elm?", "value('Elm') / sum(column())", "0.091", DIFFERS),
        ("What is the total of Ash and Elm?", "sum(column())", "6046", DIFFERS),
    ],
)
def test_a_faulty_question_is_dropped(question, expression, said, reason):
    with pytest.raises(Rejected) as caught:
        ask(question, expression, said)
    assert caught.value.reason == reason


def test_an_expression_is_never_run(tmp_path):
    with pytest.raises(Rejected, match="bad expression"):
        WalkedExpression.of(f"value('Elm') + open({str(tmp_path / 'made')!r}, 'w').write('')", ONE)
    assert not (tmp_path / "made").exists()


def test_only_what_the_picture_can_tell_is_asked():
    rough = facts([300, 310, 820, 4376], error=20)
    assert ask("What is Oak?", "value('Oak')", "820", rough).checked
    for case in (("What is Ash?", "value('Ash')", "300"), ("Which is lowest?", "argmin(column())", "Ash")):
        with pytest.raises(Rejected, match="picture cannot tell"):
            ask(*case, rough)


def test_an_answer_that_cannot_be_checked_says_so():
    assert ask("What colour are the bars?", "", "Blue")[1:] == ("", "answer")
    with pytest.raises(Rejected, match="no mark is red"):
        ask("What colour are the bars?", "", "Red")


def test_another_language():
    task = ask("Ist die Zahl für Elm größer als für Ash?", "value('Elm') > value('Ash')", "Ja", language="de").task
    assert (task.answer, task.prompt.splitlines()[1]) == ("Ja", "Antworte mit Ja oder Nein.")
    assert [figmill.score(reply=reply, answer="Ja", answer_type="yes_no") for reply in ("ja.", "Nein")] == [1, 0]
    with pytest.raises(Rejected, match="wrong language"):
        ask("What is the value of Elm?", "value('Elm')", "550", language="de")
    check_prose("Yew hat 4.376 Bäume, also 72,4 % von allen.", ONE, english=False)


TERMS = st.recursive(
    st.sampled_from(["value('Ash', 'North')", "column('South')", "row('Elm')", "0", "1e14", "'Ash'", "[]", "value()"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*/<>,"), inner)
        | st.builds("{}({})".format, st.sampled_from(["sum", "median", "abs", "argmax", "count", "row", "-"]), inner)
    ),
    max_leaves=5,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(TERMS)
def test_any_expression_is_a_value_or_a_rejection(expression):
    try:
        assert WalkedExpression.of(expression, TWO).touched
    except Rejected as rejection:
        assert rejection.reason in ("bad expression", "picture cannot tell")


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("In 2021, Yew is highest at 4,376, while Ash is lowest at 300.", ONE),
        ("Yew has about 4,400 trees, or 4.4 thousand. The 4 kinds total 6,046.", ONE),
        ("Elm has 250 more than Ash, an increase of 83%. Yew accounts for 72%.", ONE),
        ("Ash and Elm have 300 and 550 respectively. Values range from 300 to 4376.", ONE),
        ("For Oak, North has 820 and South has 410.", TWO),
        ("The median is 685, and the minimum is 300.", ONE),
        ("This bar chart has blue bars, on a yellow background.", ONE),
        ("Trees rose from 300 in 2010 to 4376 in 2013. The trend is upward.", YEARLY),
    ],
)
def test_true_prose_passes(text, known):
    check_prose(text, known, True)


@pytest.mark.parametrize(
    ("text", "known"),
    [
        ("Yew has 4,386 trees.", ONE),
        ("Ash has 550 and Elm has 300.", ONE),
        ("Elm has 270 more than Ash.", ONE),
        ("Yew accounts for 60%.", ONE),
        ("The survey began in 1998.", ONE),
        ("Oak is the highest.", ONE),
        ("Oak has 4 trees.", ONE),
        ("The bars are red.", ONE),
        ("The median is 685, and the minimum is 550.", ONE),
        ("The average is 820.", ONE),
        ("Ash and Elm have 550 and 300 respectively.", ONE),
        ("Draw a pie chart of these trees.", ONE),
        ("The overall trend is downward.", YEARLY),
        ("Trees fell from 2011 to 2013.", YEARLY),
        ("For Oak, North has 410 and South has 820.", TWO),
        ("Ash has 300.", facts(NORTH, error=40)),
    ],
)
def test_false_prose_is_dropped(text, known):
    with pytest.raises(Rejected):
        check_prose(text, known, True)


SCRIPT = """import matplotlib.pyplot as plt
plt.bar_label(plt.bar(["Ash", "Elm", "Oak", "Yew"], [300, 550, 820, 4376], color="teal"))
plt.title("Trees, 2021")
"""
BRIEF = ChartBrief(Order("bar", 4, 1), "matplotlib", Scan())


@pytest.fixture(scope="module")
def edit():
    proven = read_figure(SCRIPT, ONE.chart, BRIEF, DEJAVU, None, Language())
    return lambda *parts: read_edit(
        dict(zip(("instruction", "find", "replace"), parts, strict=True)), proven, BRIEF, None, Language()
    )


def test_an_edit_is_run(edit):
    assert edit('Retitle it "Our woods".', "Trees, 2021", "Our woods").task.answer == SCRIPT.replace(
        "Trees, 2021", "Our woods"
    )


@pytest.mark.parametrize(
    ("parts", "reason"),
    [
        (("Make the bars red.", "green", "red"), "line not found"),
        (("Make the bars red.", "teal", "blue"), "edit differs from instruction"),
        (("Make the bars red.", "teal", "reddish"), "script fails"),
        (("Tidy the code.", "as plt", "as plt  # tidy"), "nothing changes"),
        (("Make Oak stand out.", "820", "2820"), "mark differs from table"),
        (('Retitle it "Our woods".', "Trees, 2021", "Woods"), "title missing"),
    ],
)
def test_a_faulty_edit_is_dropped(edit, parts, reason):
    with pytest.raises(Rejected) as caught:
        edit(*parts)
    assert caught.value.reason == reason
