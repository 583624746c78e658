"""The bundled part of the Diagrams package. It loads under a name of its own, apart from any that the user has."""

import re
import sys
import threading
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType

from figmill.drawing.host import BUNDLED

MODULE_NAME = "figmill_diagrams"
_ICON_IMPORT = re.compile(r"^from diagrams\.", re.MULTILINE)
_CLASS_IMPORT = re.compile(r"^from diagrams import .*$", re.MULTILINE)
_lock = threading.Lock()


def dot_of_script(source: str) -> str:
    """The DOT of a script for the stock package. This is no sandbox: it is for figmill's own scripts."""
    with _lock:
        diagrams = _load()
    graphs: list[str] = []

    class Unrendered(diagrams.Diagram):  # type: ignore[misc, name-defined]
        def __exit__(self, *_: object) -> None:  # the stock one starts `dot` and writes files
            graphs.append(self.dot.source)
            diagrams.setdiagram(None)

    body = _CLASS_IMPORT.sub("", source)
    body = _ICON_IMPORT.sub(f"from {MODULE_NAME}.", body)
    exec(body, vars(diagrams) | {"Diagram": Unrendered})
    return graphs[0]


@cache
def _load() -> ModuleType:
    spec = spec_from_file_location(MODULE_NAME, BUNDLED / "site-packages/diagrams/__init__.py")
    assert spec and spec.loader
    package = sys.modules[MODULE_NAME] = module_from_spec(spec)
    spec.loader.exec_module(package)
    return package
