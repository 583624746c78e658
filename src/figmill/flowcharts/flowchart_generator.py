"""`figmill.Flowcharts`: the options, checked before anything is drawn, and one sample for each index."""

import itertools
from dataclasses import replace
from functools import partial
from os import PathLike
from random import Random
from typing import Any

from figmill.core.errors import Rejected, UsageError
from figmill.core.generator import Generator
from figmill.core.options import Choices, Range, choices, whole
from figmill.core.replacing import proven_or_easier
from figmill.core.sample import Sample
from figmill.core.seeds import stream
from figmill.drawing import fonts
from figmill.drawing.scan import SCANS, Scan
from figmill.flowcharts.content.knobs import LIMITS, PRESETS, Conflict, Knobs, easiest_preset
from figmill.flowcharts.content.labelling import INVENTED_LABELS, LABELS
from figmill.flowcharts.content.lexicon import Lexicon
from figmill.flowcharts.content.plans import PLANS, Content, Plan, easier_plans, is_process_family
from figmill.flowcharts.engines import ENGINES, engines_for
from figmill.flowcharts.engines.flowchart_engine import FlowchartEngine
from figmill.flowcharts.figure import FigureBrief, FlowchartFigure
from figmill.flowcharts.flowchart_record import record
from figmill.flowcharts.flowchart_request import FlowchartRequest
from figmill.flowcharts.restyling import Attempts
from figmill.flowcharts.sketch import ROOMY_FONTS

# Each look, and the fonts that it prefers.
LOOKS = {"clean": (), "sketch": (ROOMY_FONTS, fonts.HAND), "stock": (fonts.SANS[:4],)}
ARROWS_TRIED = 1500  # over a figure's contents: a large graph is slow to draw, and gives way sooner
EASIER_CONTENTS = 3  # tried for each stand-in of a figure that could not be proven


class Flowcharts(Generator):
    """Flowcharts drawn on demand. The options are those of `figmill flowcharts`.

    A knob takes a number, a range such as "13-20", or a pair; a choice takes a name, a comma list or a sequence.
    """

    kind = "flowchart"
    styles_per_content = 16
    contents = 12

    def __init__(
        self,
        *,
        n: int | None = None,
        seed: int = 0,
        split: str = "train",
        engine: Choices | None = None,
        difficulty: Choices = "medium",
        scan: Choices = "none",
        nodes: Range | None = None,
        splits: Range | None = None,
        merges: Range | None = None,
        fan: Range | None = None,
        density: Range | None = None,
        unlabeled: Range | None = None,
        groups: Range | None = None,
        family: Choices = "dag",
        look: Choices = "clean",
        labels: Choices | None = None,
        domains: str | PathLike[str] | None = None,
        font: str | PathLike[str] | None = None,
        max_pixels: int | None = None,
        encoding: str | None = None,
        domain: Choices | None = None,
    ) -> None:
        super().__init__(n=n, seed=seed, split=split)
        self.mix = {
            "difficulty": choices("difficulty", difficulty, PRESETS),
            "scan": choices("scan", scan, SCANS),
            "family": choices("family", family, PLANS),
            "look": choices("look", look, LOOKS),
        }
        named = None if engine is None else choices("engine", engine, ENGINES)
        pairs = itertools.product(self.mix["family"], self.mix["look"])
        self.engines = {pair: engines_for(*pair, named) for pair in pairs}
        knobs = dict(zip(LIMITS, (nodes, splits, merges, fan, density, unlabeled, groups), strict=True))
        self.knobs = {name: value for name, value in knobs.items() if value is not None}
        self.lexicon = Lexicon(domains, encoding, domain)
        self.labels = {
            name: self._usual_labels(name) if labels is None else choices("labels", labels, LABELS)
            for name in self.mix["family"]
        }
        self.font = None if font is None else fonts.user_font(font)
        self.max_pixels = None if max_pixels is None else whole("--max-pixels", max_pixels, 1)
        self.constrained = any([self.knobs, domains, font, max_pixels])
        self._check_options()

    def options(self) -> dict[str, Any]:
        parsed = Knobs.of("medium", self.knobs)
        knobs = {name: str(getattr(parsed, name)) for name in self.knobs}
        engines = tuple(self._engines_in_use())
        return {
            "engine": engines,
            **self.mix,
            **knobs,
            "labels": self.labels,
            "domain": self.lexicon.names,
            "domains": self.lexicon.fingerprint(),
            "font": self.font and self.font.fingerprint(),
            "max_pixels": self.max_pixels,
        }

    def versions(self) -> dict[str, str]:
        return {name: engine.version() for name, engine in self._engines_in_use().items()}

    def _engines_in_use(self) -> dict[str, FlowchartEngine]:
        return {engine.name: engine for engines in self.engines.values() for engine in engines}

    def draw(self, index: int) -> Sample:
        chosen = {name: self.deal(index, name, deck) for name, deck in self.mix.items()}
        chosen["labels"] = self.deal(index, "labels", self.labels[chosen["family"]])
        engine = self.deal(index, "engine", self.engines[chosen["family"], chosen["look"]])
        chosen["engine"] = engine.name
        asked = self._plan(index, chosen)
        if engine.self_loops:
            asked = asked.with_self_loops()
        scan = Scan.sample(chosen["scan"], self.rng(index, "scan"))
        brief = FigureBrief(engine, chosen["look"], scan, self.max_pixels, made_up_words=chosen["labels"] == "random")

        def draw(plan: Plan) -> Sample:
            if plan is asked:
                contents = min(self.contents, max(EASIER_CONTENTS, ARROWS_TRIED // plan.arrows))
                return self._sample(index, plan, brief, chosen, contents)
            difficulty = easiest_preset(plan.nodes, at_most=chosen["difficulty"])
            return self._sample(index, plan, brief, chosen | {"difficulty": difficulty}, EASIER_CONTENTS)

        return proven_or_easier(asked, easier_plans(asked), draw, constrained=self.constrained)

    def _plan(self, index: int, chosen: dict[str, str]) -> Plan:
        pick = partial(PLANS[chosen["family"]].pick, chosen["difficulty"], self.knobs, chosen["labels"])
        try:
            return pick(self.rng(index, "knobs"))
        except Conflict:  # few counts within the knobs have a graph; `_check_options` has found these
            return pick(stream("check"))

    def _sample(self, index: int, plan: Plan, brief: FigureBrief, chosen: dict[str, str], contents: int) -> Sample:
        attempts = Attempts(brief)

        def picture(content: Content, rng: Random, attempt: int) -> FlowchartFigure:
            try:
                able = self._fonts(content.graph.texts(), brief.look)
            except UsageError as error:  # made-up words and code can hold a character that a user's font lacks
                raise Rejected("missing glyph", str(error)) from None
            subject = "" if plan.labels in INVENTED_LABELS else content.domain
            return attempts(replace(content.graph, subject=subject), able, rng, attempt)

        content, figure, redraws = self.redraw(index, partial(plan.content, self.lexicon), picture, contents)
        params = chosen | {"domain": content.domain, **content.params, "redraws": redraws}
        return record(self.sample_id(index), content, figure, params, self.rng(index, "tasks"))

    def _fonts(self, texts: list[str], look: str) -> list[fonts.Font]:
        if self.font:
            return fonts.covering(texts, [self.font])
        return fonts.covering(texts, *LOOKS[look], fonts.PRINT, fonts.MIXED)

    def _usual_labels(self, family: str) -> tuple[str, ...]:
        own = self.lexicon.own
        if not is_process_family(family):
            return ("domain",)
        if own is not None:
            has_steps = all(domain.steps or domain.process for domain in own)
            return ("sentences",) if has_steps else ("domain",)
        if self.lexicon.names or family == "bpmn":
            return ("sentences",)
        return ("sentences", "sentences", "code")

    def _check_options(self) -> None:
        request = FlowchartRequest(labels=self.labels, difficulties=self.mix["difficulty"], knobs=self.knobs)
        request.check_knobs(self.max_pixels, self.mix["scan"])
        if self.font or self.lexicon.own:
            self._fonts(request.texts(self.lexicon), "clean")
        request.check_words(self.lexicon)
