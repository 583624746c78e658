"""The flowchart engines, by name. To add one, subclass `FlowchartEngine` and pass an instance to `register`."""

from collections.abc import Sequence

from figmill.core.errors import UsageError
from figmill.flowcharts.engines.canvas_engine import CanvasEngine
from figmill.flowcharts.engines.diagrams_engine import DiagramsEngine
from figmill.flowcharts.engines.flowchart_engine import FlowchartEngine
from figmill.flowcharts.engines.graphviz_engine import GraphvizEngine
from figmill.flowcharts.engines.mermaid_engine import MermaidEngine
from figmill.flowcharts.engines.plantuml_engine import PlantumlEngine

ENGINES: dict[str, FlowchartEngine] = {}


def register(engine: FlowchartEngine) -> None:
    if engine.name in ENGINES:
        raise ValueError(f"there is already a flowchart engine called {engine.name!r}")
    ENGINES[engine.name] = engine


def engine_for_language(language: str) -> FlowchartEngine:
    """The engine that draws users' files in a source language."""
    for engine in ENGINES.values():
        if language in engine.languages:
            return engine
    raise UsageError(f"no engine draws {language} files")


def engines_for(family: str, look: str, named: Sequence[str] | None) -> list[FlowchartEngine]:
    """Those of the `named` engines that draw a family in a look. With none named: the defaults that do, or else any."""
    able = [engine for engine in ENGINES.values() if family in engine.families and look in engine.looks]
    if not able:
        raise UsageError(f"no engine draws --family {family} with --look {look}")
    if named is None:
        return [engine for engine in able if engine.default] or able
    chosen = [ENGINES[name] for name in named if ENGINES[name] in able]
    if not chosen:
        others = " or ".join(engine.name for engine in able)
        raise UsageError(f"--engine {','.join(named)} does not draw --family {family} with --look {look}; use {others}")
    return chosen


register(MermaidEngine())
register(GraphvizEngine())
register(PlantumlEngine())
register(DiagramsEngine())
register(CanvasEngine())
