"""Picture files and PDFs, as pixels."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from figmill.core.errors import UsageError
from figmill.core.pictures import UNREADABLE, on_white
from figmill.vision.pixels import Pixels

File = Path | bytes
SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff", ".pdf")
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP", "TIFF")  # not those that Pillow hands to other programs
MOST_PIXELS = 80_000_000
MOST_SIDE = 65_000
MOST_PAGES = 2_000
HELD_PIXELS = 30_000_000  # a larger picture is read at half its size
PDF_SCALE = 2.5  # pixels a point, which is 180 an inch
PDF_MARK = b"%PDF-"
TOO_LARGE = f"is past the limit of {MOST_PIXELS // 10**6} megapixels or {MOST_SIDE:,} pixels a side; shrink it"
SIDEWAYS = range(5, 9)  # of EXIF's orientations
PDF_SHARE = 0.9  # of a limit, that a PDF's page is drawn within


class OpenedPicture(NamedTuple):
    pixels: Pixels
    size: tuple[int, int]  # upright, in its own pixels, which may be more than are held


def is_picture(file: Path) -> bool:
    """By its name or, where that has lost its ending, by its first bytes."""
    if file.suffix.lower() in SUFFIXES or _is_pdf(file):
        return True
    try:
        with _opened(file):
            return True
    except UsageError:
        return False


def count_pages(file: File) -> int:
    """A PDF or a TIFF may have several."""
    if _is_pdf(file):
        with _opened_pdf(file) as document:
            count = len(document)
    else:
        with _opened(file) as image:
            count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if count > MOST_PAGES:
        raise UsageError(f"it has {count:,} pages, past the limit of {MOST_PAGES:,}; split it")
    return count


def open_picture(file: File, page: int = 1) -> OpenedPicture:
    if _is_pdf(file):
        with _opened_pdf(file) as document:
            sheet = document[page - 1]
            width, height = sheet.get_size()
            by_area = math.sqrt(PDF_SHARE * HELD_PIXELS / (width * height))
            by_side = PDF_SHARE * MOST_SIDE / max(width, height)
            scale = min(PDF_SCALE, by_area, by_side)
            return picture_of(sheet.render(scale).to_pil())
    with _opened(file) as image:
        image.seek(page - 1)
        return picture_of(image)


def picture_of(image: Image.Image) -> OpenedPicture:
    width, height = image.size
    if width * height > MOST_PIXELS or max(width, height) > MOST_SIDE:
        raise UsageError(f"at {width:,} by {height:,} pixels, it {TOO_LARGE}")
    if not width * height:
        raise UsageError("it has no pixels")
    is_huge = width * height > HELD_PIXELS
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    if is_huge and image.mode in ("RGB", "RGBA", "L", "LA"):  # these average as they are, with no full-size copy
        image = image.reduce(2)
        is_huge = False
    if orientation != 1:
        image = ImageOps.exif_transpose(image)
    image = on_white(image)
    if is_huge:
        image = image.reduce(2)
    if orientation in SIDEWAYS:
        width, height = height, width
    return OpenedPicture(np.asarray(image), (width, height))


def _is_pdf(file: File) -> bool:
    if isinstance(file, bytes):
        return file.startswith(PDF_MARK)
    with file.open("rb") as stream:
        return stream.read(len(PDF_MARK)) == PDF_MARK


@contextmanager
def _opened(file: File) -> Iterator[Image.Image]:
    with io.BytesIO(file) if isinstance(file, bytes) else file.open("rb") as stream:
        try:
            with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
                yield Image.open(stream, formats=FORMATS)
        except UsageError:
            raise
        except Image.DecompressionBombError:
            raise UsageError(f"it {TOO_LARGE}") from None
        except UnidentifiedImageError:
            raise UsageError(f"it is not a whole {', '.join(FORMATS)} or PDF file") from None
        except UNREADABLE as error:
            raise UsageError(f"the picture is damaged ({error})") from None


@contextmanager
def _opened_pdf(file: File) -> Iterator[Any]:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(file) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        raise UsageError(f"the PDF is damaged or needs a password ({error})") from None
