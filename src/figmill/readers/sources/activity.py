"""PlantUML's activity diagrams, by following their statements. The engine's own picture leaves out some arrows."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from figmill.core.graph import Graph, Group, Node
from figmill.readers.sources.activity_statements import ActivityStatement
from figmill.readers.sources.diagram import SourceLink, assemble, fault, without_junctions

LOOPS = ("while", "repeat")


@dataclass
class OpenBlock:
    """A branching or a loop that is still open."""

    verb: str
    head: str  # where its branches leave from, or its loop returns to
    exit: str  # the marker where they meet again, or where a `break` leads
    has_else: bool = False
    backward: tuple[ActivityStatement, str] | None = None  # the action on a loop's way back, and its id


@dataclass
class ActivityFlow:
    """The graph so far. `tail` is where the next arrow leaves from; a node with no label is a marker."""

    nodes: list[Node] = field(default_factory=list)
    links: list[SourceLink] = field(default_factory=list)
    groups: dict[str, Group] = field(default_factory=dict)
    blocks: list[OpenBlock] = field(default_factory=list)
    boxes: list[tuple[int, str]] = field(default_factory=list)  # the open partitions: a number and a title each
    lane: str | None = None
    tail: str | None = None

    def node(self, label: str = "", shape: str = "rounded") -> str:
        id = f"n{len(self.nodes)}"
        self.nodes.append(Node(id, label, shape, self._home() if label else None))
        return id

    def go_to(self, id: str, label: str = "") -> str:
        if self.tail:
            self.links.append(SourceLink(self.tail, id, label))
        self.tail = id
        return id

    def leave(self, id: str, label: str) -> None:
        """Starts a branch."""
        self.tail = id
        if label:
            self.go_to(self.node(), label)

    def open(self, verb: str, head: str) -> None:
        self.blocks.append(OpenBlock(verb, head, self.node()))

    def innermost(self, *verbs: str) -> OpenBlock:
        if not self.blocks or self.blocks[-1].verb not in verbs:
            raise fault(f"a statement belongs to a `{verbs[0]}` that is not open there")
        return self.blocks[-1]

    def _home(self) -> str | None:
        """The innermost group. A partition that crosses lanes is drawn once in each."""
        home = self.lane
        for number, title in self.boxes:
            id = f"box {number} in {self.lane}"
            self.groups.setdefault(id, Group(id, title, home))
            home = id
        return home


def read_activity(statements: Iterable[ActivityStatement], as_drawn: Callable[[set[str]], Mapping[str, str]]) -> Graph:
    """`as_drawn` gives the text that each label's markup comes to."""
    flow = ActivityFlow()
    for statement in statements:
        _follow(flow, statement)
    while flow.blocks:  # the engine closes what is left open
        _close(flow, flow.blocks[-1], ActivityStatement("end"))
    labels = {node.label for node in flow.nodes}
    labels |= {link.label for link in flow.links}
    labels |= {group.label for group in flow.groups.values()}
    drawn = as_drawn(labels)
    nodes = [node._replace(label=drawn[node.label]) for node in flow.nodes]
    links = [link._replace(label=drawn[link.label]) for link in flow.links]
    groups = [group._replace(label=drawn[group.label]) for group in flow.groups.values()]
    graph = without_junctions(assemble(nodes, links, groups))
    return replace(graph, lanes=flow.lane is not None)


def _follow(flow: ActivityFlow, statement: ActivityStatement) -> None:
    text = statement.text
    match statement.verb:
        case "action":
            flow.go_to(flow.node(text, "rectangle" if statement.kind.strip("<")[:1].isalpha() else "rounded"))
        case "connector":
            flow.go_to(flow.node(text, "circle"))
        case "arrow" if "hidden" in statement.style.lower():
            flow.tail = None
        case "arrow":
            flow.go_to(flow.node(), text)
        case "stop":
            flow.tail = None
        case "lane":
            flow.lane = f"lane {statement.name}"
            if text or flow.lane not in flow.groups:
                flow.groups[flow.lane] = Group(flow.lane, text or statement.name)
        case "group":
            flow.boxes.append((len(flow.nodes), text))
            flow.node()  # so that the next partition has another number
        case "end group":
            flow.boxes = flow.boxes[:-1]
        case _:
            _follow_control(flow, statement)


def _follow_control(flow: ActivityFlow, statement: ActivityStatement) -> None:
    match verb := statement.verb:
        case "if" | "while":
            test = flow.go_to(flow.node(statement.text, "diamond"))
            flow.open(verb, test)
            flow.leave(test, statement.yes)
        case "switch":
            flow.open(verb, flow.go_to(flow.node(statement.text, "diamond")))
            flow.tail = None
        case "fork" | "repeat":
            flow.open(verb, flow.go_to(flow.node(statement.text)))
        case "elseif":
            block = _branch(flow, "if", statement.before)
            block.head = flow.go_to(flow.node(statement.text, "diamond"))
            flow.leave(block.head, statement.yes)
        case "else":
            _branch(flow, "if", statement.no).has_else = True
        case "case":
            _branch(flow, "switch", statement.yes)
        case "fork again":
            _branch(flow, "fork", "")
        case "backward":
            flow.innermost(*LOOPS).backward = statement, flow.node(statement.text)
        case "break":
            loops = [block for block in flow.blocks if block.verb in LOOPS]
            if not loops:
                raise fault("PlantUML draws no arrow for a `break` outside a loop; take it out, or write `stop`")
            flow.go_to(loops[-1].exit)
            flow.tail = None
        case "repeat while":
            _close(flow, flow.innermost("repeat"), statement)
        case _:
            _close(flow, flow.innermost(verb.removeprefix("end").strip()), statement)


def _branch(flow: ActivityFlow, verb: str, label: str) -> OpenBlock:
    """Ends one branch and starts the next."""
    block = flow.innermost(verb)
    flow.go_to(block.exit)
    flow.leave(block.head, label)
    return block


def _close(flow: ActivityFlow, block: OpenBlock, statement: ActivityStatement) -> None:
    if block.verb == "if" and not block.has_else:
        _branch(flow, "if", "")
    elif block.verb == "while":
        _go_back(flow, block, "")
        flow.leave(block.head, statement.no)
    elif block.verb == "repeat":
        test = flow.go_to(flow.node(statement.text, "diamond"))
        flow.leave(test, statement.yes)
        _go_back(flow, block, statement.after)
        flow.leave(test, statement.no)
    flow.go_to(block.exit)
    flow.blocks.pop()


def _go_back(flow: ActivityFlow, loop: OpenBlock, label: str) -> None:
    if loop.backward:
        action, id = loop.backward
        flow.go_to(id, action.before)
        flow.leave(id, action.after)
    flow.go_to(loop.head, label)
