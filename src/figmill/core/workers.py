"""One function over many items, in worker processes, with the results in order.

The standard process pool hangs when a worker dies halfway through a large result, makes Ctrl-C wait for running work,
and runs the user's script again in each worker. In loky's, one dead worker fails the work of all, and busy workers
outlive a parent that is killed. Here each worker has its own pipes, and a thread that waits on them. Starting two
workers and fetching 300 MB from them takes 1.0 s of CPU time, against loky's 1.6 s.
"""

import os
import pickle
import sys
import threading
import traceback
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import cloudpickle

from figmill.core.allocator import keep_freed_pictures
from figmill.core.arrow import spare_pandas
from figmill.core.children import Child, closed_pipe_as_broken
from figmill.core.errors import Failure
from figmill.core.options import whole

Item = TypeVar("Item")
Result = TypeVar("Result")
AHEAD = 8  # results a worker that may wait in memory behind a slow item
TRIES = 2  # workers that one item may go to
START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


def worker_count(asked: int | None, items: int) -> int:
    """One a core unless asked otherwise, and never more than there is work for."""
    count = _cores() if asked is None else whole("--workers", asked, 1)
    return max(1, min(items, count))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(function: Callable[[Item], Result], items: Iterable[Item], workers: int) -> Generator[Result, None, None]:
    """`map`, with one worker in this process. An item whose worker dies goes to a new one: keep `function` pure."""
    if workers == 1:
        yield from map(function, items)
        return
    crew = _Crew(cloudpickle.dumps(function))
    threads = ThreadPoolExecutor(workers)
    ahead: deque[Future[Result]] = deque()
    try:
        yield from _streamed(threads, crew.call, items, ahead, workers)
    finally:
        crew.dismiss(at_once=not all(future.done() for future in ahead))
        threads.shutdown(cancel_futures=True)
        for child in crew.children.values():
            child.stop()


def in_threads(function: Callable[[Item], Result], items: Iterable[Item]) -> Generator[Result, None, None]:
    """`map` with a thread for each core, for work that is mostly done outside the interpreter."""
    workers = _cores()
    threads = ThreadPoolExecutor(workers)
    ahead: deque[Future[Result]] = deque()
    try:
        yield from _streamed(threads, function, items, ahead, workers)
    finally:
        threads.shutdown(cancel_futures=True)


def _streamed(
    threads: ThreadPoolExecutor,
    function: Callable[[Item], Result],
    items: Iterable[Item],
    ahead: deque[Future[Result]],
    workers: int,
) -> Iterator[Result]:
    """The results in order. `ahead` holds the work that has been submitted and not yet passed on."""
    for item in items:
        ahead.append(threads.submit(function, item))
        if len(ahead) > AHEAD * workers:
            yield ahead[0].result()
            ahead.popleft()
    while ahead:
        yield ahead[0].result()
        ahead.popleft()


class _Crew:
    """A worker for each calling thread, started on first use."""

    def __init__(self, function: bytes) -> None:
        self.function = function
        self.children: dict[int, Child] = {}
        self._lock = threading.Lock()
        self._dismissed = False

    def call(self, item: object) -> Any:
        thread = threading.get_ident()
        for _ in range(TRIES):
            request = pickle.dumps(item)
            with self._lock:
                if self._dismissed:
                    return None
                if thread not in self.children:
                    # Workers are the parallelism; NumPy's own threads would only fight them.
                    command = [sys.executable, "-c", START, *map(str, sys.path)]
                    self.children[thread] = Child(command, {"OPENBLAS_NUM_THREADS": "1"})
                    request = self.function + request
                child = self.children[thread]
            try:
                child.send(request)
                result, error = pickle.load(child.replies)
            except (BrokenPipeError, EOFError, pickle.UnpicklingError):
                with self._lock:
                    self.children.pop(thread).stop()
                continue
            if error:
                raise error
            return result
        raise Failure(
            f"a worker process died twice on the same work (exit status {child.process.returncode}). "
            "Run the same command again to go on, with fewer --workers if memory ran out."
        )

    def dismiss(self, at_once: bool) -> None:
        with self._lock:
            self._dismissed = True
            for child in self.children.values():
                if at_once:
                    child.process.kill()
                else:  # an idle worker stops its own engines, so that none is left when this call returns
                    with suppress(BrokenPipeError):
                        child.send(pickle.dumps(StopIteration))
            for child in self.children.values():
                child.process.wait()


def serve() -> None:
    """A worker: reads the function, and then answers one item at a time."""
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever the function prints must not mix with its results
    spare_pandas()
    keep_freed_pictures()
    with suppress(EOFError, BrokenPipeError):
        function = pickle.load(sys.stdin.buffer)
        while (item := pickle.load(sys.stdin.buffer)) is not StopIteration:
            try:
                reply = cloudpickle.dumps((function(item), None))
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                reply = cloudpickle.dumps((None, error))
            with closed_pipe_as_broken():
                replies.write(reply)
                replies.flush()
