"""A proven figure as a sample, with its tasks."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from figmill.core import bpmn
from figmill.core import flowchart_prompts as prompts
from figmill.core.figure_language import current_language
from figmill.core.generator import numbered
from figmill.core.graph import CONNECTED_TO, PART_OF, Graph, triples_text
from figmill.core.languages import LANGUAGES, minimal_graph
from figmill.core.local_prompts import PROMPTS, any_prompt, asked_locally, locate
from figmill.core.prompts import box_text, grounding
from figmill.core.sample import ENGLISH, Element, Sample, Task, TaskName
from figmill.flowcharts.content.plans import Content
from figmill.flowcharts.figure import FlowchartFigure
from figmill.flowcharts.narration.flowchart_description import description
from figmill.flowcharts.narration.flowchart_summary import summary
from figmill.flowcharts.proof.arrow_checks import MAX_DOT_EMS
from figmill.flowcharts.questions import ask
from figmill.flowcharts.questions.ambiguity import ambiguous_ids, has_certain_flow
from figmill.flowcharts.questions.flowchart_facts import FlowchartFacts
from figmill.flowcharts.shaping import shape_names

CONVENTIONS = {"bpmn": bpmn.CONVENTIONS, "empty_shapes": prompts.EMPTY_SHAPES, "discs": prompts.DISCS}
TARGET_NOUNS = {
    "node": "node",
    "group": "whole box or lane titled",
    "symbol": "symbol, without its label, that is named",
}


def record(
    id: str, content: Content, figure: FlowchartFigure, params: dict[str, Any], rng: Random, first: Collection[str] = ()
) -> Sample:
    """`first` are the kinds of question to ask before any other."""
    graph = figure.graph
    picture = figure.picture
    facts = FlowchartFacts(graph, figure.colours, content.absent, content.process, content.program, figure.fills)
    questions = ask(facts, rng, first=first)
    tasks = [_triples(figure, rng), *_to_code(graph, rng), *questions.values()]
    if conventions := _conventions(figure):
        tasks = [_with_conventions(task, conventions) for task in tasks]
    tasks += _grounding(picture.elements, graph, rng)
    tasks += _prose(content, figure, rng)
    params = params | figure.params
    engine = params.pop("engine")
    params |= graph_params(facts)
    params["shapes"] = shape_names(graph)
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


def graph_params(facts: FlowchartFacts) -> dict[str, Any]:
    """What is known of a figure before it is drawn."""
    graph = facts.graph
    return {"arrows": len(graph.arrows), "loops": bool(facts.on_loop), "lanes": graph.lanes}


def _conventions(figure: FlowchartFigure) -> list[str]:
    """What a prompt must add about this figure's notation, as keys of `CONVENTIONS`."""
    if figure.graph.is_bpmn:
        return ["bpmn"]
    widths = [element.box[2] - element.box[0] for element in figure.picture.elements if element.role == "junction"]
    has_empty_shapes = max(widths, default=0) > MAX_DOT_EMS * figure.params["min_text_px"]
    if any(junction.kind == "start" for junction in figure.graph.junctions):
        return ["empty_shapes", "discs"]
    return ["empty_shapes"] if has_empty_shapes else []


def _with_conventions(task: Task, keys: list[str]) -> Task:
    sentences = [CONVENTIONS[key] for key in keys]
    if task.language != ENGLISH:
        sentences = [PROMPTS.text(f"flowcharts.{key}", kinds=bpmn.BLANK_KINDS) for key in keys]
    return replace(task, prompt=f"{task.prompt}\n{' '.join(sentences)}")


def _local(task: Task, key: str, rng: Random, **blanks: str) -> Task:
    """The task as it is, or under one of the prompts that the figure's language has for it."""
    if current_language().is_english:
        return task
    junctions = PROMPTS.text("flowcharts.junctions")
    return asked_locally(task, any_prompt(f"flowcharts.{key}", rng, junctions=junctions, **blanks))


def _triples(figure: FlowchartFigure, rng: Random) -> Task:
    prompt = rng.choice(prompts.TRIPLES_WORDINGS)
    answer = triples_text(figure.graph.triples())
    task = Task(task="triples", prompt=prompt, answer=answer, answer_type="triples", reasoning=figure.survey)
    return _local(task, "triples", rng, connected_to=CONNECTED_TO, part_of=PART_OF)


def _to_code(graph: Graph, rng: Random) -> list[Task]:
    tasks = []
    minimal = minimal_graph(graph)
    for language in LANGUAGES.values():
        prompt = rng.choice(prompts.to_code_wordings(language.name))
        task = Task(task="to_code", prompt=prompt, answer=language.write(minimal), answer_type="diagram")
        tasks.append(_local(task, "to_code", rng, tool=language.tool))
    return tasks


def _prose(content: Content, figure: FlowchartFigure, rng: Random) -> list[Task]:
    """Their kind tells a judge to use the rubrics for flowcharts."""

    def task(name: TaskName, wordings: Sequence[str], answer: str) -> Task:
        return Task(task=name, prompt=rng.choice(wordings), answer=answer, answer_type="prose", kind="flowchart")

    brief = summary(figure.graph, content, rng)
    full = description(figure.graph, figure.picture.elements, content.process, rng)
    tasks = [task("summary", prompts.SUMMARY_WORDINGS, brief)] if has_certain_flow(figure.graph) else []
    tasks.append(task("description", prompts.DESCRIPTION_WORDINGS, full))
    return tasks


def _grounding(elements: tuple[Element, ...], graph: Graph, rng: Random) -> list[Task]:
    """One task from a label that is not ambiguous to its box, and one from another node's box to its label."""
    lettered = {element.ref: element for element in elements if element.role == "text"}
    titled = [element for element in elements if element.role in ("node", "group") and element.ref in lettered]
    shown = rng.choice([element for element in titled if element.role == "node"])
    left, top, right, bottom = zip(shown.box, lettered[shown.ref].box, strict=True)  # a symbol's label lies outside it
    whole = min(left), min(top), max(right), max(bottom)
    read = Task(task="grounding", prompt=prompts.read_box(whole), answer=shown.text, answer_type="text")
    is_english = current_language().is_english
    if not is_english:
        asked = PROMPTS.text("flowcharts.read_box", box=box_text(whole), box_form=PROMPTS.text("box_form"))
        read = asked_locally(read, asked)
    ambiguous = ambiguous_ids(graph)
    symbols = [node.id for node in graph.nodes if node.shape in bpmn.PLAIN_SHAPES]
    unique = [element for element in titled if element.ref not in ambiguous]
    if not unique:
        return [read]
    sought = rng.choice([element for element in unique if element is not shown] or [shown])
    sort = "symbol" if sought.ref in symbols else sought.role
    prompt = grounding(f'the {TARGET_NOUNS[sort]} "{sought.text}"')
    find = Task(task="grounding", prompt=prompt, answer=box_text(sought.box), answer_type="box")
    if not is_english:
        find = asked_locally(find, locate(f"flowcharts.{sort}", label=sought.text))
    return [find, read]
