"""A task is known by its own fields, and never by its prompt's words or its place among the others."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import figmill
from figmill.models import Model, Reply, Settings

FORMAT_1 = Path(__file__).parents[1] / "store/version_1"


class Reworded(figmill.Flowcharts):
    def draw(self, index):
        sample = super().draw(index)
        tasks = [replace(task, prompt=f"Do task {task.id}.") for task in reversed(sample.tasks)]
        return replace(sample, tasks=tuple(tasks))


class Silent(Model):
    def replies(self, requests):
        return ((key, Reply("")) for key, _ in requests)


def sizes(results, task, facet):
    return {label: cell["n"] for label, cell in results["tasks"][task]["by"][facet].items()}


def test_reworded_and_reordered_tasks_keep_their_kinds(tmp_path):
    figures = Reworded(n=2, engine="graphviz", difficulty="easy")
    figmill.write(figures, tmp_path / "data", workers=1)
    asked = figmill.evaluate(tmp_path / "data", tmp_path / "qa", model=Silent("silent", Settings()), task="qa")
    kinds = Counter(task.kind for sample in figures for task in sample.tasks if task.task == "qa")
    assert sizes(asked, "qa", "question") == kinds
    read = figmill.evaluate(tmp_path / "data", tmp_path / "read", model="builtin")
    assert read["tasks"].keys() == {"triples", "to_code"}
    assert sizes(read, "to_code", "language") == {"mermaid": 2, "dot": 2, "plantuml": 2}
    replies = (tmp_path / "read/predictions.jsonl").read_text()
    assert replies.count("@startuml") == replies.count("digraph") == 2
    assert read["tasks"]["to_code"]["score"] > 0.5


def test_a_format_1_folder_is_sliced_by_question_and_by_language(tmp_path):
    model = Silent("silent", Settings())
    results = figmill.evaluate(FORMAT_1, tmp_path, model=model, split="train", task="qa,to_code")
    samples = list(figmill.load(FORMAT_1, "train"))
    assert sizes(results, "qa", "question") == Counter(kind for each in samples for kind in each.params["questions"])
    assert sizes(results, "to_code", "language") == dict.fromkeys(("mermaid", "dot", "plantuml"), len(samples))
