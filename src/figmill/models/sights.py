"""How each kind of image processor shows a picture to its model, and how it is held to a number of pixels."""

import math
from typing import Any

import transformers

from figmill.models.shown_pictures import shrunk

Size = tuple[int, int]


class Sight:
    """A processor with no limit of its own, so that pictures are shrunk before it gets them.

    Every limit is set on the processor itself, and so is saved with a tuned model.
    """

    def __init__(self, pictures: Any) -> None:
        self.pictures = pictures

    def limit(self, max_pixels: int) -> None:
        self.pictures.figmill_max_pixels = max_pixels

    @property
    def shrink_to(self) -> int | None:
        """The most pixels that the processor may be given."""
        return getattr(self.pictures, "figmill_max_pixels", None)

    @property
    def frame_pixels(self) -> int | None:
        """The most pixels of the picture that boxes refer to. A model of tiles or squares is told the stored size."""
        return self.shrink_to

    def scale(self, size: Size) -> float:
        """How much a picture is enlarged for the model, along the side that is enlarged least."""
        shrinking = shrunk(size, self.shrink_to)[0] / size[0]
        if shrinking < 1:  # enlarging it again brings no detail back
            return min(shrinking, self._own_scale(size))
        return self._own_scale(size)

    def _own_scale(self, size: Size) -> float:
        longest = dict(getattr(self.pictures, "size", None) or {}).get("longest_edge")
        return min(1.0, longest / max(size)) if longest else 1.0


class Stretched(Sight):
    """Gemma 3: every picture is stretched to one size."""

    def _own_scale(self, size: Size) -> float:
        return _fitted(size, self.pictures.size["width"], self.pictures.size["height"])


class Padded(Sight):
    """LLaVA-1.5: every picture is padded to a square, and scaled to one size."""

    def _own_scale(self, size: Size) -> float:
        return float(self.pictures.size["shortest_edge"] / max(size))


class Canvases(Sight):
    """LLaVA-NeXT and OneVision: a picture is fitted into the best of a few canvases."""

    def _own_scale(self, size: Size) -> float:
        from transformers.image_processing_utils import select_best_resolution

        height, width = select_best_resolution(size[::-1], self.pictures.image_grid_pinpoints)
        return _fitted(size, width, height)


class Area(Sight):
    """Qwen-VL: a picture keeps its shape between a least and a greatest area, which its settings call edges."""

    def limit(self, max_pixels: int) -> None:
        least = min(self.pictures.size["shortest_edge"], max_pixels)
        self.pictures.size = type(self.pictures.size)(shortest_edge=least, longest_edge=max_pixels)

    @property
    def frame_pixels(self) -> int | None:
        return int(self.pictures.size["longest_edge"])

    def _own_scale(self, size: Size) -> float:
        area = math.prod(size)
        shown = min(max(area, self.pictures.size["shortest_edge"]), self.pictures.size["longest_edge"])
        return math.sqrt(shown / area)


class Tiles(Sight):
    """SmolVLM and Idefics: the long side is scaled to a number of square tiles, one at the least."""

    def limit(self, max_pixels: int) -> None:
        tile = self.pictures.max_image_size["longest_edge"]
        across = max(1, math.isqrt(max_pixels) // tile)
        self.pictures.size = type(self.pictures.size)(longest_edge=across * tile)
        self.pictures.do_image_splitting = across > 1

    def _own_scale(self, size: Size) -> float:
        shown = self.pictures.size if self.pictures.do_image_splitting else self.pictures.max_image_size
        return float(shown["longest_edge"] / max(size))


class Grid(Sight):
    """InternVL: a picture is stretched over the grid of tiles nearest its shape, and one more is an overview."""

    def limit(self, max_pixels: int) -> None:
        tiles = max_pixels // (self.pictures.size["width"] * self.pictures.size["height"])
        self.pictures.max_patches = max(1, tiles - 1)
        self.pictures.min_patches = min(self.pictures.min_patches, self.pictures.max_patches)

    def _own_scale(self, size: Size) -> float:
        from transformers.models.got_ocr2.image_processing_got_ocr2 import get_optimal_tiled_canvas

        width, height = self.pictures.size["width"], self.pictures.size["height"]
        least, most = self.pictures.min_patches, self.pictures.max_patches
        columns, rows = get_optimal_tiled_canvas(size[::-1], (height, width), least, most)
        return _fitted(size, columns * width, rows * height)


class Patches(Sight):
    """Pix2Struct: a picture keeps its shape, and fills a number of patches."""

    def limit(self, max_pixels: int) -> None:
        self.pictures.max_patches = max_pixels // self._patch_pixels()

    def _own_scale(self, size: Size) -> float:
        return math.sqrt(self.pictures.max_patches * self._patch_pixels() / math.prod(size))

    def _patch_pixels(self) -> int:
        return int(self.pictures.patch_size["height"] * self.pictures.patch_size["width"])


def sight_of(pictures: Any) -> Sight:
    """By the image processor's settings, which later models share with the ones named here."""
    size = dict(getattr(pictures, "size", None) or {})
    if getattr(pictures, "max_image_size", None):
        return Tiles(pictures)
    if hasattr(pictures, "merge_size") and size.get("longest_edge"):
        return Area(pictures)
    if hasattr(pictures, "is_vqa"):
        return Patches(pictures)
    if hasattr(pictures, "crop_to_patches"):
        return Grid(pictures)
    if getattr(pictures, "image_grid_pinpoints", None):
        return Canvases(pictures)
    if size.get("width") and not hasattr(pictures, "max_image_tiles"):
        return Stretched(pictures)
    if hasattr(pictures, "pad_to_square") and size.get("shortest_edge"):
        return Padded(pictures)
    return Sight(pictures)


def uncropped(pictures: Any) -> Any:
    """LLaVA-1.5's image processor keeps only a picture's middle square. This one pads, as LLaVA's authors did."""
    name = type(pictures).__name__
    if not name.startswith(("CLIPImage", "LlavaImage")) or not pictures.do_center_crop:
        return pictures
    padding = transformers.LlavaImageProcessorPil if name.endswith("Pil") else transformers.LlavaImageProcessor
    settings = pictures.to_dict() | {"do_pad": True, "size": {"shortest_edge": pictures.crop_size["height"]}}
    del settings["image_processor_type"]
    return padding(**settings)


def _fitted(size: Size, width: int, height: int) -> float:
    return min(width / size[0], height / size[1])
