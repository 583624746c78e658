"""Writes the text that the reader counts spellings in: figmill's own labels, and more in their manner."""

from figmill.core.seeds import stream
from figmill.training.reader.practice.label_words import Wording, domain_phrases
from figmill.vision.weights import PHRASES

PAGES = 3000
NODES_A_PAGE = 3


def phrase_list() -> str:
    labels = list(domain_phrases())
    for page in range(PAGES):
        wording = Wording(stream("phrases", page), by_hand=page % 2 == 0)
        labels += [wording.node() for _ in range(NODES_A_PAGE)]
        labels.append(wording.edge())
    plain = filter(str.isascii, sorted(labels))
    return "".join(f"{label.lower()}\n" for label in plain)


if __name__ == "__main__":
    PHRASES.write_text(phrase_list(), "ascii")
