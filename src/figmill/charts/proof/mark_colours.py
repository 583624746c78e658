"""The colours that questions and prose name are those that the marks have."""

from collections.abc import Iterator, Mapping

from figmill.charts.chart import Chart
from figmill.charts.claims import claims
from figmill.charts.proof.cell_reading import Readings
from figmill.charts.tasks.colours import candidates
from figmill.core.errors import Rejected
from figmill.drawing.colour import RGB, mix, rgb
from figmill.readers.scene import Mark, Scene

# Each mark that shows a colour, with the name of the series, row or key whose colour that is.
ColouredMarks = Iterator[tuple[str, Mark]]


def by_series_or_row(chart: Chart, scene: Scene, readings: Readings) -> ColouredMarks:
    columns_are_series = chart.series == chart.names
    for (row, column), reading in readings.items():
        name = chart.names[column] if columns_are_series else chart.labels[row]
        yield name, reading.mark


def by_claims_key(chart: Chart, scene: Scene, readings: Readings) -> ColouredMarks:
    for claim in claims(chart):
        if claim.key:
            yield claim.key, readings[claim.row, claim.column].mark


def check_colours(chart: Chart, scene: Scene, readings: Readings, colours: Mapping[str, str]) -> None:
    """`colours` gives the colour that each series, row or key is said to have, as `#rrggbb`."""
    proof = chart.family.proof
    ground = _hex(scene.ground)
    drawn = {(name, mark.colour) for name, mark in proof.coloured_marks(chart, scene, readings)}
    as_seen = {colour: _as_seen(colour, scene) for colour in {colour for _, colour in drawn}}
    for name, colour in sorted(drawn):
        said = colours[name]
        expected = mix(said, ground, proof.tint) if proof.tint else said
        if colour != rgb(expected):
            raise Rejected("wrong colour", f"{name!r} is drawn in {_hex(colour)}, not {expected}")
        seen = as_seen[colour]
        if seen != rgb(said):
            _check_same_name(said, _hex(seen))


def _as_seen(colour: RGB, scene: Scene) -> RGB:
    """A colour where it is drawn most strongly."""
    marks = [mark for mark in scene.marks if mark.colour == colour]
    strongest = max(marks, key=lambda mark: mark.alpha)
    return strongest.colour_over(scene.ground)


def _check_same_name(said: str, seen: str) -> None:
    name = candidates(said)[0]
    if name not in candidates(seen):
        raise Rejected("colours too alike", f"{said} is drawn so pale that it is no longer {name}")


def _hex(colour: RGB) -> str:
    return f"#{bytes(colour).hex()}"
