"""Attempts run side by side and are judged in their order, so that timing cannot change which charts are stored."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from figmill.authoring.attempt import ALONE, Attempt, AttemptOutcome, Memory, horizon
from figmill.authoring.dispatch import Dispatcher, Halt
from figmill.authoring.plan import AuthorPlan
from figmill.authoring.stage import PASSED, StageTally
from figmill.core.errors import Rejected
from figmill.core.generator import numbered
from figmill.core.sample import Sample

MOST_DROPPED = 200  # in a row, once a chart has passed
QUOTED_CHARACTERS = 1500  # of a failed reply
_USUAL_CURE = "Choose a stronger model or simpler types, or leave that stage out of --stages"
_CURES = {
    "request failed": "Check the server, and that its context holds the prompt and --max-new-tokens",
    "reply cut off": "Raise --max-new-tokens",
    "near-duplicate": "Give more themes with --theme, or a stronger model",
}


class Series:
    def __init__(self, plan: AuthorPlan, dispatcher: Dispatcher) -> None:
        self.plan = plan
        self.dispatcher = dispatcher
        self.memory = Memory()
        self.tally = StageTally()
        self._started = self._judged = 0
        self._ended: dict[int, AttemptOutcome] = {}

    def avoid(self, truth: Mapping[str, Any]) -> None:
        """A table of another split, which would leak into this one."""
        self.memory.tables.add(truth, -1)

    def follow(self, truth: Mapping[str, Any], source: str, attempt: int) -> None:
        """A chart that is stored. The next attempt comes after its own."""
        self.memory.tables.add(truth, attempt)
        self.memory.scripts.add(truth["type"], attempt, source)
        self._judged = max(self._judged, attempt + 1)

    def next(self, index: int, wanted: int) -> Sample:
        """The next chart, as row `index`. At most `wanted` attempts are under way, so that none is paid for in vain."""
        dropped: list[AttemptOutcome] = []
        while not (outcome := self._outcome(wanted)).sample:
            dropped.append(outcome)
            if len(dropped) == (MOST_DROPPED if index else ALONE):
                raise Halt(_why(dropped, bool(index)))
        sample = outcome.sample
        id = self.plan.charts.sample_id(index)
        self.follow(sample.truth, sample.source, sample.params["attempt"])
        redraws = Counter(f"{each.stage}: {each.fault.reason}" for each in dropped)
        params = sample.params | {"redraws": redraws}
        return replace(sample, id=id, tasks=numbered(id, sample.tasks), params=params)

    def _start_more(self, wanted: int) -> None:
        dispatcher = self.dispatcher
        passed = [each for each in self._ended.values() if each.sample]
        room = min(wanted - len(passed), dispatcher.room)
        while len(dispatcher.jobs) < room and horizon(self._started) <= self._judged:
            attempt = Attempt(self.plan, self.memory, self._started)
            dispatcher.start(self._started, attempt.run())
            self._started += 1

    def _outcome(self, wanted: int) -> AttemptOutcome:
        self._started = max(self._started, self._judged)
        while self._judged not in self._ended:
            self._start_more(wanted)
            number, outcome = self.dispatcher.finished()
            self._ended[number] = outcome
        outcome = self._unless_repeated(self._ended.pop(self._judged))
        self._judged += 1
        self.tally.add(outcome.tally)
        return outcome

    def _unless_repeated(self, outcome: AttemptOutcome) -> AttemptOutcome:
        """An attempt knows only the tables before its horizon."""
        try:
            if outcome.sample and "table" in self.plan.stages:
                self.memory.tables.require_new(outcome.sample.truth, math.inf)
        except Rejected as fault:
            for stage in outcome.tally.attempts.values():
                stage[PASSED] -= 1
            outcome.tally.attempts["table"][fault.reason] += 1
            return AttemptOutcome(outcome.tally, None, "table", fault)
        return outcome


def _why(dropped: list[AttemptOutcome], later: bool) -> str:
    """The message that ends a run whose attempts all fail."""
    causes = [(each.stage, each.fault.reason) for each in dropped]
    [(commonest, count)] = Counter(causes).most_common(1)
    example = dropped[causes.index(commonest)]
    cure = _CURES.get(example.fault.reason, _USUAL_CURE)
    attempts = f"{len(dropped)} attempts"
    attempts = f"{attempts} in a row" if later else f"the first {attempts} all"
    text = f'{attempts} failed, {count} of them at the {example.stage} with "{example.fault}". {cure}.'
    if example.reply:
        text += f" One such reply:\n{example.reply[:QUOTED_CHARACTERS]}"
    return "".join(map(_harmless, text))


def _harmless(character: str) -> str:
    """A terminal obeys control characters."""
    return character if character.isprintable() or character == "\n" else " "
