"""The papers' architectures, tiny and random, behind their own processor and tokenizer classes. Nothing is downloaded.

Picture sizes and special tokens are the published checkpoints'; vocabularies are bytes. The chat templates of Qwen and
Gemma are the originals that TRL ships. Those of InternVL and LLaVA are written here, to give the published ones' text.
"""

import string
from importlib.resources import files

import transformers as hf
from tokenizers import pre_tokenizers

WIDTHS = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
TOWER = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 1}
QWEN_TOWER = {"depth": 2, "hidden_size": 16, "intermediate_size": 16, "num_heads": 1, "out_hidden_size": 32}
QWEN_ROPE = {"rope_type": "default", "rope_theta": 1e6, "mrope_section": [2, 3, 3]}
QWEN_TOKENS = ["<|im_start|>", "<|vision_start|>", "<|vision_end|>", "<|image_pad|>", "<|video_pad|>"]
INTERNVL_TEMPLATE = (
    "{% for turn in messages %}<|im_start|>{{ turn.role ~ '\n' }}{% for part in turn.content %}"
    "{{ '<IMG_CONTEXT>\n' if part.type == 'image' else part.text }}{% endfor %}{{ '<|im_end|>\n' }}{% endfor %}"
    "{{ '<|im_start|>assistant\n' if add_generation_prompt }}"
)
LLAVA_TEMPLATE = (  # with no token to start a conversation, and none to end an answer
    "{% for turn in messages %}{{ turn.role | upper }}: {% for part in turn.content %}"
    "{{ '<image>\n' if part.type == 'image' else part.text ~ ' ' }}{% endfor %}{% endfor %}"
    "{{ 'ASSISTANT:' if add_generation_prompt }}"
)


def original_template(name):
    return (files("trl") / "chat_templates" / f"{name}.jinja").read_text()


def numbered(tokens):
    return {token: number for number, token in enumerate(tokens)}


def qwen_tokenizer(**named):
    vocabulary = numbered(sorted(pre_tokenizers.ByteLevel.alphabet()))
    tokenizer = hf.Qwen2Tokenizer(vocabulary, [], eos_token="<|im_end|>", extra_special_tokens=named)
    tokenizer.add_tokens(QWEN_TOKENS, special_tokens=True)
    return tokenizer


def pieces(*special):
    """A SentencePiece vocabulary of bytes and letters, in which `Ship` after a space starts with a token of its own."""
    every_byte = (f"<0x{byte:02X}>" for byte in range(256))
    return {"vocab": numbered([*special, *every_byte, *string.ascii_letters, "▁", "▁S"]), "merges": [("▁", "S")]}


def language_model(tokenizer, **more):
    ids = {f"{name}_token_id": getattr(tokenizer, f"{name}_token_id") for name in ("bos", "eos", "pad")}
    sizes = {"vocab_size": len(tokenizer), "num_key_value_heads": 1, "max_position_embeddings": 32768}
    return WIDTHS | ids | sizes | {"initializer_range": 0.2} | more


def qwen_ids(tokenizer):
    names = {"image": "image_pad", "video": "video_pad", "vision_start": "vision_start", "vision_end": "vision_end"}
    return {f"{name}_token_id": tokenizer.convert_tokens_to_ids(f"<|{token}|>") for name, token in names.items()}


def qwen2_5_vl():
    tokenizer = qwen_tokenizer()
    pictures = hf.Qwen2VLImageProcessor(min_pixels=3136, max_pixels=12_845_056)
    template = original_template("qwen2_5_vl")
    processor = hf.Qwen2_5_VLProcessor(pictures, tokenizer, hf.Qwen2VLVideoProcessor(), chat_template=template)
    text = language_model(tokenizer, rope_parameters=dict(QWEN_ROPE))
    tower = QWEN_TOWER | {"fullatt_block_indexes": [1]}
    return hf.Qwen2_5_VLConfig(text_config=text, vision_config=tower, **qwen_ids(tokenizer)), processor


def qwen3_vl():
    tokenizer = qwen_tokenizer()
    size = {"shortest_edge": 65_536, "longest_edge": 16_777_216}
    pictures = hf.Qwen2VLImageProcessor(size=size, patch_size=16, image_mean=[0.5] * 3, image_std=[0.5] * 3)
    template = original_template("qwen3_vl")
    processor = hf.Qwen3VLProcessor(pictures, tokenizer, hf.Qwen3VLVideoProcessor(), chat_template=template)
    text = language_model(tokenizer, head_dim=16, rope_parameters=QWEN_ROPE | {"mrope_interleaved": True})
    tower = QWEN_TOWER | {"deepstack_visual_indexes": [0]}
    return hf.Qwen3VLConfig(text_config=text, vision_config=tower, **qwen_ids(tokenizer)), processor


def internvl():
    tokenizer = qwen_tokenizer(
        start_image_token="<img>", end_image_token="</img>", context_image_token="<IMG_CONTEXT>", video_token="<video>"
    )
    pictures = hf.GotOcr2ImageProcessor(size={"height": 448, "width": 448})
    processor = hf.InternVLProcessor(pictures, tokenizer, hf.InternVLVideoProcessor(), chat_template=INTERNVL_TEMPLATE)
    text = language_model(tokenizer, model_type="qwen2")
    image_token = tokenizer.context_image_token_id
    config = hf.InternVLConfig(text_config=text, vision_config=dict(TOWER), image_token_id=image_token)
    return config, processor


def llava():
    tokenizer = hf.LlamaTokenizer(**pieces("<unk>", "<s>", "</s>"), pad_token="<pad>", add_bos_token=True)
    tokenizer.add_tokens(["<image>"], special_tokens=True)
    pictures = hf.CLIPImageProcessor(size={"shortest_edge": 336}, crop_size=336)
    processor = hf.LlavaProcessor(
        pictures, tokenizer, 14, "default", chat_template=LLAVA_TEMPLATE, num_additional_image_tokens=1
    )
    text = language_model(tokenizer, model_type="llama", max_position_embeddings=4096)
    tower = TOWER | {"image_size": 336, "patch_size": 14}
    return hf.LlavaConfig(text_config=text, vision_config=tower, image_token_id=processor.image_token_id), processor


def gemma3():
    named = {"boi_token": "<start_of_image>", "eoi_token": "<end_of_image>", "image_token": "<image_soft_token>"}
    vocabulary = pieces("<pad>", "<eos>", "<bos>", "<unk>", "<mask>")
    tokenizer = hf.GemmaTokenizer(**vocabulary, extra_special_tokens=named, add_bos_token=True)
    tokenizer.add_tokens(["<start_of_turn>", "<end_of_turn>"], special_tokens=True)
    pictures = hf.Gemma3ImageProcessor(size={"height": 896, "width": 896})
    processor = hf.Gemma3Processor(pictures, tokenizer, chat_template=original_template("gemma3"))
    text = language_model(
        tokenizer, head_dim=16, sliding_window=64, layer_types=["sliding_attention", "full_attention"]
    )
    tower = TOWER | {"image_size": 896, "patch_size": 56, "vision_use_head": False}  # 14 would be 16 times the patches
    ids = {f"{name}_index": tokenizer.convert_tokens_to_ids(token) for name, token in named.items()}
    ends = tokenizer.convert_tokens_to_ids(["<eos>", "<end_of_turn>"])
    return hf.Gemma3Config(text_config=text, vision_config=tower, eos_token_id=ends, **ids), processor


ARCHITECTURES = {build.__name__: build for build in (qwen2_5_vl, qwen3_vl, internvl, llava, gemma3)}


def save_tiny(architecture, folder):
    config, processor = ARCHITECTURES[architecture]()
    config.tie_word_embeddings = False  # with random weights, a tied model only repeats its last token
    hf.set_seed(0)
    network = hf.AutoModelForImageTextToText.from_config(config)
    network.lm_head.weight.data.normal_(std=0.6)  # LoRA leaves it alone, and could never make a faint one sure
    network.save_pretrained(folder)
    processor.save_pretrained(folder)
    return str(folder)
