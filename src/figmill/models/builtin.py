"""The built-in picture reader as a model. It answers the prompts that ask for a flowchart's whole graph."""

import hashlib
import itertools
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from figmill.core import flowchart_prompts
from figmill.core.errors import UsageError
from figmill.core.languages import LANGUAGES
from figmill.core.workers import in_order, worker_count
from figmill.models.base import Key, Model, Reply, Request, Settings
from figmill.vision.pictures import open_picture
from figmill.vision.reader import Unreadable, open_reader
from figmill.vision.weights import Weights, find_weights

FORMS = {flowchart_prompts.TRIPLES: "triples"} | {flowchart_prompts.to_code(name): name for name in LANGUAGES}
MOST_WORKERS = 64


class BuiltIn(Model):
    def __init__(self, name: str, settings: Settings) -> None:
        super().__init__(name, settings)
        self.weights = find_weights(name, settings.ocr)

    def takes(self, prompt: str) -> bool:
        return _form(prompt) is not None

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
                yield image, [request.prompt for request in asked]

        for replies in in_order(partial(_answer, self.weights), pictures(), worker_count(None, MOST_WORKERS)):
            yield from zip(waiting.popleft(), replies, strict=True)


def _form(prompt: str) -> str | None:
    """A benchmark may add its conventions to a prompt."""
    return next((form for opening, form in FORMS.items() if prompt.startswith(opening)), None)


def _answer(weights: Weights, question: tuple[bytes | None, list[str]]) -> list[Reply]:
    image, prompts = question
    forms = [form for prompt in prompts if (form := _form(prompt))]
    if image is None or len(forms) < len(prompts):
        raise UsageError("the built-in reader only lists a flowchart's triples or writes its code; name another model")
    reader = open_reader(weights)
    try:
        reading = reader.read(open_picture(image))
    except Unreadable:  # an empty reply, which scores 0
        return [Reply() for _ in forms]
    except UsageError as error:
        return [Reply(error=str(error)) for _ in forms]
    return [Reply(reading.text(form)) for form in forms]
