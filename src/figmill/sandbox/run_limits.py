"""What one run may use."""

from typing import NamedTuple


class Limits(NamedTuple):
    cpu_seconds: int = 10
    wall_seconds: float = 30.0  # well above the CPU time, so that a busy machine changes no result
    memory: int = 1 << 30  # bytes of address space, beyond what the warm process has
    output: int = 64 << 20  # bytes of the result, and of the scratch folder
    files: int = 64  # open at once, and in the scratch folder
