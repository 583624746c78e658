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
    """As plain matrix products, which in bfloat16 take under half the time of PyTorch's fused kernel."""
    batch, heads, length, width = query.shape
    unusual = options.get("dropout") or options.get("position_bias") is not None or length not in (1, key.shape[2])
    if unusual or heads * length**2 > MOST_SCORES:
        return sdpa_attention_forward(module, query, key, value, attention_mask, **options)
    mask = attention_mask
    causal = getattr(module, "is_causal", True) if options.get("is_causal") is None else options["is_causal"]
    if mask is None and causal and length > 1:
        mask = torch.ones(1, 1, length, length, dtype=torch.bool).tril()
    if mask is not None and mask.dtype == torch.bool:
        mask = torch.where(mask, 0, torch.finfo(query.dtype).min / 2).to(query.dtype)
    query = query * (options.get("scaling") or width**-0.5)
    if length == 1 and (mask is None or mask.shape[1] == 1):  # decoding: heads that share their keys go together
        scores = query.reshape(batch, key.shape[1], -1, width) @ key.mT
        return ((scores if mask is None else scores + mask).softmax(-1) @ value).reshape(batch, 1, heads, -1), None
    key, value = (repeat_kv(states, heads // states.shape[1]) for states in (key, value))
    outputs = []
    for row in range(batch):
        for first in range(0, heads, step := max(1, CACHED_SCORES // length**2)):
            some = row, slice(first, first + step)
            scores = query[some] @ key[some].mT
            if mask is not None:
                scores = scores + mask.expand(batch, heads, -1, -1)[some]
            outputs.append(scores.softmax(-1) @ value[some])
    return torch.cat(outputs).unflatten(0, (batch, heads)).transpose(1, 2).contiguous(), None
