"""What a composite needs of an engine, beyond its families' writers."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from figmill.charts.composite.composite_page import CompositePage
from figmill.drawing.legibility import Bounds
from figmill.readers.scene import Scene


@dataclass(frozen=True, kw_only=True)
class CompositeWriter:
    write: Callable[[CompositePage], str]
    regions: Callable[[CompositePage, Scene], list[Bounds]]  # the part of the picture that each panel has
    # A source that draws only some panels, each where the whole source draws it. None where panels move each other.
    write_only: Callable[[CompositePage, Collection[int]], str] | None = None
    places_headings: bool = False  # a heading can be centred, or have its letter apart
