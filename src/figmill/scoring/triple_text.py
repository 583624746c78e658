"""Reading triples from text: `<head, relation, tail>` as asked, or tuples, JSON and table rows as models also write."""

import html
import re
from collections.abc import Iterable, Iterator

from figmill.core.graph import CONNECTED_TO, PART_OF, Triple
from figmill.scoring.replies import fenced, loaded
from figmill.scoring.words import key

MAX_LINE = 20_000
_STRING = re.compile(r"""(?<=[<(\[,]) ?("(?:[^"\\]|\\.)*+"|'[^',]*+,[^']*+')(?= ?[,>)\]])""")
_ESCAPED, _ENTITY = re.compile(r"[^<]*&(?:lt|#0?60|#x3c);", re.I), re.compile(r"&#?\w{1,8};")
_SHAPES = [  # what holds a line's triples, and what parts one from the next
    (re.compile(r"[^<]*<(.*)>"), re.compile(r">[`*,; ]{0,9}(?:and )?<")),
    (re.compile(r"[\W\d]{0,12}?[(\[]++(.*)[)\]][\W]{0,6}$"), re.compile(r"[)\]],? ?[(\[](?=[^,]*,)")),
]
_FIELDS = (
    ("source", "head", "subject", "from"),
    ("label", "relation", "predicate"),
    ("target", "tail", "object", "to"),
)
_RESERVED = dict.fromkeys(("", "connectedto", "connected_to"), CONNECTED_TO)
_RESERVED |= dict.fromkeys(("partof", "part_of"), PART_OF)
_TEMPLATES = {("source", "label", "target"), ("member", "partof", "group"), ("head", "relation", "tail")}


def read_triples(text: str, golds: Iterable[Triple] = ()) -> list[Triple]:
    """The gold only settles where a triple with unquoted commas divides."""
    known = {key(",".join(triple)): triple for triple in golds}
    found = list(_from_json(loaded((fenced(text) or [text])[-1]))) if "[" in text else []
    lines = [_unescaped(line[:MAX_LINE].strip()) for line in text.split("\n")]
    for holder, between in _SHAPES:
        found = found or [triple for line in lines for triple in _from_line(line, holder, between, known)]
    found = found or list(
        _from_json([line.strip("|").split("|") for line in lines if "|" in line and "--" not in line])
    )
    triples = [(head, _RESERVED.get(key(relation), relation), tail) for head, relation, tail in found]
    # A reply may repeat the prompt's pattern, or head its table with it.
    return [
        t
        for t in triples
        if not known or (key(t[0]), key(t[1]), key(t[2])) not in _TEMPLATES or key(",".join(t)) in known
    ]


def _unescaped(line: str) -> str:
    """Only where the opening bracket is itself escaped, for HTML or Markdown: a label may hold `&amp;` or `\\`."""
    if "&" in line and _ESCAPED.match(line):
        return _ENTITY.sub(lambda entity: html.unescape(entity[0]), line)
    return re.sub(r"\\([^\w\s\"]|_)", r"\1", line) if line.partition("<")[0].endswith("\\") else line


def _from_line(
    line: str, holder: re.Pattern[str], between: re.Pattern[str], known: dict[str, Triple]
) -> Iterator[Triple]:
    strings: list[str] = []

    def hold(match: re.Match[str]) -> str:
        strings.append(value if isinstance(value := loaded(match[1]), str) else match[1][1:-1])
        return f"\0{len(strings) - 1}\0"

    def restore(part: str) -> str:
        return re.sub("\0(\\d+)\0", lambda held: strings[int(held[1])], part.strip()) if strings else part.strip()

    if match := holder.match(_STRING.sub(hold, line) if '"' in line or "'" in line else line):
        for inside in between.split(match[1].rstrip("]") if line.endswith("]]") else match[1]):
            parts = inside.split("," if "," in inside else "，")
            if len(parts) == 3:
                yield restore(parts[0]), restore(parts[1]), restore(parts[2])
            elif len(parts) > 3:
                middle = next(
                    (i for i, part in enumerate(parts[1:-1], 1) if part.strip() and key(part) in _RESERVED), 1
                )
                guess = (
                    restore(",".join(parts[:middle])),
                    restore(parts[middle]),
                    restore(",".join(parts[middle + 1 :])),
                )
                yield known.get(key(",".join(guess)), guess)


def _from_json(value: object) -> Iterator[Triple]:
    if isinstance(value, dict):
        value = next((each for each in value.values() if isinstance(each, list)), None)
    for item in value if isinstance(value, list) else ():
        if isinstance(item, dict):
            item = [next((item[name] for name in names if name in item), "") for names in _FIELDS]
        if isinstance(item, list) and len(item) == 3 and all(isinstance(part, str | int | None) for part in item):
            head, relation, tail = ("" if part is None else str(part).strip() for part in item)
            yield head, relation, tail
