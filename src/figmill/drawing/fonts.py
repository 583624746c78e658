"""The bundled fonts and users' own: which glyphs they have, and how they measure."""

import atexit
import hashlib
import itertools
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from novasvg import fonts as nova

from figmill.core.errors import UsageError
from figmill.drawing.host import BUNDLED

EM = 1000.0  # fonts are measured at this size and scaled


@dataclass(frozen=True)
class Font:
    name: str
    regular: Path
    bold: Path  # the regular file again where the family has one weight
    spares: tuple["Font", ...] = ()  # for the characters that this font lacks

    def missing(self, text: str) -> set[str]:
        lacking = set(text) - _characters(self.regular, self.bold)
        for spare in self.spares:
            lacking = lacking and spare.missing("".join(lacking))
        return lacking

    def runs(self, text: str) -> list[tuple["Font", str]]:
        """The text in stretches, each with the font that draws it."""
        if not self.spares:
            return [(self, text)]
        return [(font, "".join(run)) for font, run in itertools.groupby(text, self._owner)]

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return sum(font._sized(bold).measure_text(run) for font, run in self.runs(text)) * size / EM

    def ink(self, text: str, size: float, bold: bool = False) -> tuple[float, float, float, float] | None:
        """The box of the text's ink, from the start of its baseline; None where it has no ink."""
        boxes, pen = [], 0.0
        for font, run in self.runs(text):
            if glyphs := font._sized(bold).glyph_boxes(run):
                pens, lefts, rights, tops, bottoms = zip(*glyphs, strict=True)
                boxes.append((pen + pens[0] + lefts[0], min(tops), pen + pens[-1] + rights[-1], max(bottoms)))
            pen += font._sized(bold).measure_text(run) if self.spares else 0
        if not boxes:
            return None
        scale, top, bottom = size / EM, min(box[1] for box in boxes), max(box[3] for box in boxes)
        return boxes[0][0] * scale, top * scale, boxes[-1][2] * scale, bottom * scale

    def metrics(self, text: str) -> dict[str, Any]:
        """What a JavaScript engine needs to measure any string made of these characters (see `js/serve.js`)."""
        owners = {character: self._owner(character) if self.spares else self for character in set(text)}
        return {
            "regular": {character: _advance(font.regular, character) for character, font in owners.items()},
            "bold": {character: _advance(font.bold, character) for character, font in owners.items()},
            "ascent": 1.15 if self in HAND else 0.95,  # handwriting has long tails, and is drawn unsteadily
            "descent": 0.5 if self in HAND else 0.28,
        }

    def family(self) -> str:
        """The name under which the rasteriser finds this font, and never an installed one."""
        return _register(self.regular, self.bold)

    def fingerprint(self) -> str:
        return f"{self.name} {hashlib.sha256(self.regular.read_bytes()).hexdigest()[:16]}"

    def _owner(self, character: str) -> "Font":
        return next((font for font in (self, *self.spares) if character in _characters(font.regular, font.bold)), self)

    def _sized(self, bold: bool) -> nova.Font:
        return _load(self.bold if bold else self.regular)


def _bundled(*names: str) -> tuple[Font, ...]:
    files = [BUNDLED / "fonts" / f"{name.replace(' ', '')}_400Regular.ttf" for name in names]
    bolds = [file.with_name(file.name.replace("400Regular", "700Bold")) for file in files]
    return tuple(
        Font(n, file, bold if bold.exists() else file) for n, file, bold in zip(names, files, bolds, strict=True)
    )


SANS = _bundled("Arimo", "Open Sans", "Carlito", "Fira Sans", "Roboto Condensed", "Montserrat")
SERIF = _bundled("Tinos", "PT Serif", "Roboto Slab")
PRINT = SANS + SERIF + _bundled("Cousine", "Comic Neue")
HAND = _bundled(
    "Caveat", "Patrick Hand", "Indie Flower", "Architects Daughter", "Handlee", "Mansalva", "Neucha",
    "Shadows Into Light Two",
)  # fmt: skip
CJK = _bundled("Noto Sans SC", "Noto Sans KR")
MIXED = tuple(replace(font, spares=CJK) for font in SANS[:4])  # any bundled script beside any other, in SVG


def user_font(path: str | PathLike[str]) -> Font:
    from figmill.drawing.font_files import checked_family  # fontTools is slow to import, and seldom needed

    file = Path(path).resolve()
    if not file.is_file():
        raise UsageError(f"--font {path}: there is no such file")
    name = checked_family(file)
    if not nova.FontFace(str(file)):
        raise UsageError(f"--font {path} has no outlines that figmill can draw; give a TrueType or OpenType font")
    # The name goes into diagram sources, where it must stay a name.
    return Font("".join(c for c in name if c.isascii() and (c.isalnum() or c == " ")).strip() or "Custom", file, file)


def covering(texts: Iterable[str], *ranks: Sequence[Font]) -> list[Font]:
    """The fonts that can draw all these texts, from the first rank that has any. Otherwise the glyphs are named."""
    texts = list(texts)
    characters = "".join(set("".join(texts)))
    if unshaped := {character for character in characters if _needs_shaping(character)}:
        raise UsageError(
            f"{_name(unshaped, texts)} cannot be drawn: figmill sets text left to right, one glyph a character, "
            "so it takes no right-to-left script, combining mark or control character"
        )
    for fonts in ranks:
        if able := [font for font in fonts if not font.missing(characters)]:
            return able
    tried = [font for fonts in ranks for font in fonts]
    nowhere = set.intersection(*(font.missing(characters) for font in tried))
    missing = nowhere or min((font.missing(characters) for font in tried), key=len)
    subject = f"the font {tried[0].name} has no" if len(tried) == 1 else "no bundled font has, with the rest, a"
    raise UsageError(f"{subject} glyph for {_name(missing, texts)}; pass a font that has with --font")


def _needs_shaping(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Mc", "Cc", "Cf", "Cs") or unicodedata.bidirectional(
        character
    ) in ("R", "AL")


def _name(characters: set[str], texts: list[str]) -> str:
    names = [f"{c!r} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in sorted(characters)]
    more = f" and {len(names) - 8} more" if len(names) > 8 else ""
    return f"{', '.join(names[:8])}{more} in {next(text for text in texts if characters & set(text))!r}"


@cache
def _load(file: Path) -> nova.Font:
    return nova.Font(nova.FontFace(str(file)), EM)


atexit.register(_load.cache_clear)  # novasvg reports every font that is still alive at exit as a leak


@cache
def _characters(*files: Path) -> frozenset[str]:
    return frozenset(map(chr, set.intersection(*(set(_load(file).face.codepoints()) for file in files))))


@cache
def _advance(file: Path, character: str) -> float:
    return round(float(_load(file).measure_text(character)) / EM, 3)


@cache
def _register(regular: Path, bold: Path) -> str:
    family = "figmill" + hashlib.sha256(bytes(regular)).hexdigest()[:12]
    nova.add_font_face_from_file(family, False, False, str(regular))
    nova.add_font_face_from_file(family, True, False, str(bold))
    return family
