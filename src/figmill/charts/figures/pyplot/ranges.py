"""pyplot scripts whose marks are ranges: boxes, violins, error bars, candles, tasks, waterfalls, funnels and bins."""

from collections.abc import Sequence

from figmill.charts.claims import CANDLE_KEYS, WATERFALL_KEYS
from figmill.charts.figures.layout import Layout
from figmill.charts.figures.pyplot.script import assign, frame, lit, script, template, value_axis
from figmill.charts.figures.pyplot.series import bar_labels, data, edge, finish
from figmill.core.table import number_text
from figmill.drawing.colour import mix

KEYS = "keys = [Patch(color=color, label=name) for name, color in colors.items()]"


def _columns(layout: Layout, *names: str) -> list[str]:
    labels, *_, colour = data(layout)
    return [labels, *map(assign, names, layout.chart.values), colour]


def boxes(layout: Layout) -> str:
    style = layout.style
    columns = _columns(layout, "minima", "lower_quartiles", "medians", "upper_quartiles", "maxima")
    fills = [mix(colour, style.background, 0.35) for colour in style.colours]
    many = len(fills) > 1
    drawing = f"""stats = [
    dict(zip(("whislo", "q1", "med", "q3", "whishi"), summary))
    for summary in zip(minima, lower_quartiles, medians, upper_quartiles, maxima)
]
line = {{"color": "{style.ink}", "linewidth": 1.2}}
drawn = ax.bxp(stats, positions, widths={min(style.bar_width, 0.6)}, patch_artist=True, showfliers=False,
               showcaps={style.variant}, manage_ticks=False, medianprops=line, whiskerprops=line, capprops=line)
for {"box, fill in zip(drawn['boxes'], color)".replace("'", '"') if many else 'box in drawn["boxes"]'}:
    box.set(facecolor={"fill" if many else "color"}, edgecolor="{style.ink}")"""
    return finish(layout, [drawing], [*columns[:-1], assign("color", fills if many else fills[0])])


def violins(layout: Layout) -> str:
    style = layout.style
    widths = "\n".join(
        ["widths = [  # from each minimum to its maximum", *(f"    {lit(w)}," for w in layout.chart.outlines), "]"]
    )
    drawing = f"""for x, low, high, width in zip(positions, minima, maxima, widths):
    half = 0.42 * np.array(width)
    ax.fill_betweenx(np.linspace(low, high, len(half)), x - half, x + half,
                     color={"color[x]" if len(style.colours) > 1 else "color"}, alpha=0.7, linewidth=0)
ax.vlines(positions, minima, maxima, color="{style.ink}", linewidth=1.2)
ax.plot(positions, medians, "o", color="white", markeredgecolor="black", markersize=7)"""
    return finish(layout, [drawing], [*_columns(layout, "minima", "medians", "maxima"), widths])


def errors(layout: Layout) -> str:
    style = layout.style
    drawing = [
        "errors = [np.subtract(means, lower_limits), np.subtract(upper_limits, means)]",
        (
            f'ax.errorbar(positions, means, errors, fmt="{"s" if style.dashes else "o"}", color=color, '
            f"capsize={5 * style.variant}, linewidth=1.5)"
        ),
    ]
    return finish(layout, drawing, _columns(layout, "lower_limits", "means", "upper_limits"))


def candles(layout: Layout) -> str:
    up, down = map(lit, CANDLE_KEYS)
    drawing = [
        f"fills = [colors[{up} if end >= start else {down}] for start, end in zip(opens, closes)]",
        "ax.vlines(positions, lows, highs, color=fills, linewidth=1.3)",
        f"ax.bar(positions, np.subtract(closes, opens), {layout.style.bar_width}, bottom=opens, color=fills)",
        KEYS,
    ]
    colours = assign("colors", dict(zip(CANDLE_KEYS, layout.style.colours, strict=True)))
    return finish(layout, drawing, [*_columns(layout, "opens", "highs", "lows", "closes")[:-1], colours])


def spans(layout: Layout) -> str:
    drawing = (
        f"ax.barh(positions, np.subtract(ends, starts), {layout.style.bar_width}, left=starts, "
        f"color=color{edge(layout)})"
    )
    return finish(layout, [drawing], _columns(layout, "starts", "ends"))


def waterfall(layout: Layout) -> str:
    style, number = layout.style, layout.number
    up, down, total = map(lit, WATERFALL_KEYS)
    plain, signed = template(number, "value"), template(number, "value").replace(":", ":+")
    drawing = f"""levels = np.cumsum(values[:-1])
bottoms = [0, *levels[:-1], 0]
kinds = [{total}, *({up} if value >= 0 else {down} for value in values[1:-1]), {total}]
ax.bar(positions, values, {style.bar_width}, bottom=bottoms, color=[colors[kind] for kind in kinds]{edge(layout)})
ax.hlines(levels, positions[:-1] + {style.bar_width / 2:g}, positions[1:] - {style.bar_width / 2:g},
          color="{style.muted}", linewidth=0.7)
for x, value, bottom, kind in zip(positions, values, bottoms, kinds):
    text = f{lit(plain)} if kind == {total} else f{lit(signed)}
    ax.annotate(text, (x, bottom + max(value, 0)), xytext=(0, 4), textcoords="offset points",
                ha="center", va="bottom")"""
    colours = assign("colors", dict(zip(WATERFALL_KEYS, style.colours, strict=True)))
    return finish(layout, [drawing, KEYS], [*data(layout)[:-1], colours])


def funnel(layout: Layout) -> str:
    drawing = [
        (
            f"bars = ax.barh(positions, values, {0.9 if layout.style.variant else 0.75}, left=np.divide(values, "
            f"-2), color=color{edge(layout)})"
        ),
        f"ax.bar_label(bars, [f{lit(template(layout.number, 'value'))} for value in values], padding=4)",
    ]
    return finish(layout, drawing)


def _edge_format(edges: Sequence[float]) -> str:
    """The general format drops needless zeros, but gives very large and very small edges an exponent."""
    if not any("e" in f"{edge:.10g}" for edge in edges):
        return ",.10g"
    return f",.{max(len(number_text(edge).partition('.')[2]) for edge in edges)}f"


def bins(layout: Layout) -> str:
    chart, style = layout.chart, layout.style
    body = [
        (
            f'{"bars = " * style.labels}ax.bar(edges[:-1], counts, np.diff(edges), align="edge", color=color, '
            f'edgecolor="{style.ink if style.outline else style.panel}")'
        ),
        *bar_labels(layout),
        f"\nax.set_xticks(edges{f'[::{layout.every}]' * (layout.every > 1)})",
        f'ax.xaxis.set_major_formatter("{{x:{_edge_format(chart.edges)}}}")',
        f"ax.set_xlabel({lit(layout.category_title)})",
        "ax.margins(x=0.02)",
        *value_axis(layout, layout.scales[0], "y", layout.axis_title()),
        *frame(layout, "y"),
    ]
    columns = [assign("edges", chart.edges), assign("counts", chart.values[0]), assign("color", style.colours[0])]
    return script(layout, columns, "\n".join(body))
