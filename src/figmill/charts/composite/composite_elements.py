"""A proven composite's elements and truth. A panel's refs start with `/panels/N`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from figmill.charts.chart_elements import elements, text_element, whole_box
from figmill.charts.composite.composite_draft import ProvenComposite
from figmill.charts.composite.composite_page import CompositePage
from figmill.charts.composite.composite_proof import card_texts, enclosing
from figmill.core.sample import Element

TYPE_NAME = "composite"


def composite_truth(page: CompositePage) -> dict[str, Any]:
    panels = []
    for index, plan in enumerate(page.plans):
        place = page.grid.cells[index]._asdict()
        truth = plan.chart.truth()
        truth["letter"] = page.lettering.letter(index)
        panels.append(truth | place)
    truth = {"type": TYPE_NAME, "title": page.title, "panels": panels}
    truth["headlines"] = [figure.truth() for figure in page.headlines]
    return truth


def panel_elements(proven: ProvenComposite, index: int) -> list[Element]:
    """With refs into the panel's own truth. The first is the panel itself."""
    proof = proven.proofs[index]
    scene = proof.scene
    *letters, title = proof.heading
    found = [text_element(letter, "/letter", "panel_letter", scene) for letter in letters]
    found.append(text_element(title, "/title", "panel_title", scene))
    found += elements(proven.page.plans[index].layout.chart, scene, proof.readings)
    boxes = [element.box for element in found] + [axis.panel for axis in scene.axes]
    around = enclosing(boxes)
    return [Element("panel", "", "", whole_box(around, scene)), *found]


def in_whole(element: Element, index: int) -> Element:
    """A panel's element, with its ref into the truth of the whole figure."""
    if element.ref or element.role == "panel":
        return replace(element, ref=f"/panels/{index}{element.ref}")
    return element


def frame_elements(proven: ProvenComposite) -> Iterator[Element]:
    page = proven.page
    frame = proven.picture.frame
    cards = {}
    for index, figure in enumerate(page.headlines):
        label, value = card_texts(figure.label, frame)
        cards[label] = f"/headlines/{index}/label", "label"
        cards[value] = f"/headlines/{index}/value", "value"
    for legend in frame.legends:
        yield Element("legend", "", "", whole_box(legend.box, frame))
    for text in frame.texts:
        if text in cards:
            ref, part = cards[text]
        elif text.role == "legend":
            ref, part = "", "legend"
        elif text.text == page.title:
            ref, part = "/title", "title"
        else:
            ref, part = "", "note"
        yield text_element(text, ref, part, frame)
