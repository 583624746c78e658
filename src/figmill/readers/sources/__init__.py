"""Mermaid, DOT and PlantUML text as graphs. Each language is parsed by its own engine, which can open no file."""

import re
from importlib import import_module
from pathlib import Path

from figmill.core.errors import EngineError, Failure, UsageError
from figmill.core.graph import Graph
from figmill.core.languages import SOURCE_FORMATS
from figmill.core.options import choices
from figmill.core.text import read_text
from figmill.readers.sources.diagram import MAX_CHARACTERS, Diagram, blanked, fault, line_at, refuse_a_second

MAX_BYTES = 4 * (MAX_CHARACTERS + 1)  # no encoding takes more than four a character, or for a byte order mark
SUFFIXES = {ending: name for name, format in SOURCE_FORMATS.items() for ending in format.endings}
_ANY_OPENING = "|".join(format.opening for format in SOURCE_FORMATS.values())
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FENCED = re.compile(r"^[ \t]*(`{3,}|~{3,})[^\n`]*\n(.*?)^[ \t]*\1[ \t]*$", re.MULTILINE | re.DOTALL)
_TOO_LONG = f"the source is past the limit of {MAX_CHARACTERS:,} characters; split the diagram"


def read_source(text: str, language: str | None = None) -> Graph:
    """The graph that `text` draws. Raises `UsageError`, with the line where there is one, if it draws none."""
    return read_diagram(text, language).graph


def read_diagram(text: str, language: str | None = None) -> Diagram:
    if len(text) > MAX_CHARACTERS:
        raise UsageError(_TOO_LONG)
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    text = _unfenced(text)
    if not text.strip():
        raise UsageError("the source is empty")
    if odd := _NOT_TEXT.search(text):
        line = line_at(text, odd.start())
        raise fault(f"the character U+{ord(odd[0]):04X} is not text; remove it", line)
    if language:
        [language] = choices("language", [language], SOURCE_FORMATS)
    else:
        language = language_of(text)
    if not language:
        raise UsageError("this is not Mermaid, DOT or PlantUML: no line opens with flowchart, digraph or @startuml")
    reader = import_module(SOURCE_FORMATS[language].reader)
    try:
        diagram: Diagram = reader.read(text)
        return diagram
    except EngineError as error:
        raise UsageError(f"the {language} engine cannot draw this source ({error}); simplify it") from error
    except Failure as error:
        raise UsageError(f"{error}. Look for an endless loop in the source, or split the diagram") from error


def read_file(path: Path, encoding: str | None = None) -> Diagram:
    """The language is the one that the file's name gives, or else its text. `encoding` is as for `read_text`."""
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path}: {_TOO_LONG}")
    text = read_text(path, encoding)
    try:
        return read_diagram(text, SUFFIXES.get(path.suffix.lower()))
    except UsageError as error:
        raise UsageError(f"{path}: {error}") from None


def opening_at(text: str) -> int | None:
    """Where the first line that opens a diagram starts."""
    found = re.search(rf"^[ \t]*(?:{_ANY_OPENING})", text, re.MULTILINE)
    return found and found.start()


def language_of(text: str) -> str | None:
    for format in reversed(SOURCE_FORMATS.values()):
        if re.search(rf"^[ \t]*{format.opening}", text, re.MULTILINE | re.IGNORECASE):
            return format.name
    return None


def _unfenced(text: str) -> str:
    """The one diagram in a Markdown text, on the lines that it had."""
    blocks = [block for block in _FENCED.finditer(text) if language_of(block[2])]
    refuse_a_second(text, blocks)
    if not blocks:
        return text
    [block] = blocks
    before = text[: block.start(2)]
    return blanked(before) + block[2]
