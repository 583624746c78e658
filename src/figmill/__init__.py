"""Flowcharts and charts whose labels are proven against the picture."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from figmill.authoring.domains import write_domains as write_domains
    from figmill.authoring.run import author_charts as author_charts
    from figmill.charts.generator import Charts as Charts
    from figmill.core.errors import UsageError as UsageError
    from figmill.core.sample import Sample as Sample
    from figmill.evaluation.comparison import compare as compare
    from figmill.evaluation.run import evaluate as evaluate
    from figmill.export.run import export_to as export_to
    from figmill.flowcharts.generator import Flowcharts as Flowcharts
    from figmill.generation.recipe import Recipe as Recipe
    from figmill.generation.runner import write as write
    from figmill.scoring import score as score
    from figmill.store.check import check as check
    from figmill.store.folder import load as load
    from figmill.training.run import train as train
    from figmill.vision.reader import read as read

# Imported on first use, so that `figmill --help` waits for no drawing library.
_HOMES = {
    "Charts": "charts.generator",
    "Flowcharts": "flowcharts.generator",
    "Recipe": "generation.recipe",
    "Sample": "core.sample",
    "UsageError": "core.errors",
    "author_charts": "authoring.run",
    "check": "store.check",
    "compare": "evaluation.comparison",
    "evaluate": "evaluation.run",
    "export_to": "export.run",
    "load": "store.folder",
    "read": "vision.reader",
    "score": "scoring",
    "train": "training.run",
    "write": "generation.runner",
    "write_domains": "authoring.domains",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'figmill' has no attribute {name!r}")
    return getattr(import_module(f"figmill.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
