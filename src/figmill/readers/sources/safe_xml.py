"""Users' XML, parsed within limits. No entity is declared or expanded, and nothing outside the text is opened."""

import math
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from figmill.readers.sources.diagram import fault

MAX_XML_DEPTH = 100
MAX_ELEMENTS = 500_000
MAX_COORDINATE = 10_000_000


def parse_xml(text: str) -> Element:
    """The root element. Tags lose their namespaces."""
    return _LimitedParser().parse(text.lstrip())


def coordinate(element: Element, name: str) -> float:
    """A position or a length, which is 0 where the attribute is missing."""
    written = element.get(name) or "0"
    try:
        value = float(written)
    except ValueError:
        value = math.nan
    if not abs(value) <= MAX_COORDINATE:
        raise fault(f'{name}="{written[:40]}" in <{element.tag}> is no number within {MAX_COORDINATE:,} of 0')
    return value


def point_of(element: Element) -> complex:
    return complex(coordinate(element, "x"), coordinate(element, "y"))


def extent_of(element: Element) -> complex:
    """The width and the height."""
    width = coordinate(element, "width")
    height = coordinate(element, "height")
    return complex(abs(width), abs(height))


class _LimitedParser:
    """ElementTree's own parser reads on to the end after a handler has raised, and Expat stops at once."""

    def __init__(self) -> None:
        self._builder = TreeBuilder()
        self._depth = 0
        self._count = 0
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parser.StartDoctypeDeclHandler = self._doctype
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._builder.data

    def parse(self, text: str) -> Element:
        try:
            self._parser.Parse(text, True)
        except expat.ExpatError as error:
            raise fault(f"this is not well-formed XML: {expat.ErrorString(error.code)}", error.lineno) from None
        return self._builder.close()

    def _refuse(self, message: str) -> None:
        raise fault(message, self._parser.CurrentLineNumber)

    def _doctype(self, name: str, system: str | None, public: str | None, has_declarations: bool) -> None:
        if has_declarations:
            self._refuse("a DOCTYPE that declares entities or anything else is not read; remove it")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._count += 1
        if self._depth > MAX_XML_DEPTH:
            self._refuse(f"the XML is nested past the limit of {MAX_XML_DEPTH} levels")
        if self._count > MAX_ELEMENTS:
            self._refuse(f"the XML is past the limit of {MAX_ELEMENTS:,} elements; split the diagram")
        self._builder.start(_local(name), attributes)

    def _end(self, name: str) -> None:
        self._depth -= 1
        self._builder.end(_local(name))


def _local(name: str) -> str:
    return name.rpartition(" ")[2]
