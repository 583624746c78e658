"""The built-in picture reader as a model. It does the tasks that ask for a flowchart's whole graph."""

import hashlib
import itertools
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from figmill.core.errors import UsageError
from figmill.core.languages import LANGUAGES
from figmill.core.sample import Task
from figmill.core.workers import in_order, worker_count
from figmill.models.base import Key, Model, Reply, Request, Settings
from figmill.vision.picture_files import open_picture
from figmill.vision.reader import Unreadable, open_reader
from figmill.vision.weights import Weights, find_weights

MOST_WORKERS = 64


class BuiltIn(Model):
    def __init__(self, name: str, settings: Settings) -> None:
        super().__init__(name, settings)
        self.weights = find_weights(name, settings.ocr)

    def takes(self, task: Task) -> bool:
        return task.answer_type in ("triples", "diagram")

    def identity(self) -> dict[str, Any]:
        files = filter(None, (self.weights.maps, self.weights.text, self.weights.ocr))
        digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
        return super().identity() | {"ocr": self.settings.ocr, "weights": digest[:16]}

    def replies(self, requests: Iterable[tuple[Key, Request]]) -> Iterator[tuple[Key, Reply]]:
        """A picture is read once for all the requests about it that come together."""
        waiting: deque[tuple[Key, ...]] = deque()

        def pictures() -> Iterator[tuple[bytes | None, list[str]]]:
            for image, together in itertools.groupby(requests, lambda pair: pair[1].image):
                keys, asked = zip(*together, strict=True)
                waiting.append(keys)
                yield image, list(map(_form, asked))

        workers = worker_count(None, MOST_WORKERS)
        for replies in in_order(partial(_answer, self.weights), pictures(), workers):
            yield from zip(waiting.popleft(), replies, strict=True)


def _form(request: Request) -> str:
    """What the graph is to be written as. Empty where the request is for anything else."""
    if request.task == "triples":
        return "triples"
    return request.code_language if request.code_language in LANGUAGES else ""


def _answer(weights: Weights, question: tuple[bytes | None, list[str]]) -> list[Reply]:
    image, forms = question
    if image is None or not all(forms):
        raise UsageError("the built-in reader only lists a flowchart's triples or writes its code; name another model")
    reader = open_reader(weights)
    try:
        reading = reader.read(open_picture(image))
    except Unreadable:  # an empty reply, which scores 0
        return [Reply() for _ in forms]
    except UsageError as error:
        return [Reply(error=str(error)) for _ in forms]
    return [Reply(reading.text(form)) for form in forms]
