"""A model behind any OpenAI-compatible server, through the official client."""

import base64
import io
import threading
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from http import HTTPStatus
from multiprocessing.pool import ThreadPool
from queue import SimpleQueue
from typing import Any

import openai
from PIL import Image

from figmill.core.errors import UsageError
from figmill.models.base import Key, Model, Reply, Request, Settings
from figmill.models.refusals import Cause, Refusal
from figmill.models.server import Server
from figmill.models.shown_pictures import PictureLimits, portable, served_limits

# What some servers refuse, and the name that they take it by instead, if any.
OPTIONAL = {"response_format": None, "max_tokens": "max_completion_tokens", "temperature": None, "seed": None}
CONTROL_PROMPT = "Reply with the word OK."
CONTROL_PICTURE_SIZE = 64, 64
LEAST_SILENCES = 8
STOPPED = ("content_filter", "error", "abort")


class Served(Model):
    def __init__(self, name: str, settings: Settings) -> None:
        super().__init__(name, settings)
        self.server = Server(settings)
        self.address = self.server.address
        self.refused: set[str] = set()  # parameters
        self.silences = 0  # requests in a row that the server did not respond to
        self.doom = ""  # why no request can succeed
        self.control_lock = threading.Lock()

    def identity(self) -> dict[str, Any]:
        return super().identity() | {"served": True}

    def picture_limits(self) -> PictureLimits:
        return served_limits(self.settings.max_pixels)

    def replies(self, requests: Iterable[tuple[Key, Request]]) -> Iterator[tuple[Key, Reply]]:
        done: SimpleQueue[tuple[Key, Reply] | BaseException] = SimpleQueue()

        def finished() -> tuple[Key, Reply]:
            if isinstance(result := done.get(), BaseException):
                raise result
            return result

        def work(key: Key, request: Request) -> tuple[Key, Reply]:
            return key, self.reply(request)

        self.silences, self.doom = 0, ""
        # This pool's threads are daemons, so that Ctrl-C never waits for a stalled server.
        with ThreadPool(self.settings.concurrency) as pool:
            waiting = 0
            for item in requests:
                pool.apply_async(work, item, callback=done.put, error_callback=done.put)
                waiting += 1
                while waiting >= 2 * self.settings.concurrency or not done.empty():
                    yield finished()
                    waiting -= 1
            for _ in range(waiting):
                yield finished()

    def reply(self, request: Request) -> Reply:
        if self.doom:
            raise UsageError(self.doom)
        if self.silences >= max(LEAST_SILENCES, self.settings.concurrency):
            return Reply(error=f"not asked, since {self.address} had stopped responding")
        reply, refusal = self._send(request, set(self.refused))
        if refusal and self._dooms_all(refusal, request):
            self.doom = self.doom or self._advice(refusal, reply.error)
            raise UsageError(self.doom)
        return reply

    def _send(self, request: Request, refused: set[str]) -> tuple[Reply, Refusal | None]:
        """Asks, and asks again without each parameter that the server does not take."""
        body = self._body(request, refused)
        try:
            response = self.server.post(body)
        except openai.APITimeoutError:
            self.silences += 1
            return Reply(error=f"no reply within {self.settings.timeout:g} s (see --timeout)"), None
        except openai.APIConnectionError as error:
            self.silences += 1
            cause = self.server.quoted(str(error.__cause__))
            return Reply(error=f"the connection to {self.address} failed: {cause}"), None
        except openai.APIStatusError as error:
            self.silences = 0
            refusal = Refusal.read(error.status_code, error.response.content)
            for name in OPTIONAL:
                if name in body and refusal.names(name):
                    return self._send(request, refused | {name})
            return Reply(error=self.server.reason(refusal, error.response)), refusal
        except (openai.APIError, ValueError):
            return Reply(error="the server's reply is not valid JSON"), None
        self.silences = 0
        self.refused |= refused  # only now: an error may have quoted a prompt about temperature
        wanted = self._parameters(request)
        dropped = tuple(name for name in wanted if name in refused and not OPTIONAL[name])
        return replace(self._read(response), dropped=dropped), None

    def _dooms_all(self, refusal: Refusal, request: Request) -> bool:
        """Where the error does not tell, a short and harmless request with the same settings does."""
        if refusal.cause is not Cause.UNKNOWN:
            return refusal.cause in (Cause.KEY, Cause.QUOTA, Cause.MODEL)
        with self.control_lock:
            if self.doom:
                return True
            control = replace(request, prompt=CONTROL_PROMPT, image=request.image and _blank_picture())
            reply, also = self._send(control, set(self.refused))
            if also and also.cause not in (Cause.PASSING, Cause.MODERATION):
                self.doom = self._advice(also, reply.error)
            return bool(self.doom)

    def _advice(self, refusal: Refusal, reason: str) -> str:
        variable = f"${self.settings.api_key_env}"
        if refusal.cause is Cause.MODEL:
            return (
                f"{self.address} does not serve {self.name!r} ({reason}). Check the model's name, and that the address "
                "ends as the server's API does, usually in /v1"
            )
        if refusal.cause is Cause.QUOTA:
            return f"{self.address} has no quota or credit for the key in {variable} ({reason})"
        if refusal.cause is Cause.KEY or refusal.status == HTTPStatus.FORBIDDEN:
            cure = "refused the key in" if self.server.key else "wants a key; put it in"
            return f"{self.address} {cure} {variable} ({reason})"
        refuses = f"{self.address} refuses even the shortest request ({reason})"
        if refusal.about_length:
            return f"{refuses}. Lower --max-new-tokens, which is {self.settings.max_new_tokens}"
        return f"{refuses}. Check the model, and the key in {variable}"

    def _parameters(self, request: Request) -> dict[str, Any]:
        values: dict[str, Any] = {"max_tokens": self.settings.max_new_tokens, "temperature": request.temperature}
        if request.schema:
            form = {"name": "reply", "schema": request.schema}
            values["response_format"] = {"type": "json_schema", "json_schema": form}
        if request.seed is not None:
            values["seed"] = request.seed
        return values

    def _body(self, request: Request, refused: set[str]) -> dict[str, Any]:
        content: object = request.prompt
        if request.image:
            url = _data_url(request.image, self.settings.max_pixels)
            content = [{"type": "image_url", "image_url": {"url": url}}, {"type": "text", "text": request.prompt}]
        body = {"model": self.name, "messages": [{"role": "user", "content": content}]}
        for name, value in self._parameters(request).items():
            sent = OPTIONAL[name] if name in refused else name
            if sent:
                body[sent] = value
        return body

    def _read(self, response: Any) -> Reply:
        """An empty completion is the model's answer, like any other."""
        try:
            choice = response["choices"][0]
            usage = response.get("usage") or {}
            message = choice["message"]
            content = message.get("content") or message.get("refusal") or ""
            text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
            tokens = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
            ending = choice.get("finish_reason")
        except (LookupError, TypeError, AttributeError, ValueError):
            return Reply(error="the server's reply holds no chat completion")
        if ending in STOPPED:
            return Reply(error=f"the server stopped the reply ({ending})")
        return Reply(self.server.masked(text), "", ending == "length", *tokens)


def _blank_picture() -> bytes:
    file = io.BytesIO()
    Image.new("RGB", CONTROL_PICTURE_SIZE, "white").save(file, "PNG")
    return file.getvalue()


@lru_cache(maxsize=4)  # the tasks of one picture come together
def _data_url(image: bytes, max_pixels: int | None) -> str:
    data = portable(image, max_pixels)
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
    encoded = base64.b64encode(data).decode()
    return f"data:image/{kind};base64,{encoded}"
