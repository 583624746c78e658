"""A plan fixes what redraws must not change about a figure (its knobs and its kind), and then makes content to it."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from figmill.core.errors import UsageError
from figmill.core.graph import Graph
from figmill.core.options import Range
from figmill.flowcharts.content import dag, network, programs
from figmill.flowcharts.content.flow import ANSWERS, TERMINALS, with_boxes, with_lanes
from figmill.flowcharts.content.knobs import Conflict, GraphCounts, Knobs
from figmill.flowcharts.content.labelling import Words, as_steps, invented, key, label_dag
from figmill.flowcharts.content.lexicon import Domain, Lexicon
from figmill.flowcharts.content.process import process

PROCESS_KNOBS = ("nodes", "fan", "groups")
# Lanes and nested boxes need several groups, and many real processes have none.
PROCESS_GROUPS = {"easy": (0, 0, 0, 0, 1, 2), "medium": (0, 0, 1, 2, 2, 3), "hard": (0, 2, 2, 3, 3, 4)}
MIN_PROCESS, MAX_PROCESS = 4, 80  # a process is one long line of flow, and a longer one would be a ribbon
MIN_DAG = 2
KEPT_SHARE = 0.75  # of its nodes, by each easier plan


@dataclass(frozen=True)
class Content:
    graph: Graph
    domain: str = ""
    absent: Sequence[str] = ()  # labels that would fit the figure, and are not in it
    process: bool = False  # its decisions branch on their labels, and it may well have a loop
    program: bool = False
    params: Mapping[str, Any] = field(default_factory=dict)


def _domains(lexicon: Lexicon, labels: str, size: int, rng: Random) -> list[Domain]:
    return [invented(labels, size, rng)] if labels in ("code", "random") else lexicon.pick(rng)


@dataclass(frozen=True)
class DagPlan:
    counts: GraphCounts
    labels: str

    @classmethod
    def pick(cls, difficulty: str, given: Mapping[str, Range], labels: str, rng: Random) -> "DagPlan":
        return cls(dag.pick_counts(Knobs.of(difficulty, given), rng, cls.has_graph), labels)

    @staticmethod
    def has_graph(counts: GraphCounts) -> bool:
        return dag.has_dag(counts)

    @property
    def nodes(self) -> int:
        return self.counts.nodes

    @property
    def arrows(self) -> int:
        return self.counts.arrows

    def smaller(self, nodes: int) -> "DagPlan | None":
        """A like plan with fewer nodes, which does without junctions and groups if they do not fit."""
        scaled = self.counts.scaled(nodes)
        for counts in (scaled, scaled._replace(splits=0, merges=0, groups=0)):
            if self.has_graph(counts):
                return replace(self, counts=counts)
        return None

    def content(self, lexicon: Lexicon, rng: Random) -> Content:
        counts = self.counts
        domains = _domains(lexicon, self.labels, max(counts.nodes, counts.arrows), rng)
        graph = label_dag(self.skeleton(rng), counts.unlabeled, domains, self.labels, rng)
        shares = {"density": counts.arrows / counts.nodes, "unlabeled": counts.unlabeled / counts.arrows}
        params = counts._asdict() | {name: round(share, 4) for name, share in shares.items()}
        absent = domains[0].steps if self.labels == "sentences" else domains[0].nodes
        return Content(graph, domains[0].name, absent, params=params)

    def skeleton(self, rng: Random) -> Graph:
        return dag.skeleton(self.counts, rng)


class NetworkPlan(DagPlan):
    @staticmethod
    def has_graph(counts: GraphCounts) -> bool:
        return network.has_network(counts)

    def skeleton(self, rng: Random) -> Graph:
        return network.skeleton(self.counts, rng)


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
        sizes = [nodes for nodes in knobs.nodes.wholes() if nodes >= max(MIN_PROCESS, _least_nodes(min(wanted)))]
        if not sizes:
            raise Conflict(
                f"a process with {min(wanted)} --groups needs "
                f"{max(MIN_PROCESS, _least_nodes(min(wanted)))} --nodes, its start and end included"
            )
        nodes = rng.choice(sizes)
        groups = rng.choice([count for count in wanted if _least_nodes(count) <= nodes])
        lanes = labels != "code" and 2 <= groups <= 5 and rng.random() < 0.45
        return cls(nodes, knobs.fan.pick(rng), groups, rng.random() < 0.5, lanes, labels)

    @property
    def arrows(self) -> int:
        """About how many it will have."""
        return self.nodes

    def smaller(self, nodes: int) -> "ProcessPlan | None":
        if nodes < MIN_PROCESS:
            return None
        groups = max(count for count in range(self.groups + 1) if _least_nodes(count) <= nodes)
        return replace(self, nodes=nodes, groups=groups, lanes=self.lanes and groups >= 2)

    def content(self, lexicon: Lexicon, rng: Random) -> Content:
        domains = _domains(lexicon, self.labels, self.nodes, rng)
        for attempt in itertools.count():
            words = Words(rng)
            # Boxes take runs of connected nodes, which a plainer process has more of.
            graph = self._bare(domains, words, plain=0.42 + max(0, attempt - 8) / 40)
            if self.lanes:
                names = [d.roles for d in domains] + [d.groups + d.nodes + d.steps for d in domains]
                first = domains[0]
                roles = zip(first.steps, (first.roles[actor] for actor in first.actors), strict=False)
                actors = {step: role for step, role in roles if key(role) not in words.used}
                boxed: Graph | None = with_lanes(graph, self.groups, words.shuffled(names), actors, rng)
            else:
                boxed = with_boxes(graph, self.groups, self._titles(domains, words), rng, tidy=attempt < 8)
            if boxed:
                break
        assert boxed
        params = {"nodes": self.nodes, "fan": self.fan, "groups": self.groups}
        absent = domains[0].steps if self.labels == "sentences" else domains[0].nodes
        return Content(boxed, domains[0].name, absent, True, self.labels == "code", params)

    def _bare(self, domains: list[Domain], words: Words, plain: float) -> Graph:
        answers, terminals = words.rng.choice(ANSWERS), words.rng.choice(TERMINALS)
        if self.labels == "code":
            answers = words.rng.choice((answers, answers, ("True", "False"), ("true", "false")))
            return programs.program(words, nodes=self.nodes, loops=self.loops, answers=answers, terminals=terminals)
        if self.labels == "random":
            made = domains[0]
            answers, terminals = (made.edges[0], made.edges[1]), (made.nodes[0], made.nodes[1])
            domains = [made.model_copy(update={"steps": made.nodes})]
        elif self.labels == "domain":
            domains = [as_steps(domain) for domain in domains if domain.nodes]
        return process(
            domains,
            words,
            nodes=self.nodes,
            fan=self.fan,
            loops=self.loops,
            answers=answers,
            terminals=terminals,
            plain=plain,
        )

    def _titles(self, domains: list[Domain], words: Words) -> list[str]:
        """A domain lists its groups in the order of its steps, and the boxes keep that order."""
        lists = [domain.groups for domain in domains] + [domain.nodes + domain.steps for domain in domains]
        order = {title: place for place, title in enumerate(domains[0].groups)}
        return sorted(
            itertools.islice(words.shuffled(lists), self.groups), key=lambda title: order.get(title, len(order))
        )


Plan = DagPlan | ProcessPlan


def easier_plans(plan: Plan) -> Iterator[Plan]:
    """Ever smaller plans of the same family and labels."""
    nodes = plan.nodes
    while (nodes := int(nodes * KEPT_SHARE)) >= MIN_DAG:
        if smaller := plan.smaller(nodes):
            plan = smaller
            yield plan


def _least_nodes(groups: int) -> int:
    """Boxes leave out the start and the end, and need some slack to find connected nodes."""
    return 3 * groups + 2


PLANS: dict[str, type[DagPlan] | type[ProcessPlan]] = {"dag": DagPlan, "process": ProcessPlan, "network": NetworkPlan}
