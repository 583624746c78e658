"""Labels for practice pages: figmill's own words, with the marks, numbers and formulas that people put among them."""

import string
from functools import cache
from random import Random

from figmill.core.seeds import weighted
from figmill.flowcharts.content import programs
from figmill.flowcharts.content.lexicon import FIELDS, built_in
from figmill.flowcharts.content.nonsense import labeller
from figmill.flowcharts.content.program_runs import PRINTS, READS
from figmill.vision.alphabet import ACCENTED, SIGNS

TERMINALS = ("Start", "End", "Begin", "Stop", "Finish", "Done", "Exit")
ANSWERS = ("Yes", "No", "Yes", "No", "Yes", "No", "True", "False", "Y", "N", "0", "1", "OK", "else")
SMALL_WORDS = "a an the of to in is it I if or and not as at by on for with from are be do Is Are Does If"
OPERATORS = ("=", "=", "=", "+", "+", "-", "*", "/", "<", ">", "<=", ">=", "==", "!=", ":=", "%", "+=", "**", "//", "^")
WRAPPERS = ("'{}'", "'{}'", "'{}'", '"{}"', "({})", "({})", "[{}]", "{{{}}}", "<{}>", "`{}`", "{}()")
ENDINGS = (",", ",", ",", ".", ":", ":", ";", "?", "!", "'s", "n't", "...", "%")
JOINERS = ("_", "_", "-", "-", "/", ".", " & ", " - ", "")
CASES = (str, str, str, str, str, str.lower, str.title, str.upper)
# The first and last letter of some scripts that the recogniser does not read.
SCRIPTS = ("ая", "ая", "ая", "ая", "αω", "αω", "את", "اغ", "في", "ぁヶ", "一龥", "一龥", "가힣", "कह", "กฮ")
WORD_COUNTS = (1, 2, 2, 3, 3, 4, 5, 7, 9)  # in a sentence
SENTENCE_ENDS = ("", "", "", "", "?", ".")
INDICES = ("i", "j", "k", "n", "0", "1", "i-1", "j+1")
DIGIT_COUNTS = (1, 1, 1, 2, 2, 3, 4)
RARE_TERMS = ("{letter}[{index}]", "{letter}({index})", "{number}.{decimals}", "{letter},{other}")
RARER_TERMS = ("${number}", "-{number}", "{letter}{number}", "{letter}++", "#{number}", "{sign}")
PLAIN_TERMS = ("{letter}", "{letter}", "{letter}", "{number}", "{number}", "{name}")
TERMS = {PLAIN_TERMS: 7, RARE_TERMS: 2, RARER_TERMS: 1}
WORD_LENGTHS = (2, 7)  # of random letters


class Wording:
    """The labels of one page, in one manner and one letter case."""

    def __init__(self, rng: Random, by_hand: bool) -> None:
        self.rng = rng
        self.case = rng.choice(CASES)
        self.coin = labeller(rng)
        formulas = 6 if by_hand else 1.5
        manners = (self._phrase, self._sentence, self._coined, self._formula, self._jumble)
        self.manners = rng.choices(manners, (4, 5, 3, formulas, 0.6), k=3)

    def node(self) -> str:
        if self.rng.random() < 0.12:
            return self.case(self.rng.choice(TERMINALS))
        return self.case(self.rng.choice(self.manners)())

    def edge(self) -> str:
        if self.rng.random() < 0.65:
            return self.case(self.rng.choice(ANSWERS))
        words = self.node().split()
        count = self.rng.randint(1, 3)
        return " ".join(words[:count])

    def _phrase(self) -> str:
        return self.rng.choice(domain_phrases())

    def _coined(self) -> str:
        return self.coin("node", self.rng)

    def _sentence(self) -> str:
        count = self.rng.choice(WORD_COUNTS)
        text = " ".join(self._word() for _ in range(count))
        capitalised = text[0].upper() + text[1:]
        return capitalised + self.rng.choice(SENTENCE_ENDS)

    def _word(self) -> str:
        rng = self.rng
        word = rng.choice(_words())
        roll = rng.random()
        if roll < 0.2:
            return rng.choice(SMALL_WORDS.split())
        if roll < 0.28:
            wrapper = rng.choice(WRAPPERS)
            return wrapper.format(rng.choice((word, self._term())))
        if roll < 0.35:
            return word + rng.choice(ENDINGS)
        if roll < 0.41:
            return word + rng.choice(JOINERS) + rng.choice(_words())
        if roll < 0.47:
            return self._term()
        if roll < 0.51:
            place = rng.randrange(len(word))
            accented = rng.choice(ACCENTED)
            return word[:place] + accented + word[place + 1 :]
        if roll < 0.54:
            return word[: rng.randint(2, 4)].upper()
        return word.capitalize() if roll < 0.64 else word

    def _term(self) -> str:
        rng = self.rng
        letter, other = rng.choices(string.ascii_letters, k=2)
        index = rng.choice((*INDICES, other))
        digits = rng.choice(DIGIT_COUNTS)
        number = rng.randrange(10**digits)
        name = rng.choice(programs.RESULTS + programs.INPUTS)
        decimals = rng.randrange(100)
        sign = rng.choice(SIGNS)
        term = rng.choice(weighted(rng, TERMS))
        return term.format(
            letter=letter, other=other, index=index, number=number, name=name, decimals=decimals, sign=sign
        )

    def _formula(self) -> str:
        rng = self.rng
        roll = rng.random()
        if roll < 0.15:
            return programs.phrase("node", rng)
        if roll < 0.35:
            verb = rng.choice(READS + PRINTS)
            return f"{verb} {self._term()}"
        space = rng.choice(("", " "))
        parts = [self._term()]
        for _ in range(rng.choice((1, 1, 2, 2, 3))):
            parts += [rng.choice(OPERATORS), self._term()]
        return space.join(parts) + rng.choice(("", "", "", "?"))

    def _jumble(self) -> str:
        characters = 3 * (string.ascii_letters + string.digits) + string.punctuation
        words = []
        for _ in range(self.rng.randint(1, 2)):
            length = self.rng.randint(*WORD_LENGTHS)
            words.append("".join(self.rng.choices(characters, k=length)))
        return " ".join(words)


def foreign(script: str, rng: Random) -> str:
    """A few words of random letters from one of `SCRIPTS`."""
    first, last = map(ord, script)
    words = []
    for _ in range(rng.randint(1, 3)):
        length = rng.randint(*WORD_LENGTHS)
        codes = [rng.randint(first, last) for _ in range(length)]
        words.append("".join(map(chr, codes)))
    return " ".join(words).capitalize()


@cache
def domain_phrases() -> list[str]:
    domains = [domain for field in FIELDS for domain in built_in(field)]
    return sorted({text for domain in domains for text in domain.texts()})


@cache
def _words() -> list[str]:
    words = " ".join(domain_phrases()).split()
    return sorted({word.lower() for word in words if word.isalpha()})
