"""Writes a process in the syntax of PlantUML's activity diagrams."""

import math
from dataclasses import replace
from random import Random

from figmill.core.graph import Graph
from figmill.core.languages import plantuml
from figmill.core.languages.nesting import indented
from figmill.drawing.colour import mix
from figmill.flowcharts.engines.activity_diagram.control_flow import Branch, Construct, structured
from figmill.flowcharts.flowchart_style import FlowchartStyle
from figmill.flowcharts.wrapping import NBSP, padded, wrapped

MAX_FONT_SIZE = 13  # the gaps between shapes are fixed, and suit small text
MIN_WRAP = 26  # characters a line; the diagram only runs down, so it has width to spare
TEST_WRAP = 22
CASE_IMBALANCE = 30  # in PlantUML's units
DISCS_CHANCE = 0.7  # that it has `start` and `stop`
ANSWER_CLEARANCE_EMS = 0.5
DIAMOND_INK = 0.4  # the share of ink in its outline, since an empty diamond has no text to show where it is
TITLE_CLEARANCE_EMS = 3  # added to a title's blanks each time that an arrow has cut it


def activity_style(graph: Graph, style: FlowchartStyle, look: str) -> FlowchartStyle:
    """An activity diagram runs down the page, with one paint for its actions and one for its tests."""
    paints = dict(style.paints)
    for ids in filter(None, _actions_and_tests(graph)):
        paints |= dict.fromkeys(ids, style.paints[ids[0]])
    font_size = min(style.font_size, MAX_FONT_SIZE)
    wrap = max(style.wrap, MIN_WRAP)
    has_triangles = style.arrowhead == "filled" and look != "stock"  # they are not PlantUML's default
    arrowhead = "filled" if has_triangles else "slim"
    style = replace(style, notation="activity", direction="TB", curve="square", arrowhead=arrowhead)
    return replace(style, font_size=font_size, wrap=wrap, paints=paints)


def _actions_and_tests(graph: Graph) -> tuple[list[str], list[str]]:
    asking = {edge.source for edge in graph.edges if edge.label}
    actions = [node.id for node in graph.nodes if node.id not in asking]
    tests = [node.id for node in graph.nodes if node.id in asking]
    return actions, tests


def activity_source(graph: Graph, style: FlowchartStyle, rng: Random) -> str:
    writer = _ActivityWriter(graph, style)
    lines = ["@startuml", *_settings(graph, style)]
    lines += writer.lanes()
    lines += writer.lane_of(graph.nodes[0].id)
    body = writer.body(structured(graph))
    if graph.lanes or rng.random() < DISCS_CHANCE:  # lanes end level with their last shape
        body = ["start", *body, "stop"]
    return "\n".join([*lines, *body, "@enduml"])


def _settings(graph: Graph, style: FlowchartStyle) -> list[str]:
    lines = [f"!theme {style.theme}"] if style.theme else []
    lines.append(f"skinparam defaultFontName {style.font.name}")
    lines.append("skinparam defaultTextAlignment center")
    lines.append("skinparam shadowing false")
    if style.arrowhead == "filled":
        lines.append("skinparam style strictuml")
    if not style.stock:
        lines.append(f"skinparam backgroundColor {style.page}")
    lines += ["<style>", "activityDiagram {"]
    for element, properties in _style_rules(graph, style).items():
        lines += indented([f"{element} {{", *indented(properties), "}"])
    return [*lines, "}", "</style>"]


def _style_rules(graph: Graph, style: FlowchartStyle) -> dict[str, list[str]]:
    """The properties of each kind of element. PlantUML calls a partition a composite."""
    elements = ("activity", "diamond", "arrow", "swimlane", "composite")
    rules = {element: [f"FontSize {style.font_size}"] for element in elements}
    if style.stock:
        return rules
    for element, ids in zip(("activity", "diamond"), _actions_and_tests(graph), strict=True):
        fill, border, text, _ = style.paints[ids[0] if ids else graph.nodes[0].id]
        if element == "diamond":
            border = mix(border, style.ink, DIAMOND_INK)
        rules[element] += [f"BackgroundColor {fill}", f"LineColor {border}", f"FontColor {text}"]
        rules[element].append(f"LineThickness {style.border:g}")
    inked = [f"LineColor {style.ink}", f"FontColor {style.ink}"]
    for element in ("arrow", "swimlane", "composite"):
        rules[element] += inked
    line = next(iter(style.strokes.values()))
    rules["arrow"].append(f"LineThickness {min(line.width, 1.6):g}")
    solid = [f"LineColor {style.ink}", f"BackgroundColor {style.ink}"]
    return rules | {"circle": solid, "activityBar": solid}


class _ActivityWriter:
    def __init__(self, graph: Graph, style: FlowchartStyle) -> None:
        self.graph = graph
        self.style = style
        self.lane: str | None = None
        self.least_widths: dict[str, float] = {}  # of some nodes' text, by id

    def lanes(self) -> list[str]:
        """Declares the lanes in their order, each under its id."""
        if not self.graph.lanes:
            return []
        return [f"|{lane.id}| {plantuml.escape(padded(lane.label, NBSP, NBSP))}" for lane in self.graph.groups]

    def lane_of(self, id: str) -> list[str]:
        """The line that moves to a node's lane, if the last node was in another."""
        lane = self.graph.homes[id]
        if not self.graph.lanes or lane == self.lane:
            return []
        self.lane = lane
        return [f"|{lane}|"]

    def body(self, constructs: list[Construct]) -> list[str]:
        writers = {
            "action": self._action,
            "if": self._if,
            "switch": self._switch,
            "fork": self._fork,
            "while": self._while,
            "repeat": self._repeat,
            "partition": self._partition,
        }
        return [line for construct in constructs for line in writers[construct.verb](construct)]

    def _inside(self, branch: Branch) -> list[str]:
        return indented(self.body(branch.body))

    def _action(self, action: Construct) -> list[str]:
        return [*self.lane_of(action.id), f":{self._action_text(action.id)};"]

    def _if(self, branching: Construct) -> list[str]:
        first, second = sorted(branching.branches, key=lambda branch: not branch.body)
        if not second.body:
            self._make_room(branching.id, first, beside=second.label, below=first.label)
        lines = self.lane_of(branching.id)
        lines.append(f"if ({self._test(branching.id)}) then ({_answer(first.label)})")
        lines += self._inside(first)
        lines.append(f"else ({_answer(second.label)})")
        lines += self._inside(second)
        return [*lines, "endif"]

    def _switch(self, branching: Construct) -> list[str]:
        self._widen_last_case(branching)
        lines = self.lane_of(branching.id)
        lines.append(f"switch ({self._test(branching.id)})")
        for case in branching.branches:
            label = "\n\n" + case.label  # below the sideways step in a middle case's line
            lines.append(f"case ({_answer(label)})")
            lines += self._inside(case)
        return [*lines, "endswitch"]

    def _widen_last_case(self, branching: Construct) -> None:
        """Moves a middle case to the left of its test. On the right, its line would cut its label."""
        first, *_, last = branching.branches
        labels = [wrapped(self.graph.labels.get(construct.id, ""), self.style.wrap) for construct in first.body]
        width = max(map(self.style.text_width, [first.label, *labels]))
        for construct in last.body:
            self.least_widths[construct.id] = width + CASE_IMBALANCE

    def _fork(self, fork: Construct) -> list[str]:
        lines: list[str] = []
        for branch in fork.branches:
            lines.append("fork again" if lines else "fork")
            lines += self._inside(branch)
        return [*lines, "end fork"]

    def _while(self, loop: Construct) -> list[str]:
        [body] = loop.branches
        self._make_room(loop.id, body, beside=loop.way_out, below=body.label)
        lines = self.lane_of(loop.id)
        lines.append(f"while ({self._test(loop.id)}) is ({_answer(body.label)})")
        lines += self._inside(body)
        return [*lines, f"endwhile ({_answer(loop.way_out)})"]

    def _repeat(self, loop: Construct) -> list[str]:
        [body] = loop.branches
        beside = "" if loop.backward else body.label  # an action on the way back leaves room already
        self._make_room(loop.id, body, beside=beside, below=loop.way_out)
        lines = ["repeat", *self._inside(body)]
        if loop.backward:
            lines += self.lane_of(loop.backward)
            lines.append(f"backward :{self._action_text(loop.backward)};")
        lines += self.lane_of(loop.id)
        answers = f"is ({_answer(body.label)}) not ({_answer(loop.way_out)})"
        return [*lines, f"repeat while ({self._test(loop.id)}) {answers}"]

    def _make_room(self, test: str, body: Branch, beside: str, below: str) -> None:
        """Widens a test and the body under it, since PlantUML leaves no room for the labels at the test.

        The label `below` then stays clear of the line that leaves sideways, and that line turns after its own label.
        """
        style = self.style
        own_width = style.text_width(wrapped(self.graph.labels[test], TEST_WRAP))
        easings = sum(style.easings(edge.ref) for edge in self.graph.edges if edge.source == test)
        reach = style.text_width(NBSP + below) + (1 + easings) * ANSWER_CLEARANCE_EMS * style.font_size
        self.least_widths[test] = max(own_width, 2 * reach)
        actions = [construct.id for construct in body.body if construct.verb == "action"]
        if actions and beside:
            self.least_widths[actions[-1]] = self.least_widths[test] + 2 * style.text_width(beside)

    def _partition(self, box: Construct) -> list[str]:
        """The flow enters at the middle of the top, so blanks make the box over twice as wide as its title."""
        [body] = box.branches
        style = self.style
        title = self.graph.labels[box.id]
        clearance = TITLE_CLEARANCE_EMS * style.font_size * (1 + 2 * style.easings(box.id))
        title += self._blanks(style.text_width(title) + clearance)
        fill = "" if style.stock else f" {style.paints[box.id].fill}"
        return [f"partition {plantuml.quote(title)}{fill} {{", *self._inside(body), "}"]

    def _action_text(self, id: str) -> str:
        return self._text(id, self.style.wrap)

    def _test(self, id: str) -> str:
        return self._text(id, TEST_WRAP)

    def _text(self, id: str, wrap: int) -> str:
        label = wrapped(self.graph.labels[id], wrap)
        lacking = self.least_widths.get(id, 0) - self.style.text_width(label)
        pad = self._blanks(lacking / 2)
        return _escaped(padded(label, pad, pad))

    def _blanks(self, width: float) -> str:
        return NBSP * math.ceil(width / self.style.text_width(NBSP))


def _answer(label: str) -> str:
    """PlantUML sets a label right against its line."""
    return _escaped(padded(label, NBSP, NBSP))


def _escaped(text: str) -> str:
    """Round brackets and semicolons end a label here."""
    escaped = plantuml.escape(text)
    for mark in "();":
        escaped = escaped.replace(mark, f"<U+{ord(mark):04X}>")
    return escaped
