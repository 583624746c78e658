"""A server's errors: reading them in each maker's shape, and telling whom they concern."""

import json
import re
from dataclasses import dataclass
from enum import Enum, auto
from http import HTTPStatus
from typing import Any

INVALID = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
PASSING = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.CONFLICT, HTTPStatus.TOO_MANY_REQUESTS)
NOT_SERVED = (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED)

_BAD_KEY = re.compile(r"invalid_api_key|api_key_invalid|authentication_error", re.I)
_NO_QUOTA = re.compile(r"insufficient_quota|billing_error", re.I)
_MODERATED = re.compile(r"moderat|flagged|content.?(?:filter|policy)", re.I)
_TOO_LONG = re.compile(r"context|max_model_len|max_(?:\w+_)?tokens|too (?:large|long)", re.I)
_UNKNOWN_NAME = re.compile(r"un(?:support|known|recogni|expected)|deprecated|not (?:support|permit|allow)", re.I)
# A 429 may be a limit for the minute, which passes, or for the day or the account, which does not.
_DAILY = re.compile(r"per.?day|daily", re.I)
_MONEY = re.compile(r"billing|credit|\bbalance\b|(?:current|insufficient|no|out of) quota", re.I)
_SOON = re.compile(r"per.?(?:min|sec)|retry.?(?:in|after|delay)|try again in", re.I)


class Cause(Enum):
    KEY = auto()
    QUOTA = auto()
    MODEL = auto()
    MODERATION = auto()  # of this one request
    PASSING = auto()  # a rate limit, or trouble in the server
    UNKNOWN = auto()  # this request, or every one


@dataclass(frozen=True)
class Refusal:
    status: int
    message: str
    details: str  # the whole error, with its codes
    parameter: str = ""

    @classmethod
    def read(cls, status: int, body: bytes) -> "Refusal":
        details = body.decode(errors="replace")
        error = _error_in(_parsed(body))
        if error is None:
            return cls(status, details, details)
        message = error.get("message") or error.get("detail") or error
        return cls(status, str(message), details, str(error.get("param") or ""))

    @property
    def cause(self) -> Cause:
        if self.status == HTTPStatus.UNAUTHORIZED or _BAD_KEY.search(self.details):
            return Cause.KEY
        if self.status == HTTPStatus.PAYMENT_REQUIRED or _NO_QUOTA.search(self.details):
            return Cause.QUOTA
        if self.status == HTTPStatus.TOO_MANY_REQUESTS and self._limit_lasts():
            return Cause.QUOTA
        if self.status in NOT_SERVED:
            return Cause.MODEL
        if self.status in PASSING or self.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return Cause.PASSING
        if _MODERATED.search(self.details):
            return Cause.MODERATION
        return Cause.UNKNOWN

    @property
    def about_length(self) -> bool:
        return bool(_TOO_LONG.search(self.message))

    def names(self, parameter: str) -> bool:
        """Whether the server does not take this parameter. A token limit that is only too high is no such case."""
        if self.status not in INVALID:
            return False
        if parameter == "max_tokens" and not _UNKNOWN_NAME.search(self.message):
            return False
        if parameter == "response_format" and "json_schema" in self.message:
            return True
        return parameter == self.parameter or parameter in self.message

    def _limit_lasts(self) -> bool:
        if _DAILY.search(self.details):
            return True
        return bool(_MONEY.search(self.details)) and not _SOON.search(self.details)


def status_within(body: bytes) -> int | None:
    """The status of an error that came inside a 200, as gateways send them. None where the body holds no error."""
    if b'"error"' not in body:
        return None
    whole = _parsed(body)
    if not isinstance(whole, dict):
        return None
    if not whole.get("error") and whole.get("object") != "error":
        choices = whole.get("choices")
        whole = choices[0] if choices and isinstance(choices, list) else None
        if not isinstance(whole, dict) or not whole.get("error"):
            return None
    code = str((_error_in(whole) or {}).get("code"))
    return int(code) if re.fullmatch(r"[45]\d\d", code) else HTTPStatus.BAD_GATEWAY.value


def _parsed(body: bytes) -> Any:
    try:
        whole = json.loads(body)
    except (ValueError, RecursionError):
        return None
    return whole[0] if whole and isinstance(whole, list) else whole  # Gemini puts its error in a list


def _error_in(whole: Any) -> dict[str, Any] | None:
    """The error object: under `error`, under the first choice, or the body itself."""
    if not isinstance(whole, dict):
        return None
    error = whole.get("error")
    if isinstance(error, dict):
        return error
    if error:
        return {"message": error} | whole
    choices = whole.get("choices")
    if choices and isinstance(choices, list):
        return _error_in(choices[0])
    return whole
