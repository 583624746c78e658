"""The words and patterns that figmill itself puts in a chart."""

from pathlib import Path

from figmill.core.catalogue import Catalogue

WORDS = Catalogue(Path(__file__).with_suffix(".yaml"))
