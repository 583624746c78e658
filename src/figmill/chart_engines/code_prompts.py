"""The prompts whose answer is a chart's source. Each takes the name of an engine."""

from figmill.chart_engines.registry import CHART_ENGINES


def to_code(engine: str) -> str:
    return f"Redraw this chart, with the same data, text and colours. {_answer_form(engine)}"


def text_to_chart(engine: str, request: str, markdown: str) -> str:
    return f"{request}\n\n{markdown}\n\n{_answer_form(engine)}"


def edit(engine: str, instruction: str, source: str = "") -> str:
    """`source` is given where the picture alone does not hold every value."""
    given = f"This code draws the chart:\n\n{source}\n" if source else ""
    return f"{given}{instruction} Change nothing else in the chart. {_answer_form(engine)}"


def _answer_form(engine: str) -> str:
    return f"Answer with {CHART_ENGINES[engine].answer_form}, and nothing else."
