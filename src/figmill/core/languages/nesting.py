"""Declarations nested by group, which all the languages write alike."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from figmill.core.graph import Graph, Group


def nested(graph: Graph, lines: Mapping[str, str], opening: Callable[[Group], str], closing: str) -> list[str]:
    """`lines` declares each node and junction, by id. A group opens where its first member comes."""
    homes = graph.homes
    inside: dict[str | None, dict[str, None]] = defaultdict(dict)
    groups = {group.id: group for group in graph.groups}
    for start in [*lines, *groups]:
        id: str | None = start
        while id is not None:
            inside[homes[id]][id] = None
            id = homes[id]

    def block(group: str | None) -> list[str]:
        written = []
        for id in inside[group]:
            if id in groups:
                written.append(opening(groups[id]))
                written += indented(block(id))
                if closing:
                    written.append(closing)
            else:
                written.append(lines[id])
        return written

    return block(None)


def indented(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
