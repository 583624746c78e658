"""Answers to composed questions: each sentence of the prompt is carried out on the sample's own table.

Nothing here uses figmill's code for questions. Wordings serve only to cut a sentence into its parts.
"""

import re
import statistics
from itertools import pairwise

import chart_solver as plain

from figmill.charts.tasks.composed.chain import WORDINGS

COUNTS = {"two": 2, "three": 3, "four": 4}
FACTORS = {"doubled": 2, "halved": 0.5, "tripled": 3}


class Sheet:
    """The values that the steps so far have chosen."""

    def __init__(self, picture):
        self.picture = picture
        self.values = {}
        self.kept = []
        self.unit = picture.unit("")

    def start(self, values):
        self.values = values
        self.kept = list(values)

    def series(self, what):
        self.unit = self.picture.unit(what)
        return self.picture.run(what)

    @property
    def chosen(self):
        return {name: self.values[name] for name in self.kept}

    def line(self, words):
        return plain.number_in(words, self.unit)

    def parts(self, table, text):
        """The one entry of the table whose wording gives the text, with each way of filling its slots."""
        ways = [
            (table[name], slots)
            for name in table
            for wording in WORDINGS[name]
            for slots in plain.readings(wording, text, self.picture)
        ]
        return [(action, plain.Prompt(self.picture, slots)) for action, slots in ways]

    def follow(self, steps):
        for clause in re.split(r"\. |, and (?=take|keep|pick|leave)", steps.removesuffix(".")):
            (action, slots), *_ = self.parts(STEPS, clause)
            action(self, slots)
        return self

    def gathered(self, words):
        ((names, _),) = self.parts(
            {"kept_values": self.kept, "remaining_values": self.kept, "all_values": self.values}, words
        )
        return [self.values[name] for name in names]

    def numbers(self, words):
        """The value of a term, for each way in which its words can be read."""
        for term, slots in self.parts(TERMS, words):
            if "one" in slots.slots:
                yield from (term(one, other) for one in self.numbers(slots.one) for other in self.numbers(slots.other))
            else:
                yield term(self.gathered(slots.slots["values"]) if "values" in slots.slots else [self.values[slots.a]])

    def number(self, words):
        (number,) = set(self.numbers(words))
        return number


def keeps(choose):
    def step(sheet, q):
        kept = list(choose(sheet, q))
        assert set(kept) < set(sheet.kept)
        sheet.kept = kept

    return step


def combines(combine):
    def step(sheet, q):
        one, other = sheet.picture.down(q.a), sheet.picture.down(q.b)
        sheet.start({name: round(combine(one[name], other[name]), 9) for name in one})

    return step


def changes(sheet, q):
    pairs = pairwise(sheet.series(q.what).items())
    sheet.start({name: round(after - before, 9) for (_, before), (name, after) in pairs})


def other_series(sheet, q):
    sheet.values = sheet.series(q.what)


def beside_extreme(sheet, q):
    place = sheet.kept.index(plain.best(sheet.chosen, q.end))
    return sheet.kept[:place] if q.when == "before" else sheet.kept[place + 1 :]


def ahead_of_series(sheet, q):
    other = sheet.picture.down(q.b)
    return [name for name, value in sheet.chosen.items() if plain.compares(value, q.than, other[name])]


STEPS = {
    "one_series": lambda sheet, q: sheet.start(sheet.series(q.what)),
    "added_series": combines(lambda one, other: one + other),
    "series_gap": combines(lambda one, other: abs(one - other)),
    "changes": changes,
    "period": keeps(lambda sheet, q: sheet.kept[sheet.kept.index(q.a) : sheet.kept.index(q.b) + 1]),
    "named": keeps(lambda sheet, q: [q.a, q.b, q.c]),
    "leading": keeps(lambda sheet, q: plain.in_order(sheet.chosen, q.end)[: COUNTS[q.few]]),
    "beyond_line": keeps(lambda sheet, q: plain.beyond(sheet.chosen, q.side, sheet.line(q.slots["line"]))),
    "beyond_average": keeps(
        lambda sheet, q: plain.beyond(sheet.chosen, q.side, statistics.mean(sheet.chosen.values()))
    ),
    "without_extreme": keeps(lambda sheet, q: set(sheet.kept) - {plain.best(sheet.chosen, q.end)}),
    "beside_extreme": keeps(beside_extreme),
    "ahead_of_series": keeps(ahead_of_series),
    "other_series": other_series,
}
TERMS = {
    "sum": sum,
    "average": statistics.mean,
    "median": statistics.median,
    "highest": max,
    "lowest": min,
    "range": lambda values: max(values) - min(values),
    "single": lambda values: values[0],
    "difference": lambda one, other: abs(one - other),
    "ratio": lambda one, other: one / other,
    "percentage": lambda one, other: 100 * one / other,
}
SUPPOSITIONS = {
    "scaled": lambda sheet, q: sheet.values[q.a] * (1 + int(q.percent) / (100 if q.than == "higher" else -100)),
    "multiplied": lambda sheet, q: sheet.values[q.a] * FACTORS[q.multiplied],
    "replaced": lambda sheet, q: sheet.line(q.slots["line"]),
}


def sheet_of(q):
    return Sheet(q.picture).follow(q.slots["steps"])


def composed_count(q):
    sheet = sheet_of(q)
    values = dict(enumerate(sheet.gathered(q.slots["values"])))
    return len(plain.beyond(values, q.side, sheet.line(q.slots["line"])))


def what_if(q):
    sheet = sheet_of(q)
    ((suppose, slots),) = sheet.parts(SUPPOSITIONS, q.supposition)
    sheet.values[slots.a] = suppose(sheet, slots)
    return sheet.number(q.term)


def claim(q):
    sheet = sheet_of(q)
    return str(plain.compares(sheet.number(q.term), q.side, sheet.line(q.slots["line"])))


COMPOSED_SOLVERS = {
    "composed_number": lambda q: sheet_of(q).number(q.term),
    "composed_name": lambda q: plain.best(sheet_of(q).chosen, q.end),
    "composed_count": composed_count,
    "what_if": what_if,
    "claim": claim,
}
