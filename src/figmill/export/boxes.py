"""Boxes in the convention of the model that will be trained, in answers and in the prompts that state it."""

import math
import re
from dataclasses import dataclass, replace

from figmill.core.prompts import BOX_FORM
from figmill.core.sample import Task
from figmill.models.pictures import Limits, shrunk

Size = tuple[int, int]
CONVENTIONS = ("pixels", "1000", "qwen2-vl", "qwen2.5-vl", "qwen3-vl")
THOUSANDTHS = "[x1, y1, x2, y2] on a scale of 0 to 1000 across and down this picture, counted from the top left corner"
PATCH, LEAST_PIXELS, MOST_PIXELS = 28, 3136, 12_845_056  # Qwen2.5-VL's own settings
SIZE = "\nThe picture is {} x {} pixels."
STATED_SIZE = re.compile(r"\nThe picture is \d+ x \d+ pixels\.")
_BOX = r"\[(\d+), (\d+), (\d+), (\d+)\]"


@dataclass(frozen=True)
class Frame:
    """One picture's size as stored and as shown, and the numbers that its far corner gets in a box."""

    stored: Size
    shown: Size
    corner: Size
    form: str = BOX_FORM

    @classmethod
    def of(cls, stored: Size, convention: str, limits: Limits) -> "Frame":
        if convention == "qwen2.5-vl":
            seen = _in_patches(stored, limits.pixels or MOST_PIXELS)
            # Where a limit shrinks it, so do we: the boxes then hold under any trainer's limit that is no lower.
            return cls(stored, stored if seen == _in_patches(stored, MOST_PIXELS) else seen, seen)
        if convention == "pixels":
            shown = limits.fit(stored)
            return cls(stored, shown, shown)
        return cls(stored, shrunk(stored, limits.pixels), (1000, 1000), THOUSANDTHS)

    def task(self, task: Task) -> Task:
        """As it is asked. A prompt for pixels states the picture's size, which a model cannot always tell."""
        task = self.moved(task)
        if task.task == "grounding" and BOX_FORM in task.prompt:
            return replace(task, prompt=task.prompt + SIZE.format(*self.corner))
        return task

    def moved(self, task: Task) -> Task:
        """With the boxes of its prompt and answers in this frame."""
        if task.task != "grounding" or (self.corner, self.form) == (self.stored, BOX_FORM):
            return task
        # Only where figmill's own prompt gives a box: a label may look like one.
        prompt = re.sub(_BOX + f"(?=, given as {re.escape(BOX_FORM)})", self._moved_box, task.prompt)
        task = replace(task, prompt=prompt.replace(BOX_FORM, self.form))
        if task.answer_type != "box":
            return task
        answer, *others = (re.sub(_BOX, self._moved_box, text) for text in (task.answer, *task.alternatives))
        return replace(task, answer=answer, alternatives=tuple(others))

    def _moved_box(self, box: re.Match[str]) -> str:
        edges = enumerate(box.groups())
        return str([round(int(edge) * self.corner[side % 2] / self.stored[side % 2]) for side, edge in edges])


def _in_patches(size: Size, most: int) -> Size:
    """The size that Qwen2.5-VL's processor gives a picture."""
    width, height = (round(side / PATCH) for side in size)
    if width * height * PATCH**2 > most:
        width, height = (max(1, math.floor(side / math.sqrt(math.prod(size) / most) / PATCH)) for side in size)
    elif width * height * PATCH**2 < LEAST_PIXELS:
        width, height = (math.ceil(side * math.sqrt(LEAST_PIXELS / math.prod(size)) / PATCH) for side in size)
    return width * PATCH, height * PATCH
