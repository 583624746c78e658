"""Examples as tensors: each prompt as the model will be asked it, and each answer with a token that ends it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch

from figmill.models.local import as_text

IGNORED = -100  # the label of a token that has no loss


@dataclass(frozen=True)
class Collator:
    """TRL's own leaves out the first and last tokens where the chat template does, as LLaVA-1.5's does."""

    processor: Any
    end_tokens: list[int]

    def __call__(self, examples: list[dict[str, Any]]) -> Any:
        prompts, wholes = zip(*map(self._texts, examples), strict=True)
        images = [example["images"] for example in examples]
        start = self.processor.tokenizer.bos_token
        has_start = start and prompts[0].startswith(start)
        batch = self.processor(
            images=images if any(images) else None,
            text=list(wholes),
            add_special_tokens=not has_start,  # as `apply_chat_template` decides
            padding=True,
            padding_side="right",
            return_tensors="pt",
        )
        labels = torch.full_like(batch["input_ids"], IGNORED)
        ends = batch["attention_mask"].sum(1).tolist()
        for row, end in enumerate(ends):
            length = self._answer_length(prompts[row], wholes[row])
            answer = slice(end - length, end)
            labels[row, answer] = batch["input_ids"][row, answer]
        batch["labels"] = labels
        return batch

    def _texts(self, example: dict[str, Any]) -> tuple[str, str]:
        """The conversation up to the answer, and all of it."""
        tokenizer = self.processor.tokenizer
        pictures = [{"type": "image"} for _ in example["images"]]
        prompt = {"type": "text", "text": as_text(example["prompt"], tokenizer)}
        reply = {"type": "text", "text": as_text(example["reply"], tokenizer)}
        user = {"role": "user", "content": [*pictures, prompt]}
        assistant = {"role": "assistant", "content": [reply]}
        asked = self.processor.apply_chat_template([user], add_generation_prompt=True)
        whole = self.processor.apply_chat_template([user, assistant])
        answer = whole[_shared_length(asked, whole) :]
        ends = tokenizer.convert_ids_to_tokens(self.end_tokens)
        if ends and not any(end in answer for end in ends):
            whole = whole.rstrip(" ") + ends[0]
        return asked, whole

    def _answer_length(self, prompt: str, whole: str) -> int:
        """In tokens of the whole text: a word at the start of a text is not always the token that it is within one."""
        before, after = self.processor.tokenizer([prompt, whole], add_special_tokens=False)["input_ids"]
        return len(after) - _shared_length(before, after)


def _shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    """Of the start that both have."""
    for place, (mine, theirs) in enumerate(zip(one, other, strict=False)):
        if mine != theirs:
            return place
    return min(len(one), len(other))
