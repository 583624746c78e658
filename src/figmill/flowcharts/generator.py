"""`figmill.Flowcharts`: the options, checked before anything is drawn, and one sample for each index."""

import itertools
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
from figmill.flowcharts.content.drawn_words import ANSWERS, TERMINALS
from figmill.flowcharts.content.knobs import LIMITS, PRESETS, Conflict, Knobs, easiest_preset
from figmill.flowcharts.content.label_pool import key
from figmill.flowcharts.content.labelling import INVENTED_LABELS, LABELS, node_words
from figmill.flowcharts.content.lexicon import FIELDS, Lexicon, built_in
from figmill.flowcharts.content.plans import PLANS, PROCESS_GROUPS, PROCESS_KNOBS, Content, Plan, easier_plans
from figmill.flowcharts.content.process import check_size
from figmill.flowcharts.engines import ENGINES, engines_for
from figmill.flowcharts.engines.flowchart_engine import FlowchartEngine
from figmill.flowcharts.figure import FigureBrief, FlowchartFigure
from figmill.flowcharts.flowchart_record import record
from figmill.flowcharts.page_fitting import check_room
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
        self, *, n: int | None = None, seed: int = 0, split: str = "train",
        engine: Choices | None = None, difficulty: Choices = "medium", scan: Choices = "none",
        nodes: Range | None = None, splits: Range | None = None, merges: Range | None = None, fan: Range | None = None,
        density: Range | None = None, unlabeled: Range | None = None, groups: Range | None = None,
        family: Choices = "dag", look: Choices = "clean", labels: Choices | None = None,
        domains: str | PathLike[str] | None = None, font: str | PathLike[str] | None = None,
        max_pixels: int | None = None, encoding: str | None = None, domain: Choices | None = None,
    ) -> None:  # fmt: skip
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
        self._check_knobs()
        self._check_words()

    def options(self) -> dict[str, Any]:
        parsed = Knobs.of("medium", self.knobs)
        return {
            "engine": tuple(self._engines_in_use()),
            **self.mix,
            **{name: str(getattr(parsed, name)) for name in self.knobs},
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
        except Conflict:  # few counts within the knobs have a graph; `_check_knobs` has found these
            return pick(stream("check"))

    def _sample(self, index: int, plan: Plan, brief: FigureBrief, chosen: dict[str, str], contents: int) -> Sample:
        attempts = Attempts(brief)

        def picture(content: Content, rng: Random, attempt: int) -> FlowchartFigure:
            try:
                able = self._fonts(content.graph.texts(), brief.look)
            except UsageError as error:  # made-up words and code can hold a character that a user's font lacks
                raise Rejected("missing glyph", str(error)) from None
            return attempts(content.graph, able, rng, attempt)

        content, figure, redraws = self.redraw(index, partial(plan.content, self.lexicon), picture, contents)
        params = chosen | {"domain": content.domain, **content.params, "redraws": redraws}
        return record(self.sample_id(index), content, figure, params, self.rng(index, "tasks"))

    def _fonts(self, texts: list[str], look: str) -> list[fonts.Font]:
        if self.font:
            return fonts.covering(texts, [self.font])
        return fonts.covering(texts, *LOOKS[look], fonts.PRINT, fonts.MIXED)

    def _usual_labels(self, family: str) -> tuple[str, ...]:
        if family != "process":
            return ("domain",)
        if self.lexicon.own is None:
            return ("sentences",) if self.lexicon.names else ("sentences", "sentences", "code")
        return ("sentences",) if all(domain.steps or domain.process for domain in self.lexicon.own) else ("domain",)

    def _check_knobs(self) -> None:
        if "process" in self.mix["family"] and (idle := [name for name in self.knobs if name not in PROCESS_KNOBS]):
            raise UsageError(
                f"--family process does not take --{' or --'.join(idle)}: its arrows and labels follow from its "
                f"decisions. It takes --{', --'.join(PROCESS_KNOBS)}."
            )
        for family, difficulty in itertools.product(self.mix["family"], self.mix["difficulty"]):
            if self.max_pixels:
                min_text = max(Scan(level).min_text for level in self.mix["scan"])
                check_room(self.max_pixels, int(Knobs.of(difficulty, self.knobs).nodes.high), min_text)
            try:
                PLANS[family].pick(difficulty, self.knobs, "domain", stream("check"))
            except Conflict as conflict:
                raise UsageError(
                    f"these knobs cannot be met together: {conflict}. A knob that is not given comes from "
                    f"--difficulty {difficulty}."
                ) from None

    def _check_words(self) -> None:
        modes = {mode for modes in self.labels.values() for mode in modes}
        own = self.lexicon.own
        if self.font and "process" in self.mix["family"]:
            self._fonts([word for pair in (*ANSWERS, *TERMINALS) for word in pair], "clean")
        if self.lexicon.names and modes.issubset(INVENTED_LABELS):
            raise UsageError(f"--labels {min(modes)} makes its own words; leave out --domain, or choose other labels")
        if own is None:
            if self.font:
                self._fonts(
                    [text for field in FIELDS for domain in built_in(field) for text in domain.texts()], "clean"
                )
            return
        if unused := modes & {"code", "random"} if not modes & {"domain", "sentences"} else None:
            raise UsageError(f"--labels {min(unused)} makes its own words; leave out --domains, or choose other labels")
        self._fonts([text for domain in own for text in domain.texts()], "clean")
        for family, difficulty in itertools.product(self.mix["family"], self.mix["difficulty"]):
            knobs = Knobs.of(difficulty, self.knobs)
            preset = family == "process" and "groups" not in self.knobs
            needed = int(knobs.nodes.high + (max(PROCESS_GROUPS[difficulty]) if preset else knobs.groups.high))
            for mode in {"domain", "sentences"} & set(self.labels[family]):
                if (family, mode) == ("process", "sentences") and any(domain.process for domain in own):
                    check_size(own, knobs)
                    continue
                lists = [d.steps if (family, mode) == ("process", "sentences") else node_words(d, mode) for d in own]
                if (have := len({key(word) for words in lists for word in words})) < needed:
                    raise UsageError(
                        f"--domains has {have} distinct {'nodes' if mode == 'domain' else 'steps'}, and the largest "
                        f"figure needs {needed} for its nodes and groups; add some, or lower --nodes"
                    )
            if family != "process" and knobs.unlabeled.low < 1 and not any(domain.edges for domain in own):
                raise UsageError("--domains has no edge labels; add some under `edges`, or pass --unlabeled 1")
