"""Finding a reply's one short answer. The gold is never consulted, so no reply can be right for two answers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from figmill.core.prompts import UNANSWERABLE
from figmill.scoring import marks
from figmill.scoring.sentences import (
    OPENER,
    QUOTED,
    VERB,
    ReplyLine,
    clauses,
    is_pleasantry,
    is_punctuated,
    lines,
    masked,
    sentences,
    tidy,
)
from figmill.scoring.statements import AnswerReader, Said, Statement, Strength, abstains, chosen, statement
from figmill.scoring.words import any_of, pattern

MAX_SENTENCE = 1500  # characters; a longer one is not read
MAX_REPEATS = 3  # times that a reply may say the same; more is a loop
MAX_ABSTENTION_WORDS = 4  # of one that stands alone
NOTHING = Said(None)

_CONCLUSION = pattern(rf"(?:and )?\**{any_of('conclusions')}[,:*]* ")
_PREAMBLE = pattern(rf"\W{{0,3}}{any_of('preambles')}")
_DOUBT = pattern(rf"\(?(?:(?:but|however|though),? )?(?:{any_of('doubts')},? )+")


class Found(NamedTuple):
    said: Said
    sentence: int  # its place in the reply


def find_answer(reply: str, reader: AnswerReader) -> Said:
    """The answer, whose value is None where the reply has none, hedges or runs in a loop."""
    text = tidy(reply)
    if loops(text):
        return NOTHING
    text = marks.after_retraction(text)
    if rest := marks.after_second_thought(text):
        said = _answer(rest, reader)
        if said and said.strength >= Strength.PLAIN:
            return said
    return _answer(text, reader) or NOTHING


def loops(text: str) -> bool:
    """Whether the reply says the same things over and over."""
    parts = []
    for line in filter(None, text.split("\n")):
        parts += sentences(line)
    return len(parts) > MAX_REPEATS * len(set(parts))


def _answer(text: str, reader: AnswerReader) -> Said | None:
    given = []
    for part in dict.fromkeys(marks.marked(text)):
        passage = Passage(lines(part), reader)
        if said := passage.answer(marked=True):
            given.append(said)
    if not given:
        return Passage(lines(text), reader).answer()
    values = {said.value for said in given}
    return given[0] if len(values) == 1 else NOTHING


def _agreed(candidates: Iterable[Found]) -> Found | None:
    found = list(candidates)
    values = {each.said.value for each in found}
    if len(values) > 1:
        return Found(NOTHING, 0)
    return found[-1] if found else None


class Passage:
    """A reply, or the part of it after a mark, and the rules that find its answer."""

    def __init__(self, lines: Sequence[ReplyLine], reader: AnswerReader) -> None:
        self.reader = reader
        self.lines = lines
        self.body, self.items = self._sorted(lines)
        self.sentences: list[str] = []
        self.starts: list[int] = []  # the place of each body line's first sentence
        for line in self.body:
            self.starts.append(len(self.sentences))
            self.sentences += _readable(line)

    def answer(self, marked: bool = False) -> Said | None:
        if not self.sentences:
            return self._listed()
        rules: list[Callable[[], Found | None]] = [
            self._on_its_own_line,
            self._set_apart_last,
            self._in_its_own_sentence,
            self._concluded,
            self._set_apart_first,
            self._at_either_end,
            self._stated,
        ]
        if marked:
            rules.insert(0, self._straight_after_the_mark)
        for rule in rules:
            if found := rule():
                return NOTHING if self._doubted(found) else found.said
        return self._listed()

    def _sorted(self, lines: Sequence[ReplyLine]) -> tuple[list[ReplyLine], list[ReplyLine]]:
        """The running text, and the items of lists. Bare answers on adjacent lines are a list without bullets."""
        body: list[ReplyLine] = []
        items: list[ReplyLine] = []
        for bare, group in groupby(lines, self._is_bare):
            run = list(group)
            is_list = bare and len(run) > 1
            for line in run:
                if is_list or line.listed:
                    items.append(line)
                else:
                    body.append(line)
        return body, items

    def _is_bare(self, line: ReplyLine) -> bool:
        return not line.apart and self._fills(line) is not None

    def _alone(self, sentence: str) -> Said | None:
        if len(sentence) > MAX_SENTENCE:
            return None
        if sentence.count(" ") < MAX_ABSTENTION_WORDS and abstains(sentence):
            return Said(UNANSWERABLE, sentence)
        return self.reader.alone(sentence)

    def _fills(self, line: ReplyLine) -> Said | None:
        """The answer, if the line is that alone, with no full stop."""
        if is_punctuated(line.text) or len(sentences(line.text)) > 1:
            return None
        said = self._alone(line.text)
        return said and said._replace(passage=line.written)

    def _straight_after_the_mark(self) -> Found | None:
        if self.body[0] is not self.lines[0]:
            return None
        first = self.sentences[0]
        said = self._alone(first) or self.reader.apart(first.rstrip("."))
        return said and Found(said, 0)

    def _on_its_own_line(self) -> Found | None:
        readings = zip(map(self._fills, self.body), self.starts, strict=True)
        return _agreed(Found(said, start) for said, start in readings if said)

    def _set_apart_last(self) -> Found | None:
        """A last line with a full stop is a sentence, unless it repeats words from above: then it is a label."""
        *above, last = self.lines
        if last is not self.body[-1]:
            return None
        repeats = any(last.text in line.text for line in above)
        if _has_full_stop(last) and not repeats:
            return None
        return self._set_apart(-1)

    def _set_apart_first(self) -> Found | None:
        if is_punctuated(self.body[0].text):
            return None
        return self._set_apart(0)

    def _set_apart(self, index: int) -> Found | None:
        line = self.body[index]
        if not line.apart or len(line.text) > MAX_SENTENCE:
            return None
        parts = sentences(line.text)
        if len(parts) > 1:
            is_prose = VERB.search(line.text) or any(map(OPENER.match, parts))
            if is_prose:
                return None
        said = self.reader.apart(line.text)
        if not said:
            return None
        return Found(said._replace(passage=line.written), self.starts[index])

    def _in_its_own_sentence(self) -> Found | None:
        """A sentence that fills a line, or else opens or ends the reply."""
        count = len(self.sentences)
        spans = pairwise([*self.starts, count])
        whole_lines = [start for start, end in spans if end == start + 1]
        return self._alone_at(whole_lines) or self._alone_at([0, count - 1])

    def _alone_at(self, places: list[int]) -> Found | None:
        candidates = []
        for place in dict.fromkeys(places):
            if said := self._alone(self.sentences[place]):
                candidates.append(Found(said, place))
        return _agreed(candidates)

    def _concluded(self) -> Found | None:
        """The last clause after "therefore" or "so" that plainly gives an answer."""
        last = len(self.sentences) - 1
        for place in range(last, -1, -1):
            for words in _conclusions(self.sentences[place]):
                said = self._plainly(words)
                if not said and place == last and not VERB.search(masked(words)):
                    said = self.reader.apart(words)
                if said:
                    return Found(said, place)
        return None

    def _plainly(self, words: str) -> Said | None:
        """The answer that some words are, or plainly state."""
        readings = [self._alone(words)]
        readings += [statement(clause, self.reader) for clause in clauses(words)]
        for said in readings:
            if said and said.strength >= Strength.PLAIN:
                return said
        return None

    @cached_property
    def _statements(self) -> list[Statement]:
        return list(_statements(self.sentences, self.reader))

    def _stated(self) -> Found | None:
        working = bool(_PREAMBLE.match(self.sentences[0]))
        best = chosen(self._statements, self.sentences, working)
        return best and Found(best.said, best.sentence)

    def _at_either_end(self) -> Found | None:
        """A long label with a full stop, in a reply that states no answer plainly."""
        if any(each.said.strength >= Strength.PLAIN for each in self._statements):
            return None
        last = len(self.sentences) - 1
        for place in (0, last):
            sentence = self.sentences[place]
            if not sentence.endswith(".") or VERB.search(masked(sentence)):
                continue
            if QUOTED.search(sentence) or OPENER.match(sentence):
                continue
            if said := self.reader.apart(sentence[:-1]):
                return Found(said._replace(strength=Strength.LOOSE), place)
        return None

    def _listed(self) -> Said | None:
        """The answer of a reply that is only a list: its one answer, or else the last of its steps."""
        steps = [sentence for line in self.items for sentence in _readable(line)]
        bare = [self._alone(step) for step in steps]
        if any(bare):
            values = {said and said.value for said in bare}
            return bare[0] if len(values) == 1 else NOTHING
        stated = list(_statements(steps, self.reader))
        best = chosen(stated, steps, working=True)
        return best and best.said

    def _doubted(self, found: Found) -> bool:
        """Whether the reply goes on with "or maybe" and another answer."""
        own, *following = self.sentences[found.sentence :]
        later = [clause.text for clause in clauses(own)[1:]]
        for words in later + following:
            doubt = _DOUBT.match(words)
            other = doubt and self._plainly(words[doubt.end() :])
            if other and other.value != found.said.value:
                return True
        return False


def _conclusions(sentence: str) -> Iterator[str]:
    """What follows each "therefore" or "so" that opens a clause, from the last to the first."""
    for clause in reversed(clauses(sentence)):
        start = sentence.rfind(clause.text)
        if conclusion := _CONCLUSION.match(sentence, start):
            yield sentence[conclusion.end() :]


def _has_full_stop(line: ReplyLine) -> bool:
    return line.text.rstrip("*\"'").endswith((".", "!"))


def _readable(line: ReplyLine) -> list[str]:
    """A line's sentences, at least one. One that is too long to read is left empty."""
    every = [sentence if len(sentence) <= MAX_SENTENCE else "" for sentence in sentences(line.text)]
    return [sentence for sentence in every if not is_pleasantry(sentence)] or every


def _statements(sentences: Sequence[str], reader: AnswerReader) -> Iterator[Statement]:
    for place, sentence in enumerate(sentences):
        if sentence.endswith("?"):
            continue
        for clause in clauses(sentence):
            if said := statement(clause, reader):
                yield Statement(said, clause.text, place)
