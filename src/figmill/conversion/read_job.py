"""Reading one input."""

import io
import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from figmill.conversion.inputs import Input
from figmill.core.errors import UsageError
from figmill.core.graph import Graph
from figmill.core.languages import graph_text
from figmill.readers.sources import read_file
from figmill.vision.picture_files import OpenedPicture, count_pages, open_picture
from figmill.vision.weights import Weights

if TYPE_CHECKING:
    from figmill.models import Model


class Result(NamedTuple):
    text: str = ""
    overlay: bytes = b""
    message: str = ""  # a warning, or why there is no text
    status: int = 0  # what the command should exit with


@dataclass(frozen=True, kw_only=True)
class ReadJob:
    """What is done with every input. Pictures go to `model` if there is one, and else to the reader of `weights`."""

    form: str
    weights: Weights | None = None
    model: "Model | None" = None
    question: str | None = None
    overlay: bool = False
    encoding: str | None = None

    def __call__(self, item: Input) -> Result:
        try:
            return self._picture(item) if item.is_picture else self._source(item)
        except UsageError as error:
            why = str(error).removeprefix(f"{item.file}: ")
            named = why.startswith(str(item))
            return Result(message=why if named else f"{item}: {why}", status=2)
        except OSError as error:
            return Result(message=f"{item}: {error.strerror}", status=2)

    def _source(self, item: Input) -> Result:
        if self.model:
            raise UsageError("it is no picture, and a diagram's source needs no --model")
        diagram = read_file(item.file, self.encoding, item.page)
        warnings = list(diagram.notes)
        if not diagram.graph.arrows:
            warnings.append("the diagram has no arrow")
        message = f"{item}: {'; '.join(warnings)}" if warnings else ""
        return Result(self._text(diagram.graph), message=message)

    def _picture(self, item: Input) -> Result:
        if not item.page:
            count_pages(item.file)  # refuses a file of too many
        picture = open_picture(item.file, item.page or 1)
        return self._ask(item, picture, self.model) if self.model else self._read(picture)

    def _read(self, picture: OpenedPicture) -> Result:
        from figmill.vision.reader import open_reader

        assert self.weights
        reading = open_reader(self.weights).read(picture)
        drawn = io.BytesIO()
        if self.overlay:
            from figmill.vision.overlay import overlay

            overlay(picture, reading).save(drawn, "PNG", compress_level=3)
        return Result(reading.text(self.form), drawn.getvalue())

    def _ask(self, item: Input, picture: OpenedPicture, model: "Model") -> Result:
        from figmill.conversion.model_reading import TEXT_PROMPTS, NoGraph, ask_for_graph, ask_for_text

        if self.question or self.form in TEXT_PROMPTS:
            text, warning = ask_for_text(picture, model, self.form, self.question)
            return Result(text, message=warning and f"{item}: {warning}")
        try:
            return Result(self._text(ask_for_graph(picture, model, self.form)))
        except NoGraph as error:
            return Result(message=f"{item}: {error}", status=1)

    def _text(self, graph: Graph) -> str:
        if self.form != "json":
            return graph_text(graph, self.form)
        record = graph.to_truth()
        if graph.placement:
            record |= graph.placement.to_json()
        return json.dumps(record, ensure_ascii=False)
