"""Word lists by application domain: the built-in ones, and users' own."""

import hashlib
import json
import unicodedata
from collections.abc import Sequence
from functools import cache
from os import PathLike
from pathlib import Path
from random import Random
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError, model_validator

from figmill.core.errors import UsageError
from figmill.core.graph import CONNECTED_TO, PART_OF
from figmill.core.yaml_files import read_yaml
from figmill.flowcharts.content.label_pool import key

FIELDS = sorted(Path(__file__).with_name("domains").glob("*.yaml"))
MAX_LABEL = 200
FINGERPRINT_DIGITS = 16
RESERVED_RELATIONS = (key(CONNECTED_TO), key(PART_OF))
CURES = {  # by pydantic's name for the fault
    "string_type": "must be text, not {given!s:.60}; put quotes around it",
    "tuple_type": "must be a list, such as [Order, Invoice]",
    "model_type": "must be {{name, nodes: [...], edges: [...]}}",
    "missing": "is missing",
}


def _tidy(text: str) -> str:
    if len(text) > MAX_LABEL:
        raise ValueError(f"a label has at most {MAX_LABEL} characters, and {text[:30]!r}... has {len(text)}")
    return " ".join(unicodedata.normalize("NFC", text).split())


def _filled(text: str) -> str:
    if not text:
        raise ValueError("it is empty")
    return text


Label = Annotated[str, AfterValidator(_tidy)]
Name = Annotated[Label, AfterValidator(_filled)]
Labels = Annotated[
    tuple[Label, ...],
    BeforeValidator(lambda value: value or ()),  # a key with nothing after it
    AfterValidator(lambda labels: tuple(filter(None, labels))),
]


class Choice(BaseModel):
    question: Name
    branches: dict[Name, Name]  # the step that each answer leads to


class Domain(BaseModel):
    name: Name
    nodes: Labels
    edges: Labels
    groups: Labels = ()
    roles: Labels = ()
    steps: Labels = ()  # in the order in which they happen
    questions: Labels = ()  # yes means that all is well
    remedies: Labels = ()  # what to do when the question in the same place gets a no
    outcomes: tuple[Literal["retry", "continue", "stop"], ...] = ()  # what follows each remedy
    actors: tuple[int, ...] = ()  # which of the roles takes each step
    choices: tuple[Choice, ...] = ()
    inputs: Labels = ()
    outputs: Labels = ()

    @model_validator(mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {str(name).strip().lower(): item for name, item in value.items()}

    @model_validator(mode="after")
    def _consistent(self) -> "Domain":
        on_arrows = list(self.edges)
        for choice in self.choices:
            on_arrows += choice.branches
        for label in on_arrows:
            if key(label) in RESERVED_RELATIONS:
                raise ValueError(f"the edge label {label!r} would read as a relation that triples reserve; reword it")
        if len(self.questions) != len(self.remedies):
            raise ValueError("it needs one of `remedies` for each of its `questions`")
        if self.outcomes and len(self.outcomes) != len(self.remedies):
            raise ValueError("it needs one of `outcomes` for each of its `remedies`, or none")
        known = [actor for actor in self.actors if actor in range(len(self.roles))]
        if self.actors and not len(known) == len(self.actors) == len(self.steps):
            raise ValueError("`actors` needs, for each of its `steps`, a place in `roles` counted from 0")
        return self

    def texts(self) -> list[str]:
        """All that a figure could take from it."""
        texts = [*self.nodes, *self.edges, *self.groups, *self.roles]
        texts += self.steps + self.questions + self.remedies
        texts += self.inputs + self.outputs
        for choice in self.choices:
            texts += [choice.question, *choice.branches, *choice.branches.values()]
        return texts


class Lexicon:
    """The domains to draw from: the built-in ones, each file a field of related domains, or a user's own."""

    def __init__(self, path: str | PathLike[str] | None = None, encoding: str | None = None) -> None:
        self.own = None if path is None else _read(Path(path), encoding)

    def pick(self, rng: Random) -> list[Domain]:
        """A domain, and after it the related ones that a large graph borrows from."""
        field = self.own or built_in(rng.choice(FIELDS))
        return rng.sample(field, len(field))

    def fingerprint(self) -> str | None:
        """A short hash of a user's own domains."""
        if self.own is None:
            return None
        text = json.dumps([domain.model_dump() for domain in self.own])
        digest = hashlib.sha256(text.encode()).hexdigest()
        return digest[:FINGERPRINT_DIGITS]


def _read(path: Path, encoding: str | None = None) -> Sequence[Domain]:
    entries = read_yaml(path, encoding=encoding)
    if isinstance(entries, dict):
        entries = [entries]
    if not isinstance(entries, list) or not any(entries):
        raise UsageError(f"{path} must hold a YAML list of domains, each {{name, nodes: [...], edges: [...]}}")
    domains = []
    for number, entry in enumerate(filter(None, entries), 1):
        try:
            domains.append(Domain.model_validate(entry))
        except ValidationError as error:
            raise UsageError(f"{path}: domain {number}{_first_fault(error)}") from None
    return domains


def _first_fault(error: ValidationError) -> str:
    """Where in a domain its first fault lies, and what to do about it."""
    fault = error.errors()[0]
    where = ""
    for part in fault["loc"]:
        where += f", item {part + 1}" if isinstance(part, int) else f", `{part}`"
    cure = CURES.get(fault["type"])
    if cure is None:
        message = fault["msg"].removeprefix("Value error, ")
        return f"{where}: {message}"
    return f"{where}: {cure.format(given=fault['input'])}"


built_in = cache(_read)
