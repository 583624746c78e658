"""Pictures as users have them."""

from PIL import Image

# What Pillow raises for a file that is not a whole picture.
UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


def on_white(image: Image.Image) -> Image.Image:
    """In 8-bit RGB. Transparency turns white, where a plain conversion often leaves it black."""
    if image.mode.startswith("I;16"):
        image = image.point(lambda level: level / 256).convert("L")
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    layer = image.convert("RGBA")
    page = Image.new("RGB", image.size, "white")
    page.paste(layer, mask=layer)
    return page
