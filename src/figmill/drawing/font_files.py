"""Checking a user's font file. The rasteriser trusts every offset in one, and crashes on a file that is damaged."""

from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from fontTools.ttLib.sfnt import calcChecksum  # type: ignore[import-untyped]
from PIL import ImageFont

from figmill.core.errors import UsageError

SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
MAX_BYTES = 200_000_000
OUTLINE_TABLES = ("glyf", "CFF ")
# What the rasteriser reads to find a character's glyph and to space it.
MEASURING_TABLES = ("head", "hhea", "maxp", "hmtx", "cmap", "loca", "kern", "GPOS")


def checked_family(file: Path) -> str:
    """The family name of a font that is whole."""
    if file.stat().st_size > MAX_BYTES:
        raise UsageError(f"--font {file} is past the limit of {MAX_BYTES // 1_000_000} MB")
    with file.open("rb") as stream:
        if stream.read(4) not in SIGNATURES:
            raise UsageError(f"--font {file} is not a TrueType or OpenType font (.ttf, .otf or .ttc)")
    try:
        characters = _parsed_characters(file)
        face = ImageFont.truetype(file, layout_engine=ImageFont.Layout.BASIC)
        face.getbbox(characters)  # FreeType checks the outline of each glyph that it loads
    except Exception as error:  # fontTools raises whatever the damage happens to cause
        cause = str(error) or type(error).__name__
        raise UsageError(f"--font {file} is damaged or cut short ({cause}); get a fresh copy") from None
    return face.getname()[0] or ""


def _parsed_characters(file: Path) -> str:
    """The font's characters, once every table is known to lie within the file."""
    with file.open("rb") as stream:
        font = TTFont(stream, fontNumber=0, lazy=False)
        for tag, entry in font.reader.tables.items():
            if entry.offset + entry.length > file.stat().st_size:
                raise ValueError(f"its {tag.strip()} table runs past the end of the file")
            # A download that stopped can leave zeros in place of outlines, which would be drawn as blanks.
            if tag in OUTLINE_TABLES and calcChecksum(font.reader[tag]) != entry.checkSum:
                raise ValueError("its outlines do not match their checksum")
        for tag in MEASURING_TABLES:
            font.get(tag)
        return "".join(map(chr, font.getBestCmap() or ()))
