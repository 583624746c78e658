"""What a composed question has done so far: the values in hand, the words that asked for them, and the working."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from figmill.charts.english import capital, names_listed, plural
from figmill.charts.tasks.chart_facts import ChartFacts, ValueRun
from figmill.charts.tasks.seen import Seen
from figmill.core.questions import read_wordings

WORDINGS = read_wordings(Path(__file__).with_name("composed_wordings.yaml"))
MOST_READ = 12  # values that one sentence of reasoning reads out
KEEP_VERBS = ("take", "keep only", "pick out")
JOINED_SHARE = 0.6  # how often the first two steps share a sentence


@dataclass(frozen=True, kw_only=True)
class Chain:
    """Each step takes a chain and gives a longer one, or None where the picture cannot settle it."""

    facts: ChartFacts
    run: ValueRun
    kept: tuple[int, ...]  # the rows of the run that the filters have left
    word: str = "value"  # what one of the run's values is called
    derivations: Mapping[int, str] = field(default_factory=dict)  # by row, where a value is itself worked out
    steps: tuple[str, ...] = ()  # their names
    clauses: tuple[str, ...] = ()  # of the question
    working: tuple[str, ...] = ()  # the sentences of the reasoning
    read: frozenset[int] = frozenset()  # the rows whose values those have given

    @property
    def values(self) -> list[Seen]:
        return self.run.at(*self.kept)

    @property
    def names(self) -> list[str]:
        return [self.run.names[row] for row in self.kept]

    @property
    def is_filtered(self) -> bool:
        return len(self.kept) < len(self.run)

    @property
    def slots(self) -> dict[str, str]:
        """What any wording may use."""
        run = self.run
        per = self.facts.phrases.preposition
        nouns = {"noun": run.noun, "nouns": plural(run.noun), "word": self.word, "words": plural(self.word)}
        return {"what": run.what, "per": per, **nouns}

    def worded(self, name: str, rng: Random, **slots: str) -> str:
        """One of the wordings of a step or a term."""
        return rng.choice(WORDINGS[name]).format_map(self.slots | slots)

    def asking(self, step: str, rng: Random, **slots: str) -> "Chain":
        """The chain with one more step in its question."""
        among = "from that shorter list, " if self.is_filtered else ""
        clause = self.worded(step, rng, among=among, keep=rng.choice(KEEP_VERBS), **slots)
        return replace(self, steps=(*self.steps, step), clauses=(*self.clauses, clause))

    def telling(self, sentence: str) -> "Chain":
        return replace(self, working=(*self.working, sentence))

    def reading(self, rows: Sequence[int]) -> "Chain":
        """The chain once its reasoning has given the values of these rows."""
        unread = sorted(set(rows) - self.read)
        if not unread:
            return self
        if self.derivations:
            parts = [self.derivations[row] for row in unread]
            sentence = capital("; ".join(parts)) + "."
        elif self.facts.chart.series:
            sentence = f"The {self.run.what} is {self.run.stated(*unread)}."
        else:
            sentence = self.run.read(*unread)
        return replace(self, working=(*self.working, sentence), read=self.read.union(unread))

    def keeping(self, rows: Sequence[int], criterion: str) -> "Chain":
        """The chain after a filter that looked at the values. Of very many, the reasoning reads only those it keeps.

        `criterion` starts a sentence that ends in the rows: "The value is above 20" (in 2016 and 2018).
        """
        narrowed = replace(self, kept=tuple(sorted(rows)))
        if len(self.kept) <= MOST_READ:
            narrowed = narrowed.reading(self.kept)
        if self.is_filtered:
            criterion = f"Among those, {criterion[0].lower()}{criterion[1:]}"
        return narrowed.telling(f"{criterion} {self.facts.phrases.preposition} {names_listed(narrowed.names)}.")

    def question(self, rng: Random) -> str:
        """The sentences that come before the ending."""
        first, *others = self.clauses
        if others and "," not in first and rng.random() < JOINED_SHARE:
            first += f", and {others.pop(0)}"
        return " ".join(f"{capital(clause)}." for clause in (first, *others))

    @property
    def reasoning(self) -> str:
        return " ".join(self.working)
