"""SVG to pixels, and pixels to PNG and JPEG. Pixels are RGB, of shape (height, width, 3)."""

import html
import re
import struct

import cv2
import novasvg
import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray

from figmill.core.writing_systems import needs_shaping
from figmill.drawing.fonts import Font

Pixels = NDArray[np.uint8]
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
PNG_LEVEL = 2
LEAD_BYTES = 64
ZLIB_HEADER = b"\x78\x5e"
RAW_DEFLATE = -15  # a 32 kB window, with no header and no checksum
NUDGE = "1e-5"  # in SVG units: too little to see, but it starts a new piece of text
# The start of an element that holds one run of text, whose characters are counted as they are written.
_PLAIN_TEXT = re.compile(r"<t(?:ext|span)(?![^>]* dx=)(?= [^>]*>((?:[^\s<&]+ ?)++)</)")
cv2.setNumThreads(0)  # workers are the parallelism, and OpenCV's threads do not survive a fork


def rasterise(
    svg: str,
    font: Font,
    size: tuple[int, int],
    scale: float = 1,
    shift: tuple[float, float] = (0, 0),
    background: str = "#ffffff",
) -> Pixels:
    """Draws the SVG, all its text in `font`. The point p of its viewBox lands on the pixel p * scale + shift."""
    if needs_shaping(svg):
        from figmill.drawing.shaped_svg import with_text_as_outlines  # most figures never need HarfBuzz

        svg = with_text_as_outlines(svg, font)
    svg = _with_spares(svg, font) if font.spares else _with_text_in_pieces(svg, font)
    document = novasvg.Document.load_from_data(svg)
    document.apply_stylesheet(f"text, tspan {{ font-family: {font.family()}; font-style: normal }}")
    root = document.document_element()
    shift_x, shift_y = shift
    if root.has_attribute("viewBox"):
        left, top, width, height = root.get_attribute("viewBox").split()
        root.set_attribute("width", width)
        root.set_attribute("height", height)
        shift_x += float(left) * scale
        shift_y += float(top) * scale
    bitmap = novasvg.Bitmap(*size)
    bitmap.clear(novasvg.Color(background))
    document.render(bitmap, novasvg.Matrix(scale, 0, 0, scale, shift_x, shift_y))
    bgra = np.asarray(bitmap.numpy())
    return np.asarray(cv2.cvtColor(bgra, cv2.COLOR_BGRA2RGB))


def _with_text_in_pieces(svg: str, font: Font) -> str:
    """novasvg paints a line as one outline, in a time that grows with the square of its length.

    So a line is cut between each two letters that are not kerned, which takes two fifths off the time for its text.
    """

    def cut(match: re.Match[str]) -> str:
        shifts = ["0" if is_kerned else NUDGE for is_kerned in font.kerned(match[1])]
        return f'{match[0]} dx="0 {" ".join(shifts)}"'

    return _PLAIN_TEXT.sub(cut, svg)


def _with_spares(svg: str, font: Font) -> str:
    """The rasteriser has no font fallback, so each stretch of text names its own font."""

    def spans(match: re.Match[str]) -> str:
        runs = font.runs(html.unescape(match[1]))
        return "".join(_span(own, run) for own, run in runs)

    return re.sub(r"(?<=>)([^<>]+)(?=</t(?:ext|span)>)", spans, svg)


def _span(font: Font, text: str) -> str:
    escaped = html.escape(text, quote=False)
    return f'<tspan style="font-family:{font.family()}">{escaped}</tspan>'


def png(pixels: Pixels) -> bytes:
    """Packed by ISA-L with no row filter, which suits flat colours.

    A flowchart takes 1.5 ms. For a file of about the same size, OpenCV takes 19 ms and Pillow 44.
    """
    height, width, _ = pixels.shape
    rows = np.empty((height, 1 + 3 * width), np.uint8)
    rows[:, 0] = 0  # each row starts with its filter
    rows[:, 1:] = pixels.reshape(height, -1)
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)  # 8-bit RGB
    packed = _packed(rows.reshape(-1).data)
    return b"".join([PNG_SIGNATURE, _chunk(b"IHDR", header), _chunk(b"IDAT", packed), _chunk(b"IEND", b"")])


def _chunk(name: bytes, data: bytes) -> bytes:
    body = name + data
    checksum = isal_zlib.crc32(body)
    return struct.pack(">I", len(data)) + body + struct.pack(">I", checksum)


def _packed(data: memoryview) -> bytes:
    """A zlib stream whose bytes depend on the data alone.

    ISA-L hashes the address of its own state at the first byte of a stream with no history, and that now and then
    changes its output. So the first bytes are stored as they are, and are the history for the rest.
    """
    lead = bytes(data[:LEAD_BYTES])
    rest = data[LEAD_BYTES:]
    stored = struct.pack("<BHH", 0, len(lead), len(lead) ^ 0xFFFF) + lead
    packer = isal_zlib.compressobj(PNG_LEVEL, wbits=RAW_DEFLATE, zdict=lead)
    checksum = struct.pack(">I", isal_zlib.adler32(data))
    return b"".join([ZLIB_HEADER, stored, packer.compress(rest), packer.flush(), checksum])


def jpeg(pixels: Pixels, quality: int, optimised: bool = False) -> bytes:
    """An `optimised` one has codes of its own, which takes longer and saves bytes."""
    bgr = cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR)
    settings = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_OPTIMIZE, int(optimised)]
    _, data = cv2.imencode(".jpg", bgr, settings)
    return data.tobytes()
