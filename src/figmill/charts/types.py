"""The registry of chart types, and of the families that they belong to."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from figmill.charts.family import ChartType, Family

TYPES: dict[str, "ChartType"] = {}  # by name, in the order in which they were registered
FAMILY_OF: dict[str, "Family"] = {}  # by the name of a type


def register(family: "Family") -> None:
    """Makes a family's types available to `--type`, and adds them to the default mix."""
    for kind in family.types:
        if kind.name in TYPES:
            raise ValueError(f"there is already a chart type called {kind.name!r}")
    for kind in family.types:
        TYPES[kind.name] = kind
        FAMILY_OF[kind.name] = family


def unregister(family: "Family") -> None:
    for kind in family.types:
        del TYPES[kind.name]
        del FAMILY_OF[kind.name]
