"""What makes a model faster on a CPU without changing what it computes."""

from typing import Any

import torch
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import repeat_kv, sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from figmill.core.allocator import keep_freed_memory

MOST_SCORES = 2**24  # of one sequence: all are held, and kept for a backward pass
CACHED_SCORES = 2**20  # at once, so that they stay in the processor's cache


def speed_up(network: Any) -> None:
    keep_freed_memory()
    if network.dtype == torch.bfloat16 and network.config._attn_implementation == "sdpa":
        AttentionInterface.register("figmill", attention)
        AttentionMaskInterface.register("figmill", sdpa_mask)
        network.set_attn_implementation("figmill")


def attention(module: Any, query: Any, key: Any, value: Any, attention_mask: Any, **options: Any) -> Any:
    """Attention as plain matrix products, which are quicker in bfloat16 than PyTorch's fused kernel.

    On one core, a layer of SmolVLM's vision tower takes 23 ms against 45, and a decoding step 0.07 ms against 0.7.
    """
    _, heads, length, width = query.shape
    has_extras = options.get("dropout") or options.get("position_bias") is not None
    is_partly_cached = length not in (1, key.shape[2])
    if has_extras or is_partly_cached or heads * length**2 > MOST_SCORES:
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)
    causal = options.get("is_causal")
    if causal is None:
        causal = getattr(module, "is_causal", True)
    mask = _added_mask(attention_mask, causal, length, query.dtype)
    scaling = options.get("scaling") or width**-0.5
    is_shared_mask = mask is None or mask.shape[1] == 1
    attend = _decode if length == 1 and is_shared_mask else _attend_by_heads
    return attend(query * scaling, key, value, mask), None


def _added_mask(mask: Any, causal: bool, length: int, dtype: torch.dtype) -> Any:
    """The mask as numbers that are added to the scores, or None."""
    if mask is None and causal and length > 1:
        mask = torch.ones(1, 1, length, length, dtype=torch.bool).tril()
    if mask is None or mask.dtype != torch.bool:
        return mask
    hidden = torch.finfo(dtype).min / 2
    return torch.where(mask, 0, hidden).to(dtype)


def _decode(query: Any, key: Any, value: Any, mask: Any) -> Any:
    """For one new token. Heads that share their keys go together."""
    batch, heads, _, width = query.shape
    scores = query.reshape(batch, key.shape[1], -1, width) @ key.mT
    if mask is not None:
        scores = scores + mask
    output = scores.softmax(-1) @ value
    return output.reshape(batch, 1, heads, -1)


def _attend_by_heads(query: Any, key: Any, value: Any, mask: Any) -> Any:
    batch, heads, length, _ = query.shape
    key = repeat_kv(key, heads // key.shape[1])
    value = repeat_kv(value, heads // value.shape[1])
    at_once = max(1, CACHED_SCORES // length**2)
    outputs = []
    for row in range(batch):
        for first in range(0, heads, at_once):
            some = row, slice(first, first + at_once)
            scores = query[some] @ key[some].mT
            if mask is not None:
                scores = scores + mask.expand(batch, heads, -1, -1)[some]
            outputs.append(scores.softmax(-1) @ value[some])
    by_head = torch.cat(outputs).unflatten(0, (batch, heads))
    return by_head.transpose(1, 2).contiguous()
