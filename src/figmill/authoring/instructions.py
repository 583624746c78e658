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
MOST_QUESTIONS = 10  # of a reply that are read
_QUESTION = schema_of(question=STRING, expression=STRING, answer=STRING)
_EDIT = schema_of(instruction=STRING, find=STRING, replace=STRING)
SCHEMA = schema_of(questions=list_of(_QUESTION), summary=STRING, description=STRING, request=STRING, edit=_EDIT)
_PROSE_FIELDS: dict[TaskName, str] = {"summary": "summary", "description": "description", "text_to_chart": "request"}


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
        cell, whole_row = f"value({row})", ""
        if len(chart.names) > 1:
            cell = f"value({row}, {column})"
            whole_row = f" row({row}) is a row, and serves likewise."
        background = chart.params.get("background", "")
        source = self.proven.source.strip()
        table = chart.table.markdown()
        return worded(
            "instructions",
            noun=chart.kind.noun,
            title=chart.title,
            background=background,
            source=source,
            measure=measures(chart),
            table=table,
            count=QUESTIONS,
            value=cell,
            column=f"column({column})",
            rows=whole_row,
            language=self.language.demand,
        )

    def read(self, text: str) -> None:
        """Raises `Rejected`, with what was wrong with each, until one question has its answer computed."""
        faults = []
        for name, read in self._readers(json_object(text)):
            counts = self.tally.tasks[name]
            try:
                checked = read()
                self._keep(name, checked)
            except Rejected as fault:
                counts[fault.reason] += 1
                faults.append(f"{name}: {fault}")
            else:
                counts[PASSED if checked.checked else "kept unchecked"] += 1
        if not any(each.task.task == "qa" and each.checked for each in self.kept.values()):
            raise Rejected("no question passed", "; ".join(faults))

    def _keep(self, name: str, checked: Checked) -> None:
        task = checked.task
        place = task.prompt if name == "qa" else name
        reasonings = {each.task.reasoning for each in self.kept.values()}
        if place in self.kept or (task.reasoning and task.reasoning in reasonings):
            raise Rejected("repeated")
        self.kept[place] = checked

    def _readers(self, reply: dict[str, Any]) -> Iterator[tuple[str, Callable[[], Checked]]]:
        """The name of each task that is still wanted, and how to read it from the reply."""
        questions = reply.get("questions")
        if isinstance(questions, list):
            for item in questions[:MOST_QUESTIONS]:
                yield "qa", partial(read_question, item, self.proven.facts, self.language)
        for name, field_name in _PROSE_FIELDS.items():
            if name not in self.kept:
                yield name, partial(self._prose, name, reply.get(field_name))
        if "edit" not in self.kept:
            edit = reply.get("edit")
            yield "edit", partial(read_edit, edit, self.proven, self.brief, self.max_pixels, self.language)

    def _prose(self, name: TaskName, value: object) -> Checked:
        proven, language = self.proven, self.language
        text = sentence(value, shortest=20 if language.english else 8, longest=2000)
        language.require(text)
        check_prose(text, proven.facts, language.english, self._quotable(name))
        if name == "text_to_chart":  # its answer holds the title and the measure, so its prompt must
            chart = proven.facts.chart
            given = f"{chart.title}\n{measures(chart)}\n\n{chart.table.markdown()}"
            prompt = language.text_to_chart(self.brief.engine, text, given)
            task = Task(task=name, input="text", prompt=prompt, answer=proven.source, answer_type="code")
        else:
            task = Task(task=name, prompt=language.prose(name), answer=text, answer_type="prose")
        return Checked(task, "numbers match the table", "wording")

    def _quotable(self, name: TaskName) -> str:
        """Where a text may take numbers from besides the table: the ticks for a description, the code for a request."""
        if name == "description":
            return "; ".join(text.text for text in self.proven.scene.texts if text.role != "label")
        return self.proven.source if name == "text_to_chart" else ""
