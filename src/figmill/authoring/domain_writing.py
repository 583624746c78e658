"""`figmill.write_domains`: flowchart word lists for a user's fields, in the form that `--domains` takes."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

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
from figmill.flowcharts.content.label_types import MAX_LABEL
from figmill.flowcharts.content.lexicon import Domain
from figmill.models import Model, open_model
from figmill.store.files import save


class ListSize(NamedTuple):
    asked: int  # labels
    enough: int  # labels that end the asking
    longest: int  # characters of a label that is kept


LISTS = {
    "nodes": ListSize(asked=40, enough=33, longest=32),
    "edges": ListSize(asked=20, enough=12, longest=24),
    "steps": ListSize(asked=36, enough=33, longest=70),
    "checks": ListSize(asked=8, enough=4, longest=130),
    "groups": ListSize(asked=6, enough=3, longest=32),
    "roles": ListSize(asked=5, enough=3, longest=32),
}
NEEDED = {"nodes": 22, "edges": 4}  # for `figmill flowcharts` with its defaults
_BULLET = re.compile(r"^(?:[-*•]|\d{1,2}[.)]) ")
_CHECK = re.compile(r"[^|]+[?？] ?\| ?[^|]+")  # a question, a bar, and what to do on a no
_SCHEMA = schema_of(items=list_of(STRING))


class WrittenList(NamedTuple):
    labels: list[str]
    why_short: str = ""


@dataclass(frozen=True)
class Written:
    domains: list[Domain]
    left_out: dict[str, str]  # topics, and why
    tokens: Tokens


def write_domains(
    topics: str | Sequence[str],
    output: str | PathLike[str],
    author: Model | str,
    *,
    language: str = "en",
    seed: int = 0,
    budget: int | None = None,
    cache: str | PathLike[str] | None = None,
) -> Written:
    """One domain for each topic. A file with other content is never replaced."""
    path = Path(output)
    spoken = Language.named(language)
    seed = whole("--seed", seed, 0)
    names = _topic_names(topics)
    replies = Path(cache or path.parent / f".{path.name}{CACHE}")
    if path.is_dir() or (path.exists() and not replies.exists()):
        raise UsageError(f"{path} is already there; -o takes a new file")
    model = open_model(author) if isinstance(author, str) else author
    budget = BUDGET if budget is None else whole("--budget", budget, 0)
    orders = [(name, kind) for name in names for kind in LISTS]
    lists: dict[str, dict[str, WrittenList]] = {name: {} for name in names}
    with dispatching(model, replies, budget, 1) as dispatcher:
        for number, (name, kind) in enumerate(orders):
            dispatcher.start(number, _list(name, kind, spoken, seed))
        for _ in orders:
            number, written = dispatcher.finished()
            name, kind = orders[number]
            lists[name][kind] = written
    left_out = {name: why for name in names if (why := _shortfall(lists[name]))}
    entries = [_entry(name, lists[name]) for name in names if name not in left_out]
    if not entries:
        raise Failure(f"{model.name} wrote {left_out[names[0]]} for {names[0]!r}. Choose a stronger model")
    text = yaml.safe_dump(entries, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    content = f"# Model-written by {model.name!r}.\n{text}".encode()
    if path.exists() and path.read_bytes() != content:
        raise UsageError(f"{path} holds other lists and was not changed; choose a new file, with --cache {replies}")
    save(path, content)
    domains = list(map(Domain.model_validate, entries))
    return Written(domains, left_out, dispatcher.tokens)


def _topic_names(topics: str | Sequence[str]) -> list[str]:
    given = [topics] if isinstance(topics, str) else topics
    names = [" ".join(topic.split()) for topic in given]
    usable = all(0 < len(name) <= MAX_LABEL and name.isprintable() for name in names)
    if not names or not usable:
        raise UsageError(f'name each topic in 1 to {MAX_LABEL} characters, such as "wine making"')
    return list(dict.fromkeys(names))


def _shortfall(lists: dict[str, WrittenList]) -> str:
    """Why these lists make no domain, or "" if they do."""
    for kind, least in NEEDED.items():
        labels, why = lists[kind]
        if len(labels) < least:
            return f"{len(labels)} usable {kind}, of the {least} that a flowchart needs ({why})"
    return ""


def _list(topic: str, kind: str, language: Language, seed: int) -> Job[WrittenList]:
    """The labels that passed in all tries together."""
    size = LISTS[kind]
    kept: dict[str, str] = {}

    def check(reply: str) -> None:
        labels = _labels_in(reply, kind)
        language.require(" ".join(labels), sentence=False)
        if kind == "steps" and len(set(map(key, labels))) > len(kept):  # two tellings of a process have no one order
            kept.clear()
        if kind != "steps" or not kept:
            for label in labels[: 2 * size.asked]:
                kept.setdefault(key(label), label)
        if len(kept) < size.enough:
            wanted = f"{size.asked} different ones of at most {size.longest} characters"
            raise Rejected("too few labels", f"it needs {wanted}")

    what = wordings()["lists"][kind]
    demand = f" {language.demand}".rstrip()
    prompt = worded("words", topic=topic, count=size.asked, what=what, language=demand)
    try:
        yield from Conversation((seed, topic, kind)).ask("words", prompt, check, _SCHEMA)
    except Rejected as fault:
        return WrittenList(list(kept.values()), str(fault))
    return WrittenList(list(kept.values()))


def _labels_in(reply: str, kind: str) -> list[str]:
    items = json_object(reply).get("items")
    if not isinstance(items, list):
        return []
    texts = [_tidied(item) for item in items if isinstance(item, str)]
    return [text for text in texts if _can_label(text, kind)]


def _tidied(item: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", item).split())
    return _BULLET.sub("", text).rstrip(".")


def _can_label(text: str, kind: str) -> bool:
    well_formed = _CHECK.fullmatch(text) if kind == "checks" else "|" not in text
    reserved = key(text) in (key(CONNECTED_TO), key(PART_OF))
    if not well_formed or reserved or not re.search(r"\w", text):
        return False
    if len(text) > LISTS[kind].longest:
        return False
    try:
        fonts.covering([text], fonts.PRINT, fonts.MIXED)
    except UsageError:
        return False
    return True


def _entry(name: str, written: dict[str, WrittenList]) -> dict[str, Any]:
    lists = {kind: written[kind].labels for kind in LISTS}
    lists |= {"questions": [], "remedies": []}
    for check in lists.pop("checks"):
        question, remedy = check.split("|")
        lists["questions"].append(question.strip())
        lists["remedies"].append(remedy.strip())
    filled = {kind: labels for kind, labels in lists.items() if labels}
    return {"name": name, **filled}
