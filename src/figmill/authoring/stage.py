"""What every stage does: ask, check the reply, say what was wrong, and ask again."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from string import Template
from typing import Any, TypeVar

import yaml

from figmill.authoring.dispatch import Job
from figmill.core.errors import Rejected
from figmill.core.seeds import stream
from figmill.models import Request
from figmill.scoring.replies import spoken

T = TypeVar("T")
STAGES = ("table", "figure", "instructions")
MOST_TRIES = 4
PASSED = "passed"
TEMPERATURES = {"table": 0.8, "figure": 0.3, "instructions": 0.5, "words": 0.7}
QUOTED = 6000  # characters of a failed reply that the next try is shown


@dataclass
class StageTally:
    """Each is counted by stage or task, and then by reason, with `PASSED` among the reasons."""

    attempts: defaultdict[str, Counter[str]] = field(default_factory=partial(defaultdict, Counter))
    replies: defaultdict[str, Counter[str]] = field(default_factory=partial(defaultdict, Counter))
    tasks: defaultdict[str, Counter[str]] = field(default_factory=partial(defaultdict, Counter))

    def add(self, other: "StageTally") -> None:
        for level, counted in vars(other).items():
            for name, reasons in counted.items():
                vars(self)[level][name].update(reasons)


@dataclass
class Conversation:
    """One attempt's exchanges with the model."""

    name: tuple[str | int, ...]  # seeds its requests, and so keeps equal prompts apart in the cache
    tries: int = MOST_TRIES
    tally: StageTally = field(default_factory=StageTally)
    last_reply: str = ""

    def ask(
        self, stage: str, prompt: str, check: Callable[[str], T], schema: Mapping[str, Any] | None = None
    ) -> Job[T]:
        """What `check` makes of the first reply that it does not reject. Raises the last rejection."""
        correction = ""
        turn = 0
        while True:
            seed = stream(*self.name, stage, turn).getrandbits(31)
            reply = yield Request(prompt + correction, None, stage, schema, TEMPERATURES[stage], seed)
            self.last_reply = reply.text
            turn += 1
            if reply.error:  # the client has tried again already
                raise Rejected("request failed", reply.error)
            text = spoken(reply.text)
            try:
                result = check(text)
            except Rejected as rejection:
                fault = Rejected("reply cut off", "it is longer than --max-new-tokens") if reply.cut else rejection
                self.tally.replies[stage][fault.reason] += 1
                if turn == self.tries:
                    raise fault from None
                hint = wordings()["hints"].get(fault.reason, "")
                correction = worded("correction", reply=text[:QUOTED], fault=str(fault)[:600], hint=hint)
            else:
                self.tally.replies[stage][PASSED] += 1
                return result


@cache
def wordings(file: str = "prompts") -> dict[str, Any]:
    path = Path(__file__).with_name(f"{file}.yaml")
    return dict(yaml.load(path.read_bytes(), yaml.CBaseLoader))


def worded(name: str, /, **slots: object) -> str:
    return Template(wordings()[name]).substitute(slots)


def json_object(text: str) -> dict[str, Any]:
    """The first JSON object in a reply, whatever stands around it."""
    start = re.search(r'\{\s*"', text)
    if not start:
        raise Rejected("not JSON", "the reply holds no JSON object")
    try:
        value = json.JSONDecoder(strict=False).raw_decode(text, start.start())[0]
        json.dumps(value, ensure_ascii=False).encode()  # half a surrogate pair could be written to no file
    except (ValueError, RecursionError) as error:
        raise Rejected("not JSON", str(error)[:100]) from None
    return dict(value)


def schema_of(**properties: Any) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def list_of(item: Mapping[str, Any], **limits: int) -> dict[str, Any]:
    return {"type": "array", "items": item, **limits}


STRING = {"type": "string"}
