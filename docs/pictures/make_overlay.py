"""Makes the picture of docs/reader.md: python docs/pictures/make_overlay.py"""

from pathlib import Path

import figmill
from figmill.vision.overlay import overlay
from figmill.vision.picture_files import picture_of

WIDTH = 900
figures = figmill.Flowcharts(seed=3, split="docs", engine="graphviz", nodes=8, splits=1, merges=0, groups=1)
sample = next(sample for sample in figures if 1.5 < sample.width / sample.height < 2.5)
drawn = overlay(picture_of(sample.image), figmill.read(sample.image))
drawn.thumbnail((WIDTH, WIDTH))
drawn.quantize(128).save(Path(__file__).with_name("overlay.png"), optimize=True)
