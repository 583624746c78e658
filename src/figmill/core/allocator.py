"""Settings of the C library's allocator and of Python's collector, each for a measured gain."""

import ctypes
import gc
import platform
from collections.abc import Iterator
from contextlib import contextmanager

M_TRIM_THRESHOLD = -1
M_MMAP_THRESHOLD = -3
M_MMAP_MAX = -4
LARGEST_INT = 2**31 - 1
LARGEST_REUSED_BYTES = 32 << 20  # the most that glibc allows
YOUNG_OBJECTS = 20_000  # more than a few samples hold


def keep_freed_memory() -> None:
    """glibc returns each large tensor to the kernel, and then faults the next one in. This stops it."""
    _set_in_glibc(M_MMAP_MAX, 0)
    _set_in_glibc(M_TRIM_THRESHOLD, LARGEST_INT)


def keep_freed_pictures() -> None:
    """As `keep_freed_memory`, but only for the room of a few pictures. It is for figmill's own processes."""
    _set_in_glibc(M_MMAP_THRESHOLD, LARGEST_REUSED_BYTES)
    _set_in_glibc(M_TRIM_THRESHOLD, 2 * LARGEST_REUSED_BYTES)


def _set_in_glibc(setting: int, value: int) -> None:
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(setting, value)


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work that makes many objects and no cycles, which the collector would search over and over."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def collector_slowed() -> Iterator[None]:
    """For work whose results die soon after it, so that the collector need not walk them and count them as old."""
    young, *older = gc.get_threshold()
    if 0 < young < YOUNG_OBJECTS:  # at 0, the collector is off
        gc.set_threshold(YOUNG_OBJECTS, *older)
    try:
        yield
    finally:
        gc.set_threshold(young, *older)
