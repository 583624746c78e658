"""What flowcharts and charts share: samples addressed by index, and the rule for redrawing."""

import copy
import operator
import re
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import wraps
from random import Random
from typing import Any, ClassVar, Self, TypeVar, cast

from figmill.core.errors import UsageError
from figmill.core.figure_language import ENGLISH_LANGUAGE, built_in_languages, language_named, using_language
from figmill.core.options import whole
from figmill.core.redrawing import first_proven
from figmill.core.sample import Sample, Task
from figmill.core.seeds import stream
from figmill.core.steering import MOST_EFFORT, TRIAL_EFFORT, first_match
from figmill.core.where import Conditions, Where

T = TypeVar("T")
Content = TypeVar("Content")
Constructor = TypeVar("Constructor", bound=Callable[..., None])
DEFAULT_LENGTH = 1_000_000
MAX_LENGTH = 1_000_000_000


class Generator(ABC):
    """A sequence of samples that are drawn on demand. Without `n` its length is a million, and any index works."""

    kind: ClassVar[str]
    styles_per_content: ClassVar[int] = 8
    contents: ClassVar[int] = 12
    constrained = True  # whether the user's own sizes, words, font or limit on pixels could keep a figure from fitting
    language = ENGLISH_LANGUAGE  # of the figures' words
    where = Where()  # that every sample meets
    candidate = 0  # how many other figures were tried for an index, and did not meet `where`

    def __init__(self, *, n: int | None, seed: int, split: str) -> None:
        check_split_name(split)
        self.n = None if n is None else whole("-n", n, 1)
        if self.n and self.n > MAX_LENGTH:
            raise UsageError(f"-n {self.n} is past the limit of {MAX_LENGTH:,} figures a split")
        self.seed = whole("--seed", seed, 0)
        self.split = split

    @abstractmethod
    def draw(self, index: int) -> Sample: ...

    @abstractmethod
    def options(self) -> dict[str, Any]:
        """Every option that shapes the samples, as JSON values. A file stands as a hash of its content."""

    @abstractmethod
    def versions(self) -> dict[str, str]:
        """The version of each engine in use."""

    def recipe(self) -> dict[str, Any]:
        return {"kind": self.kind, "n": len(self), "seed": self.seed, **self.options(), **self.language.options()}

    def continuing(self, recipe: dict[str, Any]) -> "Generator":
        """These samples, in an order that starts as a stored split does whose `recipe` differs only in its counts."""
        return self

    def __len__(self) -> int:
        return self.n or DEFAULT_LENGTH

    def __iter__(self) -> Iterator[Sample]:
        return map(self.draw, range(len(self)))

    def __getitem__(self, index: int) -> Sample:
        position = operator.index(index)
        if position < 0:
            position += len(self)
        if position < 0 or (self.n and position >= self.n):
            raise IndexError(f"sample {index} of {len(self)}")
        return self.draw(position)

    def rng(self, index: int, *stage: str | int) -> Random:
        if self.candidate:
            stage = (*stage, "candidate", self.candidate)
        return stream(self.kind, self.seed, self.split, index, *stage)

    def matching(self, index: int, draw: Callable[[Self, int], Sample], most_effort: int = MOST_EFFORT) -> Sample:
        """The first candidate for an index that meets `where`. Each is drawn by a copy with dice of its own."""

        def candidate(number: int) -> Sample:
            twin = copy.copy(self) if number else self
            twin.candidate = number
            with using_language(self.language):
                sample = draw(twin, index)
            if self.language.is_english:
                return sample
            return replace(sample, params=sample.params | {"language": self.language.code})

        if not self.where:
            return candidate(0)
        return first_match(self.where, candidate, most_effort)

    def try_where(self, draw: Callable[[Self, int], Sample]) -> None:
        """Refuses a filter whose values can each occur, but which no figure is soon found to meet."""
        if self.where:
            self.matching(0, draw, TRIAL_EFFORT)

    def where_option(self) -> dict[str, Any]:
        return {"where": self.where.as_recorded()} if self.where else {}

    def deal(self, index: int, stage: str, deck: Sequence[T]) -> T:
        """One card a sample from a deck that is shuffled each time round, so that any stretch has an even mix."""
        if len(deck) == 1:
            return deck[0]
        turn, place = divmod(index, len(deck))
        shuffled = self.rng(turn, "deal", stage).sample(deck, len(deck))
        return shuffled[place]

    def sample_id(self, index: int) -> str:
        return f"{self.split}-{index:07d}"

    def redraw(
        self,
        index: int,
        content: Callable[[Random], Content],
        picture: Callable[[Content, Random, int], T],
        contents: int | None = None,
    ) -> tuple[Content, T, dict[str, int]]:
        """The first content and picture that pass their proof, and the redraws by reason.

        `picture` is tried in several styles (it is told which try this is), then with new content. Whatever must not
        be tilted by redraws, such as the engine and the knobs, is chosen before this call. Raises `Unproven`
        after `contents` contents, or the generator's usual number.
        """

        def tries() -> Iterator[tuple[Content, int, int]]:
            for version in range(contents or self.contents):
                spec = content(self.rng(index, "content", version))
                for attempt in range(self.styles_per_content):
                    yield spec, version, attempt

        def draw(this_try: tuple[Content, int, int]) -> tuple[Content, T]:
            spec, version, attempt = this_try
            rng = self.rng(index, "style", version, attempt)
            return spec, picture(spec, rng, attempt)

        (spec, proven), redraws = first_proven(f"{self.kind} {index}", tries(), draw)
        return spec, proven, redraws


def in_its_language(constructor: Constructor) -> Constructor:
    """Decorates a generator's `__init__`, which then checks its options in the language that `language` names."""

    @wraps(constructor)
    def construct(generator: Generator, **options: Any) -> None:
        generator.language = language_named(options.get("language") or _language_asked(options.get("where")))
        with using_language(generator.language):
            constructor(generator, **options)

    return cast(Constructor, construct)


def _language_asked(conditions: Conditions | None) -> str | None:
    """The one language of figures that a filter names, if it names any."""
    values = Where.of(conditions).wanted.get("language", ())
    codes = sorted(built_in_languages().keys() & set(map(str.lower, values)))
    if len(codes) > 1:
        raise UsageError(f"--where language names {' and '.join(codes)}; give each language its own part of a recipe")
    return codes[0] if codes else None


def check_split_name(split: str) -> None:
    """Only the names that `datasets` takes for a split pass."""
    if not re.fullmatch(r"\w{1,100}", split, re.ASCII) or split.lower() == "all":
        raise UsageError(f"--split {split!r} will not load: use letters, digits and underscores, and not 'all'")


def numbered(sample_id: str, tasks: Iterable[Task]) -> tuple[Task, ...]:
    """Each id ends with a stamp of all the figure's tasks, so that a reply fits no other dataset's task."""
    tasks = list(tasks)
    words = "\0".join(task.prompt + task.answer for task in tasks)
    stamp = zlib.crc32(words.encode(errors="replace"))
    return tuple(replace(task, id=f"{sample_id}-{number}-{stamp:08x}") for number, task in enumerate(tasks))
