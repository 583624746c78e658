"""Leaves out the rows and columns whose text no font can draw, before any chart depends on them."""

from dataclasses import replace

import numpy as np

from figmill.charts.tables.own.frame import Frame, some
from figmill.core.errors import UsageError
from figmill.drawing import fonts
from figmill.drawing.fonts import Font
from figmill.drawing.pyplot import DEJAVU

LONGEST_LABEL = 120  # in characters


def drawable(frame: Frame, own_font: Font | None) -> Frame:
    """One font draws a whole chart, so the one that draws most of the table decides. The rows' values go missing."""
    labels = list(dict.fromkeys((*frame.key, *(column for column in frame.labels if column.readable))))
    headings = [column.name for column in labels] + [column.name + column.unit for column in frame.numbers]
    texts = [*headings, *(text for column in frame.key or labels for text in column.texts)]
    characters = set("".join([frame.caption, frame.credit, *headings, *("".join(each.texts) for each in labels)]))
    candidates = [own_font] if own_font else [*fonts.SANS, DEJAVU, *fonts.CJK]
    font, lacking = _best_font(candidates, characters, texts)

    def can_draw(text: str) -> bool:
        return len(text) <= LONGEST_LABEL and (not lacking or lacking.isdisjoint(text))

    numbers = [column for column in frame.numbers if can_draw(column.name) and can_draw(column.unit)]
    unfit = {column: [text for text in column.texts if not can_draw(text)] for column in labels}
    needed = [column.name for column in frame.key] + ([] if numbers else [column.name for column in frame.numbers])
    least = 2 if len(frame.key) == 1 else 1
    needed += [text for each in frame.key if len(each.texts) - len(unfit[each]) < least for text in unfit[each]]
    if not all(map(can_draw, needed)):
        fonts.covering(needed, [font] if own_font else candidates)  # names the characters
        raise UsageError(f"its headings or labels are longer than {LONGEST_LABEL} characters, or need several fonts")
    if dropped := [column.name for column in frame.numbers if column not in numbers]:
        frame.remarks.append(f"left out {some(dropped)}: the heading is too long, or no font draws it (--rename)")
    for column in frame.key:
        if unfit[column]:
            frame.remarks.append(f"left out {some(unfit[column])}: the label is too long, or no font draws it (--font)")
            lost = np.isin(column.codes, [code for code, text in enumerate(column.texts) if not can_draw(text)])
            numbers = [replace(each, values=np.where(lost, np.nan, each.values)) for each in numbers]
    return replace(
        frame,
        numbers=numbers,
        undrawable=frozenset(text for column in labels for text in (*unfit[column], column.name) if not can_draw(text)),
        caption=frame.caption if can_draw(frame.caption) else "",
        credit=frame.credit if can_draw(frame.credit) else "",
    )


def _best_font(candidates: list[Font], characters: set[str], texts: list[str]) -> tuple[Font, set[str]]:
    """The font that fails the fewest texts, and the characters that it cannot draw."""
    lacking: dict[Font, set[str]] = {}
    for font in candidates:
        missing = font.missing("".join(characters))
        lacking[font] = missing | {character for character in characters - missing if not _is_simple(character, font)}
        if not lacking[font]:
            return font, set()
    best = min(candidates, key=lambda font: sum(not lacking[font].isdisjoint(text) for text in texts))
    return best, lacking[best]


def _is_simple(character: str, font: Font) -> bool:
    """Whether it needs no shaping, as Arabic letters and combining marks do."""
    try:
        fonts.covering([character], [font])
    except UsageError:
        return False
    return True
