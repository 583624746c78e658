"""A proven figure as a sample, with its tasks."""

from collections.abc import Sequence
from random import Random
from typing import Any

from figmill.core import flowchart_prompts as prompts
from figmill.core.generator import numbered
from figmill.core.graph import Graph, triples_text
from figmill.core.languages import LANGUAGES, minimal_code
from figmill.core.prompts import box_text, grounding
from figmill.core.sample import Element, Sample, Task, TaskName
from figmill.flowcharts.content.plans import Content
from figmill.flowcharts.figure import FlowchartFigure
from figmill.flowcharts.narration.flowchart_description import description
from figmill.flowcharts.narration.flowchart_summary import summary
from figmill.flowcharts.questions import ask
from figmill.flowcharts.questions.ambiguity import ambiguous_ids
from figmill.flowcharts.questions.flowchart_facts import FlowchartFacts


def record(id: str, content: Content, figure: FlowchartFigure, params: dict[str, Any], rng: Random) -> Sample:
    graph = figure.graph
    picture = figure.picture
    facts = FlowchartFacts(graph, figure.colours, content.absent, content.process, content.program, figure.fills)
    questions = ask(facts, rng)
    tasks = [_triples(figure, rng), *_to_code(graph, rng), *questions.values()]
    tasks += _grounding(picture.elements, ambiguous_ids(graph), rng)
    tasks += _prose(content, figure, rng)
    params = params | figure.params
    engine = params.pop("engine")
    params["loops"] = bool(facts.on_loop)
    params["lanes"] = graph.lanes
    params["questions"] = list(questions)
    return Sample(
        id=id,
        kind="flowchart",
        engine=engine,
        image_bytes=picture.data,
        width=picture.width,
        height=picture.height,
        source=figure.source,
        truth=graph.to_truth(),
        elements=picture.elements,
        tasks=numbered(id, tasks),
        params=params,
    )


def _triples(figure: FlowchartFigure, rng: Random) -> Task:
    prompt = rng.choice(prompts.TRIPLES_WORDINGS)
    answer = triples_text(figure.graph.triples())
    return Task(task="triples", prompt=prompt, answer=answer, answer_type="triples", reasoning=figure.survey)


def _to_code(graph: Graph, rng: Random) -> list[Task]:
    tasks = []
    for language in LANGUAGES:
        prompt = rng.choice(prompts.to_code_wordings(language))
        code = minimal_code(graph, language)
        tasks.append(Task(task="to_code", prompt=prompt, answer=code, answer_type="diagram"))
    return tasks


def _prose(content: Content, figure: FlowchartFigure, rng: Random) -> list[Task]:
    """Their kind tells a judge to use the rubrics for flowcharts."""

    def task(name: TaskName, wordings: Sequence[str], answer: str) -> Task:
        return Task(task=name, prompt=rng.choice(wordings), answer=answer, answer_type="prose", kind="flowchart")

    brief = summary(figure.graph, content, rng)
    full = description(figure.graph, figure.picture.elements, content.process, rng)
    return [task("summary", prompts.SUMMARY_WORDINGS, brief), task("description", prompts.DESCRIPTION_WORDINGS, full)]


def _grounding(elements: tuple[Element, ...], ambiguous: list[str], rng: Random) -> list[Task]:
    """One task from a label that is not `ambiguous` to its box, and one from another node's box to its label."""
    lettered = {element.ref for element in elements if element.role == "text"}
    titled = [element for element in elements if element.role in ("node", "group") and element.ref in lettered]
    shown = rng.choice([element for element in titled if element.role == "node"])
    read = Task(task="grounding", prompt=prompts.read_box(shown.box), answer=shown.text, answer_type="text")
    unique = [element for element in titled if element.ref not in ambiguous]
    if not unique:
        return [read]
    sought = rng.choice([element for element in unique if element is not shown] or [shown])
    noun = "node" if sought.role == "node" else "whole box or lane titled"
    prompt = grounding(f'the {noun} "{sought.text}"')
    locate = Task(task="grounding", prompt=prompt, answer=box_text(sought.box), answer_type="box")
    return [locate, read]
