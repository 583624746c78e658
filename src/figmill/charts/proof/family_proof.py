"""The part of a chart family that reads its picture back."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class FamilyProof:
    """How a family's picture is read back and proven."""
