"""The language of a chart and its tasks: whether a text is in it, and the fixed parts of its prompts."""

import re
from dataclasses import dataclass, replace
from typing import Any

from figmill.authoring.stage import wordings
from figmill.chart_engines import code_prompts
from figmill.chart_engines.registry import CHART_ENGINES
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.tasks import transcriptions
from figmill.core import chart_prompts
from figmill.core.errors import Rejected, UsageError
from figmill.core.sample import Task


@dataclass(frozen=True)
class Language:
    code: str = "en"

    @classmethod
    def named(cls, name: str) -> "Language":
        """By its code, with or without a region, or by its English or its own name."""
        known = wordings("languages")
        wanted = re.split("[-_]", name.strip().casefold())[0]
        for code, entry in known.items():
            names = (code, entry["name"], entry.get("own_name", code))
            if wanted in map(str.casefold, names):
                return cls(code)
        listing = ", ".join(f"{code} ({entry['name']})" for code, entry in known.items())
        raise UsageError(f"--language does not know {name!r}. Choose from: {listing}")

    @property
    def english(self) -> bool:
        return self.code == "en"

    @property
    def words(self) -> dict[str, Any]:
        return dict(wordings("languages")[self.code])

    @property
    def demand(self) -> str:
        return "" if self.english else f"Write all text in {self.words['name']}, but keep the JSON keys as they are."

    @property
    def answers(self) -> list[str]:
        """Yes, and no."""
        return list(self.words.get("answers", ("Yes", "No")))

    def require(self, text: str, *, sentence: bool = True) -> None:
        """A sentence must show the language; a few labels need only show no more of English."""
        if self.english:
            return
        lead = self._signs_in(text) - Language()._signs_in(text)
        if lead < (1 if sentence else 0):
            raise Rejected("wrong language", f"{text[:60]!r} is not {self.words['name']}")

    def _signs_in(self, text: str) -> int:
        """How many of this language's typical words and letters a text has."""
        return len(re.findall(self.words["marks"], text, re.I))

    def question(self, text: str, answer_type: str) -> str:
        form = "text" if answer_type == "year" else answer_type
        if self.english:
            return chart_prompts.question(text, form)
        return f"{text}\n{self.words.get(form, self.words['number'])}"

    def prose(self, task: str) -> str:
        return str(self.words.get(task) or getattr(chart_prompts, task.upper()))

    def text_to_chart(self, engine: str, request: str, table: str) -> str:
        if self.english:
            return code_prompts.text_to_chart(engine, request, table)
        return f"{request}\n\n{table}\n\n{self._code(engine)}"

    def edit(self, engine: str, instruction: str, source: str) -> str:
        if self.english:
            return code_prompts.edit(engine, instruction, source)
        return f"{source}\n{instruction} {self.words['edit']} {self._code(engine)}".lstrip()

    def transcriptions(self, facts: ChartFacts, engine: str, source: str) -> list[Task]:
        tasks = transcriptions(facts, engine, source)
        if self.english:
            return tasks
        prompts = {
            "table": self.words["table"].format(" | ".join(facts.chart.table.columns)),
            "to_code": f"{self.words['to_code']} {self._code(engine)}",
        }
        return [replace(task, prompt=prompts[task.task]) for task in tasks]

    def _code(self, engine: str) -> str:
        return str(self.words["code"].format(CHART_ENGINES[engine].tool))
