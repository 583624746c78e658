"""A domain's process in full: its phases, and the steps and decisions in each. A figure tells a part of it.

The sense of a process lies in this data. Whatever is not optional happens in the order given, and whatever is
optional can be left out without leaving a gap. Parts compare by identity, so that a telling can keep sets of them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Discriminator, Field, Tag, with_config

from figmill.flowcharts.content.label_pool import LabelPool
from figmill.flowcharts.content.label_types import Label, Name

STEP_KINDS = ("step", "input", "output")
_no_other_keys = with_config(ConfigDict(extra="forbid"))


@_no_other_keys
@dataclass(frozen=True, eq=False)
class Step:
    label: Name
    kind: Literal["step", "input", "output"] = "step"
    data: Label = ""  # what an input or output carries, as a noun
    optional: bool = False
    by: Label = ""  # the role that takes it, where that is not its phase's
    unrolled: Label = ""  # its label where the loop that repeats it is left out: "each page" for "the next page"


def _step_fields(entry: Any) -> Any:
    """A file gives a step as bare text, or under the key of its kind."""
    if isinstance(entry, str):
        return {"label": entry}
    if not isinstance(entry, dict):
        return entry
    fields = dict(entry)
    for kind in STEP_KINDS:
        if kind in fields:
            fields["label"] = fields.pop(kind)
            fields["kind"] = kind
            break
    return fields


WrittenStep = Annotated[Step, BeforeValidator(_step_fields)]


@_no_other_keys
@dataclass(frozen=True, eq=False)
class Together:
    """Steps that may run side by side. They also make sense one after another."""

    together: Annotated[tuple[WrittenStep, ...], Field(min_length=2)]
    optional: bool = False


@_no_other_keys
@dataclass(frozen=True, eq=False)
class Decision:
    """A yes-or-no question about the step before it. `then` says what follows the steps of its no.

    With "continue" both answers lead on to the next part, and with "stop" the no ends the process. With "retry" it
    leads to the step `back_to`, or to the question again. "wait" is a retry whose steps only pass the time.
    """

    question: Name
    if_yes: tuple[WrittenStep, ...] = ()
    if_no: tuple[WrittenStep, ...] = ()
    then: Literal["continue", "stop", "retry", "wait"] = "continue"
    back_to: Label = ""
    optional: bool = True  # unless the steps before it are only there for its sake
    by: Label = ""

    @property
    def loops(self) -> bool:
        return self.then in ("retry", "wait")

    @property
    def nodes(self) -> int:
        return 1 + len(self.if_yes) + len(self.if_no)


@dataclass(frozen=True, eq=False)
class Choice:
    """A question with several answers, each of which leads through one step to the next part."""

    question: Name
    branches: dict[Name, Name]  # the step that each answer leads to
    optional: bool = False
    by: Label = ""


@_no_other_keys
@dataclass(frozen=True, eq=False)
class Phase:
    """A titled stretch of a process, which may hold smaller ones."""

    phase: Label  # its title
    steps: Annotated[tuple["Block", ...], Field(min_length=1)]
    summary: Label = ""  # one step that can stand for all of it
    by: Label = ""


def _sort_of(entry: Any) -> str:
    """Which sort of block a file's entry is, by its keys."""
    if not isinstance(entry, dict | str):
        return type(entry).__name__.lower()
    if isinstance(entry, dict):
        if "branches" in entry:
            return "choice"
        if "question" in entry:
            return "decision"
        for sort in ("phase", "together"):
            if sort in entry:
                return sort
    return "step"


Block = Annotated[
    Annotated[WrittenStep, Tag("step")]
    | Annotated[Together, Tag("together")]
    | Annotated[Decision, Tag("decision")]
    | Annotated[Choice, Tag("choice")]
    | Annotated[Phase, Tag("phase")],
    Discriminator(_sort_of, custom_error_type="block_type", custom_error_message="must be text or a mapping"),
]


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks in order, each phase followed by those inside it."""
    for block in blocks:
        yield block
        if isinstance(block, Phase):
            yield from walk(block.steps)


def steps_in(block: Block) -> tuple[Step, ...]:
    """The steps that a block itself holds. Those of a phase are its blocks'."""
    match block:
        case Step():
            return (block,)
        case Together():
            return block.together
        case Decision():
            return block.if_yes + block.if_no
    return ()


def node_labels(block: Block) -> list[str]:
    """The labels of the nodes that a block itself can become."""
    labels = [step.label for step in steps_in(block)]
    match block:
        case Decision():
            return [block.question, *labels]
        case Choice():
            return [block.question, *block.branches.values()]
        case Phase(summary=summary) if summary:
            return [summary]
    return labels


def possible_labels(block: Block) -> list[str]:
    """Its node labels, with the other label that a step may have."""
    labels = node_labels(block)
    if isinstance(block, Step) and block.unrolled:
        labels.append(block.unrolled)
    return labels


def roles_in(blocks: Iterable[Block]) -> list[str]:
    """Every role, in the order of its first step."""
    roles = []
    for block in walk(blocks):
        if not isinstance(block, Together):
            roles.append(block.by)
        roles += [step.by for step in steps_in(block)]
    return list(dict.fromkeys(filter(None, roles)))


def check_phase(phase: Phase) -> None:
    """Raises `ValueError` where a decision could not be drawn as a structured branch or loop."""
    loop_starts: set[str] = set()  # the steps since the last part that a loop may not hold
    for block in phase.steps:
        if isinstance(block, Step):
            loop_starts.add(block.label)
        elif isinstance(block, Phase):
            check_phase(block)
            loop_starts.clear()
        elif isinstance(block, Choice) and len(block.branches) < 2:
            raise ValueError(f"{block.question!r} needs at least two `branches`")
        elif isinstance(block, Decision):
            _check_decision(block, loop_starts)
            if block.then != "continue":
                loop_starts.clear()


def _check_decision(decision: Decision, loop_starts: set[str]) -> None:
    name = repr(decision.question)
    if decision.if_yes and decision.then != "continue":
        raise ValueError(f"{name} has `then: {decision.then}`, so its yes goes straight on; leave out `if_yes`")
    if decision.nodes == 1 and not decision.back_to:
        raise ValueError(f"{name} needs a step under `if_yes` or `if_no`")
    if decision.loops and not decision.optional:
        raise ValueError(f"{name} is a loop, and a loop is always optional: half of all figures have none")
    if decision.back_to and decision.then != "retry":
        raise ValueError(f"{name} has `back_to`, which needs `then: retry`")
    if decision.back_to and decision.back_to not in loop_starts:
        raise ValueError(
            f"`back_to` of {name} must be an earlier step of the same phase, with no other loop, stop or phase between"
        )


def without_repeats(phase: Phase, pool: LabelPool) -> Phase:
    """The phase without the blocks that repeat a label of the pool or an earlier one. The pool takes the others."""
    kept: list[Block] = []
    for block in phase.steps:
        if isinstance(block, Phase):
            kept.append(without_repeats(block, pool))
        elif pool.take_all(possible_labels(block)):
            kept.append(block)
    summary = phase.summary if pool.take(phase.summary) else ""
    return replace(phase, steps=tuple(kept), summary=summary)
