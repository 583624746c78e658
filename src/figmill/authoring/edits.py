"""A model's edit is made to the source and drawn. The new picture must differ, and pass the proof of the same table."""

import re
from dataclasses import replace
from typing import Any

import numpy as np

from figmill.authoring import scripts
from figmill.authoring.authored_questions import Checked
from figmill.authoring.figures import proof
from figmill.authoring.languages import Language
from figmill.authoring.mentions import COLOURS, sentence
from figmill.chart_engines.adapter import POINTS_PER_INCH
from figmill.charts.chart import Chart
from figmill.charts.proof.captions import check_every_word
from figmill.charts.record import ChartBrief, ProvenChart
from figmill.charts.tasks.colours import candidates
from figmill.core.errors import Rejected
from figmill.core.sample import Task

_QUOTED = re.compile(r"""(?<![A-Za-z])["'“„«「] ?(.+?) ?["'”“»」](?![A-Za-z])""")
_HEX = re.compile(r"#[0-9a-f]{6}")


def read_edit(item: Any, proven: ProvenChart, brief: ChartBrief, most: int | None, language: Language) -> Checked:
    fields = item if isinstance(item, dict) else {}
    instruction = sentence(fields.get("instruction"), shortest=4, longest=400)
    language.require(instruction)
    old, new = fields.get("find"), fields.get("replace")
    if not isinstance(old, str) or not isinstance(new, str) or proven.source.count(old) != 1:
        raise Rejected("line not found", '"find" must be text that the code holds once')
    _check_colour(instruction.lower(), new.lower())
    source = proven.source.replace(old, new)
    drawn = _prove_edited(source, instruction, proven, brief, most)
    for text in _QUOTED.findall(instruction):
        if not any(text in each for each in (new, *drawn)):
            raise Rejected("edit differs from instruction", f"{text!r} is neither in the picture nor in the new line")
    given = "" if proven.facts.all_readable else proven.source
    prompt = language.edit(brief.engine, instruction, given)
    task = Task(task="edit", prompt=prompt, answer=source, answer_type="code")
    return Checked(task, "run, and proven against the table", "that the change is the one asked for")


def _prove_edited(source: str, instruction: str, proven: ProvenChart, brief: ChartBrief, most: int | None) -> set[str]:
    """Draws and proves the edited source, and gives the texts of both pictures."""
    layout = proven.facts.layout
    dpi = layout.style.dpi if layout else POINTS_PER_INCH
    scene, pixels = scripts.draw(source, brief.engine, proven.font, dpi)
    if np.array_equal(pixels, proven.pixels):
        raise Rejected("nothing changes", "the picture is as it was")
    before = {text.text for text in proven.scene.texts}
    after = {text.text for text in scene.texts}
    chart = proven.facts.chart
    if chart.title not in after:
        chart = _retitled(chart, instruction, after - before)
    allowed = [*before, instruction]
    readings = proof(chart, scene, pixels, proven.font, brief, most, allowed)
    check_every_word(chart, scene, readings, allowed)
    return before | after


def _retitled(chart: Chart, instruction: str, new_texts: set[str]) -> Chart:
    """The chart under the new title that the instruction quotes, if there is one."""
    for text in _QUOTED.findall(instruction):
        if text in new_texts:
            return replace(chart, title=text)
    return chart


def _check_colour(instruction: str, new: str) -> None:
    """The colour that an instruction ends on must be in the new line, by name or by value."""
    named = _HEX.findall(instruction) or COLOURS.findall(instruction)
    if not named:
        return
    used = [new]
    for colour in _HEX.findall(new):
        used += candidates(colour)
    if named[-1] not in " ".join(used):
        raise Rejected("edit differs from instruction", f"the new line draws nothing in {named[-1]}")
