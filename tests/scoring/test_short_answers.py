import pytest

import figmill
from figmill.scoring import grade

# fmt: off
CASES = {  # (answer type, gold): (right replies, wrong replies)
    ("year", "2019"): (
        ["2019", "2019.", "In 2019.", "The highest value, 45.2, was in **2019**.",
         "Sales peaked in 2019 at 4,500 units.", "FY2019", "It peaked in FY2019.", "2019: 45"],
        ["1950", "2018", "2019 or 2020", "2018, 2019", "2018-2019", "not 2019", "20190", "Between 2018 and 2019",
         "FY2018", "FY2019 or FY2020", "2019 or FY2020", "FY2018-FY2019", "2019, maybe 2020"],
    ),
    ("quantity", "37"): (
        ["37%", "37.0", "$37", "38.85", "35.15", "about 37 kg", "37 million", "thirty-seven", "Thirty seven percent",
         "~37", "**37**", "`37`", "```\n37\n```", "The answer is 37.", "Answer:\n37", "**Final answer:** 37",
         '{"answer": 37}', "<think>Is it 12 or 50?</think>37", "<answer>37</answer>", r"$\boxed{37\%}$", r"\( 37 \)",
         "36,9", "3.7e1", "In 2019, the value was 37%.", "12 + 25 = 37", "37 (12 + 25)", "37 (50 - 13)",
         "37 m/s", "37 m²",
         "The value for Week 45 is 37.", 'The bar "Top 10" shows 37.',
         "To find it, add 12 and 25.\n\nThe total is 37.", "37<|im_end|>", "The bars are 12 and 25. Their sum is 37.",
         "The value is 37. That is far above the 12 of the year before.",
         "The answer is 12. Wait, I misread the bar. Final answer: 37",
         "37\n\nThe first bar is 12 and the second is 25.", "37 per 1,000 people",
         "The value is 37, which is 5 more than before.", " Answer: 37.",
         "37 million U.S. dollars", "A is 12 and B is 25, so the total is 37.",
         "The value is 37. It is the highest. Nothing else comes close.", "Germany: 37", "18-24: 37%", "Over 65: 37",
         "In FY2019 it was 37."],
        ["", "39", "35", "-37", "370", "0.37", "37 or 50", "37, 50", "30-37", "37/50", "37 (or 50)", "37 (30-50)",
         "37\n50",
         "50\n37", "Between 30 and 37", "It is 37. It is 50.", "It is 50. It is 37.", "37. Or maybe it is 50.",
         "37 " * 50, "37\n" * 50, "The answer is 37. The answer is 50.", "<answer>37</answer><answer>50</answer>",
         r"\boxed{50} \boxed{37}", "<think>It is 37", "<think>37</think>", "more than 37", "It is not 37.",
         "unanswerable", "37 (50)", "nan", " ".join(map(str, range(100))), "It is 37, and it is 50.",
         "**37** or **50**", "The value is 37. It could also be 50.", "- 37\n- 50", "x = 50, x = 37", "1e999",
         "Germany: 37, France: 50", "north: 37, south: 50", "Germany 37, France 50", "Germany: 37\nFrance: 50",
         "Germany: 37 or 50", "Top 37: 50", "37, maybe 50", "37 (perhaps 50)"],
    ),
    ("quantity", "1200000"): (
        ["1,200,000", "1.2 million", "1.2M", "$1,200k", "1 200 000", "1\u202f200\u202f000"],
        ["1.2", "1.2 billion"],
    ),
    ("quantity", "-4.5"): (["-4.5", "−4.5", "minus four point five", "-$4.50", "$-4.5"], ["4.5"]),
    ("quantity", "0.333"): (["1/3", "one third", "33%", ".33", r"\boxed{\frac{1}{3}}"], ["33", "3"]),
    ("quantity", "2"): (["two"], ["two thirds", "second"]),
    ("quantity", "0"): (["0", "0.0", "zero", "0%"], ["0.01"]),
    ("quantity", "12.5"): (["12.4%"], ["11"]),
    ("count", "3"): (
        ["3", "three", "Three.", "There are 3 nodes.", "3 arrows", "3.0", '"Step 2" points to three nodes.',
         "3 out of 7", "There are 3 nodes:\n1. Pay\n2. Ship\n3. Close", 'There are three: "A", "B" and "C".',
         "third", "**Third.**", '"third"', "3rd", "Third place", "The third", "Peru ranks third.", "Peru: third",
         "It is the third-highest.", "In 2019 it came third of 7.", "There are 3 nodes, of which Pay comes first.",
         "Three quarters"],
        ["4", "3.1", "3k", "300%", "two or three", "3 or four", "3, four", "3 or unanswerable", "13", "at least 3",
         "second", "second or third", "third or fourth", "3 or fourth", "third or 4th", "third, fourth", "third, 4th",
         "third/fourth", "Third, maybe fourth", "not third", "one third", "a third", "The third bar is red.",
         "third lowest", "third or unanswerable"],
    ),
    ("count", "120"): (["one hundred and twenty", "a hundred twenty"], ["121", "twenty"]),
    ("count", "0"): (["None", "zero"], ["", "one"]),
    ("yes_no", "No"): (
        ["No.", "no", "**No**", "NO!", "False", '"No"', "No, there is no arrow.", "The answer is no.", "No it is not.",
         "No, that is not correct.",
         'No. The "Yes" branch ends elsewhere.', "Let me trace it. A leads only to C.\nSo the answer is: **No**"],
        ["", "Yes", "Yes, there is no other way.", "Yes or No", "No or yes", "No/Yes", "No. Yes.", "Yes No", "No idea",
         "Nothing", "No\nYes", "That is not false.",
         "No, or unanswerable", "No " * 30, "unanswerable"],
    ),
    ("text", "Pay bill"): (
        ["pay  bill", "Pay bill.", '"Pay bill"', "“Pay bill”", "**Pay bill**", "`Pay bill`", "- Pay bill",
         "The answer is Pay bill.", 'The next node is "Pay bill".', '"Ship" points to **Pay bill**.',
         'The node labelled "Pay bill"', "Pay bill is the next step.",
         "Answer: Pay bill\nThe arrow from Ship ends there.", '{"answer": "Pay bill"}', r"\boxed{\text{Pay bill}}",
         "Pay bill, because it has three arrows.", "Pay bill (3 arrows)", "The largest bar is Pay bill, with 45%.",
         "Let us look at the arrows. Ship has one. Therefore, the next node is Pay bill.", "Pay bill: 45",
         "**Pay bill:** $4.5 million"],
        ["", "Pay", "Pay bills", "Pay bill late", "Ready to Pay bill", "Do not Pay bill", "Pay bill or Ship",
         "Pay bill, Ship", "Ship, Pay bill", "Pay bill\nShip", "Ship\nPay bill", "Pay bill / Ship", "Pay bill (Ship)",
         '["Pay bill", "Ship"]', "It is not Pay bill.", "It is Pay bill. It is Ship.", "Pay bill " * 20,
         "Pay bill\n" * 20, "Pay bill and Ship", "Pay bill. Maybe it is Ship instead.",
         "Pay bill is the largest and Ship is the largest.", "\ue000", "Pay bill: 45, Ship: 30", "Step: Pay bill",
         "Pay bill: 45\nShip: 30", "Pay bill: Ship", "Pay bill (maybe Ship instead)"],
    ),
    ("text", "45"): (
        ["It is 45."],
        ["Germany: 45", "Germany: 45 or 50", "50 or Germany: 45", "Germany: 450", "Not this: 45"],
    ),
    ("text", "x < 1"): (["x<1", "`x < 1`", "The label reads x < 1."], ["x > 1", "x <= 1", "x 1", "x < 10", "x < 1.5"]),
    ("text", "i = i + 1"): (["i=i+1", "Answer: i = i + 1"], ["i = i - 1", "i = i + 1 + 1"]),
    ("text", "Stop or go, St. Paul?"): (['The node is "Stop or go, St. Paul?"', "Stop or go, St. Paul"], ["Stop"]),
    ("text", "use **kwargs and **opts"): (["use **kwargs and **opts."], ["use kwargs and opts"]),
    ("text", "50–59"): (["50-59", "The group is 50–59."], ["50", "5059"]),
    ("text", "A -> Pay bill -> C"): (
        ["A → Pay bill → C", '"A" -> "Pay bill" -> "C"', "The route is A --> Pay bill --> C."],
        ["C -> Pay bill -> A", "A -> C", "A -> Pay bill -> C -> D", "D -> A -> Pay bill -> C"],
    ),
    ("text", "Sales"): (["The Sales bar", 'Node "Sales"', '"Sales" box'], ["Group Sales", "Sales line"]),
    ("text", "diamond"): (
        ["A diamond.", "It's a diamond shape.", "The node is diamond in shape."],
        ["diamond, circle"],
    ),
    ("text", "increase"): (["Increased", "The value increased from 3 to 5."], ["decrease", "It did not increase."]),
    ("text", "unanswerable"): (
        ["Unanswerable.", "Cannot be determined", "The question is unanswerable.",
         "The chart does not show 2031, so the question is unanswerable."],
        ["5 or unanswerable", "5", "It is printed, so the question is not unanswerable."],
    ),
    ("set", '["Pay, then wait", "Ship", "R and D"]'): (
        ['["Ship", "r and d", "Pay, then wait"]', "['Ship', 'R and D', 'Pay, then wait']",
         "Ship, Pay, then wait and R and D", '```json\n[\n  "Ship",\n  "R and D",\n  "Pay, then wait"\n]\n```',
         "- Ship\n- **R and D**\n- Pay, then wait", "The nodes are:\n1. Ship\n2. R and D\n3. Pay, then wait",
         '"Start" points to "Ship", "R and D", and "Pay, then wait".', "[Ship, R and D, Pay, then wait]",
         "Ship; R and D; Pay, then wait.", '{"nodes": ["Ship", "R and D", "Pay, then wait"]}',
         'The answer is ["Ship", "R and D", "Pay, then wait"].'],
        ["", "[]", "Close", "Ship or Close", '["Ship"] or ["R and D"]', "Shipping", "unanswerable"],
    ),
    ("set", '["2014", "2019"]'): (["[2019, 2014]", "2014 and 2019", "2014,2019"], ["2015"]),
    ("set", "[]"): (["[]", "None."], ["", "Ship"]),
    ("box", "[10, 20, 110, 70]"): (
        ["(10, 20, 110, 70)", "10 20 110 70", "<box>(10,20),(110,70)</box>", "x1=10, y1=20, x2=110, y2=70",
         '```json\n[{"bbox_2d": [10, 20, 110, 70], "label": "Step 2"}]\n```',
         'The node "Gate 7" is at [10.0, 20, 110, 70].',
         "As [x1, y1, x2, y2] in the 800 by 600 picture: [10, 20, 110, 70]",
         '{"x1": 10, "y1": 20, "x2": 110, "y2": 70}'],
        ["", "[10, 20, 110]", "[200, 200, 300, 300]", "[110, 70, 10, 20]", "[10, 20, 110, 70] or [0, 0, 5, 5]",
         "[10, 20, 110, 70] " * 20, "[10, 20, 110, 70, 0, 0, 5, 5]"],
    ),
}
# fmt: on


@pytest.mark.parametrize(("answer_type", "answer"), CASES)
def test_replies_as_models_write_them(answer_type, answer):
    right, wrong = CASES[answer_type, answer]
    expected = dict.fromkeys([answer, *right], 1.0) | dict.fromkeys(wrong, 0.0)
    scores = {reply: figmill.score(reply=reply, answer=answer, answer_type=answer_type) for reply in expected}
    assert not {reply[:80]: score for reply, score in scores.items() if score != expected[reply]}


def test_a_set_earns_its_recall_and_each_wrong_label_costs_most_of_it():
    def score(reply):
        return figmill.score(reply=reply, answer='["A", "B", "C", "D"]', answer_type="set")

    assert score("A, B") == 0.5
    assert score("A, B, C, D, E") == 0.25
    assert score("A, B, C, D, E, F, G") < 0.02
    assert score("A, B, C, D, " * 20) < 0.01


def test_a_box_earns_its_overlap():
    half = grade(reply="[0, 0, 100, 50]", answer="[0, 0, 100, 100]", answer_type="box")
    assert (half.score, half.metrics) == (0.5, {"hit": 1.0})
    assert figmill.score(reply="[0, 0, 2000, 1000]", answer="[0, 0, 100, 100]", answer_type="box") < 0.01


def test_any_alternative_is_right_but_not_two_at_once():
    gold = {"answer": "teal", "alternatives": ["green"], "answer_type": "text"}
    assert [figmill.score(reply=reply, **gold) for reply in ("Green.", "blue", "teal or green")] == [1, 0, 0]


@pytest.mark.parametrize(
    ("reply", "answer", "answer_type", "ours", "theirs"),
    [("1950", "2019", "year", 0, 1), ("37%", "37", "quantity", 1, 0), ("No.", "No", "yes_no", 1, 0)],
)
def test_chartqa_s_own_figure_stands_beside_ours(reply, answer, answer_type, ours, theirs):
    result = grade(reply=reply, answer=answer, answer_type=answer_type)
    assert (result.score, result.metrics["published"]) == (ours, theirs)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ({"answer_type": "number"}, "choose one of text"),
        ({"tolerance": 5}, "share of the answer"),
        ({"reply": None}, "are strings"),
        ({"alternatives": "b"}, "list of strings"),
        *(({"answer_type": name}, "the answer of") for name in ("set", "box", "table", "triples")),
    ],
)
def test_a_caller_s_mistake_is_named(mistake, cause):
    with pytest.raises(figmill.UsageError, match=cause):
        figmill.score(**{"reply": "a", "answer": "a", "answer_type": "text"} | mistake)
