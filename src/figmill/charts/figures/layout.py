"""Where everything in a chart goes. It is worked out from font metrics, so that a chart is drawn only once."""

from dataclasses import dataclass, replace

from figmill.charts.chart import Chart
from figmill.charts.chart_words import WORDS
from figmill.charts.figures.scale import THOUSAND, Format, Scale
from figmill.charts.figures.style import Style

PAD = 14  # points around the page
TEXT_GAP = 4  # points between a line of text and what it names
Offsets = tuple[tuple[int, int], ...]  # from each point to its label's centre, y upwards


def source_line(chart: Chart, style: Style) -> str:
    return WORDS.text("source_line", credit=chart.credit) if style.credit else ""


@dataclass(frozen=True, kw_only=True)
class Layout:
    """Lengths are in points. `style` is the one that was asked for, less whatever had no room."""

    chart: Chart
    style: Style
    title: str
    subtitle: str
    caption: str = ""  # what would be the subtitle, below the plot of a chart that has no title
    keys: tuple[str, ...]  # the legend's entries, in the order of the style's colours
    key_columns: int
    key_corner: str = ""  # of a legend that was given an empty corner of the plot, such as "lower right"
    key_top: float  # of a legend above the plot
    categories: tuple[str, ...]  # wrapped
    every: int = 1  # which categories have a tick label
    angle: int = 0
    scales: tuple[Scale, ...]  # one for each value axis
    left: float
    top: float
    right: float
    bottom: float
    offsets: tuple[Offsets, ...] = ()  # for each series whose labels were placed one by one
    smallest_label: float = 0  # a smaller value has no room for a label inside its mark
    ring_angle: float = 0  # where the tick labels of a round chart stand, in degrees

    def with_room(self, *, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Layout":
        """The layout with wider margins."""
        return replace(
            self, left=self.left + left, top=self.top + top, right=self.right + right, bottom=self.bottom + bottom
        )

    @property
    def plot(self) -> tuple[float, float]:
        """Its width and height."""
        width = self.style.width - self.left - self.right
        height = self.style.height - self.top - self.bottom
        return width, height

    @property
    def radius(self) -> float:
        """Of the largest circle in the plot."""
        return min(self.plot) / 2

    @property
    def band(self) -> float:
        """The room that each row has along its axis."""
        width, height = self.plot
        length = height if self.chart.horizontal else width
        return length / len(self.chart.labels)

    @property
    def number(self) -> Format:
        """How a value label is written."""
        chart = self.chart
        signed = chart.family.drawing.signed_labels or chart.lowest < 0
        if self.style.short:
            return Format.of(chart.measure, self.style, 1, signed, THOUSAND)
        return Format.of(chart.measure, self.style, chart.measure.decimals, signed)

    @property
    def inside_corner(self) -> str:
        """Where a legend inside the plot stands."""
        return self.key_corner or ("upper left" if self.style.variant else "upper right")

    @property
    def note(self) -> str:
        return source_line(self.chart, self.style)

    def axis_title(self, column: int = 0) -> str:
        if not self.style.titles:
            return ""
        chart = self.chart
        measure = chart.along if column and chart.along else chart.measures[column]
        title = measure.label
        return WORDS.text("axes.log_title", title=title) if self.style.log else title

    @property
    def category_title(self) -> str:
        chart = self.chart
        style = self.style
        wanted = style.titles and style.frame != "base" and not chart.horizontal
        if wanted or chart.family.drawing.row_axis_title:
            return chart.table.columns[0]
        return ""
