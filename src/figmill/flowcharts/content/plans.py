"""A plan fixes what redraws must not change about a figure (its knobs and its kind), and then makes content to it."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar

from figmill.core.errors import UsageError
from figmill.core.graph import Graph
from figmill.core.options import Range
from figmill.flowcharts.content.bpmn_models import BpmnBuilder, Extras
from figmill.flowcharts.content.dag import DAGS
from figmill.flowcharts.content.knobs import Conflict, GraphCounts, Knobs
from figmill.flowcharts.content.labelling import INVENTED_LABELS, domains_for, label_dag, node_words
from figmill.flowcharts.content.lexicon import Lexicon
from figmill.flowcharts.content.network import NETWORKS
from figmill.flowcharts.content.process import ProcessBrief, make_process
from figmill.flowcharts.content.skeletons import SkeletonSearch

PROCESS_KNOBS = ("nodes", "fan", "groups")
# Lanes and nested boxes need several groups, and many real processes have none.
PROCESS_GROUPS = {"easy": (0, 0, 0, 0, 1, 2), "medium": (0, 0, 1, 2, 2, 3), "hard": (0, 2, 2, 3, 3, 4)}
BPMN_LANES = {"easy": (0, 0, 1, 1, 2), "medium": (0, 1, 1, 2, 2, 3), "hard": (1, 2, 2, 3, 3, 4)}
NODES_AN_EXTRA = 3  # of a BPMN model's nodes, at most one in so many is no part of its process
MIN_PROCESS = 4
MAX_PROCESS = 80  # a process is one long line of flow, and a longer one would be a ribbon
MIN_DAG = 2
KEPT_SHARE = 0.75  # of its nodes, by each easier plan
CANDIDATES_TRIED = 60
LANE_COUNTS = range(2, 6)
LANES_CHANCE = 0.45
LOOPS_CHANCE = 0.5


@dataclass(frozen=True)
class Content:
    graph: Graph
    domain: str = ""
    absent: Sequence[str] = ()  # labels that would fit the figure, and are not in it
    process: bool = False  # its decisions branch on their labels, and it may well have a loop
    program: bool = False
    params: Mapping[str, Any] = field(default_factory=dict)
    # The rest is about a process, by node id. Either every node has a role, or none has.
    main_line: Sequence[str] = ()  # the nodes on no side branch, from the start to the end; a program has none
    roles: Mapping[str, str] = field(default_factory=dict)
    inputs: Mapping[str, str] = field(default_factory=dict)  # the data that a node takes in, as a noun
    outputs: Mapping[str, str] = field(default_factory=dict)  # the data that a node gives out


@dataclass(frozen=True)
class DagPlan:
    counts: GraphCounts
    labels: str
    search: ClassVar[SkeletonSearch] = DAGS

    @classmethod
    def pick(cls, difficulty: str, given: Mapping[str, Range], labels: str, rng: Random) -> "DagPlan":
        """A plan within the knobs that some graph is known to meet."""
        candidates = Knobs.of(difficulty, given).candidates(rng)
        for counts in itertools.islice(candidates, CANDIDATES_TRIED):
            if cls.search.can_meet(counts):
                return cls(counts, labels)
        size = f"{counts.nodes} nodes and {counts.arrows} arrows"
        splits = f"{counts.splits} --splits"
        merges = f"{counts.merges} --merges"
        if DAGS.can_meet(counts):
            cure = "ask for more --nodes or a higher --density"
            raise Conflict(f"{size} with {splits} and {merges} leave a network no cycle; {cure}")
        groups = f"{counts.groups} --groups"
        raise Conflict(f"no way was found to fit {splits}, {merges} and {groups} into {size}; ask for fewer")

    @property
    def nodes(self) -> int:
        return self.counts.nodes

    @property
    def arrows(self) -> int:
        return self.counts.arrows

    def smaller(self, nodes: int) -> "DagPlan | None":
        """A similar plan with fewer nodes, which does without junctions and groups if they do not fit."""
        scaled = self.counts.scaled(nodes)
        bare = scaled._replace(splits=0, merges=0, groups=0)
        for counts in (scaled, bare):
            if self.search.can_meet(counts):
                return replace(self, counts=counts)
        return None

    def with_self_loops(self) -> "DagPlan":
        """Only a process has arrows from a node to itself."""
        return self

    def content(self, lexicon: Lexicon, rng: Random) -> Content:
        counts = self.counts
        size = max(counts.nodes, counts.arrows)
        domains = domains_for(lexicon, self.labels, size, rng)
        skeleton = self.search.skeleton(counts, rng)
        graph = label_dag(skeleton, counts.unlabeled, domains, self.labels, rng)
        params: dict[str, float] = counts._asdict()
        params["density"] = round(counts.arrows / counts.nodes, 4)
        params["unlabeled"] = round(counts.unlabeled / counts.arrows, 4)
        domain = domains[0]
        return Content(graph, domain.name, node_words(domain, self.labels), params=params)


class NetworkPlan(DagPlan):
    search = NETWORKS


@dataclass(frozen=True)
class ProcessPlan(ProcessBrief):
    @classmethod
    def pick(cls, difficulty: str, given: Mapping[str, Range], labels: str, rng: Random) -> "ProcessPlan":
        knobs = Knobs.of(difficulty, given)
        if knobs.nodes.high > MAX_PROCESS:
            raise UsageError(f"a process takes at most {MAX_PROCESS} --nodes; --family dag takes more")
        wanted: Sequence[int] = knobs.groups.wholes() if "groups" in given else PROCESS_GROUPS[difficulty]
        fewest = min(wanted)
        needed = _least_nodes(fewest)
        sizes = [nodes for nodes in knobs.nodes.wholes() if nodes >= needed]
        if not sizes:
            raise Conflict(f"a process with {fewest} --groups needs {needed} --nodes, its start and end included")
        nodes = rng.choice(sizes)
        fitting = [count for count in wanted if _least_nodes(count) <= nodes]
        groups = rng.choice(fitting)
        may_have_lanes = labels != "code" and groups in LANE_COUNTS
        lanes = may_have_lanes and rng.random() < LANES_CHANCE
        fan = knobs.fan.pick(rng)
        loops = rng.random() < LOOPS_CHANCE
        return cls(nodes, fan, groups, loops, lanes, labels)

    @property
    def arrows(self) -> int:
        """About how many it will have."""
        return self.nodes

    def smaller(self, nodes: int) -> "ProcessPlan | None":
        if nodes < MIN_PROCESS:
            return None
        groups = self.groups
        while _least_nodes(groups) > nodes:
            groups -= 1
        lanes = self.lanes and groups in LANE_COUNTS
        return replace(self, nodes=nodes, groups=groups, lanes=lanes)

    def with_self_loops(self) -> "ProcessPlan":
        """The plan for an engine that can draw an arrow from a decision straight back to itself."""
        return replace(self, self_loops=True)

    def content(self, lexicon: Lexicon, rng: Random) -> Content:
        made = make_process(self, lexicon, rng)
        draft = made.draft
        params = {"nodes": self.nodes, "fan": self.fan, "groups": self.groups}
        return Content(
            made.graph,
            made.domain.name,
            absent=node_words(made.domain, self.labels),
            process=True,
            program=self.labels == "code",
            params=params,
            main_line=draft.main_line,
            roles=draft.roles,
            inputs=draft.inputs,
            outputs=draft.outputs,
        )


@dataclass(frozen=True)
class BpmnPlan:
    """`groups` counts lanes: with 1 there is a pool that is not divided, and with 0 there is no pool."""

    process: ProcessPlan
    extras: Extras

    @classmethod
    def pick(cls, difficulty: str, given: Mapping[str, Range], labels: str, rng: Random) -> "BpmnPlan":
        if labels == "code":
            raise UsageError("--family bpmn takes no --labels code; a program is drawn by --family process")
        if "groups" not in given:
            nodes = Knobs.of(difficulty, given).nodes.high
            fitting = [count for count in BPMN_LANES[difficulty] if _least_nodes(count) <= nodes]
            given = {**given, "groups": rng.choice(fitting or [0])}
        if Knobs.of(difficulty, given).groups.high > max(LANE_COUNTS):
            raise UsageError(f"--family bpmn takes at most {max(LANE_COUNTS)} --groups, which are its lanes")
        whole = ProcessPlan.pick(difficulty, given, labels, rng)
        spare = min(whole.nodes // NODES_AN_EXTRA, whole.nodes - _least_nodes(whole.groups))
        extras = Extras.sample(spare, whole.groups > 0, rng)
        lanes = whole.groups if whole.groups in LANE_COUNTS else 0
        return cls(replace(whole, nodes=whole.nodes - extras.nodes, groups=lanes, lanes=bool(lanes)), extras)

    @property
    def nodes(self) -> int:
        return self.process.nodes + self.extras.nodes

    @property
    def arrows(self) -> int:
        """About how many it will have."""
        return self.nodes

    @property
    def labels(self) -> str:
        return self.process.labels

    def smaller(self, nodes: int) -> "BpmnPlan | None":
        process = self.process.smaller(nodes)
        return BpmnPlan(process, Extras(pool=self.extras.pool)) if process else None

    def with_self_loops(self) -> "BpmnPlan":
        """A gateway does no work, so it never leads straight back to itself."""
        return self

    def content(self, lexicon: Lexicon, rng: Random) -> Content:
        content = self.process.content(lexicon, rng)
        graph = content.graph
        if not graph.lanes:  # where no domain has so many roles, the process has boxes, which BPMN does without
            graph = replace(graph, nodes=tuple(node._replace(group=None) for node in graph.nodes), groups=())
        subject = "" if self.labels in INVENTED_LABELS else content.domain
        model = BpmnBuilder(graph, content.inputs, content.outputs, rng).built(self.extras, subject)
        lanes = max(len(graph.groups), int(self.extras.pool))
        params = {**content.params, "nodes": self.nodes, "groups": lanes, "partner": self.extras.partner}
        return replace(content, graph=model, process=False, params=params)


Plan = DagPlan | ProcessPlan | BpmnPlan
PLANS: dict[str, type[Plan]] = {"dag": DagPlan, "process": ProcessPlan, "network": NetworkPlan, "bpmn": BpmnPlan}


def is_process_family(family: str) -> bool:
    return PLANS[family] in (ProcessPlan, BpmnPlan)


def easier_plans(plan: Plan) -> Iterator[Plan]:
    """Ever smaller plans of the same family and labels."""
    nodes = plan.nodes
    while (nodes := int(nodes * KEPT_SHARE)) >= MIN_DAG:
        if smaller := plan.smaller(nodes):
            plan = smaller
            yield plan


def _least_nodes(groups: int) -> int:
    """The smallest process with so many groups. Boxes leave out the start and the end, and need some slack."""
    return max(MIN_PROCESS, 3 * groups + 2)
