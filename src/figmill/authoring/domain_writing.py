"""`figmill.write_domains`: flowchart word lists for a user's fields, in the form that `--domains` takes."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from figmill.authoring.chart_run import BUDGET, CACHE
from figmill.authoring.dispatch import Job, Tokens, dispatching
from figmill.authoring.languages import Language
from figmill.authoring.stage import STRING, Conversation, json_object, list_of, schema_of, worded, wordings
from figmill.core.errors import Failure, Rejected, UsageError
from figmill.core.graph import CONNECTED_TO, PART_OF
from figmill.core.options import whole
from figmill.drawing import fonts
from figmill.flowcharts.content.label_pool import key
from figmill.flowcharts.content.lexicon import MAX_LABEL, Domain
from figmill.models import Model, open_model
from figmill.store.files import save

# For each list: how many labels are asked for, how many end the asking, and the longest that is kept.
LISTS = {"nodes": (40, 33, 32), "edges": (20, 12, 24), "steps": (36, 33, 70), "checks": (8, 4, 130),
         "groups": (6, 3, 32), "roles": (5, 3, 32)}  # fmt: skip
NEEDED = {"nodes": 22, "edges": 4}  # for `figmill flowcharts` with its defaults
_SCHEMA = schema_of(items=list_of(STRING))


@dataclass(frozen=True)
class Written:
    domains: list[Domain]
    left_out: dict[str, str]  # topics, and why
    tokens: Tokens


def write_domains(
    topics: str | Sequence[str], output: str | PathLike[str], author: Model | str, *, language: str = "en",
    seed: int = 0, budget: int | None = None, cache: str | PathLike[str] | None = None,
) -> Written:  # fmt: skip
    """One domain for each topic. A file with other content is never replaced."""
    path, spoken, seed = Path(output), Language.named(language), whole("--seed", seed, 0)
    names = list(dict.fromkeys(" ".join(topic.split()) for topic in ([topics] if isinstance(topics, str) else topics)))
    if not names or not all(0 < len(name) <= MAX_LABEL and name.isprintable() for name in names):
        raise UsageError(f'name each topic in 1 to {MAX_LABEL} characters, such as "wine making"')
    replies = Path(cache or path.parent / f".{path.name}{CACHE}")
    if path.is_dir() or (path.exists() and not replies.exists()):
        raise UsageError(f"{path} is already there; -o takes a new file")
    model = open_model(author) if isinstance(author, str) else author
    budget = BUDGET if budget is None else whole("--budget", budget, 0)
    orders = [(name, kind) for name in names for kind in LISTS]
    with dispatching(model, replies, budget, 1) as dispatcher:
        for number, (name, kind) in enumerate(orders):
            dispatcher.start(number, _list(name, kind, spoken, seed))
        results = {orders[number]: result for number, result in (dispatcher.finished() for _ in orders)}
    left_out = {
        name: f"{len(labels)} usable {kind}, of the {least} that a flowchart needs ({why})"
        for name in names
        for kind, least in reversed(NEEDED.items())
        for labels, why in [results[name, kind]]
        if len(labels) < least
    }
    entries = [_entry(name, {kind: results[name, kind][0] for kind in LISTS}) for name in names if name not in left_out]
    if not entries:
        raise Failure(f"{model.name} wrote {left_out[names[0]]} for {names[0]!r}. Choose a stronger model")
    text = yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    content = f"# Model-written by {model.name!r}.\n{text}".encode()
    if path.exists() and path.read_bytes() != content:
        raise UsageError(f"{path} holds other lists and was not changed; choose a new file, with --cache {replies}")
    save(path, content)
    return Written([Domain.model_validate(entry) for entry in entries], left_out, dispatcher.tokens)


def _list(topic: str, kind: str, language: Language, seed: int) -> Job[tuple[list[str], str]]:
    """The labels that passed in all tries together, and why there are not more."""
    (count, enough, longest), kept = LISTS[kind], dict[str, str]()

    def check(reply: str) -> None:
        items = json_object(reply).get("items")
        labels = [
            label for item in (items if isinstance(items, list) else []) if (label := _label(item, kind, longest))
        ]
        language.require(" ".join(labels), sentence=False)
        if kind == "steps" and len(set(map(key, labels))) > len(kept):  # two tellings of a process have no one order
            kept.clear()
        if kind != "steps" or not kept:
            for label in labels[: 2 * count]:
                kept.setdefault(key(label), label)
        if len(kept) < enough:
            raise Rejected("too few labels", f"it needs {count} different ones of at most {longest} characters")

    what, demand = wordings()["lists"][kind], f" {language.demand}".rstrip()
    prompt = worded("words", topic=topic, count=count, what=what, language=demand)
    try:
        yield from Conversation((seed, topic, kind)).ask("words", prompt, check, _SCHEMA)
    except Rejected as fault:
        return list(kept.values()), str(fault)
    return list(kept.values()), ""


def _label(item: object, kind: str, longest: int) -> str:
    """Empty where the item could not label a flowchart."""
    text = " ".join(unicodedata.normalize("NFC", item).split()) if isinstance(item, str) else ""
    text = re.sub(r"^(?:[-*•]|\d{1,2}[.)]) ", "", text).rstrip(".")
    shaped = re.fullmatch(r"[^|]+[?？] ?\| ?[^|]+" if kind == "checks" else "[^|]+", text)
    if (
        not shaped
        or len(text) > longest
        or not re.search(r"\w", text)
        or key(text) in map(key, (CONNECTED_TO, PART_OF))
    ):
        return ""
    try:
        fonts.covering([text], fonts.PRINT, fonts.MIXED)
    except UsageError:
        return ""
    return text


def _entry(name: str, lists: dict[str, list[str]]) -> dict[str, Any]:
    pairs = [[part.strip() for part in check.split("|")] for check in lists.pop("checks")]
    lists |= {"questions": [question for question, _ in pairs], "remedies": [remedy for _, remedy in pairs]}
    return {"name": name} | {kind: labels for kind, labels in lists.items() if labels}
