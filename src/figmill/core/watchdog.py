"""A limit on the time of many short calls. A timer's thread for each call would cost a flowchart 0.4 ms."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATROL_S = 0.1  # between two looks at the clock


class Watchdog:
    """Its thread stays while calls follow one another, and ends when they stop."""

    def __init__(self, interrupt: Callable[[], None]) -> None:
        self._interrupt = interrupt
        self._lock = threading.Lock()
        self._deadline = math.inf  # of the call under way
        self._calls = 0
        self._is_patrolling = False

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        """Calls `interrupt` if the block takes longer. Blocks come one at a time."""
        with self._lock:
            self._deadline = time.monotonic() + seconds
            self._calls += 1
            if not self._is_patrolling:
                threading.Thread(target=self._patrol, daemon=True).start()
                self._is_patrolling = True
        try:
            yield
        finally:
            with self._lock:
                self._deadline = math.inf

    def _patrol(self) -> None:
        while True:
            calls_before = self._calls
            time.sleep(PATROL_S)
            with self._lock:
                if time.monotonic() > self._deadline:
                    self._interrupt()
                if self._deadline == math.inf and self._calls == calls_before:
                    self._is_patrolling = False
                    return
