"""Every chart engine, by name. Scoring, prompts, export and authoring ask here, and name no engine themselves."""

from figmill.chart_engines.adapter import ChartEngine
from figmill.chart_engines.pyplot_adapter import Pyplot
from figmill.chart_engines.vega_lite_adapter import VegaLite

DEFAULT_ENGINE = Pyplot()  # the one that a model is asked for where no engine was chosen
CHART_ENGINES: dict[str, ChartEngine] = {engine.name: engine for engine in (DEFAULT_ENGINE, VegaLite())}


def engine_of(source: str) -> ChartEngine | None:
    """The engine that a source is written for, if any."""
    for engine in CHART_ENGINES.values():
        if engine.recognises(source):
            return engine
    return None
