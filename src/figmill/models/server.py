"""The connection to an OpenAI-compatible server: its address, its key, and keeping that key out of all text."""

import os
import re
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import openai

from figmill.core.errors import UsageError
from figmill.models.base import Settings
from figmill.models.refusals import Cause, Refusal, status_within

MASK = "[key]"
SHORTEST_SECRET = 3
SHORTEST_KEY = 8  # a shorter one is a placeholder, such as EMPTY, and masking it would spoil answers that use the word
KEY_START, KEY_END = 8, 4  # the characters that servers quote of a key, around a row of stars
LONGEST_REASON = 300
CONNECT_SECONDS = 10
SENT_AS_SUCCESS = "figmill_sent_as_success"


class Server:
    def __init__(self, settings: Settings) -> None:
        try:
            url = urlsplit(settings.base_url or "")
            usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise UsageError("--base-url takes a server's whole address, such as http://localhost:8000/v1")
        self.key = os.environ.get(settings.api_key_env, "").strip()
        if not (self.key.isascii() and self.key.isprintable()):
            raise UsageError(f"${settings.api_key_env} holds characters that no key has; set it again")
        query = dict(parse_qsl(url.query))
        self.secrets = [text for text in (self.key, url.password, *query.values()) if text]
        host = url.netloc.rpartition("@")[2].lower()
        self.address = self.masked(f"{url.scheme}://{host}{url.path.rstrip('/')}")
        base_url = url._replace(query="").geturl()
        timeout = openai.Timeout(settings.timeout, connect=min(CONNECT_SECONDS, settings.timeout))
        http_client = openai.DefaultHttpxClient(event_hooks={"response": [_mark_errors]})
        self.client = openai.OpenAI(
            base_url=base_url,
            api_key=self.key or "none",
            default_query=query,
            timeout=timeout,
            max_retries=settings.retries,  # the client backs off, and keeps to Retry-After
            http_client=http_client,
        )

    def post(self, body: dict[str, Any]) -> Any:
        # `post` skips the client's typed copy of each request and reply, which costs more than sending it.
        return self.client.post("/chat/completions", body=body, cast_to=object)

    def masked(self, text: str, shortest: int = SHORTEST_KEY) -> str:
        for secret in self.secrets:
            if len(secret) >= shortest:
                text = text.replace(secret, MASK)
        return text

    def quoted(self, text: str) -> str:
        """An error's words on one short line, without any word that holds a secret or either end of one."""
        text = self.masked(text, SHORTEST_SECRET)
        for secret in self.secrets:
            if len(secret) >= SHORTEST_KEY:
                ends = secret[:KEY_START], secret[-KEY_END:]
                text = " ".join(MASK if any(end in word for end in ends) else word for word in text.split())
        return re.sub(r"\s+", " ", text).strip()[:LONGEST_REASON]

    def reason(self, refusal: Refusal, response: Any) -> str:
        status = "an error inside HTTP 200" if SENT_AS_SUCCESS in response.extensions else f"HTTP {refusal.status}"
        return f"{status}: {self.quoted(refusal.message or response.reason_phrase)}"


def _mark_errors(response: Any) -> None:
    """Has the client treat an error inside a 200 as an error, and try again only where that can help."""
    body = response.read()
    if response.is_success and (status := status_within(body)):
        response.status_code = status
        response.extensions[SENT_AS_SUCCESS] = True
    if response.is_error and Refusal.read(response.status_code, body).cause is not Cause.PASSING:
        response.headers["x-should-retry"] = "false"
