import itertools
import json

import pyarrow.parquet as pq
import pytest

import figmill
from figmill.core.graph import triples_text
from figmill.export.rewards import compute_score, reward, trl_reward


@pytest.fixture(scope="module")
def rows(drawn, tmp_path_factory):
    out = tmp_path_factory.mktemp("rewards")
    figmill.export_to(drawn, "swift", out, reasoning=True, boxes="1000")
    return [json.loads(line) for file in out.glob("*.jsonl") for line in file.read_text().splitlines()]


def rewards(rows, reply):
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    return trl_reward([[{"role": "assistant", "content": reply(row)}] for row in rows], prompts=None, **columns)


def test_the_exported_reply_earns_everything(rows):
    assert set(rewards(rows, lambda row: row["messages"][-1]["content"])) == {1}


@pytest.mark.parametrize(
    "reply",
    [lambda row: "", lambda row: "<think>", lambda row: f"{row['solution']}\n" * 12],
    ids=["empty", "cut", "loop"],
)
def test_empty_and_repeated_replies_earn_next_to_nothing(reply, rows):
    earned = zip(rows, rewards(rows, reply), strict=True)
    assert [(row["answer_type"], row["solution"], score) for row, score in earned if score > 0.1] == []


@pytest.mark.parametrize("size", [3, 5, 12])
def test_listing_everything_earns_next_to_nothing(size):
    labels = [f"Step {letter}" for letter in "ABCDEFGHIJKL"[:size]]
    gold, everything = (
        triples_text((head, "connectedTo", tail) for head, tail in pairs)
        for pairs in (itertools.pairwise(labels), itertools.permutations(labels, 2))
    )
    assert reward(everything, gold, "triples") < 0.1
    assert reward(json.dumps(labels), json.dumps(labels[:1]), "set") < 0.1
    assert reward(", ".join(labels), labels[0], "text") == reward("Yes or No", "Yes", "yes_no") == 0
    partial = "Here they are:\n" + gold.partition("\n")[2]
    assert 0 < reward(partial, gold, "triples") == figmill.score(reply=partial, answer=gold, answer_type="triples") < 1


def test_a_quantity_is_rewarded_within_its_own_tolerance(rows):
    quantities = [row for row in rows if row["answer_type"] == "quantity"]
    assert any(float(row["tolerance"]) < 0.02 for row in quantities)

    def off_by(times, more):
        return lambda row: str(float(row["solution"]) * (1 + times * float(row["tolerance"]) + more))

    assert set(rewards(quantities, off_by(0.9, 0))) == {1}
    assert set(rewards(quantities, off_by(1, 0.001))) == {0}
    without_the_column = [{name: row[name] for name in row.keys() - {"tolerance"}} for row in quantities]
    assert set(rewards(without_the_column, lambda row: str(float(row["solution"]) * 1.04))) == {1}


def test_an_edit_that_was_not_made_earns_nothing(rows):
    assert set(rewards([row for row in rows if row["task"] == "edit"], lambda row: row["before"])) == {0}


def test_verl_rows_carry_what_its_reward_needs(drawn, tmp_path):
    figmill.export_to(drawn, "verl", tmp_path, task="qa,table")
    for row in pq.read_table(tmp_path / "charts.parquet").to_pylist():
        given = {"data_source": row["data_source"], "ground_truth": row["reward_model"]["ground_truth"]}
        for right in (given["ground_truth"], *json.loads(row["extra_info"]["alternatives"])):
            assert compute_score(**given, solution_str=right, extra_info=row["extra_info"]) == 1
        assert compute_score(**given, solution_str="") == 0
        if tolerance := row["extra_info"]["tolerance"]:
            near_miss = str(float(given["ground_truth"]) * (1.001 + float(tolerance)))
            assert compute_score(**given, solution_str=near_miss, extra_info=row["extra_info"]) == 0
