import json
from pathlib import Path

import pytest

import figmill
from figmill.cli.main import main

STORED = Path(__file__).parents[1] / "store"


@pytest.mark.parametrize(("folder", "score"), [("version_1", 1), ("version_2", 0)])
def test_a_near_miss_is_scored_by_the_task_s_own_tolerance(tmp_path, folder, score):
    (chart,) = figmill.load(STORED / folder, "test")
    misses = {task.id: float(task.answer) * 1.049 for task in chart.tasks if task.answer_type == "quantity"}
    predictions = tmp_path / "predictions.jsonl"
    predictions.write_text("".join(json.dumps({"id": id, "reply": str(miss)}) + "\n" for id, miss in misses.items()))
    main(["eval", str(STORED / folder), "--task", "qa", "--predictions", str(predictions), "-o", str(tmp_path / "run")])
    lines = map(json.loads, (tmp_path / "run" / "scores.jsonl").read_text().splitlines())
    assert {line["score"] for line in lines if line["id"] in misses} == {score}
