"""Chooses a flowchart's style at random."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from figmill.core.graph import Graph
from figmill.core.seeds import weighted
from figmill.drawing.colour import ink_on, mix
from figmill.drawing.fonts import Font
from figmill.flowcharts.flowchart_style import BLACK, UPRIGHT, WHITE, FlowchartStyle, Paint, Stroke, palettes

PAPERS = ("#fbfaf7", "#f5f7fa", "#fffdf2", "#f2f2f2", "#f0f7f4", "#fdf6f0")
GREY_PAGE = "#c4c4c4"
POSTERS = (GREY_PAGE, "#f7e967", "#a4e27a", "#a9d8f5", "#f6bcd0", "#ffd2a0", "#d3c4f3", "#9fe3d6")
NIGHTS = ("#1e1e1e", "#0d1117", "#1b2433", "#282a36", "#002b36", "#000000")
INKS = ("#000000", "#222222", "#333333", "#44484f", "#1f3352", "#3d2f28")
DARK_TONES = ("deep", "deep", "solid", "candy")
PAINTS_A_FIGURE = 5

# Each choice with its weight.
SCHEMES = {"palette": 55, "plain": 14, "dark": 11, "stock": 20}
LIGHT_PAGES = {(WHITE,): 68, PAPERS: 24, POSTERS: 8}
CURVES = {"smooth": 5, "straight": 2, "square": 3}
PROCESS_CURVES = {"smooth": 4, "straight": 1, "square": 5}
ARROWHEADS = {"filled": 5, "slim": 3, "open": 2}
PAINTED_BY = {"shape": 4, "chance": 3, "group": 1.5, "none": 1.5}

FONT_SIZES = (12, 13, 14, 14, 15, 16)
TEXT_PX = (15, 23)
LINE_WIDTHS = (1, 1, 1.3, 1.6, 2)
BORDER_WIDTHS = (1, 1, 1.4, 2)
GROUP_WASHES = (0, 0.08, 0.15)  # the share of its border's colour in a group's fill
BOLD_CHANCE = 0.15
ONE_LINE_CHANCE = 0.8  # that all the arrows of a process look alike
MIXED_LINES_CHANCE = 0.4
COLOURED_LINES_CHANCE = 0.3

STOCK_FONT_SIZES = (11, 12, 13, 16)
STOCK_TEXT_PX = (15, 18)
STOCK_LINE_WIDTHS = (1, 1.5, 2, 2)
STOCK_STRETCHES = (0, 0, 0, 0, 1, 1, 2)
STOCK_CURVES = ("smooth", "smooth", "smooth", "straight")
STOCK_WRAP = 30  # characters a line at the least, but for a process
USUAL_THEME_CHANCE = 0.75
STOCK_MIXED_LINES_CHANCE = 0.75
STRETCH_CHANCE = 0.5


def sample_style(
    graph: Graph,
    rng: Random,
    *,
    fonts: Sequence[Font],
    themes: Mapping[str, str],
    direction: str,
    room: float,
    process: bool,
    plain: bool,
) -> FlowchartStyle:
    """`themes` gives the page colour of each stock theme. `room` above 1 spreads the figure out; below, it packs it."""
    scheme = "plain" if plain else weighted(rng, SCHEMES)
    theme = rng.choice(list(themes)) if scheme == "stock" else ""
    page = themes.get(theme) or _page(scheme, rng)
    ink = _ink(scheme, page, rng)
    named_paints = _named_paints(scheme, rng)
    palette = list(named_paints.values())
    line = Stroke(ink, rng.choice(LINE_WIDTHS), "solid")
    font = rng.choice(fonts)
    font_size = rng.choice(FONT_SIZES)
    text_px = rng.uniform(*TEXT_PX)
    bold = rng.random() < BOLD_CHANCE and not plain
    wrap = rng.choice(_wraps(direction, room, process, plain))
    padding = _padding(room, plain, rng)
    spacing = _spacing(graph, room, process, rng)
    curve = weighted(rng, PROCESS_CURVES if process else CURVES)
    arrowhead = weighted(rng, ARROWHEADS)
    border = rng.choice(BORDER_WIDTHS)
    paints = _paints(graph, palette, page, ink, rng)
    alike = plain or (process and rng.random() < ONE_LINE_CHANCE)
    kinds = _line_kinds(line, palette, page, alike, rng)
    strokes = _strokes(graph, kinds, rng)
    return FlowchartStyle(
        scheme=scheme,
        process=process,
        theme=theme,
        direction=direction,
        font=font,
        font_size=font_size,
        text_px=text_px,
        bold=bold,
        wrap=wrap,
        padding=padding,
        spacing=spacing,
        curve=curve,
        arrowhead=arrowhead,
        border=border,
        page=page,
        ink=ink,
        palettes=tuple(named_paints),
        paints=paints,
        strokes=strokes,
    )


def as_stock(style: FlowchartStyle, themes: Mapping[str, str], rng: Random) -> FlowchartStyle:
    """As most authors leave a diagram: in the engine's usual theme and proportions, with only its arrows varied.

    Such pictures are often saved transparent, and so turn up on a page of any colour.
    """
    theme = next(iter(themes))
    if rng.random() >= USUAL_THEME_CHANCE:
        theme = rng.choice([name for name, page in themes.items() if page == WHITE])
    hue = f"#{rng.getrandbits(24):06x}"
    any_colour = mix(hue, WHITE, rng.uniform(0.1, 0.6))
    kinds = [Stroke(BLACK, rng.choice(STOCK_LINE_WIDTHS), "solid")]
    if rng.random() < STOCK_MIXED_LINES_CHANCE:
        kinds.append(Stroke(BLACK, 2, "dotted"))
        kinds.append(Stroke(BLACK, 3.5, "solid"))
    stretched = rng.random() < STRETCH_CHANCE and not style.process
    stretches = STOCK_STRETCHES if stretched else (0,)
    page = rng.choices((WHITE, GREY_PAGE, any_colour), weights=(3, 3, 4))[0]
    style = replace(style, scheme="stock", theme=theme, page=page, ink=BLACK, bold=False, arrowhead="filled")
    style = _in_stock_proportions(style, rng)
    paints = dict.fromkeys(style.paints, Paint(WHITE, BLACK, BLACK))
    strokes = {}
    for ref in style.strokes:
        kind = rng.choice(kinds)
        strokes[ref] = kind._replace(stretch=rng.choice(stretches))
    return replace(style, palettes=(), paints=paints, strokes=strokes)


def _in_stock_proportions(style: FlowchartStyle, rng: Random) -> FlowchartStyle:
    font_size = rng.choice(STOCK_FONT_SIZES)
    text_px = rng.uniform(*STOCK_TEXT_PX)
    wrap = style.wrap if style.process else max(style.wrap, STOCK_WRAP)
    padding = rng.uniform(0.35, 0.6)
    margin = rng.uniform(0.45, 0.8)
    curve = rng.choice(STOCK_CURVES)
    spacing = style.spacing * 0.85
    return replace(
        style,
        font_size=font_size,
        text_px=text_px,
        wrap=wrap,
        padding=padding,
        spacing=spacing,
        margin=margin,
        curve=curve,
    )


def _page(scheme: str, rng: Random) -> str:
    if scheme == "dark":
        return rng.choice(NIGHTS)
    if scheme == "plain":
        return WHITE
    return rng.choice(weighted(rng, LIGHT_PAGES))


def _ink(scheme: str, page: str, rng: Random) -> str:
    if scheme == "plain":
        return BLACK
    if ink_on(page) == BLACK:
        return rng.choice(INKS)
    return mix(WHITE, page, 0.12)


def _wraps(direction: str, room: float, process: bool, plain: bool) -> tuple[int, ...]:
    """The lengths of line to choose from, in characters."""
    if process and direction in UPRIGHT:  # it has width to spare, and none of height
        return (14, 18, 24) if plain else (20, 26, 32, 44)
    if room >= 1 and not process:
        return (11, 14, 18, 22, 30)
    return (11, 14, 18)


def _padding(room: float, plain: bool, rng: Random) -> float:
    most = 0.95 if room >= 1 else 0.5
    padding = rng.uniform(0.35, most)
    return padding + 0.15 if plain else padding


def _spacing(graph: Graph, room: float, process: bool, rng: Random) -> float:
    spacing = rng.uniform(0.75, 1.15) * room
    if graph.lanes:
        return spacing * 1.15
    return spacing * 0.85 if process else spacing


def _named_paints(scheme: str, rng: Random) -> dict[str, Paint]:
    if scheme in ("plain", "stock"):
        return {}
    light_tones = [tone for tone in palettes() if tone != "deep"]
    tones = DARK_TONES if scheme == "dark" else light_tones
    count = rng.choice((1, 1, 1, 2))  # most authors keep to one tone
    pool: dict[str, Paint] = {}
    for tone in rng.sample(tones, count):
        pool |= palettes()[tone]
    return dict(rng.sample(list(pool.items()), PAINTS_A_FIGURE))


def _paints(graph: Graph, palette: list[Paint], page: str, ink: str, rng: Random) -> dict[str, Paint]:
    if not palette:
        return dict.fromkeys(graph.labels, Paint(page, ink, ink))
    painted_by = weighted(rng, PAINTED_BY)
    numbers: dict[object, int] = {}
    paints = {}
    for node in graph.nodes:
        traits = {"shape": node.shape, "chance": rng.randrange(len(palette)), "group": node.group, "none": 0}
        number = numbers.setdefault(traits[painted_by], len(numbers))
        paints[node.id] = palette[number % len(palette)]
    wash = rng.choice(GROUP_WASHES)
    for number, group in enumerate(graph.groups):
        colour = palette[-1 - number % len(palette)].border
        fill = mix(page, colour, wash)
        border = mix(colour, ink, 0.3)
        paints[group.id] = Paint(fill, border, ink)
    return paints


def _line_kinds(line: Stroke, palette: list[Paint], page: str, alike: bool, rng: Random) -> list[Stroke]:
    """The strokes that each arrow chooses from. Most are the plain `line`."""
    kinds = [line] * 4
    if not alike and rng.random() < MIXED_LINES_CHANCE:
        kinds.append(line._replace(dash="dashed"))
        kinds.append(line._replace(dash="dotted", width=max(1.6, line.width)))
        kinds.append(line._replace(width=line.width + 1.3))
    if palette and rng.random() < COLOURED_LINES_CHANCE:
        count = rng.choice((1, len(palette)))
        shades = [mix(paint.border, ink_on(page), 0.35) for paint in palette[:count]]
        kinds = [kind._replace(colour=rng.choice(shades)) for kind in kinds]
    return kinds


def _strokes(graph: Graph, kinds: list[Stroke], rng: Random) -> dict[str, Stroke]:
    at_junction = {junction.id: rng.choice(kinds) for junction in graph.junctions}  # one line, however it forks
    strokes = {}
    for edge in graph.edges:
        shared = at_junction.get(edge.source) or at_junction.get(edge.target)
        strokes[edge.ref] = shared or rng.choice(kinds)
    return strokes
