"""Reading yes or no from a reply."""

from figmill.scoring.sentences import DENIAL, LINK, masked
from figmill.scoring.statements import Said, Strength
from figmill.scoring.words import any_of, pattern

_WORD = rf"(?:(?P<yes>{any_of('yes')})|{any_of('no')})"
# A yes or no that answers stands alone or before a clause; "no arrow" and "the Yes branch" answer nothing.
_ENDS = (
    r"""(?=[*"'`$]*(?:$|[^\w\s*"'`$?-]|(?<=yes) (?-i:[A-Z])| [-(]"""
    r"| (?:or|and|it|it's|there|the|they|because|since|as|i|yes|no)\b))"
)
_POLAR = pattern(_WORD + _ENDS)
_OPENING = pattern(rf"""[*"'`$\[ ]*{_WORD}{_ENDS}""")
_SECOND = pattern(rf"\W*(?:(?:or|and|maybe|perhaps|possibly|but)\W+)*(?:{_POLAR.pattern}|unanswerable)")
_LINKED = pattern(rf"""(?:{LINK.pattern}|[:,])\W*(?:an? |clearly |definitely |therefore )*[*"']*$""")
_LINK_LENGTH = 40


def polarity(answer: str) -> bool | None:
    """Of a text that is one such word."""
    word = _POLAR.fullmatch(answer.strip(". "))
    return bool(word["yes"]) if word else None


class PolarityReader:
    def alone(self, sentence: str) -> Said | None:
        word = _OPENING.match(sentence)
        if not word:
            return None
        if _SECOND.match(sentence, word.end()):
            return Said(None, sentence)
        return Said(bool(word["yes"]), word[0])

    def apart(self, line: str) -> Said | None:
        return None

    def stated(self, clause: str) -> Said | None:
        if said := self.alone(clause):
            return said
        mask = masked(clause)
        for word in _POLAR.finditer(mask):
            start = word.start()
            before = mask[max(0, start - _LINK_LENGTH) : start]
            bold = before.endswith("**")
            if not bold and not _LINKED.search(before):
                continue
            _, _, since_colon = before.rpartition(":")
            if DENIAL.search(since_colon):
                continue
            said = self.alone(mask[start:])
            strength = Strength.STRESSED if bold else Strength.PLAIN
            return said and said._replace(strength=strength)
        return None
