"""What every model client takes and gives."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from figmill.core.errors import Failure, UsageError
from figmill.core.options import whole
from figmill.core.sample import Task
from figmill.models.shown_pictures import LEAST_MAX_PIXELS, PictureLimits

Key = TypeVar("Key")
MOST_CONCURRENCY = 1000
LONGEST_TIMEOUT_S = 86400


@dataclass(frozen=True)
class Request:
    prompt: str
    image: bytes | None = field(default=None, repr=False)
    task: str = ""  # a local model batches like with like, so that no short answer waits for a long one
    schema: Mapping[str, Any] | None = None  # a JSON Schema for the reply, enforced where the server offers that
    temperature: float = 0.0
    seed: int | None = None
    code_language: str = ""  # that a flowchart is to be written in, for a model that reads no prompts


@dataclass(frozen=True)
class Reply:
    text: str = ""
    error: str = ""  # why there is no answer; such a reply is never scored
    cut: bool = False  # stopped by the token limit
    prompt_tokens: int = 0
    completion_tokens: int = 0
    dropped: Sequence[str] = ()  # parameters, such as temperature, that the server refused and answered without


@dataclass(frozen=True, kw_only=True)
class Settings:
    """How a model is reached and run. Each field is the command's option of the same name."""

    base_url: str | None = None
    api_key_env: str = "OPENAI_API_KEY"
    adapter: str | None = None
    ocr: str | None = None
    max_new_tokens: int = 4096
    max_pixels: int | None = None
    batch_size: int = 8
    concurrency: int = 16
    timeout: float = 600
    retries: int = 4

    def __post_init__(self) -> None:
        least = {"max_new_tokens": 1, "max_pixels": LEAST_MAX_PIXELS, "batch_size": 1, "concurrency": 1, "retries": 0}
        for name, floor in least.items():
            if (value := getattr(self, name)) is not None:
                whole(f"--{name.replace('_', '-')}", value, floor)
        if self.concurrency > MOST_CONCURRENCY:
            raise UsageError(f"--concurrency is at most {MOST_CONCURRENCY}, not {self.concurrency}")
        if not 0 < self.timeout <= LONGEST_TIMEOUT_S:
            raise UsageError(f"--timeout takes seconds, above 0 and at most {LONGEST_TIMEOUT_S}, not {self.timeout:g}")
        if self.base_url and self.adapter:
            raise UsageError("--adapter is for local models; have the server load it, and give its name as --model")


class Model(ABC):
    """Opening one is cheap: nothing is loaded or reached before the first request."""

    address: str | None = None  # of its server, with no secret in it

    def __init__(self, name: str, settings: Settings) -> None:
        self.name, self.settings = name, settings

    @abstractmethod
    def replies(self, requests: Iterable[tuple[Key, Request]]) -> Iterator[tuple[Key, Reply]]:
        """One reply for each request, with its key, in the order they finish. Requests are drawn only as needed."""

    def takes(self, task: Task) -> bool:
        """Whether it can be asked this at all."""
        return True

    def identity(self) -> dict[str, Any]:
        """All that shapes a reply besides its request, as JSON values. It holds no secret."""
        return {
            "model": self.name,
            "max_new_tokens": self.settings.max_new_tokens,
            "max_pixels": self.settings.max_pixels,
        }

    def picture_limits(self) -> PictureLimits:
        """A picture within these reaches the model at its own size, so that boxes in its pixels hold."""
        return PictureLimits(self.settings.max_pixels)

    def reply(self, request: Request) -> Reply:
        [(_, reply)] = self.replies([(None, request)])
        return reply

    def ask(self, request: Request) -> Reply:
        """The reply to one request, which must neither fail nor be empty."""
        reply = self.reply(request)
        if reply.error:
            raise Failure(f"{self.name} gave no answer: {reply.error}")
        if not reply.text.strip() and not reply.cut:
            raise Failure(f"{self.name} gave no answer: its reply is empty")
        return reply
