"""A proven figure as a sample, with its tasks."""

from random import Random
from typing import Any

from figmill.core import flowchart_prompts as prompts
from figmill.core.generator import numbered
from figmill.core.graph import triples_text
from figmill.core.languages import LANGUAGES, minimal_code
from figmill.core.prompts import box_text, grounding
from figmill.core.sample import Element, Sample, Task
from figmill.flowcharts.content.plans import Content
from figmill.flowcharts.figure import Figure
from figmill.flowcharts.questions import ask
from figmill.flowcharts.questions.facts import FlowchartFacts


def record(id: str, content: Content, figure: Figure, params: dict[str, Any], rng: Random) -> Sample:
    graph, picture = figure.graph, figure.picture
    facts = FlowchartFacts(graph, figure.colours, content.absent, content.process, content.program, figure.fills)
    questions = ask(facts, rng)
    answer = triples_text(graph.triples())
    tasks = [
        Task(task="triples", prompt=prompts.TRIPLES, answer=answer, answer_type="triples", reasoning=figure.survey)
    ]
    tasks += [
        Task(
            task="to_code",
            prompt=prompts.to_code(language),
            answer=minimal_code(graph, language),
            answer_type="diagram",
        )
        for language in LANGUAGES
    ]
    tasks += [*questions.values(), *_grounding(picture.elements, rng)]
    params = params | figure.params | {"loops": bool(facts.on_loop), "lanes": graph.lanes, "questions": list(questions)}
    return Sample(
        id=id,
        kind="flowchart",
        engine=params.pop("engine"),
        image_bytes=picture.data,
        width=picture.width,
        height=picture.height,
        source=figure.source,
        truth=graph.to_truth(),
        elements=picture.elements,
        tasks=numbered(id, tasks),
        params=params,
    )


def _grounding(elements: tuple[Element, ...], rng: Random) -> list[Task]:
    """One task from a label to its box, and one from another node's box to its label."""
    shown = rng.choice([element for element in elements if element.role == "node"])
    sought = rng.choice([e for e in elements if e.role in ("node", "group") and e is not shown] or [shown])
    target = f'the node "{sought.text}"' if sought.role == "node" else f'the whole box or lane titled "{sought.text}"'
    return [
        Task(task="grounding", prompt=grounding(target), answer=box_text(sought.box), answer_type="box"),
        Task(task="grounding", prompt=prompts.read_box(shown.box), answer=shown.text, answer_type="text"),
    ]
