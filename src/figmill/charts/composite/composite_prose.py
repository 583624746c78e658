"""The summary and description of a composite, and the request from which it could be drawn."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from figmill.charts.composite.composite_facts import CompositeFacts
from figmill.charts.composite.composite_page import CompositePage
from figmill.charts.english import capital, listed, with_article
from figmill.charts.tasks import chart_request, paragraphs
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.findings import findings

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
FEW_PANELS = 3  # a summary then has two findings for each
_ROW_NAMES = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_POINTS_AT_A_TABLE = re.compile(r"\b[Tt]he (?:\w+ )?table\b")  # such a sentence stays with its own panel
_ASIDES = ("Throughout ", "For ", "Between ", "At ", "As ", "Leaving ", "Of ", "Across ", "By ")  # before the subject
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def _noun(page: CompositePage) -> str:
    return "dashboard" if page.headlines else "figure"


def _arrangement(page: CompositePage) -> str:
    """Such as "five panels, with three in the top row and two in the bottom row"."""
    sizes = [NUMBER_WORDS[len(row)] for row in page.grid.rows]
    panels = f"{NUMBER_WORDS[len(page.grid)]} panels"
    rows = f"{NUMBER_WORDS[len(sizes)]} rows"
    if len(sizes) == 1:
        return f"{panels} side by side"
    if len(page.grid.columns) == 1:
        return f"{panels}, one above the other"
    if len(set(sizes)) == 1:
        return f"{panels} in {rows} of {sizes[0]}"
    parts = [f"{size} in the {name} row" for size, name in zip(sizes, _ROW_NAMES[len(sizes)], strict=True)]
    return f"{panels}, with {listed(parts)}"


def _cards(page: CompositePage) -> Iterator[str]:
    for ordinal, figure in zip(_ORDINALS, page.headlines, strict=False):
        yield f'The {ordinal} card shows "{figure.text}", labelled "{figure.measure}" and "{figure.detail}".'


def _is_news(sentence: str, told: set[str]) -> bool:
    """Like panels often have the same first finding. Once that is passed over, "It" would refer to nothing."""
    return sentence not in told and not sentence.startswith(("It ", "Overall, it ", "At its "))


def _continued(sentence: str) -> str:
    """A finding as the second part of a sentence. Each opens with a common word, or with a name in quotes."""
    return sentence[0].lower() + sentence[1:]


def _panel_findings(panel: ChartFacts, rng: Random) -> list[str]:
    """They follow the panel's title, which says whose values these are."""
    chart = replace(panel.chart, subject="")
    return findings(replace(panel, chart=chart), rng)


def figure_summary(facts: CompositeFacts, rng: Random) -> str:
    page = facts.page
    titled = f' "{page.title}"' if page.title else ""
    number = NUMBER_WORDS[len(page.grid)]
    sentences = [f"The {_noun(page)}{titled} has {number} panels."]
    each = 2 if len(facts.panels) <= FEW_PANELS else 1
    told: set[str] = set()
    for index, panel in enumerate(facts.panels):
        found = _panel_findings(panel, rng)
        first, *others = [sentence for sentence in found if _is_news(sentence, told)][:each] or found[:1]
        told.update((first, *others))
        opening = f'{capital(facts.name(index))}, headed "{panel.chart.title}", shows that'
        comma = "," if first.startswith(_ASIDES) else ""
        sentences += [f"{opening}{comma} {_continued(first)}", *others]
    return " ".join(sentences)


def _shared(page: CompositePage) -> Iterator[str]:
    if page.keys:
        names = [name for name, _ in page.keys]
        yield f"One legend above the panels serves them all, and lists {listed(names)}."
    if "x" in page.shared_axes:
        panels = "The panels in each column" if len(page.grid.columns) > 1 else "The panels"
        yield f"{panels} share a horizontal axis, which is labelled only at the bottom."
    if "y" in page.shared_axes:
        panels = "The panels in each row" if len(page.grid.rows) > 1 else "The panels"
        yield f"{panels} share a vertical axis, which is labelled only on the left."


def _in_common(panels: list[list[str]]) -> list[str]:
    """The sentences that every panel has."""
    first, *others = panels
    return [sentence for sentence in first if all(sentence in other for other in others)]


def figure_description(facts: CompositeFacts, rng: Random) -> str:
    """What the panels have in common is told once."""
    page = facts.page
    titled = f', titled "{page.title}",' if page.title else ""
    opening = [f"This {_noun(page)}{titled} has {_arrangement(page)}."]
    opening += _shared(page)
    looks = [list(paragraphs.looks_told(panel, rng)) for panel in facts.panels]
    common = [sentence for sentence in _in_common(looks) if sentence.startswith("The ")]
    if common:
        opening += [f"In every panel, {_continued(common[0])}", *common[1:]]
    if page.headlines:
        opening += ["A row of cards above the panels gives headline figures.", *_cards(page)]
    if page.credit:
        opening.append(f'The source is given as "{page.credit}".')
    parts = [" ".join(opening)]
    for index, panel in enumerate(facts.panels):
        a_chart = with_article(panel.chart.kind.noun)
        sentences = [f'{capital(_placed(facts, index))} is {a_chart}, titled "{panel.chart.title}".']
        sentences += [sentence for sentence in looks[index] if sentence not in common]
        sentences += _panel_findings(panel, rng)[: paragraphs.DESCRIPTION_FINDINGS]
        parts.append(" ".join(sentences))
    return "\n\n".join(parts)


def _placed(facts: CompositeFacts, index: int) -> str:
    """A panel by its place, and by its letter if it has one."""
    if not facts.page.lettering.form:
        return facts.name(index)
    return f"{facts.name(index)}, {facts.by_place(index)},"


def figure_request(facts: CompositeFacts, engine: str, rng: Random) -> tuple[str, str]:
    """What is asked of the whole and of all panels alike, and then of each panel, with its table."""
    page = facts.page
    titled = f'Title it "{page.title}".' if page.title else "Give it no overall title."
    sentences = [f"Draw a {_noun(page)} that has {_arrangement(page)}.", titled]
    sentences += _shared(page)
    sentences += _page_asked(facts)
    details = [chart_request.details_asked(panel, engine, rng) for panel in facts.panels]
    common = [sentence for sentence in _in_common(details) if not _POINTS_AT_A_TABLE.search(sentence)]
    whole = " ".join(sentences)
    if common:
        whole += f"\n\nThe following applies to every panel. {' '.join(common)}"
    parts = []
    for index, panel in enumerate(facts.panels):
        opening = f"For {facts.name(index)}, {chart_request.drawing_asked(panel, rng)}."
        own = [sentence for sentence in details[index] if sentence not in common]
        parts += [" ".join((opening, *own)), chart_request.tables_given(panel.chart)]
    return whole, "\n\n".join(parts)


def _page_asked(facts: CompositeFacts) -> Iterator[str]:
    page = facts.page
    lettering = page.lettering
    for index, cell in enumerate(page.grid.cells):
        if cell.span > 1:
            span = NUMBER_WORDS[cell.span]
            yield f"Make {facts.name(index)} {span} columns wide."
    if lettering.form:
        labels = [lettering.label(index) for index in facts.indices]
        where = "in bold at the top left of each" if lettering.apart else "at the start of each title"
        first, *_, last = labels
        link = "to" if len(labels) > 2 else "and"
        yield f'Label the panels "{first}" {link} "{last}" in reading order, with the letter {where}.'
    weight = "bold" if lettering.bold else "regular"
    place = "centre them" if lettering.centred else "align them to the left"
    yield f"Set the panels' titles in {weight} type, and {place}."
    if page.headlines:
        yield "Above the panels, put a row of cards, each with a figure in bold over a two-line label."
        yield from _cards(page)
    scales = {plan.layout.scales[:1] for plan in page.plans}
    has_value_axis = facts.panels[0].traits.colour_shows != "value"
    if len(scales) == 1 and has_value_axis and page.plans[0].layout.style.axis_holds:
        yield "Give all the panels the same range of values."
    yield chart_request.setting_asked(page.plans[0].layout.style)
    if page.note:
        yield f'Add the line "{page.note}" at the foot.'
