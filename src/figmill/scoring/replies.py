"""Finding what a model said among its wrappings: thinking blocks, answer tags and fences."""

import json
import re

MAX_REPLY = 200_000  # characters, thinking aside: some 50,000 tokens

_THINKING = r"(?:think|thinking|thought|reasoning|scratchpad)"
_THOUGHT_ENDS = re.compile(rf"</{_THINKING}>|◁/think▷|\[/THINK\]|<\|channel\|>final<\|message\|>", re.I)
_THOUGHT_STARTS = re.compile(rf"\s*(?:<{_THINKING}>|◁think▷|\[THINK\])", re.I)
_TOKENS = re.compile(r"<\|\w{1,30}\|>|<end_of_(?:utterance|turn)>|</s>\Z")
_LANGUAGE = r"(?:mermaid|dot|graphviz|plantuml|puml|python|json|markdown|csv|html|text|plaintext)"
_FENCE = re.compile(
    rf"(?:^[ \t]{{0,16}}|(?<=[ :]))(?:`{{3,9}}|~{{3,9}})"
    rf"(?:[ \t]{{0,16}}\n{_LANGUAGE}(?=\n(?!```))|{_LANGUAGE} (?=\S)| ?[\w+-]{{0,20}}[ \t]{{0,16}}$)"
    r"|^```(?=[ .])|(?<=[^`\s])```\.?$",
    re.M,
)
_TAGS = (("<answer>", "</answer>"), ("<|begin_of_box|>", "<|end_of_box|>"))


def spoken(reply: str) -> str:
    """The reply without its thinking. One that was cut off while thinking, or is past `MAX_REPLY`, has said nothing."""
    text = _THOUGHT_ENDS.split(reply)[-1]
    if _THOUGHT_STARTS.match(text) or len(text) > MAX_REPLY:
        return ""
    for opening, closing in _TAGS:
        text = _tagged(text, opening, closing)
    text = text.encode(errors="replace").decode()
    text = _TOKENS.sub("", text)
    text = text.replace("\r\n", "\n").replace("\0", " ")
    return text.replace("<0x0A>", "\n").strip()  # DePlot's line break


def _tagged(text: str, opening: str, closing: str) -> str:
    """What the tags hold, or else all. Several answers are kept one a line, and so read as the hedge that they are."""
    answers = []
    for part in text.split(opening)[1:]:
        inside, closed, _ = part.partition(closing)
        if closed:
            answers.append(inside.strip())
    if not answers:
        return text
    return "\n".join(dict.fromkeys(answers))


def fenced(text: str) -> list[str]:
    """What each code fence holds. The last may have been cut off before it closed."""
    blocks = _FENCE.split(text)[1::2]
    return [block.strip("\n") for block in blocks if block.strip()]


def unfenced(text: str) -> str:
    return _FENCE.sub("", text).strip()


def loaded(text: str) -> object:
    """The JSON value, or None. Half a surrogate pair, which no file could hold, makes it no value."""
    try:
        value = json.loads(text, strict=False)
        if "\\u" in text:
            json.dumps(value, ensure_ascii=False).encode()
        return value
    except (ValueError, RecursionError):
        return None
