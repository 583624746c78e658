"""Pens and writers, judged by the ink that they leave."""

import string
from random import Random

import cv2
import numpy as np
import pytest

from figmill.drawing.fonts import CJK, HAND, JOINED
from figmill.drawing.ink.curves import chained, dashes
from figmill.drawing.ink.letters import forms, traced
from figmill.drawing.ink.pens import PEN_KINDS, Pen
from figmill.drawing.ink.writers import Writer

FINE = Pen("stylus", (0, 0, 0), width=2, seed=0)
CAPITAL_PX = 50


def writers(manner=None, count=12, **options):
    found = []
    rng = Random(0)
    while len(found) < count:
        writer = Writer([rng.choice(HAND), rng.choice(JOINED)], rng, care=0.35, **options)
        if manner in (None, writer.habits.manner):
            found.append(writer)
    return found


def inked(trace):
    cover, _ = FINE.cover(trace * CAPITAL_PX)
    return (cover > 100).astype(np.uint8)


def pieces(mask):
    return cv2.connectedComponents(mask)[0] - 1


def test_every_ascii_character_but_the_at_sign_has_a_clear_form():
    characters = string.ascii_letters + string.digits + string.punctuation
    assert [character for character in characters if not forms(character, loose=False)] == ["@"]


def test_a_joined_hand_writes_a_word_in_one_piece_and_a_printed_hand_does_not():
    for word in ("handler", "unsold", "because", "group"):
        assert all(pieces(inked(writer.write(word))) == 1 for writer in writers("joined"))
        assert np.median([pieces(inked(writer.write(word))) for writer in writers("printed")]) >= len(word)


def test_digits_and_lone_letters_are_never_joined():
    for writer in writers("joined"):
        assert pieces(inked(writer.write("a1c2"))) >= 4


def test_a_letter_is_never_written_the_same_twice():
    for writer in writers():
        assert len({inked(writer.write("e")).tobytes() for _ in range(10)}) == 10


def test_characters_that_look_alike_differ_when_they_stand_alone():
    for writer in writers(count=30):
        height, width = {}, {}
        for character in "1lIxXcC":
            rows, columns = np.nonzero(inked(writer.write(character)))
            height[character] = np.ptp(rows)
            width[character] = np.ptp(columns - np.polyval(np.polyfit(rows, columns, 1), rows))
        assert min(width[character] for character in "1lI") > 0.1 * CAPITAL_PX  # none is a bare stroke
        assert height["x"] < height["X"]
        assert height["c"] < height["C"]


@pytest.mark.parametrize(("character", "parts", "loops"), [("B", 1, 2), ("i", 2, 0), ("回", 2, 2)])
def test_a_glyph_is_thinned_to_lines_that_keep_its_parts_and_loops(character, parts, loops):
    mask = inked(traced(character, CJK[0]).trace)
    ground = cv2.connectedComponents(1 - mask, connectivity=4)[0] - 1
    assert (pieces(mask), ground - 1) == (parts, loops)
    assert cv2.distanceTransform(mask, cv2.DIST_L2, 5).max() < 1.5 * FINE.width


@pytest.mark.parametrize("name", PEN_KINDS)
def test_a_pen_leaves_ink_of_its_width_just_along_its_trace(name):
    page = np.full((60, 200, 3), 255, np.uint8)
    Pen(name, (0, 0, 0), width=4, seed=1).draw(page, chained([[20 + 30j, 90 + 30j], [120 + 30j, 260 + 30j]]))
    darkness = 1 - page[..., 0] / 255
    assert not darkness[:, :17].any()
    assert not darkness[:, 93:117].any()
    assert darkness[:, 199].any()
    across = darkness[:, 25:85].mean(1)
    assert 2.3 < across.sum() < 4.2
    assert np.average(np.arange(60) + 0.5, weights=across) == pytest.approx(30, abs=0.2)


def test_a_dashed_line_has_ink_at_both_ends():
    broken = dashes(np.array([0, 100 + 0j]), dash=10, gap=8)
    assert (np.nanmin(broken.real), np.nanmax(broken.real), np.isnan(broken).sum()) == (0, 100, 6)


@pytest.mark.parametrize(("character", "parts"), [("ö", 3), ("é", 2), ("ï", 3), ("Ü", 3), ("ñ", 2)])
def test_an_accent_stands_clear_of_its_letter(character, parts):
    assert min(pieces(inked(writer.write(character))) for writer in writers()) >= parts
