"""Many conversations with one model at once, behind the cache and within the token budget.

A job is a generator that yields a request and is sent the reply. What it does between two requests runs on a thread;
the cache and the budget belong to the caller's thread alone.
"""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from multiprocessing.pool import ThreadPool
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from figmill.authoring.cache import Cache, open_cache
from figmill.core.errors import Failure
from figmill.models import Model, Reply, Request

T = TypeVar("T")
Job = Generator[Request, Reply, T]
CHARACTERS = 3  # to a token, where the server has not counted them
MOST_ERRORS = 8  # requests in a row that may fail


class Halt(Failure):
    """The model is asked no more. What is finished stands."""


@dataclass
class Tokens:
    requests: int = 0
    prompt: int = 0
    completion: int = 0
    cached: int = 0  # replies that cost nothing

    @property
    def spent(self) -> int:
        return self.prompt + self.completion

    def __str__(self) -> str:
        paid = f"{self.spent:,} ({self.prompt:,} in, {self.completion:,} out)"
        return f"tokens: {paid} in {self.requests:,} requests; {self.cached:,} replies came from the cache"


class _Done(NamedTuple):
    result: Any


class Dispatcher:
    def __init__(self, model: Model, cache: Cache, budget: int, checkers: ThreadPool, callers: ThreadPool) -> None:
        self.model = model
        self.budget = budget
        self.tokens = Tokens()
        self.served = bool(model.settings.base_url)
        # Enough jobs that the model has work while some are being checked, and a full batch at every stage.
        self.room = 2 * model.settings.concurrency if self.served else 3 * model.settings.batch_size
        self.jobs: dict[int, Job[Any]] = {}
        self._cache = cache
        self._checkers = checkers
        self._callers = callers
        self._waiting: dict[int, Request] = {}
        self._sent: dict[int, Request] = {}
        self._events: SimpleQueue[tuple[int, Request | Reply | _Done] | BaseException] = SimpleQueue()
        self._errors = 0

    def start(self, number: int, job: Job[Any]) -> None:
        """Lower numbers are served first."""
        self.jobs[number] = job
        self._advance(number, None)

    def finished(self) -> tuple[int, Any]:
        """The number and result of the next job to end."""
        while True:
            self._send()
            if isinstance(event := self._events.get(), BaseException):
                raise event
            number, news = event
            if isinstance(news, _Done):
                del self.jobs[number]
                return number, news.result
            if isinstance(news, Reply):
                self._receive(number, news)
            elif reply := self._cache.get(news):
                self.tokens.cached += 1
                self._advance(number, reply)
            else:
                self._waiting[number] = news

    def _send(self) -> None:
        idle = len(self._waiting) == len(self.jobs)
        if not (self.served or idle):
            return  # a local model waits for every job, so that its batches are full
        for number in sorted(self._waiting):
            full = self.served and len(self._sent) >= self.model.settings.concurrency
            promised = sum(map(self._most, self._sent.values()))
            if full or self.tokens.spent + promised >= self.budget:
                break
            self._sent[number] = self._waiting.pop(number)
            if self.served:
                self._call(self._callers, number, self.model.reply, self._sent[number])
        if idle and not self._sent:
            raise Halt(f"the --budget of {self.budget:,} tokens is spent. The same command goes on from here")
        if not self.served:  # a seed would keep a request out of every batch
            batch = [(number, replace(request, seed=None)) for number, request in self._sent.items()]
            for number, reply in self.model.replies(batch):
                self._receive(number, reply)

    def _most(self, request: Request) -> int:
        return len(request.prompt) // CHARACTERS + self.model.settings.max_new_tokens

    def _receive(self, number: int, reply: Reply) -> None:
        request = self._sent.pop(number)
        self.tokens.requests += 1
        self._errors = self._errors + 1 if reply.error else 0
        if self._errors >= MOST_ERRORS:
            raise Halt(f"{MOST_ERRORS} requests in a row failed: {reply.error}. The same command goes on from here")
        if not reply.error:
            self._cache.put(request, reply)
            self.tokens.prompt += reply.prompt_tokens or len(request.prompt) // CHARACTERS
            self.tokens.completion += reply.completion_tokens or len(reply.text) // CHARACTERS
        self._advance(number, reply)

    def _advance(self, number: int, reply: Reply | None) -> None:
        self._call(self._checkers, number, _step, self.jobs[number], reply)

    def _call(self, pool: ThreadPool, number: int, function: Any, *arguments: object) -> None:
        put = self._events.put
        pool.apply_async(function, arguments, callback=lambda news: put((number, news)), error_callback=put)


@contextmanager
def dispatching(model: Model, cache: Path, budget: int, workers: int) -> Iterator[Dispatcher]:
    # These pools' threads are daemons, so that Ctrl-C never waits for a stalled server.
    with (
        open_cache(cache, model) as replies,
        ThreadPool(workers) as checkers,
        ThreadPool(model.settings.concurrency) as callers,
    ):
        yield Dispatcher(model, replies, budget, checkers, callers)


def _step(job: Job[Any], reply: Reply | None) -> Request | _Done:
    try:
        return job.send(reply) if reply else next(job)
    except StopIteration as end:
        return _Done(end.value)
