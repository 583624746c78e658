"""A plan fixes what redraws must not change about a figure (its knobs and its kind), and then makes content to it."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar

from figmill.core.errors import UsageError
from figmill.core.graph import Graph
from figmill.core.options import Range
from figmill.flowcharts.content import programs
from figmill.flowcharts.content.dag import DAGS
from figmill.flowcharts.content.drawn_words import ANSWERS, TERMINALS, TRUTH_VALUES, Terminals, YesNo
from figmill.flowcharts.content.grouping import with_boxes, with_lanes
from figmill.flowcharts.content.knobs import Conflict, GraphCounts, Knobs
from figmill.flowcharts.content.label_pool import LabelPool
from figmill.flowcharts.content.labelling import INVENTED_LABELS, as_steps, invented, label_dag
from figmill.flowcharts.content.lexicon import Domain, Lexicon
from figmill.flowcharts.content.network import NETWORKS
from figmill.flowcharts.content.process import process
from figmill.flowcharts.content.skeletons import SkeletonSearch

PROCESS_KNOBS = ("nodes", "fan", "groups")
# Lanes and nested boxes need several groups, and many real processes have none.
PROCESS_GROUPS = {"easy": (0, 0, 0, 0, 1, 2), "medium": (0, 0, 1, 2, 2, 3), "hard": (0, 2, 2, 3, 3, 4)}
MIN_PROCESS = 4
MAX_PROCESS = 80  # a process is one long line of flow, and a longer one would be a ribbon
MIN_DAG = 2
KEPT_SHARE = 0.75  # of its nodes, by each easier plan
CANDIDATES_TRIED = 60
LANE_COUNTS = range(2, 6)
LANES_CHANCE = 0.45
LOOPS_CHANCE = 0.5
PLAIN_CHANCE = 0.42  # that a block of a process is a single step
TIDY_ATTEMPTS = 8  # after these, boxes may cut through a block, and the process gets plainer
PLAINER_ATTEMPTS = 40  # over which the chance of a single step rises by one


@dataclass(frozen=True)
class Content:
    graph: Graph
    domain: str = ""
    absent: Sequence[str] = ()  # labels that would fit the figure, and are not in it
    process: bool = False  # its decisions branch on their labels, and it may well have a loop
    program: bool = False
    params: Mapping[str, Any] = field(default_factory=dict)


def _domains(lexicon: Lexicon, labels: str, size: int, rng: Random) -> list[Domain]:
    if labels in INVENTED_LABELS:
        return [invented(labels, size, rng)]
    return lexicon.pick(rng)


def _fitting_labels(domain: Domain, labels: str) -> Sequence[str]:
    return domain.steps if labels == "sentences" else domain.nodes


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

    def content(self, lexicon: Lexicon, rng: Random) -> Content:
        counts = self.counts
        size = max(counts.nodes, counts.arrows)
        domains = _domains(lexicon, self.labels, size, rng)
        skeleton = self.search.skeleton(counts, rng)
        graph = label_dag(skeleton, counts.unlabeled, domains, self.labels, rng)
        params: dict[str, float] = counts._asdict()
        params["density"] = round(counts.arrows / counts.nodes, 4)
        params["unlabeled"] = round(counts.unlabeled / counts.arrows, 4)
        domain = domains[0]
        return Content(graph, domain.name, _fitting_labels(domain, self.labels), params=params)


class NetworkPlan(DagPlan):
    search = NETWORKS


@dataclass(frozen=True)
class ProcessPlan:
    nodes: int
    fan: int
    groups: int
    loops: bool
    lanes: bool
    labels: str

    @classmethod
    def pick(cls, difficulty: str, given: Mapping[str, Range], labels: str, rng: Random) -> "ProcessPlan":
        knobs = Knobs.of(difficulty, given)
        if knobs.nodes.high > MAX_PROCESS:
            raise UsageError(f"--family process takes at most {MAX_PROCESS} --nodes; --family dag takes more")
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

    def content(self, lexicon: Lexicon, rng: Random) -> Content:
        domains = _domains(lexicon, self.labels, self.nodes, rng)
        attempts = (self._attempt(domains, LabelPool(rng), failures) for failures in itertools.count())
        graph = next(filter(None, attempts))
        params = {"nodes": self.nodes, "fan": self.fan, "groups": self.groups}
        domain = domains[0]
        absent = _fitting_labels(domain, self.labels)
        return Content(graph, domain.name, absent, process=True, program=self.labels == "code", params=params)

    def _attempt(self, domains: list[Domain], pool: LabelPool, failures: int) -> Graph | None:
        # Boxes take runs of connected nodes, which a plainer process has more of.
        plain = PLAIN_CHANCE + max(0, failures - TIDY_ATTEMPTS) / PLAINER_ATTEMPTS
        graph = self._ungrouped(domains, pool, plain)
        if not self.lanes:
            titles = self._titles(domains, pool)
            return with_boxes(graph, self.groups, titles, pool.rng, tidy=failures < TIDY_ATTEMPTS)
        names = [domain.roles for domain in domains]
        names += [domain.groups + domain.nodes + domain.steps for domain in domains]
        first = domains[0]
        actors = {}
        for step, actor in zip(first.steps, first.actors, strict=False):
            if pool.is_free(first.roles[actor]):
                actors[step] = first.roles[actor]
        return with_lanes(graph, self.groups, pool.shuffled(names), actors, pool.rng)

    def _ungrouped(self, domains: list[Domain], pool: LabelPool, plain: float) -> Graph:
        answers = pool.rng.choice(ANSWERS)
        terminals = pool.rng.choice(TERMINALS)
        if self.labels == "code":
            answers = pool.rng.choice((answers, answers, *TRUTH_VALUES))
            return programs.program(pool, nodes=self.nodes, loops=self.loops, answers=answers, terminals=terminals)
        if self.labels == "random":
            made = domains[0]
            answers = YesNo(*made.edges[:2])
            terminals = Terminals(*made.nodes[:2])
            domains = [made.model_copy(update={"steps": made.nodes})]
        elif self.labels == "domain":
            domains = [as_steps(domain) for domain in domains if domain.nodes]
        return process(
            domains,
            pool,
            nodes=self.nodes,
            fan=self.fan,
            loops=self.loops,
            answers=answers,
            terminals=terminals,
            plain=plain,
        )

    def _titles(self, domains: list[Domain], pool: LabelPool) -> list[str]:
        """A domain lists its groups in the order of its steps, and the boxes keep that order."""
        lists = [domain.groups for domain in domains]
        lists += [domain.nodes + domain.steps for domain in domains]
        titles = itertools.islice(pool.shuffled(lists), self.groups)
        order = {title: place for place, title in enumerate(domains[0].groups)}
        return sorted(titles, key=lambda title: order.get(title, len(order)))


Plan = DagPlan | ProcessPlan
PLANS: dict[str, type[DagPlan] | type[ProcessPlan]] = {"dag": DagPlan, "process": ProcessPlan, "network": NetworkPlan}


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
