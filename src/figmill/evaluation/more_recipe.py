"""`more.yaml`: a recipe of new figures, most of them from a run's weak slices."""

import itertools
import json
import textwrap
import warnings
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf
from pathlib import Path
from typing import Any

import yaml

from figmill.core.errors import Failure, UsageError
from figmill.core.sample import ENGLISH
from figmill.core.seeds import stream
from figmill.core.text import printable
from figmill.evaluation.cases import CaseSelection
from figmill.evaluation.lookalikes import Lookalike, Lookalikes, Options, maker_of
from figmill.evaluation.results import ScoreTable
from figmill.evaluation.unseen_names import UnseenNames
from figmill.generation.mix import apportion, part_seed
from figmill.store.files import save

MORE = "more.yaml"
FIGURES = 5000
WEAK_FIGURES = 3750  # the others are like all that was evaluated, so that training on the recipe forgets less
SPLIT = "train"
SEED_BITS = 40
SCORE_DIGITS = 6
OPENING = "# Written by `figmill eval`."
ACCIDENTS = ("redraws", "replaced")  # keys that are too rare to be waited for thousands of times
BY_OPTIONS = ("part", "kind")  # keys that the options of a slice's figures say all about
COMMENT_WIDTH = 118  # characters
Weakness = Mapping[str, Any]  # as `weak_slices` describes it


@dataclass
class RecipePart:
    name: str
    kind: str
    options: Options
    weight: float
    is_weak: bool

    def line(self, count: int) -> str:
        keys = {"name": self.name, "n": count, "kind": f"{self.kind}s", **self.options}
        return f"      - {_flow(keys)}"


@dataclass
class MoreRecipe:
    """Each part is tried as `figmill run` will try it, with its own seed, so that the file is never refused."""

    lookalikes: Lookalikes
    unseen: UnseenNames
    seed: int
    parts: list[RecipePart] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add_weak(self, weak: Weakness, ids: Collection[str]) -> None:
        """Figures of the slice itself where figmill can draw those, and else figures like the slice's own."""
        name = f"{weak['key']}={weak['value']}"
        sorts = self.lookalikes.of(ids)
        if weak["key"] in BY_OPTIONS and not any(sort.is_guessed for sort in sorts):
            self._add(name, sorts, weak["gap"])
            return
        if weak["key"] not in ACCIDENTS and self._add(name, sorts, weak["gap"], {weak["key"]: [weak["value"]]}):
            return
        if self._add(f"like {name}", sorts, weak["gap"]):
            self.notes.append(
                f"figmill cannot draw {name} to order here, so more.yaml has figures of the same kinds and sizes."
            )
        else:
            self.notes.append(f"figmill can draw nothing like {name} here, so more.yaml has no part for it.")

    def add_rest(self) -> None:
        sorts = self.lookalikes.of(self.lookalikes.figures)
        if not self.parts:
            self.notes.append("No weak slice was found, so more.yaml has figures like all that were scored.")
        self._add("like the rest", sorts, 1, is_weak=False)
        if any(sort.is_guessed for sort in sorts):
            self.notes.append(
                "Imported pictures do not say how they were made, so they get a broad mix of looks. Columns of a "
                "metadata.jsonl, such as look or scan, narrow that mix and give more slices."
            )

    def _add(
        self, name: str, sorts: Sequence[Lookalike], weight: float, where: Options | None = None, is_weak: bool = True
    ) -> bool:
        """A part for each sort that can be drawn. Says whether there was one."""
        added = []
        for sort in sorts:
            choices = (self._holding_out(sort.kind, each) for each in _fallbacks(sort, where))
            options = next((each for each in choices if self._can_draw(sort.kind, each)), None)
            if options is not None:
                added.append(RecipePart(self._free_name(name), sort.kind, options, sort.share, is_weak))
                self.parts.append(added[-1])
        shares = sum(part.weight for part in added)
        for part in added:
            part.weight *= weight / shares
        return bool(added)

    def _holding_out(self, kind: str, options: Options) -> Options:
        names = self.unseen.of_part(kind, options.get("language", ENGLISH))
        return options | {"hold_out": names} if names else options

    def _free_name(self, name: str) -> str:
        taken = {part.name for part in self.parts}
        numbered = (f"{name} ({number})" for number in itertools.count(2))
        return next(each for each in itertools.chain([name], numbered) if each not in taken)

    def _can_draw(self, kind: str, options: Options) -> bool:
        seed = part_seed(self.seed, len(self.parts) + 1)
        given = options | {"hold_out": [self.unseen.of_all_parts(), options.get("hold_out", {})]}
        try:
            with warnings.catch_warnings(action="ignore"):
                maker_of(kind).generator(n=FIGURES, seed=seed, split=SPLIT, **given)
        except (UsageError, Failure):
            return False
        return True

    def text(self) -> str:
        about = "It draws none of the figures that were scored. To draw them: figmill run more.yaml -o DIR"
        lines = [f"{OPENING} {about}"]
        for note in self.notes:
            lines += _comment(note)
        lines.append(f"seed: {self.seed}")
        lines.append(f"splits:\n  {SPLIT}:\n    n: {FIGURES}")
        if held_out := self.unseen.of_all_parts():
            lines += ["    # The dataset keeps these from training.", f"    hold_out: {_flow(held_out)}"]
        parts = map(RecipePart.line, self.parts, self.counts())
        return "\n".join([*lines, "    mix:", *parts, ""])

    def counts(self) -> list[int]:
        """The weak parts come first."""
        weak = [part for part in self.parts if part.is_weak]
        rest = self.parts[len(weak) :]
        if not weak or not rest:
            return _shared(FIGURES, self.parts)
        return _shared(WEAK_FIGURES, weak) + _shared(FIGURES - WEAK_FIGURES, rest)


def write_more(
    out: Path, selection: CaseSelection, tables: Mapping[str, ScoreTable], weak: Sequence[Weakness]
) -> dict[str, Any] | None:
    """Writes the recipe, and returns what the results say of it: None where no figure of a known kind was scored."""
    figures = {score.figure: score.slices for table in tables.values() for score in table.scores}
    lookalikes = Lookalikes(selection, figures)
    unseen = UnseenNames(selection.folder.manifest.splits, selection.splits)
    recipe = MoreRecipe(lookalikes, unseen, _fresh_seed(lookalikes, tables))
    for weakness in weak:
        recipe.add_weak(weakness, _figures_of(weakness, tables[weakness["task"]]))
    recipe.add_rest()
    if not recipe.parts:
        (out / MORE).unlink(missing_ok=True)
        return None
    save(out / MORE, recipe.text().encode())
    counts = zip(recipe.parts, recipe.counts(), strict=True)
    weak_figures = sum(count for part, count in counts if part.is_weak)
    return {"figures": FIGURES, "weak_figures": weak_figures, "notes": recipe.notes}


def _fresh_seed(lookalikes: Lookalikes, tables: Mapping[str, ScoreTable]) -> int:
    """It follows from the scores too, so that each round of training gets new figures from one test split."""
    totals = {row: round(float(table.values.sum()), SCORE_DIGITS) for row, table in tables.items()}
    dice = stream("more", json.dumps([lookalikes.recipes, totals], sort_keys=True))
    used = lookalikes.seeds()
    seeds = itertools.count(dice.getrandbits(SEED_BITS))
    return next(seed for seed in seeds if seed not in used)


def _figures_of(weak: Weakness, table: ScoreTable) -> list[str]:
    slices = table.slices[weak["key"]]
    figures = (figure for label in weak["labels"] for figure in table.figures[slices[label]].tolist())
    return list(dict.fromkeys(figures))


def _fallbacks(sort: Lookalike, where: Options | None) -> Iterator[Options]:
    """All of a sort's options, and then fewer: guessed ones may not go together, nor some with what is held out."""
    condition = {"where": where} if where else {}
    replaced = set(where or ()) - {"language"}  # a condition on that may mean the language of the code
    options = {name: value for name, value in sort.options.items() if name not in replaced}
    language = {"language": options["language"]} if "language" in options else {}
    yield options | condition
    if sort.is_guessed and "nodes" in options:
        yield {"nodes": options["nodes"]} | language | condition
    yield language | condition


def _shared(total: int, parts: Sequence[RecipePart]) -> list[int]:
    """By weight, and at least one each."""
    shares = apportion(total - len(parts), [Fraction(part.weight) for part in parts])
    return [share + 1 for share in shares]


def _flow(value: Mapping[str, Any]) -> str:
    """YAML on one line. A copy, since lists that occur twice would be written as aliases."""
    copied = json.loads(json.dumps(value))
    return yaml.safe_dump(copied, default_flow_style=True, sort_keys=False, allow_unicode=True, width=inf).strip()


def _comment(note: str) -> list[str]:
    """A note may quote a user's text, which no line break or control character may lead out of the comment."""
    return [f"# {line}" for line in textwrap.wrap(printable(note), COMMENT_WIDTH)]
