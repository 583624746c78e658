"""The part of a chart family that asks about its charts."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class FamilyTasks:
    """A family's questions, prose, edits and grounding."""
