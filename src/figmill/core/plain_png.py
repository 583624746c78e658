"""Reads a PNG as figmill writes it: 8-bit RGB in one chunk. ISA-L inflates a flowchart in 1 ms; Pillow takes 13."""

import struct
from typing import cast

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray

_INFLATE_ERROR = cast(type[Exception], isal_zlib.error)  # its stub calls it an instance
_PNG_FORM = slice(24, 29)  # a header's bit depth, colour type, compression, filter and interlacing
_PLAIN_RGB = bytes([8, 2, 0, 0, 0])
_SECOND_CHUNK = 33  # bytes into a PNG
_CHUNK_HEAD = struct.Struct(">I4s")  # its length and name
_CHECKSUM_BYTES = 4
_LAST_FILTER = 4


def plain_pixels(picture: bytes, size: tuple[int, int]) -> NDArray[np.uint8] | None:
    """By row, column and channel. None for a damaged picture or one of any other sort, which is for Pillow."""
    try:
        lines = inflated_lines(picture, size)
    except ValueError:
        return None
    if lines is None or lines[:, 0].any():  # figmill filters no line
        return None
    width, height = size
    return lines[:, 1:].reshape(height, width, 3)


def inflated_lines(picture: bytes, size: tuple[int, int]) -> NDArray[np.uint8] | None:
    """Each line's filter and then its bytes. None for any other sort of picture; `ValueError` for a damaged one."""
    width, height = size
    line_bytes = 1 + 3 * width
    try:
        packed = _sole_rgb_chunk(picture)
        if not packed:
            return None
        data = isal_zlib.decompress(packed, bufsize=height * line_bytes + 1)
    except (struct.error, _INFLATE_ERROR) as error:
        raise ValueError(str(error)) from error
    lines = np.frombuffer(data, np.uint8)
    if len(lines) != height * line_bytes or lines[::line_bytes].max() > _LAST_FILTER:
        raise ValueError("the pixels do not fit the header")
    return lines.reshape(height, line_bytes)


def _sole_rgb_chunk(picture: bytes) -> bytes:
    if not picture.startswith(b"\x89PNG") or picture[_PNG_FORM] != _PLAIN_RGB:
        return b""
    length, name = _CHUNK_HEAD.unpack_from(picture, _SECOND_CHUNK)
    if name != b"IDAT":
        return b""
    start = _SECOND_CHUNK + _CHUNK_HEAD.size
    end = start + length
    _, next_name = _CHUNK_HEAD.unpack_from(picture, end + _CHECKSUM_BYTES)
    return picture[start:end] if next_name == b"IEND" else b""
