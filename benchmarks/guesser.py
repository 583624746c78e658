"""How many questions about charts can be answered from their words alone, without the picture.

Usage: python benchmarks/guesser.py [CHARTS_TO_LEARN_FROM] [CHARTS_TO_TEST]. The guesser learns from one seed of the
default mix and is tested on another. Its strategies are the commonest answer, a name or number from the question, the
nearest questions, and the usual sizes of names in the tables that it saw. For each kind of question it uses the one
that did best on a held-out third. It is told each question's kind, which a model would have to infer.
"""

import json
import math
import re
import statistics
import sys
from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise
from types import SimpleNamespace

import figmill

NAME = re.compile(r"(?<=[a-z,:] )\"?((?:[A-Z]|'?\d)[\w+#*/–-]*(?: (?:[A-Z]|'?\d)[\w+#*/–-]*)*)")
NUMBER = re.compile(r"-?\d[\d,]*(?:\.\d+)?")
OPTION = re.compile(r"^\((\w)\) (.+)$", re.MULTILINE)
EITHER = re.compile(r"(increase|decrease|positive|negative) or (increase|decrease|positive|negative)")
DOWNWARD = re.compile(r"\b(lower|lowest|smallest|less|fall|earlier)\b")
MOVE = re.compile(r"\b(rise|fall)\b")  # such a question names the earlier period first
MOST_ROWS = 60
TWO_WAY_KINDS = ("which_of_two", "starts_first", "direction", "correlation")
NEIGHBOURS = 7
COMMON_WORD = 0.2  # a word in more than this share of a kind's questions is part of its wordings
LEAST_REPORTED = 15  # questions of a kind


def text_of(task):
    return task.prompt.partition("\n")[0]


def words_of(task):
    """The words and pairs of neighbouring words."""
    words = re.findall(r"[\w+#]+", text_of(task).lower())
    return {*words, *pairwise(words)}


def options_of(task):
    """The answers that a closed question offers, each with its text. An open question has none."""
    if task.answer_type == "choice":
        return dict(OPTION.findall(task.prompt))
    if task.answer_type == "yes_no":
        pair = ("True", "False") if "True or False" in task.prompt else ("Yes", "No")
        return dict(zip(pair, pair, strict=True))
    return {}


def chance(task):
    """Of a closed question; None for an open one."""
    if options := options_of(task):
        return 1 / len(options)
    return 0.5 if task.kind in TWO_WAY_KINDS else None


def is_right(task, reply):
    gold = {name: getattr(task, name) for name in ("answer", "answer_type", "alternatives", "tolerance")}
    return figmill.score(reply=reply, **gold) == 1


class Memory:
    """The questions of one kind that the guesser has seen, with their answers."""

    def __init__(self, tasks):
        self.tasks = tasks
        self.words = [words_of(task) for task in tasks]
        self.counts = Counter(word for words in self.words for word in words)
        self.by_wording = defaultdict(Counter)
        for task in tasks:
            self.by_wording[self.wording(task)][task.answer] += 1

    def wording(self, task):
        return frozenset(word for word in words_of(task) if self.counts[word] > COMMON_WORD * len(self.tasks))

    def commonest(self, task):
        return Counter(each.answer for each in self.tasks).most_common(1)[0][0]

    def commonest_for_wording(self, task):
        answers = self.by_wording.get(self.wording(task))
        return answers.most_common(1)[0][0] if answers else self.commonest(task)

    def nearest(self, task, count):
        """The vote of the most similar questions, where rare words such as a theme's names count most."""
        own = words_of(task)
        weights = {word: math.log(1 + len(self.tasks) / self.counts[word]) for word in own if self.counts[word]}
        likeness = [sum(weights[word] for word in own & words) / len(own | words) for words in self.words]
        votes = Counter()
        for index in sorted(range(len(likeness)), key=likeness.__getitem__, reverse=True)[:count]:
            known = self.tasks[index]
            votes[known.alternatives[0] if known.answer_type == "choice" else known.answer] += likeness[index]
        return votes.most_common(1)[0][0]


class UsualSizes:
    """How large each name's values are beside the others of their tables, by measure."""

    def __init__(self, samples):
        shares = defaultdict(lambda: defaultdict(list))
        for sample in samples:
            for truth in sample.truth.get("panels") or [sample.truth]:
                for name, share in relative_sizes(truth["table"]):
                    shares[truth["measures"][0]["name"].lower()][name].append(share)
        self.sizes = {
            measure: {name: statistics.mean(own) for name, own in names.items()} for measure, names in shares.items()
        }

    def __call__(self, task):
        text = text_of(task)
        words = set(re.findall(r"\w+", text.lower()))
        measure = max(self.sizes, key=lambda name: len(words & set(name.split())) / (1 + len(name.split())))
        sizes = self.sizes[measure]
        order = sorted(sizes, key=sizes.get, reverse=not DOWNWARD.search(text))
        offered = [name for name in order if name in task.prompt]
        best = (offered or order or [""])[0]
        if task.answer_type != "yes_no":
            return best
        if len(offered) == 1:
            return "Yes" if best in order[:2] else "No"
        is_named_first = bool(offered) and best == min(offered, key=task.prompt.index)
        return "Yes" if is_named_first != bool(MOVE.search(text)) else "No"


def relative_sizes(table):
    """The first series' values over their mean, and the same for the first row across the series."""
    _, *series = table["columns"]
    down = [(str(row[0]), row[1]) for row in table["rows"][:MOST_ROWS]]
    across = list(zip(series, table["rows"][0][1:], strict=True))
    for pairs in (down, across):
        known = [(name, value) for name, value in pairs if value]
        if len(known) > 1:
            usual = statistics.mean(abs(value) for _, value in known)
            yield from ((name, value / usual) for name, value in known)


def named(pattern, place, task):
    """The first or last name, number or alternative in the question."""
    found = pattern.findall(text_of(task))
    if pattern is EITHER:
        found = found and found[0]
    return found[place] if found else ""


def option_by_size(place, task):
    options = options_of(task)
    return sorted(options, key=lambda letter: (len(options[letter]), options[letter]))[place] if options else ""


def named_before(memory, place, task):
    """Of the names in the question, the one that was most often an answer, or the one that was least often."""
    answers = Counter(each.answer for each in memory.tasks)
    found = sorted(NAME.findall(text_of(task)), key=answers.__getitem__)
    return found[place] if found else ""


def strategies(tasks, sizes):
    memory = Memory(tasks)
    found = {"commonest": memory.commonest, "by wording": memory.commonest_for_wording}
    found["nearest"] = partial(memory.nearest, count=1)
    found["neighbours"] = partial(memory.nearest, count=NEIGHBOURS)
    for place, word in ((0, "first"), (-1, "last")):
        found[f"{word} name"] = partial(named, NAME, place)
        found[f"{word} number"] = partial(named, NUMBER, place)
        found[f"{word} alternative"] = partial(named, EITHER, place)
        found[f"{word} option"] = partial(option_by_size, place)
    found["usual name"] = partial(named_before, memory, -1)
    found["usual sizes"] = sizes
    return found


def hits(strategy, tasks):
    return sum(is_right(task, strategy(task)) for task in tasks)


def best_strategy(tasks, sizes):
    """Its name, and the strategy as learned from all the tasks."""
    held_out = tasks[::3]
    rest = [task for index, task in enumerate(tasks) if index % 3]
    trials = strategies(rest or tasks, sizes)
    name = max(trials, key=lambda name: hits(trials[name], held_out))
    return name, strategies(tasks, sizes)[name]


def charts(count, seed):
    """Only their truth and tasks, so that no pictures are kept."""
    return [SimpleNamespace(truth=each.truth, tasks=each.tasks) for each in figmill.Charts(n=count, seed=seed)]


def by_kind(samples):
    kinds = defaultdict(list)
    for sample in samples:
        for task in sample.tasks:
            if task.task == "qa":
                kinds[group_of(task)].append(task)
    return kinds


def group_of(task):
    """Choices are one group, and a question that cannot be answered passes for plain reading."""
    if task.answer_type == "choice":
        return "choice of numbers" if "closest option" in task.prompt else "choice of names"
    return "value" if task.answer == "unanswerable" else task.kind


def report(to_learn_from, to_test):
    learned, tested = by_kind(to_learn_from), by_kind(to_test)
    sizes = UsualSizes(to_learn_from)
    totals = {"open": Counter(), "closed": Counter()}
    print("| kind | questions | guessed | chance | strategy |\n|---|---|---|---|---|")
    for kind, tasks in sorted(tested.items(), key=lambda item: (chance(item[1][0]) is None, item[0])):
        name, strategy = best_strategy(learned[kind], sizes) if learned[kind] else ("none", lambda task: "")
        right = hits(strategy, tasks)
        luck = chance(tasks[0])
        totals["closed" if luck else "open"].update(asked=len(tasks), right=right, luck=(luck or 0) * len(tasks))
        if len(tasks) >= LEAST_REPORTED:
            print(f"| {kind} | {len(tasks)} | {right / len(tasks):.0%} | {f'{luck:.0%}' if luck else ''} | {name} |")
    shares = {name: {"asked": sums["asked"], "guessed": sums["right"] / sums["asked"]} for name, sums in totals.items()}
    shares["closed"]["chance"] = totals["closed"]["luck"] / totals["closed"]["asked"]
    print(json.dumps(shares, indent=1))


if __name__ == "__main__":
    to_learn, to_test = map(int, sys.argv[1:] or (2000, 1000))
    report(charts(to_learn, seed=1), charts(to_test, seed=2))
