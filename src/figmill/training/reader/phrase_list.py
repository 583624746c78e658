"""Writes the text that the reader counts spellings in: figmill's own labels, and more in their manner."""

from figmill.core.seeds import stream
from figmill.training.reader.practice.wording import Wording, domain_phrases
from figmill.vision.weights import PHRASES

PAGES = 3000


def phrase_list() -> str:
    labels = list(domain_phrases())
    for page in range(PAGES):
        wording = Wording(stream("phrases", page), by_hand=page % 2 == 0)
        labels += [wording.node(), wording.node(), wording.node(), wording.edge()]
    return "".join(f"{label.lower()}\n" for label in sorted(labels) if label.isascii())


if __name__ == "__main__":
    PHRASES.write_text(phrase_list(), "ascii")
