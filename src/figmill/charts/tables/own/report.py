"""How a table was read, in words for its owner."""

from figmill.charts.tables.own.columns import Labels, Numbers
from figmill.charts.tables.own.frame import Frame

MOST_LISTED = 12
MOST_REMARKS = 24


def describe(frame: Frame) -> str:
    lines = [f"{frame.name}: {frame.count:,} rows"]
    if frame.key:
        key = " by ".join(map(_labels, frame.key))
        lines.append(f"labels: {key}")
    else:
        lines.append("labels: none tells the rows apart, so only their spread is charted (--aggregate, --label)")
    if others := [_labels(column) for column in frame.labels if column not in frame.key]:
        lines.append(f"other text: {_listed(others)}")
    if measures := list(map(_measure, frame.numbers)):
        lines.append(f"measures: {_listed(measures)}")
    for family in frame.families:
        what = "parts of a whole" if family.parts else "on one axis"
        names = [frame.numbers[place].name for place in family.places]
        lines.append(f"{what}: {_listed(names)}")
    if additive := [column.name for column in frame.numbers if column.additive]:
        lines.append(f"shown to add up: {_listed(additive)}")
    lines += frame.remarks[:MOST_REMARKS]
    more = len(frame.remarks) - MOST_REMARKS
    if more > 0:
        lines.append(f"and {more:,} more remarks")
    return "\n  ".join(lines)


def _labels(column: Labels) -> str:
    if column.ordered and column.texts:
        return f"{column.name} (in order, {column.texts[0]} to {column.texts[-1]})"
    return column.name


def _measure(column: Numbers) -> str:
    return f"{column.measure} [{column.unit}]" if column.unit else column.name


def _listed(names: list[str]) -> str:
    shown = names[:MOST_LISTED]
    more = len(names) - MOST_LISTED
    if more > 0:
        shown.append(f"and {more:,} more")
    return "; ".join(shown)
