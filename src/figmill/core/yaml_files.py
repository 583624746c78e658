"""YAML files that users write."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from figmill.core.errors import UsageError
from figmill.core.text import read_text

MAX_BYTES = 20_000_000
MAX_DEPTH = 20


def read_yaml(path: Path, build: Callable[..., Any] = yaml.load, encoding: str | None = None) -> Any:
    """Every scalar stays the text that was typed: `no`, `007` and `1:30` are not a boolean, an octal and a time.

    With `yaml.compose` as `build`, the result is a tree of nodes that know their lines.
    """
    if not path.is_file():
        raise UsageError(f"{path}: there is no such file")
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path} is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    text = read_text(path, encoding)
    try:
        _check_structure(path, text)
        return build(text, yaml.CBaseLoader)
    except yaml.reader.ReaderError as error:
        raise UsageError(f"{path} is not plain text ({error.reason}); save it as UTF-8, or pass --encoding") from None
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{path}{line}: not valid YAML: {error.problem}") from None


def _check_structure(path: Path, text: str) -> None:
    """Refuses what loading would crash on or silently lose: deep nesting, a repeated key, and text read as a tag."""
    keys: list[list[str | None] | None] = []  # for each open mapping, its keys and values in turn
    for event in yaml.parse(text, yaml.CBaseLoader):
        where = f"{path}, line {event.start_mark and event.start_mark.line + 1}"
        if getattr(event, "tag", None):
            raise UsageError(f"{where}: YAML reads text that starts with ! as a tag; put quotes around it")
        if isinstance(event, yaml.NodeEvent) and keys and (items := keys[-1]) is not None:
            value = getattr(event, "value", None)
            is_key = value is not None and len(items) % 2 == 0
            if is_key and value in items[::2]:
                raise UsageError(f"{where}: the key {value!r} comes twice; start each entry of a list with a dash")
            items.append(value)
        if isinstance(event, yaml.CollectionStartEvent):
            keys.append([] if isinstance(event, yaml.MappingStartEvent) else None)
            if len(keys) > MAX_DEPTH:
                raise UsageError(f"{where}: nested deeper than the limit of {MAX_DEPTH} levels")
        elif isinstance(event, yaml.CollectionEndEvent):
            keys.pop()
