"""Boxes in the convention of the model that will be trained, in answers and in the prompts that state it."""

import math
import re
from dataclasses import dataclass, replace

from figmill.core.prompts import BOX_FORM
from figmill.core.sample import Task
from figmill.models.shown_pictures import PictureLimits, shrunk

Size = tuple[int, int]
CONVENTIONS = ("pixels", "1000", "qwen2-vl", "qwen2.5-vl", "qwen3-vl")
THOUSANDTHS = "[x1, y1, x2, y2] on a scale of 0 to 1000 across and down this picture, counted from the top left corner"
THOUSANDTHS_CORNER = (1000, 1000)
# Qwen2.5-VL's own settings, in pixels
PATCH = 28
LEAST_PIXELS = 3136
MOST_PIXELS = 12_845_056
SIZE = "\nThe picture is {} x {} pixels."
STATED_SIZE = re.compile(r"\nThe picture is \d+ x \d+ pixels\.")
_BOX = r"\[(\d+), (\d+), (\d+), (\d+)\]"
# Only where figmill's own prompt gives a box: a label may look like one.
_GIVEN_BOX = _BOX + f"(?=, given as {re.escape(BOX_FORM)})"


@dataclass(frozen=True)
class BoxFrame:
    """One picture's size as stored and as shown, and the numbers that its far corner gets in a box."""

    stored: Size
    shown: Size
    corner: Size
    form: str = BOX_FORM

    @classmethod
    def of(cls, stored: Size, convention: str, limits: PictureLimits) -> "BoxFrame":
        if convention == "qwen2.5-vl":
            seen = _in_patches(stored, limits.pixels or MOST_PIXELS)
            # Where a limit shrinks it, so do we: the boxes then hold under any trainer's limit that is no lower.
            is_shrunk = seen != _in_patches(stored, MOST_PIXELS)
            return cls(stored, seen if is_shrunk else stored, seen)
        if convention == "pixels":
            shown = limits.fit(stored)
            return cls(stored, shown, shown)
        return cls(stored, shrunk(stored, limits.pixels), THOUSANDTHS_CORNER, THOUSANDTHS)

    def task(self, task: Task) -> Task:
        """As it is asked. A prompt for pixels states the picture's size, which a model cannot always tell."""
        task = self.moved(task)
        if task.task == "grounding" and BOX_FORM in task.prompt:
            return replace(task, prompt=task.prompt + SIZE.format(*self.corner))
        return task

    def moved(self, task: Task) -> Task:
        """With the boxes of its prompt and answers in this frame."""
        is_as_stored = self.corner == self.stored and self.form == BOX_FORM
        if task.task != "grounding" or is_as_stored:
            return task
        prompt = re.sub(_GIVEN_BOX, self._moved_box, task.prompt)
        task = replace(task, prompt=prompt.replace(BOX_FORM, self.form))
        if task.answer_type != "box":
            return task
        alternatives = tuple(map(self._moved_answer, task.alternatives))
        return replace(task, answer=self._moved_answer(task.answer), alternatives=alternatives)

    def _moved_answer(self, answer: str) -> str:
        return re.sub(_BOX, self._moved_box, answer)

    def _moved_box(self, box: re.Match[str]) -> str:
        edges = []
        for side, edge in enumerate(box.groups()):
            axis = side % 2
            edges.append(round(int(edge) * self.corner[axis] / self.stored[axis]))
        return str(edges)


def _in_patches(size: Size, most: int) -> Size:
    """The size that Qwen2.5-VL's processor gives a picture."""
    area = math.prod(size)
    patches = [round(side / PATCH) for side in size]
    rounded_area = math.prod(patches) * PATCH**2
    if rounded_area > most:
        shrinking = math.sqrt(area / most)
        patches = [max(1, math.floor(side / shrinking / PATCH)) for side in size]
    elif rounded_area < LEAST_PIXELS:
        growth = math.sqrt(LEAST_PIXELS / area)
        patches = [math.ceil(side * growth / PATCH) for side in size]
    across, down = patches
    return across * PATCH, down * PATCH
