"""Flowcharts drawn with Pillow alone, in no style that the reader was trained on."""

from itertools import pairwise

from PIL import Image, ImageDraw, ImageFont

from figmill.drawing import fonts

HALF_WIDTH, HALF_HEIGHT = 70, 26


def drawn(nodes, arrows, size=(640, 520), labels=(), font=fonts.SANS[1]):
    """`nodes` maps each label to its middle. An arrow is its points, with a head at the last unless that is None."""
    scale = 3
    image = Image.new("RGB", (size[0] * scale, size[1] * scale), "white")
    pen, face = ImageDraw.Draw(image), ImageFont.truetype(font.regular, 16 * scale)

    def at(point):
        return point.real * scale, point.imag * scale

    for label, middle in nodes.items():
        corner = complex(HALF_WIDTH, HALF_HEIGHT)
        pen.rectangle([at(complex(*middle) - corner), at(complex(*middle) + corner)], "#dde8fa", "#35507f", 2 * scale)
        pen.text(at(complex(*middle)), label.strip(), "black", face, anchor="mm")
    for arrow in arrows:
        points = [complex(*point) for point in arrow if point]
        for start, end in pairwise(points):
            pen.line([at(start), at(end)], "black", 2 * scale)
        if arrow[-1]:
            back = 12 * (points[-2] - points[-1]) / abs(points[-2] - points[-1])
            pen.polygon([at(points[-1] + back * barb) for barb in (0, 1 + 0.5j, 1 - 0.5j)], "black")
    for text, middle in labels:
        pen.text(at(complex(*middle)), text, "black", face, anchor="mm")
    return image.resize(size, Image.Resampling.LANCZOS)


def chain(first="Pack order", second="Weigh parcel", third="Post parcel", **options):
    nodes = {first: (150, 60), second: (150, 190), third: (150, 320)}
    return drawn(nodes, [[(150, 86), (150, 164)], [(150, 216), (150, 294)]], (300, 380), **options)


CHAIN = [("Pack order", "connectedTo", "Weigh parcel"), ("Weigh parcel", "connectedTo", "Post parcel")]
