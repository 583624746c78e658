"""Stage 3: the prompt for a proven chart's tasks, and those of a reply that pass their checks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from figmill.authoring.authored_questions import Checked, read_question
from figmill.authoring.edits import read_edit
from figmill.authoring.figures import measures
from figmill.authoring.languages import Language
from figmill.authoring.mentions import sentence
from figmill.authoring.prose import check_prose
from figmill.authoring.stage import PASSED, STRING, StageTally, json_object, list_of, schema_of, worded
from figmill.charts.record import ChartBrief, ProvenChart
from figmill.core.errors import Rejected
from figmill.core.sample import Task, TaskName

QUESTIONS = 5
SCHEMA = schema_of(
    questions=list_of(schema_of(**dict.fromkeys(("question", "expression", "answer"), STRING))),
    **dict.fromkeys(("summary", "description", "request"), STRING),
    edit=schema_of(**dict.fromkeys(("instruction", "find", "replace"), STRING)),
)


@dataclass
class Instructions:
    """What passed in one try is kept through the next."""

    proven: ProvenChart
    brief: ChartBrief
    max_pixels: int | None
    language: Language
    tally: StageTally
    kept: dict[str, Checked] = field(default_factory=dict)  # by task; questions by their text

    def prompt(self) -> str:
        chart = self.proven.facts.chart
        row, column = repr(chart.labels[0]), repr(chart.names[0])
        several = len(chart.names) > 1
        return worded(
            "instructions", noun=chart.kind.noun, title=chart.title, background=chart.params.get("background", ""),
            source=self.proven.source.strip(), measure=measures(chart), table=chart.table.markdown(), count=QUESTIONS,
            value=f"value({row}, {column})" if several else f"value({row})", column=f"column({column})",
            rows=f" row({row}) is a row, and serves likewise." * several, language=self.language.demand,
        )  # fmt: skip

    def read(self, text: str) -> None:
        """Raises `Rejected`, with what was wrong with each, until one question has its answer computed."""
        faults = []
        for name, read in self._readers(json_object(text)):
            try:
                checked = read()
                place = checked.task.prompt if name == "qa" else name
                if place in self.kept or self._repeats(checked.task):
                    raise Rejected("repeated")
                self.kept[place] = checked
                self.tally.tasks[name][PASSED if checked.checked else "kept unchecked"] += 1
            except Rejected as fault:
                self.tally.tasks[name][fault.reason] += 1
                faults.append(f"{name}: {fault}")
        if not any(each.task.task == "qa" and each.checked for each in self.kept.values()):
            raise Rejected("no question passed", "; ".join(faults))

    def _repeats(self, task: Task) -> bool:
        return bool(task.reasoning) and any(task.reasoning == each.task.reasoning for each in self.kept.values())

    def _readers(self, reply: dict[str, Any]) -> Iterator[tuple[str, Callable[[], Checked]]]:
        questions = reply.get("questions")
        for item in questions[: 2 * QUESTIONS] if isinstance(questions, list) else ():
            yield "qa", partial(read_question, item, self.proven.facts, self.language)
        others: dict[str, Callable[[], Checked]] = {
            "summary": partial(self._prose, "summary", reply.get("summary")),
            "description": partial(self._prose, "description", reply.get("description")),
            "text_to_chart": partial(self._prose, "text_to_chart", reply.get("request")),
            "edit": partial(read_edit, reply.get("edit"), self.proven, self.brief, self.max_pixels, self.language),
        }
        yield from ((name, read) for name, read in others.items() if name not in self.kept)

    def _prose(self, name: TaskName, value: object) -> Checked:
        proven, language, text = self.proven, self.language, sentence(value, 20 if self.language.english else 8, 2000)
        language.require(text)
        ticks = "; ".join(each.text for each in proven.scene.texts if each.role != "label")
        also = {"description": ticks, "text_to_chart": proven.source}.get(name, "")
        check_prose(text, proven.facts, language.english, also)
        if name == "text_to_chart":  # its answer holds the title and the measure, so its prompt must
            chart = proven.facts.chart
            given = f"{chart.title}\n{measures(chart)}\n\n{chart.table.markdown()}"
            prompt = language.text_to_chart(self.brief.engine, text, given)
            task = Task(task=name, input="text", prompt=prompt, answer=proven.source, answer_type="code")
        else:
            task = Task(task=name, prompt=language.prose(name), answer=text, answer_type="prose")
        return Checked(task, "numbers match the table", "wording")
