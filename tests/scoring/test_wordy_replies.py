"""Replies that give their one answer among reasons, pleasantries and second thoughts."""

from pathlib import Path

import pytest
import yaml

import figmill

CASES = yaml.safe_load(Path(__file__).with_name("wordy_replies.yaml").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['type']} {case['gold'][:20]}")
def test_the_one_answer_is_found(case):
    expected = dict.fromkeys(case.get("right", ()), 1.0) | dict.fromkeys(case.get("wrong", ()), 0.0)
    scores = {reply: figmill.score(reply=reply, answer=case["gold"], answer_type=case["type"]) for reply in expected}
    assert not {reply: score for reply, score in scores.items() if score != expected[reply]}
