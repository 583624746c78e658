"""What must be done to DOT before Graphviz sees it, since parsing alone can fill the memory."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from figmill.readers.sources.diagram import MAX_DEPTH, MAX_LINKS, TOO_DEEP, TOO_MANY_ARROWS, fault, line_at

# These choose or steer a layout, or decode the text again. They change no triple, and many can make the engine fail.
IGNORED_ATTRIBUTES = ("layout", "splines", "concentrate", "overlap", "pack", "packmode", "forcelabels", "charset")
_TOKEN = re.compile(
    r"""(?P<comment> //[^\n]* | /\*.*?(?:\*/|\Z) | ^\#[^\n]* )
    | (?P<name> "(?:[^"\\]|\\.)*"? | -?[\w.\x80-\U0010ffff]+ | < )
    | (?P<mark> -> | -- | \S )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


class Token(NamedTuple):
    text: str  # a name has no quotes
    is_name: bool
    start: int
    end: int

    def is_mark(self, *marks: str) -> bool:
        return not self.is_name and self.text in marks


@dataclass
class _Block:
    """An open pair of braces, and the statement that is being read in it."""

    members: set[str] = field(default_factory=set)
    tails: int = 0  # nodes before the last arrow
    heads: int = 0  # nodes since
    goes_on: bool = False  # after an arrow or a comma

    def take(self, nodes: set[str]) -> int:
        """Adds a node, or a subgraph's nodes, and gives the number of arrows that this makes."""
        if not self.goes_on:
            self.tails = self.heads = 0
        self.goes_on = False
        self.members |= nodes
        self.heads += len(nodes)
        return self.tails * len(nodes)


def prepared(text: str) -> str:
    """The source with its layout attributes renamed. Refuses a second graph, and one that is past the limits."""
    tokens = list(_tokens(text))
    _check_structure(text, tokens)
    parts, place = [], 0
    for token, following in itertools.pairwise(tokens):
        if token.text in IGNORED_ATTRIBUTES and following.is_mark("="):
            parts += [text[place : token.start], f" ignored_{token.text}"]
            place = token.end
    return "".join(parts) + text[place:]


def _tokens(text: str) -> Iterator[Token]:
    place = 0
    while match := _TOKEN.search(text, place):
        place = _html_end(text, match.start()) if match[0] == "<" else match.end()
        if not match["comment"]:
            yield Token(text[match.start() : place].strip('"'), bool(match["name"]), match.start(), place)


def _html_end(text: str, start: int) -> int:
    depth = 0
    for bracket in re.compile("[<>]").finditer(text, start):
        depth += 1 if bracket[0] == "<" else -1
        if not depth:
            return bracket.end()
    return len(text)


def _check_structure(text: str, tokens: list[Token]) -> None:
    """Counts the arrows without making them: one between two subgraphs stands for one between each pair of nodes."""
    blocks = [_Block()]
    named: dict[str, set[str]] = defaultdict(set)  # a subgraph can be opened again, and keeps its nodes
    arrows, closed = 0, False
    for token, subgraph in _structure(tokens):
        block = blocks[-1]
        if closed and token.text.lower() in ("strict", "graph", "digraph"):
            raise fault("a second diagram starts here; give each its own file", line_at(text, token.start))
        if token.is_name:
            arrows += block.take({token.text})
        elif token.text == "{":
            blocks.append(_Block(named[subgraph]) if subgraph else _Block())
        elif token.text == "}" and len(blocks) > 1:
            blocks.pop()
            arrows += blocks[-1].take(block.members)
            closed = len(blocks) == 1
        elif token.text in ("->", "--"):
            block.tails, block.heads, block.goes_on = block.heads, 0, True
        elif token.text == ",":
            block.goes_on = True
        if arrows > MAX_LINKS:
            raise fault(TOO_MANY_ARROWS, line_at(text, token.start))
        if len(blocks) > MAX_DEPTH + 2:
            raise fault(TOO_DEEP, line_at(text, token.start))


def _structure(tokens: list[Token]) -> Iterator[tuple[Token, str]]:
    """The tokens that name nodes and join them, with the name of the subgraph that a brace opens.

    Attributes, ports and the headings of subgraphs are left out.
    """
    in_attributes = in_heading = False
    subgraph = ""
    for place, token in enumerate(tokens):
        neighbours = tokens[max(0, place - 1) : place + 2]
        is_assigned = any(other.is_mark("=") for other in neighbours)
        is_port = neighbours[0].is_mark(":")
        if token.is_mark("[", "]"):
            in_attributes = token.text == "["
        elif in_attributes or (token.is_name and (is_assigned or is_port)):
            continue
        elif token.text.lower() == "subgraph" and token.end - token.start == len("subgraph"):
            in_heading = True
        elif in_heading and token.is_name:
            subgraph = token.text
        else:
            yield token, subgraph
            in_heading, subgraph = False, ""
