"""Mermaid, DOT and PlantUML text as graphs. Each language is parsed by its own engine, which can open no file."""

import re
from pathlib import Path

from figmill.core.errors import EngineError, Failure, UsageError
from figmill.core.graph import Graph
from figmill.core.options import choices
from figmill.core.text import read_text
from figmill.readers.sources import dot, mermaid, plantuml
from figmill.readers.sources.diagram import MAX_CHARACTERS, Diagram, blanked, fault, line_at, refuse_a_second

MAX_BYTES = 4 * (MAX_CHARACTERS + 1)  # no encoding takes more than four a character, or for a byte order mark
READERS = {"mermaid": mermaid.read, "dot": dot.read, "plantuml": plantuml.read}
SUFFIXES = {
    **dict.fromkeys((".mmd", ".mermaid"), "mermaid"),
    **dict.fromkeys((".dot", ".gv"), "dot"),
    **dict.fromkeys((".puml", ".plantuml", ".pu", ".iuml", ".wsd"), "plantuml"),
}
# How a diagram opens, in the order of trial: `graph` opens both DOT and Mermaid, but only DOT goes on with a brace.
_OPENINGS = {
    "plantuml": r"@start\w+",
    "dot": r'(?:/\*.*?\*/\s*)?(?:strict\s+)?(?:digraph\b|graph(?:\s+(?:\w+|"[^"\n]*"))?\s*\{)',
    "mermaid": r"(?:flowchart|graph|swimlane|\w+Diagram)\b",
}
_FENCED = re.compile(r"^[ \t]*(`{3,}|~{3,})[^\n`]*\n(.*?)^[ \t]*\1[ \t]*$", re.MULTILINE | re.DOTALL)
_TOO_LONG = f"the source is past the limit of {MAX_CHARACTERS:,} characters; split the diagram"


def read_source(text: str, language: str | None = None) -> Graph:
    """The graph that `text` draws. Raises `UsageError`, with the line where there is one, if it draws none."""
    return read_diagram(text, language).graph


def read_diagram(text: str, language: str | None = None) -> Diagram:
    if len(text) > MAX_CHARACTERS:
        raise UsageError(_TOO_LONG)
    text = _unfenced(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    if not text.strip():
        raise UsageError("the source is empty")
    if odd := re.search(r"[\x00-\x08\x0b\x0e-\x1f\ud800-\udfff\ufffe\uffff]", text):
        raise fault(f"the character U+{ord(odd[0]):04X} is not text; remove it", line_at(text, odd.start()))
    language = choices("language", [language], READERS)[0] if language else _language(text)
    if not language:
        raise UsageError("this is not Mermaid, DOT or PlantUML: no line opens with flowchart, digraph or @startuml")
    try:
        return READERS[language](text)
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
    found = re.search(rf"^[ \t]*(?:{'|'.join(_OPENINGS.values())})", text, re.MULTILINE)
    return found and found.start()


def _language(text: str) -> str | None:
    flags = re.MULTILINE | re.IGNORECASE
    return next((name for name, start in _OPENINGS.items() if re.search(rf"^[ \t]*{start}", text, flags)), None)


def _unfenced(text: str) -> str:
    """The one diagram in a Markdown text, on the lines that it had."""
    blocks = [block for block in _FENCED.finditer(text) if _language(block[2])]
    refuse_a_second(text, blocks)
    return blanked(text[: blocks[0].start(2)]) + blocks[0][2] if blocks else text
