"""What figmill needs to know of a chart engine."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from figmill.drawing.fonts import Font
    from figmill.drawing.raster import Pixels
    from figmill.readers.scene import Scene
    from figmill.sandbox import Limits

POINTS_PER_INCH = 72
MOST_PIXELS = 4_000_000  # of a picture that untrusted code may ask for


class ChartEngine(ABC):
    """One engine's language, reader and runner.

    An adapter imports its drawing libraries inside its methods, so that a command that only needs a file ending or a
    prompt starts quickly.
    """

    name: str  # as `--engine` and a record's `engine` give it
    title: str  # as a sentence gives it
    source_noun: str  # what one of its sources is called
    ending: str  # of a source's file, without the dot
    fence: str  # the language of a Markdown code fence
    answer_form: str  # completes "Answer with ..." in an English prompt
    tool: str  # names the language in a prompt that is not in English
    # Writers by the name of a chart family, for the families that do not bring one for this engine.
    writers: ClassVar[Mapping[str, Callable[[Any], object]]] = {}

    @abstractmethod
    def version(self) -> str: ...

    @abstractmethod
    def recognises(self, source: str) -> bool:
        """Whether a whole source is written for this engine."""

    @abstractmethod
    def draw(self, source: str, font: Font, dpi: int) -> tuple[Scene, Pixels]:
        """Draws a source that figmill wrote, with all text in `font`. `dpi` serves a source that states none."""

    @abstractmethod
    def draw_untrusted(self, source: str, font: Font, dpi: int, limits: Limits) -> tuple[Scene, Pixels]:
        """Draws anyone's source without trusting it. Raises `Stopped` where it fails or draws nothing."""

    @abstractmethod
    def read_untrusted(self, source: str, limits: Limits) -> Scene:
        """The same without pixels, in the engine's own font and size."""

    @abstractmethod
    def check_self_contained(self, source: str) -> None:
        """Raises `Rejected` where a source names a file, an address or a library that its reader may lack."""

    def source_in(self, blocks: Sequence[str]) -> str:
        """The source among the code blocks of a model's reply, or "" where there is none."""
        for block in reversed(blocks):
            if self.recognises(block):
                return block.strip()
        return ""
