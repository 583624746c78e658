"""Labels for practice pages: figmill's own words, with the marks, numbers and formulas that people put among them."""

import string
from functools import cache
from random import Random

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
        return " ".join(self.node().split()[: self.rng.randint(1, 3)])

    def _phrase(self) -> str:
        return self.rng.choice(domain_phrases())

    def _coined(self) -> str:
        return self.coin("node", self.rng)

    def _sentence(self) -> str:
        count = self.rng.choice((1, 2, 2, 3, 3, 4, 5, 7, 9))
        text = " ".join(self._word() for _ in range(count))
        return text[0].upper() + text[1:] + self.rng.choice(("", "", "", "", "?", "."))

    def _word(self) -> str:
        rng = self.rng
        word = rng.choice(_words())
        roll = rng.random()
        if roll < 0.2:
            return rng.choice(SMALL_WORDS.split())
        if roll < 0.28:
            return rng.choice(WRAPPERS).format(rng.choice((word, self._term())))
        if roll < 0.35:
            return word + rng.choice(ENDINGS)
        if roll < 0.41:
            return word + rng.choice(JOINERS) + rng.choice(_words())
        if roll < 0.47:
            return self._term()
        if roll < 0.51:
            place = rng.randrange(len(word))
            return word[:place] + rng.choice(ACCENTED) + word[place + 1 :]
        if roll < 0.54:
            return word[: rng.randint(2, 4)].upper()
        return word.capitalize() if roll < 0.64 else word

    def _term(self) -> str:
        rng = self.rng
        letter, other = rng.choices(string.ascii_letters, k=2)
        index = rng.choice(("i", "j", "k", "n", "0", "1", "i-1", "j+1", other))
        number = str(rng.randrange(10 ** rng.choice((1, 1, 1, 2, 2, 3, 4))))
        plain = (letter, letter, letter, number, number, rng.choice(programs.RESULTS + programs.INPUTS))
        rare = (f"{letter}[{index}]", f"{letter}({index})", f"{number}.{rng.randrange(100)}", f"{letter},{other}")
        rarer = (f"${number}", f"-{number}", f"{letter}{number}", f"{letter}++", f"#{number}", rng.choice(SIGNS))
        return rng.choice(rng.choices((plain, rare, rarer), (7, 2, 1))[0])

    def _formula(self) -> str:
        rng = self.rng
        roll = rng.random()
        if roll < 0.15:
            return programs.phrase("node", rng)
        if roll < 0.35:
            return f"{rng.choice(READS + PRINTS)} {self._term()}"
        space = rng.choice(("", " "))
        parts = [self._term()]
        for _ in range(rng.choice((1, 1, 2, 2, 3))):
            parts += [rng.choice(OPERATORS), self._term()]
        return space.join(parts) + rng.choice(("", "", "", "?"))

    def _jumble(self) -> str:
        characters = 3 * (string.ascii_letters + string.digits) + string.punctuation
        words = ("".join(self.rng.choices(characters, k=self.rng.randint(2, 7))) for _ in range(self.rng.randint(1, 2)))
        return " ".join(words)


def foreign(script: str, rng: Random) -> str:
    """A few words of random letters from one of `SCRIPTS`."""
    first, last = map(ord, script)
    lengths = (rng.randint(2, 7) for _ in range(rng.randint(1, 3)))
    words = ("".join(chr(rng.randint(first, last)) for _ in range(length)) for length in lengths)
    return " ".join(words).capitalize()


@cache
def domain_phrases() -> list[str]:
    return sorted({text for field in FIELDS for domain in built_in(field) for text in domain.texts()})


@cache
def _words() -> list[str]:
    return sorted({word.lower() for phrase in domain_phrases() for word in phrase.split() if word.isalpha()})
