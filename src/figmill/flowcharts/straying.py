"""How far handwriting may stray over its node's outline, and still plainly be that node's and say what it says."""

import re

from figmill.drawing.legibility import Bounds
from figmill.drawing.svg import Text

PRINT_EMS = 0.06  # a box has corners where its letters have none
END_EMS = 0.7  # about one letter may stick out at either end
END_SHARE = 0.2  # but no more than this of a short line
TAIL_EMS = 0.2  # tall letters and tails may cross the outline, which must not strike through the line
# An outline through a digit or a lone letter could make another of it: a B of a 3, or a d of an a.
WORD = r"(?:(?=[\0-\u052f])[^\W\d_]){3,}"  # in Latin, Greek or Cyrillic letters
STARTS_WITH_WORD = re.compile(rf"^\s*{WORD}")
ENDS_WITH_WORD = re.compile(rf"{WORD}\??\s*$")


def kept_within(line: Text) -> Bounds:
    """The part of a line's box that must lie inside its node."""
    left, top, right, bottom = line.box
    before = after = tail = PRINT_EMS * line.size
    if line.by_hand:
        end = min(END_EMS * line.size, END_SHARE * (right - left))
        starts_with_word = STARTS_WITH_WORD.search(line.text)
        ends_with_word = ENDS_WITH_WORD.search(line.text)
        if starts_with_word:
            before = end
        if ends_with_word:
            after = end
        if starts_with_word and ends_with_word:
            tail = TAIL_EMS * line.size
    return left + before, top + tail, right - after, bottom - tail
