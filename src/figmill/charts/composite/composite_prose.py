"""The summary and description of a composite, and the request from which it could be drawn."""

from collections.abc import Iterator
from random import Random

from figmill.charts.composite.composite_facts import CompositeFacts
from figmill.charts.composite.composite_page import CompositePage
from figmill.charts.english import capital, listed
from figmill.charts.tasks import chart_request, paragraphs
from figmill.charts.tasks.findings import findings

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
FEW_PANELS = 3  # a summary then has two findings for each
_SHARED_AXES = {
    "x": "The panels of a column share their horizontal axis, which is labelled only at the bottom.",
    "y": "The panels of a row share their vertical axis, which is labelled only on the left.",
}


def _noun(page: CompositePage) -> str:
    return "dashboard" if page.headlines else "figure"


def _arrangement(page: CompositePage) -> str:
    """Such as "five panels in two rows, of three and two"."""
    sizes = [NUMBER_WORDS[len(row)] for row in page.grid.rows]
    panels = f"{NUMBER_WORDS[len(page.grid)]} panels"
    rows = f"{NUMBER_WORDS[len(sizes)]} rows"
    if len(sizes) == 1:
        return f"{panels} side by side"
    if len(page.grid.columns) == 1:
        return f"{panels}, one above the other"
    if len(set(sizes)) == 1:
        return f"{panels} in {rows} of {sizes[0]}"
    return f"{panels} in {rows}, of {listed(sizes)}"


def _headlines(page: CompositePage) -> str:
    cards = []
    for figure in page.headlines:
        cards.append(f'{figure.text} for "{figure.measure}", "{figure.detail}"')
    return "; ".join(cards)


def _is_news(sentence: str, told: set[str]) -> bool:
    """Like panels often have the same first finding. Once that is passed over, "It" would refer to nothing."""
    return sentence not in told and not sentence.startswith(("It ", "Overall, it ", "At its "))


def _continued(sentence: str) -> str:
    """A finding as the second part of a sentence. Each opens with a common word, or with a name in quotes."""
    return sentence[0].lower() + sentence[1:]


def figure_summary(facts: CompositeFacts, rng: Random) -> str:
    page = facts.page
    titled = f' "{page.title}"' if page.title else ""
    number = NUMBER_WORDS[len(page.grid)]
    sentences = [f"The {_noun(page)}{titled} has {number} panels."]
    each = 2 if len(facts.panels) <= FEW_PANELS else 1
    told: set[str] = set()
    for index, panel in enumerate(facts.panels):
        found = findings(panel, rng)
        first, *others = [sentence for sentence in found if _is_news(sentence, told)][:each] or found[:1]
        told.update((first, *others))
        opening = f'{capital(facts.name(index))}, headed "{panel.chart.title}", shows that'
        sentences += [f"{opening} {_continued(first)}", *others]
    return " ".join(sentences)


def _shared(page: CompositePage) -> Iterator[str]:
    if page.keys:
        names = [name for name, _ in page.keys]
        yield f"One legend above the panels serves them all, and lists {listed(names)}."
    for direction in page.shared_axes:
        yield _SHARED_AXES[direction]


def figure_description(facts: CompositeFacts, rng: Random) -> str:
    page = facts.page
    titled = f', titled "{page.title}",' if page.title else ""
    opening = [f"This {_noun(page)}{titled} has {_arrangement(page)}."]
    opening += _shared(page)
    if page.headlines:
        opening.append(f"Cards above the panels give these headline figures: {_headlines(page)}.")
    if page.credit:
        opening.append(f"The source is given as {page.credit}.")
    parts = [" ".join(opening)]
    for index, panel in enumerate(facts.panels):
        description = paragraphs.description(panel, rng).replace("The picture shows", "This is", 1)
        parts.append(f"{_heading(facts, index)}: {description}")
    return "\n\n".join(parts)


def _heading(facts: CompositeFacts, index: int) -> str:
    name = capital(facts.name(index))
    if not facts.page.lettering.form:
        return name
    return f"{name}, {facts.by_place(index)}"


def figure_request(facts: CompositeFacts, rng: Random) -> tuple[str, str]:
    """What is asked of the whole, and then of each panel, with its table."""
    page = facts.page
    titled = f'titled "{page.title}"' if page.title else "with no overall title"
    sentences = [f"Draw a {_noun(page)} of {_arrangement(page)}, {titled}."]
    sentences += _page_asked(facts)
    sentences += _shared(page)
    parts = []
    for index, panel in enumerate(facts.panels):
        parts.append(f"{_heading(facts, index)}: {chart_request.request(panel, rng)}")
        parts.append(panel.chart.table.markdown())
    return " ".join(sentences), "\n\n".join(parts)


def _page_asked(facts: CompositeFacts) -> Iterator[str]:
    page = facts.page
    lettering = page.lettering
    for index, cell in enumerate(page.grid.cells):
        if cell.span > 1:
            span = NUMBER_WORDS[cell.span]
            yield f"Make {facts.name(index)} {span} columns wide."
    if lettering.form:
        labels = [lettering.label(index) for index in facts.indices]
        where = "in bold, in the top left corner of each" if lettering.apart else "at the start of each one's title"
        first, *_, last = labels
        yield f'Letter the panels "{first}" to "{last}", {where}.'
    weight = "bold" if lettering.bold else "regular"
    yield f"Set the panels' titles in {weight} type, {'centred' if lettering.centred else 'on the left'}."
    if page.headlines:
        yield f"Above the panels, put a row of cards, each with a figure in bold over its label: {_headlines(page)}."
    scales = {plan.layout.scales[:1] for plan in page.plans}
    if len(scales) == 1 and page.plans[0].layout.style.axis_holds:
        yield "Give all the panels the same range of values."
    yield chart_request.setting_asked(page.plans[0].layout.style)
    if page.note:
        yield f'Add the line "{page.note}" at the foot.'
