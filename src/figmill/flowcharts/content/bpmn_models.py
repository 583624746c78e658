"""A process as a BPMN model: events, tasks and gateways in a pool, with data objects and a partner in another pool."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from figmill.core.bpmn import BLANK_NAMES
from figmill.core.graph import Edge, Graph, Group, Junction, Node
from figmill.flowcharts.content.drawn_words import CATALOGUE
from figmill.flowcharts.content.label_pool import key

POOL = "pool"
PARTNER = "partner"
PARTNER_NODES = 4  # in an open pool: its start, a task that asks, an event that gets the answer, and its end
UNNAMED_EVENTS = 0.45  # the share of models whose start and end have no name
MERGING = 0.7  # the share of models in which flows meet at a gateway, and not at a task
PARTS = {"step": "rounded", "data": "rounded", "decision": "exclusive_gateway"}


@dataclass(frozen=True, kw_only=True)
class Extras:
    """What a model has besides its process."""

    pool: bool = False
    partner: str = "none"  # or "closed", a pool with nothing in it, or "open"
    data: int = 0
    events: int = 0  # 0 or 1, just after the start

    @property
    def nodes(self) -> int:
        return self.data + self.events + (PARTNER_NODES if self.partner == "open" else 0)

    @classmethod
    def sample(cls, spare_nodes: int, pool: bool, rng: Random) -> "Extras":
        partners = ["none", "closed"] if pool else ["none"]
        if pool and spare_nodes >= PARTNER_NODES:
            partners.append("open")
        extras = cls(pool=pool, partner=rng.choice(partners))
        if extras.nodes < spare_nodes and rng.random() < 0.4:
            extras = replace(extras, events=1)
        return replace(extras, data=min(spare_nodes - extras.nodes, rng.choice((0, 1, 1, 2, 3))))


class BpmnBuilder:
    """`inputs` and `outputs` name the data that some of the process's nodes take and give."""

    def __init__(self, process: Graph, inputs: Mapping[str, str], outputs: Mapping[str, str], rng: Random) -> None:
        self.process = process
        self.inputs = inputs
        self.outputs = outputs
        self.rng = rng
        self.used = {key(label) for label in process.labels.values()}
        self.nodes = self._as_bpmn(process.nodes)
        self.edges = list(process.edges)
        self.junctions = list(process.junctions)
        self.groups = list(process.groups)
        self.gateways = {junction.id: "parallel_gateway" for junction in process.junctions}
        self.tasks = [node for node in self.nodes if node.shape == "rounded"]

    def built(self, extras: Extras, subject: str) -> Graph:
        if self.rng.random() < MERGING:
            self._merge_at_gateways()
        if extras.pool:
            self._pool(subject)
        if extras.events:
            self._wait(for_message=extras.partner == "closed")
        if extras.partner == "closed":
            self._closed_partner()
        elif extras.partner == "open":
            self._open_partner()
        self._data(extras.data)
        parts = (tuple(self.nodes), tuple(self.edges), tuple(self.junctions), tuple(self.groups))
        return Graph(*parts, lanes=extras.pool, gateways=self.gateways)

    def _as_bpmn(self, nodes: Sequence[Node]) -> list[Node]:
        entered = {edge.target for edge in self.process.edges}
        unnamed = self.rng.random() < UNNAMED_EVENTS
        modelled = []
        for node in nodes:
            if node.shape in PARTS:
                modelled.append(node._replace(shape=PARTS[node.shape]))
                continue
            shape = "end_event" if node.id in entered else "start_event"
            is_free = key(BLANK_NAMES[shape]) not in self.used
            label = self._take([BLANK_NAMES[shape]]) if unnamed and is_free else node.label
            modelled.append(node._replace(shape=shape, label=label))
        return modelled

    def _take(self, labels: Sequence[str]) -> str:
        """The first of these that the model does not have yet; failing that, the first with a number."""
        numbered = [f"{labels[0]} {number}" for number in range(2, len(self.used) + 3)]
        label = next(label for label in [*labels, *numbered] if key(label) not in self.used)
        self.used.add(key(label))
        return label

    def _word(self, name: str) -> str:
        words = CATALOGUE.texts(f"bpmn.{name}")
        return self._take(self.rng.sample(words, len(words)))

    def _add(self, label: str, shape: str, group: str | None) -> str:
        id = f"b{len(self.nodes)}"
        self.nodes.append(Node(id, label, shape, group))
        return id

    def _merge_at_gateways(self) -> None:
        entries = Counter(edge.target for edge in self.edges)
        for node in self.nodes:
            if entries[node.id] > 1:
                gateway = f"merge_{node.id}"
                self.junctions.append(Junction(gateway, "merge"))
                self.gateways[gateway] = "exclusive_gateway"
                self._redirect(node.id, gateway)
                self.edges.append(Edge(gateway, node.id))

    def _redirect(self, old: str, new: str) -> None:
        self.edges = [edge._replace(target=new) if edge.target == old else edge for edge in self.edges]

    def _pool(self, subject: str) -> None:
        names = [subject[:1].upper() + subject[1:]] if subject else []
        title = self._take([*names, *CATALOGUE.texts("bpmn.pools")])
        self.groups = [Group(POOL, title), *(lane._replace(parent=POOL) for lane in self.groups)]
        self.nodes = [node._replace(group=node.group or POOL) for node in self.nodes]

    def _wait(self, for_message: bool) -> None:
        """An event between the start and the first task."""
        start = self.nodes[0]
        shape = "message_event" if for_message else "timer_event"
        event = self._add(self._word(shape), shape, start.group)
        self.edges = [edge._replace(source=event) if edge.source == start.id else edge for edge in self.edges]
        self.edges.insert(0, Edge(start.id, event))

    def _partner_pool(self) -> None:
        place = self.rng.choice((0, 0, len(self.groups)))
        self.groups.insert(place, Group(PARTNER, self._word("partners")))

    def _message(self, source: str, target: str, kind: str) -> None:
        label = self.rng.choice(CATALOGUE.texts(f"bpmn.{kind}")) if self.rng.random() < 0.7 else ""
        self.edges.append(Edge(source, target, label))

    def _closed_partner(self) -> None:
        self._partner_pool()
        waiting = [node for node in self.nodes if node.shape == "message_event"]
        receiver, *_ = waiting + self.tasks
        self._message(PARTNER, receiver.id, "requests")
        self._message(self._last_task(), PARTNER, "answers")

    def _open_partner(self) -> None:
        self._partner_pool()
        start = self._add(self._word("needs"), "start_event", PARTNER)
        asking = self._add(self._word("asking"), "rounded", PARTNER)
        hearing = self._add(self._word("hearing"), "message_event", PARTNER)
        end = self._add(self._word("endings"), "end_event", PARTNER)
        self.edges += [Edge(start, asking), Edge(asking, hearing), Edge(hearing, end)]
        self._message(asking, self.tasks[0].id, "requests")
        self._message(self._last_task(), hearing, "answers")

    def _last_task(self) -> str:
        """The task that the most steps lead up to, which is where the work is finished."""
        depths = {self.process.nodes[0].id: 0}
        for source, target, _ in self.process.arrows:
            if source in depths:
                depths.setdefault(target, depths[source] + 1)
        return max(reversed(self.tasks), key=lambda task: depths.get(task.id, 0)).id

    def _data(self, count: int) -> None:
        """Tasks that name their own data come first. Any other writes to a log or a store."""
        tasks = self.rng.sample(self.tasks, len(self.tasks))
        tasks.sort(key=lambda task: task.id not in self.inputs and task.id not in self.outputs)
        homes = {node.id: node.group for node in self.nodes}
        for number in range(count):
            task = tasks[number % len(tasks)].id
            noun = self.inputs.get(task) or self.outputs.get(task)
            if noun and key(noun) not in self.used:
                data = self._add(self._take([noun]), "data_object", homes[task])
                self.edges.append(Edge(data, task) if task in self.inputs else Edge(task, data))
            else:
                shape = self.rng.choice(("data_object", "data_store"))
                self.edges.append(Edge(task, self._add(self._word(shape), shape, homes[task])))
