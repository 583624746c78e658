"""One attempt at a chart: three stages, each the model's or the built-in one. None stands in for the other."""

import threading
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random

from figmill.authoring.dispatch import Job
from figmill.authoring.duplicates import Tables
from figmill.authoring.examples import WINDOW, Pool
from figmill.authoring.fidelity import check_words
from figmill.authoring.figures import figure_prompt, font_for, read_figure
from figmill.authoring.instructions import SCHEMA, Instructions
from figmill.authoring.plan import Plan
from figmill.authoring.questions import Checked
from figmill.authoring.stage import PASSED, STAGES, Conversation, Tally
from figmill.authoring.tables import TableOrder
from figmill.charts.chart import Chart
from figmill.charts.record import Brief, Proven, record
from figmill.charts.tables.themes import themes
from figmill.charts.tasks.grounding_targets import groundings
from figmill.charts.tasks.tasks import tasks
from figmill.core.errors import Rejected, UsageError
from figmill.core.sample import Sample

ALONE = 20  # the first attempts, which learn from no other
STYLES = 12  # in which the built-in figure tries a model's table
_drawing = threading.Lock()  # the built-in stages are written for one thread


def horizon(number: int) -> int:
    """An attempt learns from those before this one, and starts only once they have ended. Timing has no part in it."""
    return 0 if number < ALONE else max(ALONE, number // 2, number - WINDOW)


@dataclass
class Memory:
    """What stored charts leave to later attempts."""

    tables: Tables = field(default_factory=Tables)
    scripts: Pool = field(default_factory=Pool)


@dataclass(frozen=True)
class Outcome:
    tally: Tally
    sample: Sample | None = None  # with no id yet
    stage: str = ""  # at which it was dropped
    fault: Rejected = field(default_factory=partial(Rejected, PASSED))
    reply: str = ""


class Attempt:
    def __init__(self, plan: Plan, memory: Memory, number: int) -> None:
        self.plan, self.charts, self.memory, self.number = plan, plan.charts, memory, number
        self.talk = Conversation((self.charts.seed, self.charts.split, number), plan.tries)
        self.brief: Brief = self.charts.brief(number, self.charts.deal(number, "type", self.charts.types))

    def run(self) -> Job[Outcome]:
        tally, stage = self.talk.tally, "table"
        try:
            chart = (yield from self._table()) if "table" in self.plan.stages else None
            tally.attempts[stage][PASSED] += 1
            stage = "figure"
            proven = (yield from self._figure(chart)) if stage in self.plan.stages else self._built_in_figure(chart)
            tally.attempts[stage][PASSED] += 1
            stage = "instructions"
            written = (yield from self._instructions(proven)) if stage in self.plan.stages else None
            tally.attempts[stage][PASSED] += 1
        except Rejected as fault:
            tally.attempts[stage][fault.reason] += 1
            return Outcome(tally, None, stage, fault, self.talk.last_reply)
        return Outcome(tally, self._record(proven, written))

    def _table(self) -> Job[Chart]:
        plan, order = self.plan, self.brief.order
        known = themes()[order.theme]
        theme = self.charts.deal(self.number, "theme", plan.themes) if plan.themes else known.name.replace("_", " ")
        theme += f" ({known.measure.name.lower()})" * (not plan.themes and known.measure.name.lower() != theme)
        wanted = TableOrder(order, theme, self.charts.wishes, plan.language)

        def check(reply: str) -> Chart:
            chart = wanted.read(reply)
            font_for(chart, self.charts.font)
            return chart

        chart = yield from self.talk.ask("table", wanted.prompt(), check, wanted.schema())
        self.memory.tables.require_new(chart.truth(), horizon(self.number))
        return chart

    def _figure(self, chart: Chart | None) -> Job[Proven]:
        plan, brief = self.plan, self.brief
        with _drawing:
            chart = chart or replace(self.charts.tables.chart(brief.order, self._rng("content")), credit="")
            examples = self.memory.scripts.pick(chart.type, plan.examples, horizon(self.number), self.talk.name)
            prompt = figure_prompt(chart, brief, examples, plan.docs)
        font = font_for(chart, self.charts.font)
        check = partial(
            read_figure, chart=chart, brief=brief, font=font, most=self.charts.max_pixels, language=plan.language
        )
        return (yield from self.talk.ask("figure", prompt, check))

    def _built_in_figure(self, given: Chart | None) -> Proven:
        """Other styles are tried, and where the table is built in too, other tables."""
        charts, brief, fault = self.charts, self.brief, Rejected("")
        for turn in range(STYLES if given else charts.contents * charts.styles_per_content):
            try:
                with _drawing:
                    content = self._rng("content", turn // charts.styles_per_content)
                    chart = given or charts.tables.chart(brief.order, content)
                    proven = charts.figure(chart, brief.engine, brief.scan, self._rng("style", turn))
                if not self.plan.language.english:  # some styles add an English caption
                    check_words(chart, proven.scene, proven.facts.readings, ())
                return proven
            except Rejected as rejection:
                fault = rejection
            except UsageError as error:
                raise Rejected("missing glyph", str(error)) from None
        raise fault

    def _instructions(self, proven: Proven) -> Job[list[Checked]]:
        stage = Instructions(proven, self.brief, self.charts.max_pixels, self.plan.language, self.talk.tally)
        yield from self.talk.ask("instructions", stage.prompt(), stage.read, SCHEMA)
        return list(stage.kept.values())

    def _record(self, proven: Proven, written: list[Checked] | None) -> Sample:
        plan, facts, engine, rng = self.plan, proven.facts, self.brief.engine, self._rng("tasks")
        if written is None:
            written, (own, kinds) = [], tasks(facts, engine, proven.source, rng)
        else:  # these need no author: their answers are the table, the source and the boxes
            own = plan.language.transcriptions(facts, engine, proven.source)
            own += groundings(facts, rng) if plan.language.english else []
            kinds = [each.task.kind for each in written if each.task.task == "qa"]
        notes = [{"author": plan.model.name, "checked": each.checked, "unchecked": each.unchecked} for each in written]
        notes += [{"author": "built-in", "checked": "computed from the proof", "unchecked": ""}] * len(own)
        params = {f"{stage}_author": plan.author(stage) for stage in STAGES}
        more = {"language": plan.language.code, "attempt": self.number, "questions": kinds, "tasks": notes}
        made = [*(each.task for each in written), *own]
        made = [replace(task, language=plan.language.code) for task in made]
        return record("", self.brief, proven, made, params | more)

    def _rng(self, *stage: str | int) -> Random:
        return self.charts.rng(self.number, *stage)
